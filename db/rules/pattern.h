/* A pattern is the eight cells that hold one symbol. Its rank is the number of smaller patterns.
 *
 *     for (tt_pattern p = TT_FIRST_PATTERN; p <= TT_ALL_TILES; p = tt_next_pattern(p))
 *         printf("%u\n", tt_rank_of(&ranker, p));    prints 0, 1, 2, ...
 */
#ifndef TT_RULES_PATTERN_H
#define TT_RULES_PATTERN_H

#include "db/rules/rotation.h"

enum {
    TT_PATTERN_TILES = 8,
    TT_FIRST_PATTERN = (1 << TT_PATTERN_TILES) - 1,
    TT_PATTERNS = 24ULL * 23 * 22 * 21 * 20 * 19 * 18 * 17 / (8ULL * 7 * 6 * 5 * 4 * 3 * 2),
    TT_HALF_TILES = TT_TILES / 2,
};

typedef tt_cells tt_pattern;
typedef uint32_t tt_rank;

/* What each half of the board adds to a rank. */
typedef struct {
    uint32_t low[1 << TT_HALF_TILES], high[1 << TT_HALF_TILES];
} tt_ranker;

void tt_ranker_init(tt_ranker *ranker);

/* TT_PATTERNS or more if `cells` are not exactly eight, so ranking also validates. */
static inline tt_rank tt_rank_of(const tt_ranker *ranker, tt_cells cells) {
    return ranker->low[cells % (1U << TT_HALF_TILES)] + ranker->high[cells >> TT_HALF_TILES];
}

/* The next larger pattern; beyond TT_ALL_TILES after the last. */
tt_pattern tt_next_pattern(tt_pattern pattern);

/* The board with `ones` holding 1, `twos` holding 2, and 3 elsewhere. */
tt_state tt_board_of(tt_cells ones, tt_cells twos);

#endif
