#include "query/search/search.h"

/* Asking the table for a bound may take microseconds, so the plain path reports more often. */
enum { NODES_BETWEEN_REPORTS = 1 << 17, FAST_NODES_BETWEEN_REPORTS = 1 << 25 };

bool may_go_on(search *search) {
    const tt_budget *budget = &search->table->budget;
    if (search->has_failed || search->nodes > search->most_nodes)
        return false;
    uint64_t next =
        search->nodes + (search->fast_path ? FAST_NODES_BETWEEN_REPORTS : NODES_BETWEEN_REPORTS);
    search->next_check = next > search->most_nodes ? search->most_nodes + 1 : next;
    search->has_failed =
        budget->show_progress &&
        !budget->show_progress(budget->context, search->limit, search->nodes, search->error);
    return !search->has_failed;
}

static int stored_bound(search *search, const tt_state *state) {
    int bound = TT_NO_LENGTH;
    search->has_failed =
        search->has_failed ||
        !tt_table_least_bound(search->table, state, TT_MAX_LENGTH, &bound, search->error);
    return bound == TT_NO_LENGTH ? HOPELESS : bound;
}

static int bound_of(search *search, const tt_state *state) {
    return search->costs ? bound_from_costs(search->table->rules, search->costs, state)
                         : stored_bound(search, state);
}

static bool descend(search *search, const tt_state *state, int depth);

/* Visits a node and all that is below it. Returns true once the search is over. */
static bool visit(search *search, const tt_state *state, int depth) {
    if (++search->nodes >= search->next_check && !may_go_on(search))
        return true;
    int bound = bound_of(search, state);
    int total = depth + bound;
    bool is_cut = total > search->limit;
    bool is_goal = !is_cut && bound == 0 && tt_goal_met(search->table->rules, state) >= 0;
    search_node node = {search->limit, depth, bound, search->path, is_goal};
    if (search->options->trace && !search->has_failed)
        search->has_failed =
            !search->options->trace(search->table->budget.context, &node, search->error);
    if (is_cut && total < search->next_limit)
        search->next_limit = total;
    if (is_goal || search->has_failed)
        return true;
    return !is_cut &&
           (search->fast_path ? descend_fast(search, state) : descend(search, state, depth));
}

static bool descend(search *search, const tt_state *state, int depth) {
    const tt_rules *rules = search->table->rules;
    for (int move = 0; move < rules->move_count; move++) {
        tt_state child = *state;
        if ((depth > 0 && is_skipped(search, search->path[depth - 1], move)) ||
            !tt_make_move(rules, &child, move))
            continue;
        search->path[depth] = (uint8_t)move;
        if (visit(search, &child, depth + 1))
            return true;
    }
    return false;
}

/* Returns true once the search is over. */
static bool iterate(search *search, const tt_state *root, search_outcome *outcome) {
    uint64_t allowed = search->table->budget.most_nodes;
    search->most_nodes = (allowed ? allowed : UINT64_MAX) - outcome->total;
    search->nodes = search->next_check = 0;
    search->next_limit = search->options->custom.rises_by_one ? search->limit + 1 : HOPELESS;
    bool is_over = visit(search, root, 0);
    /* The fast path may be late to notice that the nodes have run out. */
    bool has_given_up = search->nodes > search->most_nodes;
    outcome->nodes[search->limit] = has_given_up ? search->most_nodes : search->nodes;
    outcome->total += outcome->nodes[search->limit];
    if (has_given_up)
        outcome->solution.outcome = TT_SEARCH_GAVE_UP;
    else if (is_over)
        tt_set_length(search->table->rules, &outcome->solution, search->limit);
    return is_over || has_given_up;
}

/* No bound overestimates, so no solution is shorter than the limit. */
static bool deepen(search *search, const tt_state *root, search_outcome *outcome) {
    const tt_rules *rules = search->table->rules;
    tt_solution *solution = &outcome->solution;
    search->limit = bound_of(search, root);
    int horizon = tt_horizon_of(rules);
    while (search->limit <= horizon && !iterate(search, root, outcome))
        search->limit = search->next_limit;
    /* The table gives no bound past the horizon, so a higher limit proves no more than that. */
    solution->at_least = search->limit > horizon ? horizon + 1 : search->limit;
    if (solution->outcome == TT_UNSOLVABLE) /* it has a solution, but one too long to hold */
        solution->outcome = TT_SEARCH_GAVE_UP;
    if (solution->outcome == TT_SOLVED) {
        tt_state end = *root;
        memcpy(solution->moves, search->path, (size_t)solution->length);
        tt_play(rules, &end, solution->moves, (size_t)solution->length);
        solution->goal = tt_goal_met(rules, &end);
    }
    return !search->has_failed;
}

bool count_search(tt_table *table, const tt_state *state, const search_options *options,
                  search_outcome *outcome, tt_error *error) {
    search search = {table, options, error};
    *outcome = (search_outcome){.total = 0};
    tt_set_length(table->rules, &outcome->solution, TT_NO_LENGTH);
    if (stored_bound(&search, state) == HOPELESS)
        return !search.has_failed;
    bool ok = true;
    if (options->bound != BOUND_PDB) {
        search.costs = new_costs(table->rules, options, error);
        ok = search.costs && prepare_fast_search(&search);
    }
    ok = ok && deepen(&search, state, outcome);
    free(search.fast_path);
    free(search.costs);
    return ok;
}
