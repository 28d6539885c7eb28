/* The header of a file that holds one puzzle, with that puzzle's name and rules. Every format from
 * 2 on starts this way. See docs/format.md. */
#ifndef TT_TABLES_HEADER_H
#define TT_TABLES_HEADER_H

#include "db/store/rows.h"
#include "db/tables/table.h"

/* The header's words, of four bytes each. A format may use the others as it likes. */
enum {
    TT_STAMP_WORD = 0,
    TT_CHUNKS_WORD = 1,
    TT_RULES_SIZE_WORD = 2,
    TT_VERSION_WORDS = 4, /* three of them */
    TT_HEADER_WORDS = 386,

    TT_NAME_OFFSET = 4 * TT_HEADER_WORDS,
    TT_RULES_OFFSET = TT_NAME_OFFSET + TT_MAX_NAME + 1,
};

static const tt_part tt_header_part = {0, 4, TT_HEADER_WORDS};

static inline size_t tt_header_word(const tt_index *index, size_t word) {
    return (size_t)tt_index_get(index, tt_header_part, word);
}

/* The chunks that the header and a rules file take. */
static inline size_t tt_header_chunks(size_t rules_size) {
    return TT_CHUNKS_FOR(TT_RULES_OFFSET + rules_size);
}

/* Writes the header and the rules. The format's own words must be there already. */
void tt_write_header(tt_index *index, const tt_rules *rules);

/* The value that TT_STAMP_WORD should have. */
uint32_t tt_stamp_of(const tt_index *index);

/* Both load the header. The name and the rules file point into the store, and are valid until it
 * next grows. */
bool tt_read_puzzle_name(tt_store *store, const char **name, tt_error *error);
bool tt_read_rules_text(tt_store *store, tt_span *text, tt_error *error);

/* Readies the store for the chunks that the rules call for. The header must have that number. */
bool tt_expect_chunks(tt_store *store, size_t chunks, tt_error *error);

/* Fails, and says that the header does not fit the rules. */
bool tt_fail_header(const tt_store *store, tt_error *error);

/* header_rows.c: the rows of the SQL tables `meta` and `moves`. */
bool tt_fill_puzzle_meta_row(tt_row_cursor *cursor, tt_row *row);
bool tt_fill_move_row(tt_row_cursor *cursor, tt_row *row);

#endif
