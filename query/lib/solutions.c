#include "query/lib/solutions.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "common/memory.h"
#include "db/rules/rules.h"

/* Makes the move, and says whether it brought a state that needed `left` moves closer. */
static bool try_move(tt_table *table, tt_state *state, int left, int move, bool *is_closer,
                     tt_error *error) {
    int distance = TT_NO_LENGTH;
    bool ok = !tt_make_move(table->rules, state, move) ||
              tt_table_distance(table, state, left - 1, &distance, error);
    *is_closer = distance != TT_NO_LENGTH;
    return ok;
}

/* Where moves commute, a solution is listed in ascending order, so after move `least` no earlier
 * one may follow. This spots dead ends: it makes each later move for as long as that leads closer,
 * and all those steps together must be at least the `left` that are needed. */
static bool may_finish_ascending(tt_table *table, const tt_state *state, int left, int least,
                                 bool *may, tt_error *error) {
    int useful = 0;
    for (int move = least; useful < left && move < table->rules->move_count; move++) {
        tt_state next = *state;
        bool is_closer = true;
        for (int made = 0; is_closer && made < left; made++) {
            if (!try_move(table, &next, left - made, move, &is_closer, error))
                return false;
            if (is_closer)
                useful++;
        }
    }
    *may = useful >= left;
    return true;
}

/* As try_move(), but only for a move that may be next in a listed solution. */
static bool try_step(tt_table *table, tt_state *state, int left, int move, bool *is_step,
                     tt_error *error) {
    return try_move(table, state, left, move, is_step, error) &&
           (!*is_step || !table->rules->moves_commute ||
            may_finish_ascending(table, state, left - 1, move, is_step, error));
}

bool tt_list_solutions(tt_solution_list *list, tt_table *table, const tt_state *state,
                       tt_error *error) {
    list->table = table;
    list->states[0] = *state;
    list->solution.goal = 0;
    list->next_move = 0;
    list->is_at_solution = false;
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

bool tt_next_solution(tt_solution_list *list, bool *found, tt_error *error) {
    const tt_rules *rules = list->table->rules;
    tt_solution *solution = &list->solution;
    if (list->is_at_solution)
        step_back(list);
    while (list->depth >= 0 && list->depth < solution->length) {
        int depth = list->depth;
        if (list->next_move == rules->move_count) {
            step_back(list);
            continue;
        }
        int move = list->next_move++;
        bool is_step = false;
        list->states[depth + 1] = list->states[depth];
        if (!try_step(list->table, &list->states[depth + 1], solution->length - depth, move,
                      &is_step, error))
            return false;
        if (is_step) {
            solution->moves[list->depth++] = (uint8_t)move;
            list->next_move = rules->moves_commute ? move : 0;
        }
    }
    *found = list->is_at_solution = list->depth >= 0;
    if (*found)
        solution->goal = tt_goal_met(rules, &list->states[list->depth]);
    return true;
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
    TT_ARRAY(node) nodes;
    TT_ARRAY(uint64_t) ways; /* `limbs` of them for each node */
} level;

typedef struct {
    tt_table *table;
    size_t limbs;
    size_t node_count; /* in all levels so far */
    level now, next;
    /* A hash table of the nodes in `next`. A slot has a node's place plus 1, or 0 if it is empty.
     */
    TT_ARRAY(uint32_t) slots;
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
    counter->next.nodes.count = counter->next.ways.count = 0;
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
    for (size_t i = hash_of(counter->table->rules, wanted) & mask;; i = (i + 1) & mask) {
        uint32_t *slot = &counter->slots.items[i];
        if (*slot == 0 || memcmp(&counter->next.nodes.items[*slot - 1], wanted, sizeof(node)) == 0)
            return slot;
    }
}

/* Adds a node to the next level, as yet with no ways to get there. */
static bool add_node(counter *counter, const node *added, tt_error *error) {
    if (++counter->node_count > TT_MOST_COUNTED_STATES)
        return tt_fail(error, TT_FAULT_INPUT,
                       "gave up counting: the shortest solutions pass through more than %s",
                       tt_counted(TT_MOST_COUNTED_STATES, counter->table->rules->state_noun).text);
    level *next = &counter->next;
    bool ok = tt_array_add(&next->nodes, *added);
    for (size_t i = 0; ok && i < counter->limbs; i++)
        ok = tt_array_add(&next->ways, 0);
    return ok || tt_fail_memory(error);
}

static uint64_t *ways_of(const counter *counter, const level *level, size_t place) {
    return &level->ways.items[place * counter->limbs];
}

static void add_ways(const counter *counter, uint64_t *sum, const uint64_t *addend) {
    uint64_t carry = 0;
    for (size_t i = 0; i < counter->limbs; i++) {
        uint64_t limb = sum[i] + addend[i] + carry;
        sum[i] = limb % LIMB_BASE;
        carry = limb / LIMB_BASE;
    }
    assert(carry == 0);
}

/* Passes a node's ways on to each node that is one step further along a shortest solution. */
static bool expand_node(counter *counter, size_t place, int left, tt_error *error) {
    const tt_rules *rules = counter->table->rules;
    const node *from = &counter->now.nodes.items[place];
    for (int move = from->least_move; move < rules->move_count; move++) {
        node to = {from->state, rules->moves_commute ? move : 0};
        bool is_step = false;
        if (!try_step(counter->table, &to.state, left, move, &is_step, error))
            return false;
        if (!is_step)
            continue;
        /* The last step leads every solution to one node, which then holds their number. */
        if (left == 1)
            to = (node){rules->goals[0]};
        uint32_t *slot = slot_for(counter, &to);
        if (*slot == 0) {
            if (!add_node(counter, &to, error))
                return false;
            *slot = (uint32_t)counter->next.nodes.count;
        }
        add_ways(counter, ways_of(counter, &counter->next, *slot - 1),
                 ways_of(counter, &counter->now, place));
    }
    return true;
}

/* Leaves the last level in counter->next. */
static bool count_ways(counter *counter, const tt_state *state, int length, tt_error *error) {
    if (!add_node(counter, &(node){*state}, error))
        return false;
    *ways_of(counter, &counter->next, 0) = 1;
    for (int left = length; left > 0; left--) {
        level spare = counter->now;
        counter->now = counter->next;
        counter->next = spare;
        size_t count = counter->now.nodes.count;
        if (!start_level(counter, count * (size_t)counter->table->rules->move_count, error))
            return false;
        for (size_t place = 0; place < count; place++)
            if (!expand_node(counter, place, left, error))
                return false;
    }
    return true;
}

static void add_count(tt_builder *count, const counter *counter) {
    if (counter->next.nodes.count == 0) {
        tt_add(count, "0");
        return;
    }
    const uint64_t *ways = ways_of(counter, &counter->next, 0);
    size_t top = counter->limbs - 1;
    while (top > 0 && ways[top] == 0)
        top--;
    tt_add_number(count, ways[top]);
    while (top-- > 0)
        tt_add_format(count, "%018" PRIu64, ways[top]);
}

bool tt_count_solutions(tt_table *table, const tt_state *state, tt_builder *count,
                        tt_error *error) {
    int length = TT_NO_LENGTH;
    if (!tt_table_distance(table, state, TT_MAX_LENGTH, &length, error))
        return false;
    /* Each step multiplies the ways by at most the number of moves. */
    int most_bits = (length + 1) * tt_bits_for(table->rules->move_count);
    counter counter = {table, .limbs = (size_t)most_bits / BITS_IN_A_LIMB + 1};
    bool ok = length == TT_NO_LENGTH || count_ways(&counter, state, length, error);
    if (ok)
        add_count(count, &counter);
    free(counter.now.nodes.items);
    free(counter.now.ways.items);
    free(counter.next.nodes.items);
    free(counter.next.ways.items);
    free(counter.slots.items);
    return ok;
}
