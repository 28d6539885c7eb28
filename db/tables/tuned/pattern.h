/* A pattern is the eight cells that hold one symbol. Its rank is the number of smaller patterns.
 *
 *     for (tt_pattern p = TT_FIRST_PATTERN; p <= TT_ALL_TILES; p = tt_next_pattern(p))
 *         printf("%u\n", tt_rank_of(&ranker, p));    prints 0, 1, 2, ...
 */
#ifndef TT_TABLES_TUNED_PATTERN_H
#define TT_TABLES_TUNED_PATTERN_H

#include "db/rules/rules.h"

enum {
    TT_TILES = 24,
    TT_SYMBOLS = 3,
    TT_ALL_TILES = (1 << TT_TILES) - 1,
    TT_PATTERN_TILES = 8,
    TT_FIRST_PATTERN = (1 << TT_PATTERN_TILES) - 1,
    TT_PATTERNS = 24ULL * 23 * 22 * 21 * 20 * 19 * 18 * 17 / (8ULL * 7 * 6 * 5 * 4 * 3 * 2),
    TT_HALF_TILES = TT_TILES / 2,
};

typedef uint32_t tt_pattern; /* bit i is cell i */
typedef uint32_t tt_rank;

/* What each half of the board adds to a rank. */
typedef struct {
    uint32_t low[1 << TT_HALF_TILES], high[1 << TT_HALF_TILES];
} tt_ranker;

void tt_ranker_init(tt_ranker *ranker);

/* TT_PATTERNS or more if `cells` are not exactly eight, so ranking also validates. */
static inline tt_rank tt_rank_of(const tt_ranker *ranker, tt_pattern cells) {
    return ranker->low[cells % (1U << TT_HALF_TILES)] + ranker->high[cells >> TT_HALF_TILES];
}

/* The next larger pattern; beyond TT_ALL_TILES after the last. */
tt_pattern tt_next_pattern(tt_pattern pattern);

/* The board with `ones` holding the first symbol, `twos` the second, and the third elsewhere. */
tt_state tt_board_of(tt_pattern ones, tt_pattern twos);

/* The cells that hold each symbol. */
static inline void tt_patterns_of(const tt_state *board, tt_pattern patterns[TT_SYMBOLS]) {
    /* Eight cells at a time: the multiplier lines up the low bit of each byte in the top byte. */
    const uint64_t each_byte = UINT64_C(0x0101010101010101);
    const uint64_t gather = UINT64_C(0x0102040810204080);
    patterns[1] = patterns[2] = 0;
    for (int first = 0; first < TT_TILES; first += 8) {
        uint64_t cells = tt_load_word(board->cells + first);
        patterns[1] |= (tt_pattern)((cells & each_byte) * gather >> 56) << first;
        patterns[2] |= (tt_pattern)((cells >> 1 & each_byte) * gather >> 56) << first;
    }
    patterns[0] = TT_ALL_TILES ^ patterns[1] ^ patterns[2];
}

/* The cells that the goals fill. */
tt_pattern tt_centre_of(const tt_rules *rules);

/* Where the tiles on some cells are after a move, and where they were before it. */
tt_pattern tt_pattern_after(const tt_move *move, tt_pattern pattern);
tt_pattern tt_pattern_before(const tt_move *move, tt_pattern pattern);

/* The cell at the end of a move's line where its letter stands. Each cell takes the tile of the
 * next one, move->from[cell], and the last takes this one's. */
int tt_front_of_line(const tt_rules *rules, const tt_move *move);

#endif
