/* The rows of a file's SQL tables, which are all computed from its packed index. The generator
 * writes these rows, and verify compares the file with them. */
#ifndef TT_STORE_ROWS_H
#define TT_STORE_ROWS_H

#include "db/rules/rules.h"
#include "db/store/draft.h"
#include "db/store/index.h"
#include "db/store/sqlite.h"

enum { TT_MAX_COLUMNS = 5 };

typedef struct {
    int type; /* SQLITE_INTEGER, SQLITE_FLOAT, SQLITE_TEXT or SQLITE_BLOB */
    int64_t integer;
    size_t end; /* where its bytes end in the row's; they start at the previous column's end */
    double real;
} tt_column;

typedef struct {
    tt_column columns[TT_MAX_COLUMNS];
    int count;
    tt_builder bytes;
} tt_row;

typedef struct tt_content tt_content;

/* A place in a table. Start with `content` set, and the rest zero. */
typedef struct {
    const tt_content *content;
    size_t position;
    uint64_t memo; /* for the table's fill() to keep something between rows */
} tt_row_cursor;

/* One SQL table. `key` is what to ORDER BY, to get the rows in the order that fill() gives them. */
typedef struct {
    const char *name, *key;
    /* Gives the row at cursor->position, in key order, or false after the last. */
    bool (*fill)(tt_row_cursor *cursor, tt_row *row);
} tt_row_source;

/* All that a file holds. */
struct tt_content {
    const tt_index *index;
    const char *schema;          /* the SQL that creates the tables */
    const tt_row_source *tables; /* ended by one without a name */
    const tt_rules *rules;       /* of a file that holds one puzzle */
    void *context;               /* for their fill() functions */
};

bool tt_next_row(const tt_row_source *table, tt_row_cursor *cursor, tt_row *row);
tt_span tt_column_bytes(const tt_row *row, int column);

void tt_add_integer_column(tt_row *row, int64_t integer);
void tt_add_real_column(tt_row *row, double real);
void tt_add_text_column(tt_row *row, const char *text);

/* Makes a text column of what was added to row->bytes since the last column. */
void tt_end_text_column(tt_row *row);

/* The rows of packed_index, which every file has. */
bool tt_fill_chunk_row(tt_row_cursor *cursor, tt_row *row);

/* The first three rows of meta, which every file has. `version` is the generator's, and the
 * digest is of the chunks from `first_chunk` up to `end_chunk`. */
bool tt_fill_meta_row(const tt_row_cursor *cursor, tt_row *row, size_t first_chunk,
                      size_t end_chunk, const char *version);

/* Writes the content into an empty draft, as a SQLite database. An interrupt stops it. */
bool tt_write_database(const tt_draft *draft, const tt_content *content, tt_error *error);

/* Adds the keys and values that `select` gives to meta, in a draft that is written. It skips keys
 * that are there already. The caller learns whether `select` failed by finalizing it. */
bool tt_add_meta_rows(const tt_draft *draft, sqlite3_stmt *select, tt_error *error);

#endif
