/* If the goal has distance 0 and every other entry is one more than its best successor, then by
 * induction every distance is exact. Likewise, if every entry's moves are its first best move and
 * then that successor's moves, they solve, and they come first. */
#include "gen/proof.h"

#include <limits.h>
#include <stdlib.h>

#include "db/rules/format.h"
#include "db/store/entry.h"
#include "gen/census.h"

static bool prove_padding(const tt_store *store, tt_part part, tt_error *error) {
    for (size_t at = tt_entry_offset(part, part.capacity); at % TT_CHUNK_SIZE != 0; at++)
        if (store->index.bytes[at] != 0)
            return tt_store_damaged(store, error, "chunk %zu has bytes after its last entry",
                                    at / TT_CHUNK_SIZE);
    return true;
}

/* What a state's entry must be, given its successors' entries. */
static tt_counts counts_from_successors(const tt_index *index, const tt_state *state) {
    if (tt_clocks_rules.is_solved(state))
        return 0;
    tt_counts counts = 0;
    int best = INT_MAX;
    for (int move = 0; move < TT_CLOCK_MOVES; move++) {
        tt_state next = *state;
        tt_clocks_rules.apply(&next, move);
        size_t number = (size_t)tt_state_number(&tt_clocks_rules, &next);
        tt_counts rest = tt_index_get(index, tt_clocks_part, number);
        int length = tt_counts_length(rest);
        if (length < best) {
            best = length;
            counts = tt_count_of(rest, move) < 3 ? rest + tt_counts_of_one(move) : UINT64_MAX;
        }
    }
    return counts;
}

bool prove_clocks(tt_store *store, tt_error *error) {
    for (size_t number = 0; number < TT_CLOCK_STATES; number++) {
        tt_state state = tt_state_numbered(&tt_clocks_rules, number);
        if (tt_index_get(&store->index, tt_clocks_part, number) ==
            counts_from_successors(&store->index, &state))
            continue;
        char digits[TT_TEXT_SIZE];
        tt_format_digits(digits, &tt_clocks_rules, &state);
        return tt_store_damaged(store, error,
                                "the entry of clock state %s does not follow from its successors'",
                                digits);
    }
    return prove_padding(store, tt_clocks_part, error);
}

static tt_route route_from_successors(const tt_store *store, tt_pattern pattern) {
    if (pattern == TT_CENTRE)
        return 0;
    tt_route route = UINT64_MAX;
    int best = TT_ROUTE_MOVES;
    for (int move = 0; move < TT_ROTATION_MOVES; move++) {
        tt_rank next = tt_rank_of(&store->ranker, tt_cells_after(pattern, move));
        tt_route rest = tt_index_get(&store->index, tt_patterns_part, next);
        if (tt_route_distance(rest) < best) {
            best = tt_route_distance(rest);
            route = tt_route_after(move, rest);
        }
    }
    return route;
}

bool prove_patterns(tt_store *store, tt_error *error) {
    tt_pattern pattern = TT_FIRST_PATTERN;
    for (tt_rank rank = 0; rank < TT_PATTERNS; rank++, pattern = tt_next_pattern(pattern))
        if (tt_index_get(&store->index, tt_patterns_part, rank) !=
            route_from_successors(store, pattern))
            return tt_store_damaged(store, error,
                                    "the entry of pattern %u does not follow from its successors'",
                                    pattern);
    return prove_padding(store, tt_patterns_part, error);
}

bool prove_census(tt_store *store, tt_error *error) {
    tt_index *recount = malloc(sizeof *recount);
    if (!recount)
        return tt_fail_memory(error);
    memcpy(recount, &store->index, sizeof *recount);
    bool ok = take_census(recount, &store->ranker, error);
    if (ok && memcmp(recount, &store->index, sizeof *recount) != 0)
        ok = tt_store_damaged(store, error,
                              "the histograms or the hardest boards differ from a recount");
    free(recount);
    return ok && prove_padding(store, tt_generator_part, error);
}
