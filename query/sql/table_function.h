/* Table-valued functions of a state, declared as data. NULL in any argument gives no rows.
 *
 *     SELECT moves, goal FROM puzzle_solutions('coins', 'HTTHTTTHH');
 */
#ifndef TT_SQL_TABLE_FUNCTION_H
#define TT_SQL_TABLE_FUNCTION_H

#include "query/sql/connection.h"

/* How to go through the rows for one state. `scan` is scan_size bytes in which to keep the place.
 * All members are required. */
typedef struct {
    int column_count;
    size_t scan_size;
    /* Goes to just before the first row. */
    bool (*start)(void *scan, tt_table *table, const tt_state *state, tt_error *error);
    /* Goes to the next row, or clears *found at the end. */
    bool (*next)(void *scan, bool *found, tt_error *error);
    void (*give_column)(const void *scan, int column, sqlite3_context *context);
} sql_rows;

typedef struct {
    const char *name;
    const char *puzzle; /* or NULL if that is its first argument */
    const sql_rows *rows;
    /* The rows' columns, and then the arguments. Those have names that no user's column has: were
     * one "state", then in puzzle_solutions('eight', state) it would hide theirs. */
    const char *columns;
    const char *needs; /* the arguments, for a message */
    bool is_innocuous;
} sql_table_function;

/* Returns a SQLite result code. */
int register_table_function(connection *connection, const sql_table_function *function);

#endif
