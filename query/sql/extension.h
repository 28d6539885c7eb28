/* What the files of the SQLite extension share. */
#ifndef TT_SQL_EXTENSION_H
#define TT_SQL_EXTENSION_H

#include "db/store/sqlite.h"
#include "db/tables/catalog.h"
#include "query/lib/textual.h"

/* extension.c */

/* There is one each time that the extension is loaded. Each registered function holds a reference.
 */
typedef struct {
    tt_catalog catalog; /* its host is the connection */
    int references;
} connection;

/* What SQLite keeps for a function or a table: its declaration, and a reference. */
typedef struct {
    const void *declaration;
    connection *connection;
} binding;

/* Returns NULL when out of memory. SQLite calls free_binding() when it drops the function. */
binding *new_binding(connection *connection, const void *declaration);
void free_binding(void *pointer);

/* values.c */

/* The text of a value that is not NULL. */
bool value_text(sqlite3_value *value, tt_span *text, tt_error *error);

/* The same, for a name or moves, which must hold no NUL character. */
bool value_string(sqlite3_value *value, const char **string, tt_error *error);

/* Quotes the state, since a SQL error does not say which row it came from. */
tt_sentence describe_failure(const char *function, sqlite3_value *state, const tt_error *error);

/* Sets the result to a solution's moves. */
void give_moves(sqlite3_context *context, const tt_rules *rules, const tt_solution *solution);

/* Sets the result to a state. NULL is the default notation. */
void give_state(sqlite3_context *context, const tt_rules *rules, const tt_notation *notation,
                const tt_state *state);

/* functions.c */

/* One call of a scalar function. */
typedef struct {
    sqlite3_context *context;
    tt_catalog *catalog;
    const char *puzzle;
    tt_table *table; /* found, but perhaps not open */
    tt_reader_options options;
    tt_span state;
    sqlite3_value **rest; /* the arguments after the state */
} sql_call;

typedef bool sql_result_function(const sql_call *call, tt_error *error);

typedef struct {
    const char *name;
    const char *puzzle; /* or NULL if that is its first argument */
    sql_result_function *give;
    int arguments;
    bool takes_notation; /* as a further, last argument */
    bool is_innocuous;   /* as SQLITE_INNOCUOUS: an untrusted schema may use it */
} sql_function;

/* The first three give NULL for an unsolvable state. */
sql_result_function give_solution, give_length, give_goal, give_state_after;

/* The list ends with a function without a name. Returns a SQLite result code. */
int register_functions(connection *connection, const sql_function *functions);

/* table_function.c */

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
    /* The rows' columns, and then the arguments. The arguments have long names, unlike any user's:
     * one named "state" would hide the user's own column in puzzle_solutions('eight', state). */
    const char *columns;
    const char *needs; /* the arguments, for a message */
    bool is_innocuous;
} sql_table_function;

/* Returns a SQLite result code. */
int register_table_function(connection *connection, const sql_table_function *function);

/* rows.c */

/* For each shortest solution: its moves, and the goal that it reaches. */
extern const sql_rows solution_rows;

/* For each possible move: its name, the state after it, and that state's length or NULL. */
extern const sql_rows move_rows;

/* clocks_rotation.c */

/* Returns a SQLite result code. */
int register_tuned_names(connection *connection);

#endif
