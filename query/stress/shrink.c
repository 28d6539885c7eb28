/* Makes a failing input as small as it can. */
#include "db/rules/state.h"
#include "query/stress/hunt.h"

/* Shrinking gets this long, and the time for a few time-outs. */
enum { SHRINK_SECONDS = 20, SHRINK_TIMEOUTS = 3 };

/* A length with no more states than this has every one of them tried. */
enum { FEW_STATES = 64 };

typedef struct {
    const tester *tester;
    const plan *plan;
    test_run *failure;
    test_run attempt;
    tt_builder candidate; /* a list of states */
    double deadline;
    bool is_out_of_time, is_broken;
    tt_error *error;
} shrinker;

static bool must_stop(shrinker *shrinker) {
    shrinker->is_out_of_time = monotonic_seconds() > shrinker->deadline;
    return shrinker->is_broken || shrinker->is_out_of_time;
}

/* Tries the failure with `count` of its cases, from `first` on, replaced by `state`, or by nothing.
 * Adopts that if it fails in the same way. */
static bool try_change(shrinker *shrinker, size_t first, size_t count, const tt_state *state) {
    if (must_stop(shrinker))
        return false;
    batch cases = batch_in(shrinker->failure);
    tt_builder_rewind(&shrinker->candidate, 0);
    for (size_t i = 0; i < cases.count; i++) {
        if (i == first && state)
            append_state(&shrinker->candidate, state);
        if (i < first || i >= first + count)
            append_state(&shrinker->candidate, &cases.states[i]);
    }
    batch candidate = batch_of(&shrinker->candidate, THEME_GIVEN);
    shrinker->is_broken =
        !tt_builder_check(&shrinker->candidate, shrinker->error) ||
        !try_batch(shrinker->tester, &candidate, &shrinker->attempt, shrinker->error);
    if (shrinker->is_broken || shrinker->attempt.outcome != shrinker->failure->outcome)
        return false;
    swap_test_runs(shrinker->failure, &shrinker->attempt);
    return true;
}

/* Most bugs need one case: likely the one that the diagnosis names. */
static void keep_one_case(shrinker *shrinker) {
    batch cases = batch_in(shrinker->failure);
    size_t named = shrinker->failure->verdict.case_number;
    for (size_t i = 0; cases.count > 1 && i < cases.count; i++) {
        tt_state state = cases.states[(i + (named ? named - 1 : 0)) % cases.count];
        if (try_change(shrinker, 0, cases.count, &state))
            return;
    }
}

static bool drop_cases(shrinker *shrinker) {
    size_t count = batch_in(shrinker->failure).count;
    for (size_t span = count / 2; span > 0; span /= 2)
        for (size_t first = 0; first + span <= count; first += span)
            if (try_change(shrinker, first, span, NULL))
                return true;
    return false;
}

/* Only a state of that length, which the judge could give, is tried. */
static bool try_state(shrinker *shrinker, size_t which, const tt_state *state, int length) {
    return !must_stop(shrinker) &&
           sampler_solve(shrinker->tester->sampler, state).length == length &&
           try_change(shrinker, which, 1, state);
}

/* The state that a solution solves once `count` of its moves, from `first` on, are left out. */
static tt_state without_moves(const tt_rules *rules, tt_state state, const tt_solution *solution,
                              int first, int count) {
    tt_play(rules, &state, solution->moves, (size_t)solution->length);
    for (int step = solution->length - 1; step >= 0; step--)
        if (step < first || step >= first + count)
            tt_undo_move(rules, &state, solution->moves[step]);
    return state;
}

static bool try_known_states(shrinker *shrinker, size_t which, int length) {
    tt_sampler *sampler = shrinker->tester->sampler;
    const tt_table *table = sampler->table;
    if (!table->rules->has_patterns && tt_total_of_length(sampler, length) <= FEW_STATES) {
        tt_state state;
        for (size_t i = 0; tt_state_of_length(sampler, length, i, &state); i++)
            if (try_change(shrinker, which, 1, &state))
                return true;
        return false;
    }
    batch edges = batch_of(&shrinker->plan->edge_states, THEME_GIVEN);
    for (size_t i = 0; i < edges.count; i++)
        if (try_state(shrinker, which, &edges.states[i], length))
            return true;
    return false;
}

/* Tries, shortest first, the case with a run of its moves left out, and the states that are known.
 */
static bool shorten_case(shrinker *shrinker, size_t which) {
    const tester *tester = shrinker->tester;
    const tt_state start = batch_in(shrinker->failure).states[which];
    tt_solution solution = sampler_solve(tester->sampler, &start);
    for (int length = 0; length < solution.length; length++) {
        if (!judge_gives(tester->form.judge, length))
            continue;
        for (int first = 0; length > 0 && first <= length; first++) {
            tt_state shorter = without_moves(tester->form.rules, start, &solution, first,
                                             solution.length - length);
            if (try_state(shrinker, which, &shorter, length))
                return true;
        }
        if (try_known_states(shrinker, which, length))
            return true;
    }
    return false;
}

static bool shorten_cases(shrinker *shrinker) {
    bool is_shorter = false;
    for (size_t which = 0; which < batch_in(shrinker->failure).count; which++)
        is_shorter |= shorten_case(shrinker, which);
    return is_shorter;
}

bool shrink(const tester *tester, const plan *plan, test_run *failure, bool *is_finished,
            tt_error *error) {
    shrinker shrinker = {tester,        plan, failure, new_test_run(), tt_builder_on_heap(),
                         .error = error};
    shrinker.deadline =
        monotonic_seconds() + (double)SHRINK_SECONDS + (double)SHRINK_TIMEOUTS * tester->seconds;
    keep_one_case(&shrinker);
    while (drop_cases(&shrinker) || shorten_cases(&shrinker))
        continue;
    *is_finished = !shrinker.is_out_of_time;
    free_test_run(&shrinker.attempt);
    tt_builder_free(&shrinker.candidate);
    return !shrinker.is_broken;
}
