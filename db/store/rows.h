/* The rows of every table, as they follow from the packed index. The generator inserts these rows,
 * and verify compares the file with them. */
#ifndef TT_STORE_ROWS_H
#define TT_STORE_ROWS_H

#include "db/store/index.h"

enum { TT_MAX_COLUMNS = 4 };

/* schema.sql, embedded by the build. */
extern const char tt_schema[];

typedef struct {
    int type; /* SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB */
    int64_t integer;
    const void *bytes;
    size_t size;
} tt_field;

typedef struct {
    tt_field fields[TT_MAX_COLUMNS];
    int count;
    size_t used;
    char bytes[TT_CHUNK_SIZE + TT_CHECKSUM_SIZE]; /* of its text and blob fields */
} tt_row;

/* A place in a table. Start with `index` and `ranker` set, and the rest zero. */
typedef struct {
    const tt_index *index;
    const tt_ranker *ranker;
    size_t position;
    tt_pattern pattern;
} tt_row_cursor;

typedef struct {
    const char *name, *key;
    int columns;
    bool (*fill)(tt_row_cursor *cursor, tt_row *row);
} tt_table;

/* Ended by a table without a name. */
extern const tt_table tt_tables[];

/* Gives a table's next row in key order, or false after the last. */
bool tt_next_row(const tt_table *table, tt_row_cursor *cursor, tt_row *row);

#endif
