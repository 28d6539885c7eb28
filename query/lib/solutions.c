#include "query/lib/solutions.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

/* Asks the table about one move after another. Once the table has failed, no move leads closer. */
typedef struct {
    tt_table *table;
    tt_error *error;
    bool has_failed;
} guide;

/* Makes the move, and says whether it brought a state that needed `left` moves closer. */
static bool leads_closer(guide *guide, tt_state *state, int left, int move) {
    int distance = TT_NO_LENGTH;
    if (!guide->has_failed && tt_make_move(guide->table->rules, state, move))
        guide->has_failed =
            !tt_table_distance(guide->table, state, left - 1, &distance, guide->error);
    return !guide->has_failed && distance != TT_NO_LENGTH;
}

/* Where moves commute, a solution is listed in ascending order, so after move `least` no earlier
 * one may follow. This spots dead ends: it makes each later move for as long as that leads closer,
 * and all those steps together must be at least the `left` that are needed. */
static bool may_finish_ascending(guide *guide, const tt_state *state, int left, int least) {
    int useful = 0;
    for (int move = least; useful < left && move < guide->table->rules->move_count; move++) {
        tt_state next = *state;
        for (int made = 0; made < left && leads_closer(guide, &next, left - made, move); made++)
            useful++;
    }
    return useful >= left;
}

/* As leads_closer(), but only for a move that may be next in a listed solution. */
static bool is_step(guide *guide, tt_state *state, int left, int move) {
    return leads_closer(guide, state, left, move) &&
           (!guide->table->rules->moves_commute ||
            may_finish_ascending(guide, state, left - 1, move));
}

bool tt_list_solutions(tt_solution_list *list, tt_table *table, const tt_state *state,
                       tt_error *error) {
    list->table = table;
    list->states[0] = *state;
    list->solution.goal = 0;
    list->next_move = 0;
    list->is_at_solution = false;
    if (table->kind->solver->next_solution)
        return tt_table_solve(table, state, &list->solution, error);
    int length = TT_NO_LENGTH;
    bool ok = tt_table_distance(table, state, TT_MAX_LENGTH, &length, error);
    tt_set_length(table->rules, &list->solution, length);
    list->depth = length == TT_NO_LENGTH ? -1 : 0;
    return ok;
}

static void step_back(tt_solution_list *list) {
    if (--list->depth >= 0)
        list->next_move = list->solution.moves[list->depth] + 1;
}

/* The list starts with the first solution in place. */
static bool has_next_from_solver(tt_solution_list *list) {
    bool is_first = !list->is_at_solution;
    list->is_at_solution = true;
    return list->solution.outcome == TT_SOLVED &&
           (is_first || list->table->kind->solver->next_solution(list->table, list->states,
                                                                 &list->solution) > 0);
}

bool tt_next_solution(tt_solution_list *list, bool *found, tt_error *error) {
    if (list->table->kind->solver->next_solution) {
        *found = has_next_from_solver(list);
        return true;
    }
    const tt_rules *rules = list->table->rules;
    tt_solution *solution = &list->solution;
    guide guide = {list->table, error};
    if (list->is_at_solution)
        step_back(list);
    while (list->depth >= 0 && list->depth < solution->length) {
        int depth = list->depth;
        if (list->next_move == rules->move_count) {
            step_back(list);
            continue;
        }
        int move = list->next_move++;
        list->states[depth + 1] = list->states[depth];
        if (is_step(&guide, &list->states[depth + 1], solution->length - depth, move)) {
            solution->moves[list->depth++] = (uint8_t)move;
            list->next_move = rules->moves_commute ? move : 0;
        }
    }
    *found = list->is_at_solution = list->depth >= 0;
    if (*found)
        solution->goal = tt_goal_met(rules, &list->states[list->depth]);
    return !guide.has_failed;
}

/* Counting goes level by level. A level has a node for each state that the shortest solutions pass
 * after that many moves, with the number of ways to get there. */

/* A count is written in base 10^18, in digits called limbs, the lowest first. */
#define LIMB_BASE UINT64_C(1000000000000000000)
enum { BITS_IN_A_LIMB = 59 };

typedef struct {
    tt_state state;
    int least_move; /* that may come next */
} node;

typedef struct {
    guide guide;
    size_t limbs;
    TT_ARRAY(node) nodes;     /* one level after another */
    TT_ARRAY(uint64_t) ways;  /* `limbs` of them for each node */
    TT_ARRAY(uint32_t) slots; /* a hash table of the last level: a node's place plus 1, or 0 */
} counter;

/* Starts the next level, with a hash table that `most_nodes` can fill no more than half. */
static bool start_level(counter *counter, size_t most_nodes, tt_error *error) {
    size_t size = 2;
    while (size < 2 * most_nodes && size < 2 * (size_t)TT_MOST_COUNTED_STATES)
        size *= 2;
    if (!tt_array_reserve(&counter->slots, size))
        return tt_fail_memory(error);
    memset(counter->slots.items, 0, size * sizeof *counter->slots.items);
    counter->slots.count = size;
    return true;
}

static uint64_t hash_of(const tt_rules *rules, const node *node) {
    uint64_t hash = (uint64_t)node->least_move << 56;
    for (int cell = 0; cell < rules->cell_count; cell += 8) {
        hash = (hash ^ tt_load_word(&node->state.cells[cell])) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return hash * UINT64_C(0x9E3779B97F4A7C15) >> 32;
}

/* The slot that has the node, or else the empty one where it belongs. */
static uint32_t *slot_for(const counter *counter, const node *wanted) {
    size_t mask = counter->slots.count - 1;
    for (size_t i = hash_of(counter->guide.table->rules, wanted) & mask;; i = (i + 1) & mask) {
        uint32_t *slot = &counter->slots.items[i];
        if (*slot == 0 || memcmp(&counter->nodes.items[*slot - 1], wanted, sizeof(node)) == 0)
            return slot;
    }
}

/* Adds a node to the last level, as yet with no ways to get there. */
static bool add_node(counter *counter, const node *added, tt_error *error) {
    if (counter->nodes.count == TT_MOST_COUNTED_STATES)
        return tt_fail(
            error, TT_FAULT_INPUT,
            "gave up counting: the shortest solutions pass through more than %s",
            tt_counted(TT_MOST_COUNTED_STATES, counter->guide.table->rules->state_noun).text);
    bool ok = tt_array_add(&counter->nodes, *added);
    for (size_t i = 0; ok && i < counter->limbs; i++)
        ok = tt_array_add(&counter->ways, 0);
    return ok || tt_fail_memory(error);
}

static void add_ways(const counter *counter, size_t to, size_t from) {
    uint64_t *sum = &counter->ways.items[to * counter->limbs];
    uint64_t carry = 0;
    for (size_t i = 0; i < counter->limbs; i++) {
        uint64_t limb = sum[i] + counter->ways.items[from * counter->limbs + i] + carry;
        sum[i] = limb % LIMB_BASE;
        carry = limb / LIMB_BASE;
    }
    assert(carry == 0);
}

/* Passes a node's ways on to each node that is one step further along a shortest solution. */
static bool expand_node(counter *counter, size_t place, int left, tt_error *error) {
    const tt_rules *rules = counter->guide.table->rules;
    const node from = counter->nodes.items[place];
    for (int move = from.least_move; move < rules->move_count; move++) {
        node to = {from.state, rules->moves_commute ? move : 0};
        if (!is_step(&counter->guide, &to.state, left, move))
            continue;
        /* The last step leads every solution to one node, which then holds their number. */
        if (left == 1)
            to = (node){rules->goals[0]};
        uint32_t *slot = slot_for(counter, &to);
        if (*slot == 0 && !add_node(counter, &to, error))
            return false;
        *slot = *slot ? *slot : (uint32_t)counter->nodes.count;
        add_ways(counter, *slot - 1, place);
    }
    return !counter->guide.has_failed;
}

/* An unsolvable state has no ways. Any other has as many as the last node. */
static bool count_ways(counter *counter, const tt_state *state, int length, tt_error *error) {
    if (!add_node(counter, &(node){*state}, error))
        return false;
    counter->ways.items[0] = length == TT_NO_LENGTH ? 0 : 1;
    size_t moves = (size_t)counter->guide.table->rules->move_count;
    size_t place = 0;
    for (int left = length; left > 0; left--) {
        size_t end = counter->nodes.count;
        if (!start_level(counter, (end - place) * moves, error))
            return false;
        for (; place < end; place++)
            if (!expand_node(counter, place, left, error))
                return false;
    }
    return true;
}

static void add_count(tt_builder *count, const counter *counter) {
    const uint64_t *ways = &counter->ways.items[counter->ways.count - counter->limbs];
    size_t top = counter->limbs - 1;
    while (top > 0 && ways[top] == 0)
        top--;
    tt_add_number(count, ways[top]);
    while (top-- > 0)
        tt_add_format(count, "%018" PRIu64, ways[top]);
}

static bool count_by_solver(tt_table *table, const tt_state *state, tt_builder *count,
                            tt_error *error) {
    tt_solution first;
    if (!tt_table_solve(table, state, &first, error))
        return false;
    tt_add_number(count, first.outcome == TT_SOLVED
                             ? 1 + table->kind->solver->next_solution(table, state, &first)
                             : 0);
    return true;
}

bool tt_count_solutions(tt_table *table, const tt_state *state, tt_builder *count,
                        tt_error *error) {
    if (table->kind->solver->next_solution)
        return count_by_solver(table, state, count, error);
    int length = TT_NO_LENGTH;
    if (!tt_table_distance(table, state, TT_MAX_LENGTH, &length, error))
        return false;
    /* Each step multiplies the ways by at most the number of moves. */
    int most_bits = (length + 1) * tt_bits_for(table->rules->move_count);
    counter counter = {{table, error}, .limbs = (size_t)most_bits / BITS_IN_A_LIMB + 1};
    bool ok = count_ways(&counter, state, length, error);
    if (ok)
        add_count(count, &counter);
    free(counter.nodes.items);
    free(counter.ways.items);
    free(counter.slots.items);
    return ok;
}
