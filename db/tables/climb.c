/* Finds states of a given length in a table that does not list them. A walk undoes moves from a
 * goal, and at each step takes one that leads further away if it can. The solver gives every
 * length, so they are exact. */
#include "db/tables/sampler.h"

enum {
    /* A walk that has not got there after this many steps is circling among the hardest states. */
    MOST_STEPS = 2000,
    /* For the 15-puzzle, a walk to about 40 moves takes this many nodes. */
    QUICK_NODES = 50000,
    /* Without a search, a node is a solution that is compared, which takes a few nanoseconds. */
    QUICK_COMPARISONS = 10000000,
    /* A walk gives up after about ten seconds, unless one search is allowed more than this. */
    NODES_FOR_A_WALK = 250000000,
};

typedef struct {
    tt_state state, previous;
    int length;
} walk;

/* Tries the moves in turn, from a random one on. If none leads further, it takes the first that it
 * tried. It turns back only where it must. */
static void take_step(tt_sampler *sampler, walk *walk) {
    const tt_rules *rules = sampler->table->rules;
    tt_state next = walk->previous;
    int next_length = TT_NO_LENGTH;
    int first = (int)tt_random_below(&sampler->random, (uint64_t)rules->move_count);
    for (int i = 0; i < rules->move_count && next_length <= walk->length; i++) {
        tt_state tried = walk->state;
        if (!tt_undo_move(rules, &tried, (first + i) % rules->move_count) ||
            memcmp(&tried, &walk->previous, sizeof tried) == 0)
            continue;
        int length = tt_sampled_distance(sampler, &tried, walk->length);
        if (length == TT_NO_LENGTH || next_length == TT_NO_LENGTH) {
            next = tried;
            next_length = length == TT_NO_LENGTH ? walk->length + 1 : length;
        }
    }
    if (next_length == TT_NO_LENGTH)
        next_length = tt_sampled_distance(sampler, &next, walk->length + 1);
    walk->previous = walk->state;
    walk->state = next;
    walk->length = next_length;
}

/* Walks from the goal in *state until it gets to `length`, or has spent `most_nodes`. Returns the
 * greatest length that it saw. */
static int climb_from(tt_sampler *sampler, int length, uint64_t most_nodes, tt_state *state) {
    const tt_table *table = sampler->table;
    uint64_t start = table->nodes;
    walk walk = {*state, *state};
    int longest = 0;
    for (int step = 0; step < MOST_STEPS && longest < length; step++) {
        if (sampler->has_failed || table->nodes - start > most_nodes)
            break;
        take_step(sampler, &walk);
        longest = walk.length > longest ? walk.length : longest;
    }
    *state = walk.state;
    return longest;
}

/* The same from each goal in turn, with a share of the nodes. Moves may not lead from one goal to
 * another, so some lengths may be found from only one. */
static int climb(tt_sampler *sampler, int length, uint64_t most_nodes, tt_state *state) {
    const tt_rules *rules = sampler->table->rules;
    const uint64_t goals = (uint64_t)rules->goal_count;
    uint64_t first = tt_random_below(&sampler->random, goals);
    int longest = TT_NO_LENGTH;
    for (uint64_t i = 0; i < goals && longest < length; i++) {
        *state = rules->goals[(first + i) % goals];
        int reached = climb_from(sampler, length, most_nodes / goals, state);
        longest = reached > longest ? reached : longest;
    }
    return longest;
}

bool tt_climb_to(tt_sampler *sampler, int length, tt_state *state) {
    uint64_t most_nodes = sampler->table->budget.most_nodes;
    most_nodes = most_nodes > NODES_FOR_A_WALK ? most_nodes : NODES_FOR_A_WALK;
    return climb(sampler, length, most_nodes, state) == length && !sampler->has_failed;
}

int tt_quick_length(tt_sampler *sampler) {
    const tt_random seeded = sampler->random;
    sampler->random = (tt_random){0};
    tt_state state;
    uint64_t most_nodes = sampler->table->kind->solver->search ? QUICK_NODES : QUICK_COMPARISONS;
    int length = climb(sampler, tt_horizon_of(sampler->table->rules), most_nodes, &state);
    sampler->random = seeded;
    return length;
}
