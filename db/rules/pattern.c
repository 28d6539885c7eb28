#include "db/rules/pattern.h"

/* Each half also adds its tile count, far above any rank, and the high half takes eight away. */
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

/* Carries the lowest run of ones into the next bit, and drops the rest of that run to the bottom.
 */
tt_pattern tt_next_pattern(tt_pattern pattern) {
    int lowest = __builtin_ctz(pattern);
    tt_pattern carried = pattern + (1U << lowest);
    return carried | (pattern & ~carried) >> lowest >> 1;
}

tt_state tt_board_of(tt_cells ones, tt_cells twos) {
    tt_state board;
    for (int cell = 0; cell < TT_TILES; cell++)
        board.cells[cell] = (uint8_t)(3 - 2 * tt_cells_has(ones, cell) - tt_cells_has(twos, cell));
    return board;
}
