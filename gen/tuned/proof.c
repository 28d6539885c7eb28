/* If the goal has distance 0 and every other entry is one more than its best successor, then by
 * induction every distance is exact. Likewise, if every entry's moves are its first best move and
 * then that successor's moves, they solve, and they come first. */

#include <limits.h>
#include <stdlib.h>

#include "db/rules/format.h"
#include "gen/tuned/steps.h"

static bool prove_padding(const tt_store *store, tt_part part, tt_error *error) {
    for (size_t at = tt_entry_offset(part, part.capacity); at % TT_CHUNK_SIZE != 0; at++)
        if (store->index.bytes[at] != 0)
            return tt_store_damaged(store, error, "chunk %zu has bytes after its last entry",
                                    at / TT_CHUNK_SIZE);
    return true;
}

/* What a state's entry must be, given its successors' entries. */
static tt_counts counts_from_successors(const tt_table *table, const tt_state *state) {
    const tt_rules *rules = table->rules;
    if (tt_goal_met(rules, state) >= 0)
        return 0;
    tt_counts counts = 0;
    int best = INT_MAX;
    for (int move = 0; move < rules->move_count; move++) {
        tt_state next = *state;
        tt_make_move(rules, &next, move);
        tt_counts rest =
            tt_index_get(&table->store->index, tt_clocks_part, tt_clocks_number(&next));
        int length = tt_counts_length(rest);
        if (length < best) {
            best = length;
            counts = tt_count_of(rest, move) < 3 ? rest + tt_counts_of_one(move) : UINT64_MAX;
        }
    }
    return counts;
}

bool prove_clocks(const tt_table *table, tt_error *error) {
    const tt_store *store = table->store;
    for (size_t number = 0; number < TT_CLOCK_STATES; number++) {
        tt_state state = tt_clocks_numbered(number);
        if (tt_index_get(&store->index, tt_clocks_part, number) !=
            counts_from_successors(table, &state))
            return tt_store_damaged(
                store, error, "the entry of clock state %s does not follow from its successors'",
                tt_state_text(table->rules, NULL, &state).text);
    }
    return prove_padding(store, tt_clocks_part, error);
}

static tt_route route_from_successors(const tt_table *table, tt_pattern centre,
                                      tt_pattern pattern) {
    if (pattern == centre)
        return 0;
    tt_route route = UINT64_MAX;
    int best = TT_ROUTE_MOVES;
    for (int move = 0; move < table->rules->move_count; move++) {
        tt_rank next =
            tt_rank_of(tt_ranker_of(table), tt_pattern_after(&table->rules->moves[move], pattern));
        tt_route rest = tt_index_get(&table->store->index, tt_patterns_part, next);
        if (tt_route_distance(rest) < best) {
            best = tt_route_distance(rest);
            route = tt_route_after(move, rest);
        }
    }
    return route;
}

bool prove_patterns(const tt_table *table, tt_error *error) {
    const tt_store *store = table->store;
    const tt_pattern centre = tt_centre_of(table->rules);
    tt_pattern pattern = TT_FIRST_PATTERN;
    for (tt_rank rank = 0; rank < TT_PATTERNS; rank++, pattern = tt_next_pattern(pattern))
        if (tt_index_get(&store->index, tt_patterns_part, rank) !=
            route_from_successors(table, centre, pattern))
            return tt_store_damaged(store, error,
                                    "the entry of pattern %u does not follow from its successors'",
                                    pattern);
    return prove_padding(store, tt_patterns_part, error);
}

bool prove_census(const tt_table *table, tt_error *error) {
    const tt_store *store = table->store;
    size_t size = store->index.chunks * TT_CHUNK_SIZE;
    tt_index recount = store->index;
    recount.bytes = malloc(size + TT_INDEX_SLACK);
    if (!recount.bytes)
        return tt_fail_memory(error);
    memcpy(recount.bytes, store->index.bytes, size + TT_INDEX_SLACK);
    bool ok = take_census(&recount, tt_ranker_of(table), error);
    if (ok && memcmp(recount.bytes, store->index.bytes, size) != 0)
        ok = tt_store_damaged(store, error,
                              "the histograms or the hardest boards differ from a recount");
    free(recount.bytes);
    return ok && prove_padding(store, tt_generator_part, error);
}
