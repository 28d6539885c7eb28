/* The SQL rows that follow from a file's header and rules. */
#include "db/tables/header.h"

bool tt_fill_puzzle_meta_row(tt_row_cursor *cursor, tt_row *row) {
    const tt_index *index = cursor->content->index;
    const tt_rules *rules = cursor->content->rules;
    if (tt_fill_meta_row(cursor, row, tt_header_chunks(strlen(rules->source)), index->chunks,
                         tt_version_in(index, tt_header_part, TT_VERSION_WORDS).text))
        return true;
    bool is_name = cursor->memo++ == 0;
    tt_add_text_column(row, is_name ? "puzzle" : "rules");
    /* A comment may be in any encoding, but programs expect SQLite's text to be UTF-8. */
    tt_add_as_utf8(&row->bytes, tt_span_of(is_name ? rules->name : rules->source));
    tt_end_text_column(row);
    return cursor->memo <= 2;
}

bool tt_fill_move_row(tt_row_cursor *cursor, tt_row *row) {
    const tt_rules *rules = cursor->content->rules;
    if (cursor->position == (size_t)rules->move_count)
        return false;
    tt_add_text_column(row, rules->moves[cursor->position].name);
    tt_add_text_column(row, rules->moves[cursor->position].action);
    return true;
}
