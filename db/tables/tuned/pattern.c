/* Ranks and moves the patterns of The Rotation Game. */
#include "db/tables/tuned/tuned.h"

#include <stdlib.h>

/* Each half of the board also adds its number of tiles, in bits above any rank, and the high half
 * subtracts eight. So those bits are zero only for exactly eight tiles. */
enum { COUNT_UNIT = 1 << 24, HALVES = 1 << TT_HALF_TILES };

void tt_ranker_init(tt_ranker *ranker) {
    /* A low half adds its place among the halves with as many tiles. */
    uint32_t with_count[TT_HALF_TILES + 1] = {0};
    for (uint32_t half = 0; half < HALVES; half++) {
        uint32_t count = half == 0 ? 0 : ranker->low[half / 2] / COUNT_UNIT + half % 2;
        ranker->low[half] = count * COUNT_UNIT + with_count[count]++;
    }
    /* A high half adds the patterns that have a smaller high half. */
    uint32_t smaller = 0;
    for (uint32_t half = 0; half < HALVES; half++) {
        uint32_t count = ranker->low[half] / COUNT_UNIT;
        ranker->high[half] = (count - TT_PATTERN_TILES) * COUNT_UNIT + smaller;
        if (count <= TT_PATTERN_TILES)
            smaller += with_count[TT_PATTERN_TILES - count];
    }
}

/* Carries the lowest run of ones into the next bit, and drops its rest to the bottom. */
tt_pattern tt_next_pattern(tt_pattern pattern) {
    int lowest = __builtin_ctz(pattern);
    tt_pattern carried = pattern + (1U << lowest);
    return carried | (pattern & ~carried) >> lowest >> 1;
}

tt_state tt_board_of(tt_pattern ones, tt_pattern twos) {
    tt_state board = {{0}};
    for (int cell = 0; cell < TT_TILES; cell++)
        board.cells[cell] = tt_has(ones, cell) ? 0 : tt_has(twos, cell) ? 1 : 2;
    return board;
}

tt_pattern tt_centre_of(const tt_rules *rules) {
    return (tt_pattern)tt_cells_holding(rules, &rules->goals[0], 0);
}

static tt_pattern copy_cell(tt_pattern into, int to, tt_pattern pattern, int from) {
    return (into & ~(1U << to)) | (pattern >> from & 1) << to;
}

tt_pattern tt_pattern_after(const tt_move *move, tt_pattern pattern) {
    tt_pattern after = pattern;
    for (int i = 0; i < move->touched_count; i++)
        after = copy_cell(after, move->touched[i], pattern, move->from[move->touched[i]]);
    return after;
}

tt_pattern tt_pattern_before(const tt_move *move, tt_pattern pattern) {
    tt_pattern before = pattern;
    for (int i = 0; i < move->touched_count; i++)
        before = copy_cell(before, move->from[move->touched[i]], pattern, move->touched[i]);
    return before;
}

/* The front of a line is the one cell whose tile does not move to a neighbouring cell. */
int tt_front_of_line(const tt_rules *rules, const tt_move *move) {
    int front = 0;
    for (int i = 0; i < move->touched_count; i++) {
        const tt_cell *to = &rules->cells[move->touched[i]];
        int from = move->from[move->touched[i]];
        if (abs(to->row - rules->cells[from].row) + abs(to->column - rules->cells[from].column) > 1)
            front = from;
    }
    return front;
}
