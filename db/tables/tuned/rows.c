/* The SQL rows of turntable.db. */
#include "db/tables/tuned/tuned.h"

#include "db/rules/format.h"

#include <assert.h>

static tt_tuned_tables *tables_of(const tt_row_cursor *cursor) {
    return cursor->content->context;
}

static void add_state_column(tt_row *row, const tt_rules *rules, tt_state state) {
    tt_add_state(&row->bytes, rules, NULL, &state);
    tt_end_text_column(row);
}

static void add_moves_column(tt_row *row, const tt_rules *rules, const tt_solution *solution) {
    tt_add_moves(&row->bytes, rules->plain, solution->moves, (size_t)solution->length);
    tt_end_text_column(row);
}

static bool clocks_solution(tt_row_cursor *cursor, tt_row *row) {
    const tt_rules *rules = tables_of(cursor)->clocks.rules;
    if (cursor->position == TT_CLOCK_STATES)
        return false;
    tt_counts counts = tt_index_get(cursor->content->index, tt_clocks_part, cursor->position);
    tt_solution solution;
    tt_counts_solution(counts, &solution);
    add_state_column(row, rules, tt_clocks_numbered(cursor->position));
    tt_add_integer_column(row, solution.length);
    add_moves_column(row, rules, &solution);
    add_state_column(row, rules, tt_clocks_numbered(counts));
    return true;
}

static bool clocks_move(tt_row_cursor *cursor, tt_row *row) {
    const tt_rules *rules = tables_of(cursor)->clocks.rules;
    if (cursor->position == (size_t)rules->move_count)
        return false;
    const tt_move *move = &rules->moves[cursor->position];
    tt_add_integer_column(row, (int64_t)cursor->position + 1);
    for (int i = 0; i < move->touched_count; i++)
        tt_add(&row->bytes, rules->cells[move->touched[i]].name);
    tt_end_text_column(row);
    return true;
}

static bool pattern_solution(tt_row_cursor *cursor, tt_row *row) {
    if (cursor->position == TT_PATTERNS)
        return false;
    cursor->memo = cursor->position ? tt_next_pattern((tt_pattern)cursor->memo) : TT_FIRST_PATTERN;
    tt_solution solution;
    tt_route_solution(tt_index_get(cursor->content->index, tt_patterns_part, cursor->position),
                      &solution);
    tt_add_integer_column(row, (int64_t)cursor->memo);
    tt_add_integer_column(row, solution.length);
    add_moves_column(row, tables_of(cursor)->rotation.rules, &solution);
    return true;
}

static bool rotation_move(tt_row_cursor *cursor, tt_row *row) {
    const tt_rules *rules = tables_of(cursor)->rotation.rules;
    if (cursor->position == (size_t)rules->move_count)
        return false;
    const tt_move *move = &rules->moves[cursor->position];
    tt_add_text_column(row, move->name);
    int cell = tt_front_of_line(rules, move);
    for (int i = 0; i < move->touched_count; i++, cell = move->from[cell])
        tt_add_format(&row->bytes, "%s%s", i ? " " : "", rules->cells[cell].name);
    tt_end_text_column(row);
    return true;
}

static bool hardest_board(tt_row_cursor *cursor, tt_row *row) {
    tt_table *table = &tables_of(cursor)->rotation;
    if (cursor->position == tt_hardest_part.capacity ||
        tt_index_get(cursor->content->index, tt_hardest_part, cursor->position) == 0)
        return false;
    tt_state board = tt_hardest_board(table, cursor->position);
    tt_solution solution;
    tt_error impossible;
    bool is_solved = tt_table_solve(table, &board, &solution, &impossible);
    assert(is_solved); /* every chunk is in memory, so no lookup fails */
    (void)is_solved;
    add_state_column(row, table->rules, board);
    add_moves_column(row, table->rules, &solution);
    tt_add_integer_column(row, solution.goal + 1);
    return true;
}

static bool histogram_bar(tt_row_cursor *cursor, tt_row *row) {
    static const struct {
        const char *puzzle, *kind;
        tt_totals totals;
    } in_key_order[] = {
        {"clocks", "states", TT_CLOCK_TOTALS},
        {"rotation", "patterns", TT_PATTERN_TOTALS},
        {"rotation", "states", TT_BOARD_TOTALS},
    };
    for (; cursor->position < tt_totals_part.capacity; cursor->position++) {
        size_t which = cursor->position / TT_HISTOGRAM_LENGTHS;
        int length = (int)(cursor->position % TT_HISTOGRAM_LENGTHS);
        uint64_t total = tt_index_total(cursor->content->index, in_key_order[which].totals, length);
        if (total == 0)
            continue;
        tt_add_text_column(row, in_key_order[which].puzzle);
        tt_add_text_column(row, in_key_order[which].kind);
        tt_add_integer_column(row, length);
        tt_add_integer_column(row, (int64_t)total);
        return true;
    }
    return false;
}

static bool meta_item(tt_row_cursor *cursor, tt_row *row) {
    return tt_fill_meta_row(cursor, row, 0, TT_GENERATOR_CHUNK,
                            tt_version_in(cursor->content->index, tt_generator_part, 0).text);
}

tt_content tt_tuned_content(tt_tuned_tables *tables) {
    static const tt_row_source sources[] = {
        {"packed_index", "chunk", tt_fill_chunk_row},
        {"meta", "key", meta_item},
        {"histogram", "puzzle, kind, length", histogram_bar},
        {"clocks_moves", "move", clocks_move},
        {"rotation_moves", "move", rotation_move},
        {"rotation_hardest", "state", hardest_board},
        {"clocks_solutions", "state", clocks_solution},
        {"pattern_solutions", "pattern", pattern_solution},
        {NULL},
    };
    return (tt_content){&tables->clocks.store->index, tt_tuned_schema, sources, .context = tables};
}
