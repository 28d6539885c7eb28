#include "query/sample/rotation.h"

#include "db/tables/tuned/rotation.h"

/* Eight of the cells in `available`, uniformly. */
static tt_pattern draw_pattern(random_source *random, tt_pattern available) {
    tt_pattern pattern = 0;
    int wanted = TT_PATTERN_TILES;
    for (int left = tt_set_size(available); wanted > 0; left--) {
        tt_pattern cell = 1U << tt_first_of(available);
        available ^= cell;
        if (random_below(random, (size_t)left) < (size_t)wanted) {
            pattern |= cell;
            wanted--;
        }
    }
    return pattern;
}

static bool draw(sampler *sampler, tt_state *board) {
    tt_pattern ones = draw_pattern(&sampler->random, TT_ALL_TILES);
    *board = tt_board_of(ones, draw_pattern(&sampler->random, TT_ALL_TILES ^ ones));
    return true;
}

static tt_state hardest(sampler *sampler, size_t which) {
    return tt_hardest_board(sampler->table, which);
}

static void fill_pools(sampler *sampler) {
    for (tt_pattern p = TT_FIRST_PATTERN; p <= TT_ALL_TILES; p = tt_next_pattern(p))
        add_to_pool(sampler, tt_pattern_distance(sampler->table, p), p);
}

/* Gives one symbol a pattern of the right distance and places the others at random. The board is
 * kept if that symbol is the lowest of its nearest ones, so each has exactly one way to be drawn.
 * The hardest boards are too rare for this, and are stored. */
static bool draw_of_length(sampler *sampler, int length, tt_state *board) {
    random_source *random = &sampler->random;
    if (length == sampler->longest) {
        *board = hardest(sampler, (size_t)random_below(random, sampler_total(sampler, length)));
        return true;
    }
    pool nearest = pool_of(sampler, length);
    while (nearest.size > 0) {
        tt_pattern patterns[TT_SYMBOLS];
        size_t chosen = (size_t)random_below(random, TT_SYMBOLS);
        size_t second = (chosen + 1) % TT_SYMBOLS;
        size_t third = (chosen + 2) % TT_SYMBOLS;
        patterns[chosen] = nearest.entries[random_below(random, nearest.size)];
        patterns[second] = draw_pattern(random, TT_ALL_TILES ^ patterns[chosen]);
        patterns[third] = TT_ALL_TILES ^ patterns[chosen] ^ patterns[second];
        if (tt_pattern_distance(sampler->table, patterns[second]) >= length + (second < chosen) &&
            tt_pattern_distance(sampler->table, patterns[third]) >= length + (third < chosen)) {
            *board = tt_board_of(patterns[0], patterns[1]);
            return true;
        }
    }
    return false;
}

/* Each further move makes a textbook search several times slower. */
static int cases_of_length(int length) {
    return length <= 9 ? 30 : length == 10 ? 15 : length == 11 ? 8 : 2;
}

const sampling_method rotation_sampling = {
    fill_pools, draw, draw_of_length, hardest, cases_of_length, .usual_max_length = 11,
};
