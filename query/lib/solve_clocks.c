/* The Clocks: one lookup per state. */
#include "db/store/entry.h"
#include "query/lib/solver.h"

static bool solve(tt_store *store, const tt_state *state, tt_solution *solution, tt_error *error) {
    tt_counts counts = 0;
    size_t number = (size_t)tt_state_number(&tt_clocks_rules, state);
    if (!tt_store_get(store, tt_clocks_part, number, &counts, error))
        return false;
    *solution = tt_counts_solution(counts);
    return true;
}

static bool list(tt_store *store, const tt_state *state, tt_visit_function *visit, void *context,
                 tt_error *error) {
    tt_solution solution;
    if (!solve(store, state, &solution, error))
        return false;
    visit(context, &solution);
    return true;
}

const tt_solver tt_clocks_solver = {&tt_clocks_rules, solve, list, tt_answer_clocks_in_bulk};
