/* Reads a solved system from its file, and makes a kind of table from it. */
#include "db/tables/algebra/algebra.h"

#include "db/tables/sampler.h"

/* Only what keeps the solver within its arrays. `verify` proves the rest. */
static bool is_well_formed(const tt_system *system) {
    for (int row = 0; row < system->size; row++) {
        for (int column = 0; column < system->size; column++)
            if (system->rows[row].at[column] >= (column < row ? 1 : system->moduli.at[column]))
                return false;
        if (system->moduli.at[row] % tt_step_of(system, row) != 0)
            return false;
    }
    return !*tt_obstacle_to_algebra(system).text;
}

static bool open_table(tt_table *table, tt_error *error) {
    tt_store *store = table->store;
    if (!tt_only_turns(table->rules) || table->rules->limit != TT_NO_LIMIT)
        return tt_fail_header(store, error);
    tt_algebra *algebra = table->data = tt_allocate(1, sizeof *algebra, error);
    if (!algebra)
        return false;
    tt_system *system = &algebra->system;
    tt_start_system(system, table->rules);
    size_t rules_size = tt_header_word(&store->index, TT_RULES_SIZE_WORD);
    if (!tt_expect_chunks(store, tt_algebra_chunks(system, rules_size), error) ||
        !tt_store_load_all(store, error))
        return false;
    const uint8_t *bytes = store->index.bytes + tt_rows_offset(rules_size);
    for (int row = 0; row < system->size; row++, bytes += system->size)
        memcpy(system->rows[row].at, bytes, (size_t)system->size);
    return is_well_formed(system) ? tt_prepare_algebra(algebra, error)
                                  : tt_store_damaged(store, error, "a row is malformed");
}

static void close_table(tt_table *table) {
    free(((tt_algebra *)table->data)->corrections);
}

/* Each solution that is compared counts as a node, so that callers can limit their work. */
static size_t solve_batch(tt_table *table, const tt_state *states, size_t count, bool wants_moves,
                          tt_solution *solutions) {
    (void)wants_moves;
    const tt_algebra *algebra = table->data;
    tt_solve_by_algebra(algebra, states, count, solutions);
    table->nodes += count * algebra->solution_count * (uint64_t)table->rules->goal_count;
    return count;
}

static bool solve(tt_table *table, const tt_state *state, tt_solution *solution, tt_error *error) {
    (void)error;
    solve_batch(table, state, 1, true, solution);
    return true;
}

/* Drawing states by length asks for many distances, which can take long enough to show progress. */
static bool find_distance(tt_table *table, const tt_state *state, int kind, int most, int *distance,
                          tt_error *error) {
    (void)kind, (void)most;
    uint64_t before = table->nodes;
    tt_solution solution;
    solve_batch(table, state, 1, false, &solution);
    *distance = solution.length;
    return tt_report_if_due(table, table->nodes - before, *distance > 0 ? *distance : 0,
                            table->nodes, error);
}

static uint64_t next_solution(tt_table *table, const tt_state *state, tt_solution *solution) {
    return tt_next_by_algebra(table->data, state, solution);
}

static tt_phrase count_solvable(const tt_table *table) {
    return tt_count_solvable(&((const tt_algebra *)table->data)->system);
}

/* Each solvable state is, in exactly one way, a class's first goal plus multiples of the rows. */
static bool draw(tt_sampler *sampler, tt_state *state) {
    const tt_algebra *algebra = sampler->table->data;
    const tt_system *system = &algebra->system;
    const tt_rules *rules = system->rules;
    uint64_t which = tt_random_below(&sampler->random, (uint64_t)algebra->classes.count);
    *state = rules->goals[algebra->classes.firsts[which]];
    tt_vector sum = {{0}};
    memcpy(sum.at, state->cells, (size_t)rules->cell_count);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        uint64_t times = tt_random_below(&sampler->random, (uint64_t)tt_order_of(system, cell));
        tt_add_multiple(system, &sum, (int)times, &system->rows[cell]);
    }
    memcpy(state->cells, sum.at, (size_t)rules->cell_count);
    return true;
}

static const tt_solver solver = {solve, solve_batch, find_distance, .next_solution = next_solution};
static const tt_states states = {count_solvable, draw};
static const tt_wording wording = {"goal", ""};
static const tt_format format = {TT_ALGEBRA_FORMAT,   &tt_header_part,   TT_VERSION_WORDS, NULL,
                                 tt_read_puzzle_name, tt_read_rules_text};

const tt_table_kind tt_algebra_table = {&solver,  &states, NULL,       NULL,
                                        &wording, &format, open_table, close_table};
