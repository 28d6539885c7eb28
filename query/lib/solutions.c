#include "query/lib/solutions.h"

#include <inttypes.h>
#include <stdlib.h>

#include "db/rules/state.h"

/* Makes the move, and says whether it brought a state that needed `left` moves closer. */
static bool try_move(tt_table *table, tt_state *state, int left, int move, bool *is_closer,
                     tt_error *error) {
    int distance = TT_NO_LENGTH;
    bool ok = !tt_make_move(table->rules, state, move) ||
              tt_table_distance(table, state, left - 1, &distance, error);
    *is_closer = distance != TT_NO_LENGTH;
    return ok;
}

/* An ascending solution cannot go back for a move that it passed over. It is at a dead end unless
 * the moves from `least` on, each as often as it leads closer, are enough. */
static bool may_finish_ascending(tt_table *table, const tt_state *state, int left, int least,
                                 bool *may, tt_error *error) {
    int useful = 0;
    for (int move = least; useful < left && move < table->rules->move_count; move++) {
        tt_state next = *state;
        bool is_closer = true;
        for (int made = 0; is_closer && made < left; made++) {
            if (!try_move(table, &next, left - made, move, &is_closer, error))
                return false;
            useful += is_closer;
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

bool tt_list_solutions(tt_solution_list *listing, tt_table *table, const tt_state *state,
                       tt_error *error) {
    listing->table = table;
    listing->states[0] = *state;
    listing->solution.goal = 0;
    listing->next_move = 0;
    listing->is_at_solution = false;
    int length = TT_NO_LENGTH;
    bool ok = tt_table_distance(table, state, TT_MAX_LENGTH, &length, error);
    tt_set_length(table->rules, &listing->solution, length);
    listing->depth = length == TT_NO_LENGTH ? -1 : 0;
    return ok;
}

static void step_back(tt_solution_list *listing) {
    if (--listing->depth >= 0)
        listing->next_move = listing->solution.moves[listing->depth] + 1;
}

bool tt_next_solution(tt_solution_list *listing, bool *found, tt_error *error) {
    const tt_rules *rules = listing->table->rules;
    tt_solution *solution = &listing->solution;
    if (listing->is_at_solution)
        step_back(listing);
    while (listing->depth >= 0 && listing->depth < solution->length) {
        int depth = listing->depth;
        if (listing->next_move == rules->move_count) {
            step_back(listing);
            continue;
        }
        int move = listing->next_move++;
        bool is_step = false;
        listing->states[depth + 1] = listing->states[depth];
        if (!try_step(listing->table, &listing->states[depth + 1], solution->length - depth, move,
                      &is_step, error))
            return false;
        if (is_step) {
            solution->moves[listing->depth++] = (uint8_t)move;
            listing->next_move = rules->moves_commute ? move : 0;
        }
    }
    *found = listing->is_at_solution = listing->depth >= 0;
    if (*found)
        solution->goal = tt_goal_met(rules, &listing->states[listing->depth]);
    return true;
}

/* Counting goes level by level, and merges the ways that meet. */

#define LIMB UINT64_C(1000000000000000000)
enum { BITS_IN_A_LIMB = 59 };

typedef struct {
    tt_state state;
    uint64_t least_move; /* that may come next */
    uint64_t ways[];     /* that lead here, in base LIMB, lowest first */
} node;

typedef struct {
    tt_table *table;
    size_t limbs, node_size;
    tt_builder level, next;
} counter;

static node *node_at(const counter *counter, const tt_builder *level, size_t place) {
    return (node *)(void *)(level->text + place * counter->node_size);
}

static int compare_nodes(const void *first, const void *second) {
    return memcmp(first, second, sizeof(node));
}

static void add_ways(const counter *counter, node *sum, const node *addend) {
    uint64_t carry = 0;
    for (size_t i = 0; i < counter->limbs; i++) {
        uint64_t limb = sum->ways[i] + addend->ways[i] + carry;
        sum->ways[i] = limb % LIMB;
        carry = limb / LIMB;
    }
}

/* Makes `level` of the nodes in `next`, each only once. */
static bool merge_nodes(counter *counter, tt_error *error) {
    size_t count = counter->next.size / counter->node_size;
    if (!tt_builder_check(&counter->next, error))
        return false;
    qsort(counter->next.text, count, counter->node_size, compare_nodes);
    tt_builder_rewind(&counter->level, 0);
    for (size_t first = 0, other = 0; first < count; first = other) {
        node *kept = node_at(counter, &counter->next, first);
        for (other = first + 1;
             other < count && compare_nodes(kept, node_at(counter, &counter->next, other)) == 0;
             other++)
            add_ways(counter, kept, node_at(counter, &counter->next, other));
        tt_add_span(&counter->level, (tt_span){(char *)kept, (char *)kept + counter->node_size});
    }
    tt_builder_rewind(&counter->next, 0);
    return tt_builder_check(&counter->level, error);
}

static void add_node(counter *counter, const tt_state *state, int least_move, const node *from) {
    node *added = (node *)(void *)tt_builder_room(&counter->next, counter->node_size);
    if (!added)
        return;
    added->state = *state;
    added->least_move = (uint64_t)least_move;
    for (size_t i = 0; i < counter->limbs; i++)
        added->ways[i] = from ? from->ways[i] : i == 0;
    tt_builder_advance(&counter->next, counter->node_size);
}

/* The last step leads every way to one node, which so holds the sum. */
static bool step_level(counter *counter, int left, tt_error *error) {
    const tt_rules *rules = counter->table->rules;
    for (size_t place = 0; place < counter->level.size / counter->node_size; place++) {
        const node *from = node_at(counter, &counter->level, place);
        for (int move = (int)from->least_move; move < rules->move_count; move++) {
            tt_state state = from->state;
            bool is_step = false;
            if (!try_step(counter->table, &state, left, move, &is_step, error))
                return false;
            if (is_step)
                add_node(counter, left > 1 ? &state : &rules->goals[0],
                         left > 1 && rules->moves_commute ? move : 0, from);
        }
    }
    return merge_nodes(counter, error);
}

static void add_count(tt_builder *count, const counter *counter) {
    if (counter->level.size == 0) {
        tt_add(count, "0");
        return;
    }
    const uint64_t *ways = node_at(counter, &counter->level, 0)->ways;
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
    counter counter = {table, .level = tt_builder_on_heap(), .next = tt_builder_on_heap()};
    counter.limbs =
        (size_t)((length + 1) * tt_bits_for(table->rules->move_count)) / BITS_IN_A_LIMB + 1;
    counter.node_size = sizeof(node) + counter.limbs * sizeof(uint64_t);
    if (length != TT_NO_LENGTH)
        add_node(&counter, state, 0, NULL);
    bool ok = merge_nodes(&counter, error);
    for (int left = length; ok && left > 0; left--)
        ok = step_level(&counter, left, error);
    if (ok)
        add_count(count, &counter);
    tt_builder_free(&counter.level);
    tt_builder_free(&counter.next);
    return ok;
}
