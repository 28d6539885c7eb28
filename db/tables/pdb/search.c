#include "db/tables/pdb/search.h"

enum {
    /* Some work is worth its cost only once a table's searches have taken this many nodes. */
    NODES_TO_LOAD_ALL = 5000,          /* loading the whole index; add one for every 8 chunks */
    NODES_FOR_LONG_SEQUENCES = 200000, /* finding needless sequences of more than two moves */
    NODES_TO_RECOUNT_A_CHUNK = 30000,  /* checking the histograms; multiply by the chunks */
};

static bool is_odd(tt_permutation permutation) {
    bool is_odd = false;
    for (int cell = 0; cell < TT_MOST_TILES; cell++)
        for (int later = cell + 1; later < TT_MOST_TILES; later++)
            is_odd ^= permutation.of[later] < permutation.of[cell];
    return is_odd;
}

/* A slide swaps two tiles, so it is odd. */
static bool is_every_move_odd(const tt_rules *rules) {
    for (int move = 0; !tt_has_slides(rules) && move < rules->move_count; move++)
        if (!is_odd(tt_permutation_of_move(&rules->moves[move])))
            return false;
    return true;
}

static size_t room_for_batch(const tt_search *search, size_t parent_count) {
    size_t most_children = parent_count * (size_t)search->layout->rules->move_count;
    return most_children * (sizeof(tt_node *) + search->node_size);
}

/* Keeps the root. Pages that no search gets deep enough to use cost nothing. */
static bool reserve_stack(tt_search *search, int depth, tt_error *error) {
    size_t size = search->node_size + (size_t)depth * room_for_batch(search, search->batch_size);
    if (size > search->stack_size)
        search->stack = tt_grown(search->stack, &search->stack_size, size, 1);
    return size <= search->stack_size || tt_fail_memory(error);
}

bool tt_start_search(tt_search *search, tt_table *table, const tt_pdb_layout *layout,
                     tt_error *error) {
    const tt_rules *rules = layout->rules;
    *search = (tt_search){table, layout, .is_every_move_odd = is_every_move_odd(rules),
                          .mover = tt_has_slides(rules) ? &tt_slide_mover : &tt_cycle_mover};
    tt_find_views(layout, &search->views);
    search->next_history = tt_find_needless_sequences(rules, 0, error);
    return search->next_history && search->mover->prepare(search, error) &&
           reserve_stack(search, 0, error);
}

void tt_end_search(tt_search *search) {
    free(search->next_history);
    free(search->guide);
    free(search->stack);
}

bool tt_search_bound(tt_search *search, const tt_permutation *state, int *bound, tt_error *error) {
    bool ok = search->mover->make_root(search, state, (tt_node *)search->stack, bound, error);
    int past_horizon = tt_horizon_of(search->layout->rules) + 1;
    *bound = *bound < past_horizon ? *bound : past_horizon;
    return ok;
}

/* The search for one state. */
typedef struct {
    tt_search *search;
    int limit; /* the length of the solutions that this iteration looks for */
    uint64_t nodes;
    const tt_node *goal; /* once it is found */
    tt_error *error;
} run;

typedef enum { NOT_FOUND, FOUND, OUT_OF_NODES, FAILED } result;

/* Does what pays only after many nodes. Wrong entries could keep a search from ever ending, so by
 * the time that it costs little beside the search, they are recounted too. */
static bool prepare_for_long_search(tt_search *search, tt_error *error) {
    tt_table *table = search->table;
    size_t chunks = search->layout->chunks;
    if (!search->is_loaded && table->nodes > chunks / 8 + NODES_TO_LOAD_ALL) {
        tt_store_make_dense(table->store);
        search->is_loaded = tt_store_load_all(table->store, error);
        return search->is_loaded;
    }
    if (search->is_loaded && !search->is_recounted &&
        table->nodes / NODES_TO_RECOUNT_A_CHUNK > chunks) {
        search->is_recounted = tt_recount_pdbs(table->store, search->layout, error);
        return search->is_recounted;
    }
    return true;
}

static bool count_nodes(run *run, size_t nodes) {
    tt_table *table = run->search->table;
    run->nodes += nodes;
    table->nodes += nodes;
    return prepare_for_long_search(run->search, run->error) &&
           tt_report_if_due(table, nodes, run->limit, run->nodes, run->error);
}

/* A bound of 0 is not enough, since the patterns may leave tiles out. */
static result find_goal(run *run, tt_node *const *nodes, size_t count) {
    const tt_permutation goal = tt_identity();
    for (size_t i = 0; i < count && !run->goal; i++)
        if (memcmp(&nodes[i]->board, &goal, sizeof goal) == 0)
            run->goal = nodes[i];
    return run->goal ? FOUND : NOT_FOUND;
}

/* Looks for a goal exactly `moves_left` moves below the nodes. The stack is free from `top` on. */
static result search_below(run *run, tt_node *const *nodes, size_t count, int moves_left,
                           uint8_t *top) {
    if (moves_left == 0)
        return find_goal(run, nodes, count);
    tt_search *search = run->search;
    uint64_t most_nodes = search->table->budget.most_nodes;
    result result = NOT_FOUND;
    for (size_t first = 0; first < count && result == NOT_FOUND; first += search->batch_size) {
        if (most_nodes > 0 && run->nodes >= most_nodes)
            return OUT_OF_NODES;
        size_t size = count - first < search->batch_size ? count - first : search->batch_size;
        size_t most_children = size * (size_t)search->layout->rules->move_count;
        tt_batch batch = {nodes + first, size, moves_left - 1, top,
                          (tt_node **)(top + most_children * search->node_size)};
        if (!search->mover->expand(search, &batch, run->error) || !count_nodes(run, batch.nodes))
            return FAILED;
        result = search_below(run, batch.children, batch.child_count, moves_left - 1,
                              top + room_for_batch(search, size));
    }
    return result;
}

/* Only between iterations, since it numbers the histories anew, apart from the root's. */
static bool learn_long_sequences(tt_search *search, tt_error *error) {
    if (search->has_long_sequences || search->table->nodes < NODES_FOR_LONG_SEQUENCES)
        return true;
    tt_history *next = tt_find_needless_sequences(search->layout->rules, TT_MOST_SEQUENCES, error);
    if (!next)
        return false;
    free(search->next_history);
    search->next_history = next;
    search->has_long_sequences = true;
    return true;
}

static result iterate(run *run) {
    tt_search *search = run->search;
    if (!learn_long_sequences(search, run->error) || !reserve_stack(search, run->limit, run->error))
        return FAILED;
    tt_node *root = (tt_node *)search->stack;
    return search_below(run, &root, 1, run->limit, search->stack + search->node_size);
}

/* If every move is odd, the length of any solution has the parity of the state. */
bool tt_search_for(tt_search *search, const tt_permutation *state, int most, tt_solution *solution,
                   tt_error *error) {
    const tt_rules *rules = search->layout->rules;
    run run = {search, .error = error};
    if (!tt_search_bound(search, state, &run.limit, error))
        return false;
    if (search->is_every_move_odd && run.limit % 2 != is_odd(*state))
        run.limit++;
    result result = NOT_FOUND;
    while (run.limit <= most && run.limit <= rules->limit && (result = iterate(&run)) == NOT_FOUND)
        run.limit += search->is_every_move_odd ? 2 : 1;

    *solution = (tt_solution){TT_PAST_LIMIT, TT_NO_LENGTH, .at_least = run.limit};
    if (result == OUT_OF_NODES)
        solution->outcome = TT_SEARCH_GAVE_UP;
    if (result == FOUND)
        tt_set_length(rules, solution, run.limit);
    for (const tt_node *node = run.goal; node && node->parent; node = node->parent)
        solution->moves[--run.limit] = node->move;
    return result != FAILED;
}
