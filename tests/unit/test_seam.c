/* The seam, with a kind of table that searches and lists nothing. */
#include "db/tables/sampler.h"
#include "tests/unit/unit.h"

/* One dial of ten places, which a move turns by one. The search tries one length a node, and the
 * bound is half the distance. */
static const char dial[] =
    "puzzle dial\ngrid 1 1\nvalues 0 1 2 3 4 5 6 7 8 9\ngoal 9\nmove m turn a1";

static int distance_of(const tt_state *state) {
    return 9 - state->cells[0];
}

static bool search(tt_table *table, const tt_state *state, int most, tt_solution *solution,
                   tt_error *error) {
    (void)error;
    uint64_t nodes = table->budget.most_nodes;
    *solution = (tt_solution){TT_SEARCH_GAVE_UP, TT_NO_LENGTH, .at_least = (int)nodes + 1};
    if (distance_of(state) > most)
        solution->outcome = TT_PAST_LIMIT;
    else if (nodes == 0 || (uint64_t)distance_of(state) <= nodes)
        tt_set_length(table->rules, solution, distance_of(state));
    return true;
}

static bool halve(tt_table *table, const tt_state *state, int kind, int most, int *bound,
                  tt_error *error) {
    (void)table, (void)kind, (void)most;
    *bound = distance_of(state) / 2;
    return state->cells[0] > 0 || tt_fail(error, TT_FAULT_DATABASE, "no bound for 0");
}

static tt_phrase count_nine(const tt_table *table) {
    (void)table;
    return (tt_phrase){"9"};
}

static bool draw_seven(tt_sampler *sampler, tt_state *state) {
    (void)sampler;
    *state = (tt_state){{7}};
    return true;
}

static tt_table dial_table(tt_rules *rules) {
    static const tt_solver solver = {.bound = halve, .search = search};
    static const tt_states states = {count_nine, draw_seven};
    static const tt_table_kind kind = {&solver, &states};
    static tt_store empty;
    return (tt_table){rules, &kind, .store = &empty};
}

TEST(giving_up_is_an_error_that_says_how_many_moves_are_needed) {
    tt_rules *rules = parsed(dial);
    tt_table table = dial_table(rules);
    table.budget.most_nodes = 3;
    tt_solution solution;
    tt_error error;
    assert_true(tt_table_solve(&table, &(tt_state){{6}}, &solution, &error));
    assert_false(tt_table_solve(&table, &(tt_state){{5}}, &solution, &error));
    assert_int_equal(solution.outcome, TT_SEARCH_GAVE_UP);
    assert_string_equal(error.message, "gave up after 3 nodes: 5 needs at least 4 moves");
    int distance = 0;
    assert_false(tt_table_distance(&table, &(tt_state){{5}}, 9, &distance, &error));
    tt_rules_free(rules);
}

TEST(a_distance_is_exact_though_the_bound_is_not) {
    tt_rules *rules = parsed(dial);
    tt_table table = dial_table(rules);
    for (int most = 0; most < 10; most++) {
        int distance = 0;
        tt_error error;
        assert_true(tt_table_distance(&table, &(tt_state){{1}}, most, &distance, &error));
        assert_int_equal(distance, most < 8 ? TT_NO_LENGTH : 8);
    }
    tt_rules_free(rules);
}

TEST(a_table_needs_neither_a_listing_nor_batches) {
    tt_rules *rules = parsed(dial);
    tt_table table = dial_table(rules);
    tt_state state = {{1}};
    tt_solution solution;
    assert_int_equal(tt_table_solve_batch(&table, &state, 1, true, &solution), 0);

    tt_histogram states;
    tt_histogram patterns;
    tt_error error;
    assert_false(tt_table_count(&table, &states, &patterns, &error));
    assert_int_equal(error.fault, TT_FAULT_USAGE);

    tt_sampler sampler;
    assert_true(tt_sampler_start(&sampler, &table, 1, &error) && tt_draw(&sampler, &state));
    assert_int_equal(state.cells[0], 7);
    assert_true(tt_draw_of_length(&sampler, 6, &state));
    assert_int_equal(state.cells[0], 3);
    tt_sampler_free(&sampler);
    tt_rules_free(rules);
}

TEST(a_failure_in_a_draw_is_kept_and_is_not_taken_for_unsolvable) {
    tt_rules *rules = parsed(dial);
    tt_table table = dial_table(rules);
    tt_sampler sampler;
    tt_state state;
    tt_error error;
    assert_true(tt_sampler_start(&sampler, &table, 1, &error));
    assert_false(tt_draw_unsolvable(&sampler, &state));
    assert_false(tt_draw(&sampler, &state));
    assert_false(tt_sampler_check(&sampler, &error));
    assert_string_equal(error.message, "no bound for 0");
    tt_sampler_free(&sampler);
    tt_rules_free(rules);
}

TEST(no_solution_is_unsolvable_only_without_a_limit) {
    tt_solution solution;
    tt_error error;
    assert_true(tt_table_solve(table_of("eight"), &(tt_state){{1, 0, 2, 3, 4, 5, 6, 7, 8}},
                               &solution, &error));
    assert_int_equal(solution.outcome, TT_UNSOLVABLE);
    tt_set_length(shipped("knights"), &solution, TT_NO_LENGTH);
    assert_int_equal(solution.outcome, TT_PAST_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(giving_up_is_an_error_that_says_how_many_moves_are_needed),
        cmocka_unit_test(a_distance_is_exact_though_the_bound_is_not),
        cmocka_unit_test(a_table_needs_neither_a_listing_nor_batches),
        cmocka_unit_test(a_failure_in_a_draw_is_kept_and_is_not_taken_for_unsolvable),
        cmocka_unit_test(no_solution_is_unsolvable_only_without_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
