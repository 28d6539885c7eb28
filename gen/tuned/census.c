/* There are over nine billion boards, and the census visits none of them.
 *
 * A board needs at least L moves when all three of its patterns do. Three patterns make a board
 * exactly when together they cover all 24 cells, and covers can be counted by inclusion-exclusion:
 *
 *     boards of length >= L  =  sum over all sets of cells X of  (-1)^(24 - |X|) * inside(X, L)^3
 *
 * where inside(X, L) is the number of patterns within X whose distance is at least L. */
#include "gen/tuned/steps.h"

#include <stdlib.h>

/* The 2^24 sets are taken a block at a time: all those with the same high cells. */
enum { LOW_CELLS = 16, BLOCK_SETS = 1 << LOW_CELLS, LENGTHS = 16 };
_Static_assert((int)TT_ROUTE_MOVES < LENGTHS, "a tally needs a zero above the longest distance");

typedef struct {
    uint32_t at_least[LENGTHS];
} tally;

typedef struct {
    tt_pattern patterns[TT_PATTERNS]; /* ascending */
    uint8_t distances[TT_PATTERNS];
    tally inside[BLOCK_SETS];
} workspace;

static void add_total(tt_index *index, tt_totals which, int length, uint64_t amount) {
    uint64_t total = tt_index_total(index, which, length) + amount;
    tt_index_set(index, tt_totals_part, tt_total_slot(which, length), total);
}

static void count_entries(tt_index *index, workspace *work) {
    for (size_t number = 0; number < TT_CLOCK_STATES; number++)
        add_total(index, TT_CLOCK_TOTALS,
                  tt_counts_length(tt_index_get(index, tt_clocks_part, number)), 1);

    tt_pattern pattern = TT_FIRST_PATTERN;
    for (tt_rank rank = 0; rank < TT_PATTERNS; rank++, pattern = tt_next_pattern(pattern)) {
        int distance = tt_route_distance(tt_index_get(index, tt_patterns_part, rank));
        work->patterns[rank] = pattern;
        work->distances[rank] = (uint8_t)distance;
        add_total(index, TT_PATTERN_TOTALS, distance, 1);
    }
}

/* Starts a block. Each pattern whose high cells are all in `high` is counted once, in the tally of
 * its low cells. */
static void seed_block(workspace *work, uint32_t high) {
    memset(work->inside, 0, sizeof work->inside);
    for (tt_rank rank = 0; rank < TT_PATTERNS; rank++) {
        tt_pattern pattern = work->patterns[rank];
        if (pattern >> LOW_CELLS & ~high)
            continue;
        uint32_t *at_least = work->inside[pattern % BLOCK_SETS].at_least;
        int distance = work->distances[rank];
        for (int length = 0; length < LENGTHS; length++)
            at_least[length] += length <= distance; /* no branch, so that this is vectorised */
    }
}

static void add_tallies(tally *restrict sums, const tally *restrict addends, size_t count) {
    for (size_t set = 0; set < count; set++)
        for (int length = 0; length < LENGTHS; length++)
            sums[set].at_least[length] += addends[set].at_least[length];
}

/* Replaces each set's tally with the sum over its subsets. Halving keeps the work in cache. */
static void sum_over_subsets(tally *sets, size_t count) {
    size_t half = count / 2;
    if (half > 1) {
        sum_over_subsets(sets, half);
        sum_over_subsets(sets + half, half);
    }
    add_tallies(sets + half, sets, half);
}

/* The sums wrap around on the way, which is harmless: the results fit. */
static void add_signed_cubes(const workspace *work, uint32_t high, uint64_t boards[LENGTHS]) {
    uint64_t by_parity[2][LENGTHS] = {{0}};
    for (uint32_t low = 0; low < BLOCK_SETS; low++) {
        uint64_t *sums = by_parity[__builtin_parity(high << LOW_CELLS | low)];
        for (int length = 0; length < LENGTHS; length++) {
            uint64_t inside = work->inside[low].at_least[length];
            sums[length] += inside * inside * inside;
        }
    }
    for (int length = 0; length < LENGTHS; length++)
        boards[length] += by_parity[0][length] - by_parity[1][length];
}

/* Returns the greatest length that a board has. */
static int count_boards(tt_index *index, workspace *work) {
    uint64_t at_least[LENGTHS] = {0};
    for (uint32_t high = 0; high <= TT_ALL_TILES >> LOW_CELLS; high++) {
        seed_block(work, high);
        sum_over_subsets(work->inside, BLOCK_SETS);
        add_signed_cubes(work, high, at_least);
    }
    int length = 0;
    for (; length + 1 < LENGTHS && at_least[length] > 0; length++)
        add_total(index, TT_BOARD_TOTALS, length, at_least[length] - at_least[length + 1]);
    return length - 1;
}

static void insert_hardest(tt_index *index, size_t count, uint64_t number) {
    size_t slot = count;
    for (; slot > 0 && tt_index_get(index, tt_hardest_part, slot - 1) > number; slot--)
        tt_index_set(index, tt_hardest_part, slot, tt_index_get(index, tt_hardest_part, slot - 1));
    tt_index_set(index, tt_hardest_part, slot, number);
}

/* Finds the boards that need `longest` moves, and returns how many there are. Few patterns need
 * that many, so it is quick to try every pair of them. */
static size_t find_hardest(tt_index *index, const tt_ranker *ranker, workspace *work, int longest) {
    tt_pattern *far = work->patterns;
    size_t far_count = 0;
    for (tt_rank rank = 0; rank < TT_PATTERNS; rank++)
        if (work->distances[rank] >= longest)
            far[far_count++] = work->patterns[rank];

    size_t count = 0;
    for (const tt_pattern *ones = far; ones < far + far_count; ones++) {
        for (const tt_pattern *twos = far; twos < far + far_count; twos++) {
            if (*ones & *twos)
                continue;
            tt_pattern threes = TT_ALL_TILES ^ *ones ^ *twos;
            if (work->distances[tt_rank_of(ranker, threes)] < longest)
                continue;
            tt_state board = tt_board_of(*ones, *twos);
            if (count < tt_hardest_part.capacity)
                insert_hardest(index, count, tt_state_number(&board, TT_TILES, 1));
            count++;
        }
    }
    return count;
}

bool take_census(tt_index *index, const tt_ranker *ranker, tt_error *error) {
    workspace *work = malloc(sizeof *work);
    if (!work)
        return tt_fail_memory(error);
    memset(index->bytes, 0, tt_entry_offset(tt_clocks_part, 0));
    count_entries(index, work);
    int longest = count_boards(index, work);
    size_t found = find_hardest(index, ranker, work, longest);
    free(work);

    if (found != tt_index_total(index, TT_BOARD_TOTALS, longest) ||
        found > tt_hardest_part.capacity)
        return tt_fail(error, TT_FAULT_SYSTEM, "the census disagrees with its %zu hardest boards",
                       found);
    return true;
}
