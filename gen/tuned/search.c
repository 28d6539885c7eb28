/* The breadth-first searches for The Clocks and The Rotation Game. In both, the goal's entry is 0,
 * and any other entry that is 0 has not been reached yet. */
#include "gen/tuned/steps.h"

#include <stdlib.h>

bool search_clocks(const tt_table *table, tt_error *error) {
    const tt_rules *rules = table->rules;
    tt_index *index = &table->store->index;
    uint32_t *queue = malloc(TT_CLOCK_STATES * sizeof *queue);
    if (!queue)
        return tt_fail_memory(error);

    const uint32_t goal = tt_clocks_number(&rules->goals[0]);
    queue[0] = goal;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        tt_state state = tt_clocks_numbered(queue[head]);
        tt_counts counts = tt_index_get(index, tt_clocks_part, queue[head]);
        for (int move = 0; move < rules->move_count; move++) {
            tt_state before = state;
            tt_undo_move(rules, &before, move);
            uint32_t number = tt_clocks_number(&before);
            if (number == goal || tt_index_get(index, tt_clocks_part, number) != 0)
                continue;
            /* No count overflows: four of a move do nothing, so no shortest answer has them. */
            tt_index_set(index, tt_clocks_part, number, counts + tt_counts_of_one(move));
            queue[tail++] = number;
        }
    }
    free(queue);
    return true;
}

bool search_patterns(const tt_table *table, tt_error *error) {
    const tt_rules *rules = table->rules;
    const tt_ranker *ranker = tt_ranker_of(table);
    const tt_pattern centre = tt_centre_of(rules);
    tt_index *index = &table->store->index;
    tt_pattern *queue = malloc(TT_PATTERNS * sizeof *queue);
    if (!queue)
        return tt_fail_memory(error);

    queue[0] = centre;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        tt_route rest = tt_index_get(index, tt_patterns_part, tt_rank_of(ranker, queue[head]));
        if (tt_route_distance(rest) == TT_ROUTE_MOVES)
            break; /* a longer route would not fit; verify proves that none is needed */
        for (int move = 0; move < rules->move_count; move++) {
            tt_pattern before = tt_pattern_before(&rules->moves[move], queue[head]);
            if (before == centre)
                continue;
            /* A pattern keeps the least of the routes that reach it. The shortest all come from
             * the level before, so its entry is final by the time it leaves the queue. */
            tt_rank rank = tt_rank_of(ranker, before);
            tt_route known = tt_index_get(index, tt_patterns_part, rank);
            tt_route offered = tt_route_after(move, rest);
            if (known == 0)
                queue[tail++] = before;
            if (known == 0 || offered < known)
                tt_index_set(index, tt_patterns_part, rank, offered);
        }
    }
    free(queue);
    return true;
}
