/* The SQL rows of a file of pattern databases. */
#include "db/rules/format.h"
#include "db/tables/pdb/pdb.h"

static uint64_t total_of(const tt_row_cursor *cursor, int pdb, int length) {
    const tt_pdb_layout *layout = cursor->content->context;
    return tt_index_get(cursor->content->index, layout->histograms, tt_pdb_total_slot(pdb, length));
}

static bool pattern_row(tt_row_cursor *cursor, tt_row *row) {
    const tt_rules *rules = cursor->content->rules;
    int pdb = (int)cursor->position;
    if (pdb == rules->pdb_count)
        return false;
    tt_histogram histogram;
    for (int length = 0; length <= TT_MAX_LENGTH; length++)
        histogram.totals[length] = total_of(cursor, pdb, length);
    tt_add_integer_column(row, pdb + 1);
    tt_add_text_column(row, tt_pattern_text(rules, rules->pdb_tiles[pdb]).text);
    tt_add_integer_column(row, (int64_t)tt_histogram_total(&histogram));
    tt_add_real_column(row, tt_histogram_mean(&histogram));
    tt_add_integer_column(row, tt_histogram_longest(&histogram));
    return true;
}

/* The cursor's memo is the next slot of the histograms to look at. */
static bool histogram_row(tt_row_cursor *cursor, tt_row *row) {
    while (cursor->memo < tt_pdb_total_slot(cursor->content->rules->pdb_count, 0)) {
        int pdb = (int)(cursor->memo / (TT_MAX_LENGTH + 1));
        int length = (int)(cursor->memo++ % (TT_MAX_LENGTH + 1));
        if (total_of(cursor, pdb, length) == 0)
            continue;
        tt_add_integer_column(row, pdb + 1);
        tt_add_integer_column(row, length);
        tt_add_integer_column(row, (int64_t)total_of(cursor, pdb, length));
        return true;
    }
    return false;
}

tt_content tt_pdb_content(const tt_index *index, tt_pdb_layout *layout) {
    static const tt_row_source sources[] = {
        {"packed_index", "chunk", tt_fill_chunk_row},
        {"meta", "key", tt_fill_puzzle_meta_row},
        {"moves", "rowid", tt_fill_move_row},
        {"patterns", "pattern", pattern_row},
        {"pattern_histogram", "pattern, length", histogram_row},
        {NULL},
    };
    return (tt_content){index, tt_pdb_schema, sources, layout->rules, layout};
}
