#include "query/judge/trial.h"

#include <stdlib.h>

/* Shrinking gets this long, and the time for a few time-outs. */
enum { SHRINK_SECONDS = 20, SHRINK_TIMEOUTS = 3 };

static outcome outcome_of(ending ending) {
    if (ending.kind == ENDED_BY_TIME)
        return TIMED_OUT;
    if (ending.kind == ENDED_BY_FLOOD)
        return FLOODED;
    return ending.kind == ENDED_BY_SIGNAL || ending.number != 0 ? CRASHED : PASSED;
}

bool try_batch(const tester *tester, const batch *batch, trial *trial, tt_error *error) {
    const sampler *sampler = tester->plan->sampler;
    batch_text input = batch_input(batch, sampler->judge->solver->rules, tester->notation);
    if (!sandbox_run(tester->sandbox, input.text, &trial->run, error))
        return false;
    trial->batch = *batch;
    trial->outcome = outcome_of(trial->run.ending);
    if (trial->outcome != PASSED)
        return true;

    exam exam = {.judge = sampler->judge, .states = batch->states, .count = batch->count};
    tt_span output = {trial->run.output, trial->run.output + trial->run.output_size};
    if (!diagnose(&exam, sampler->store, output, &trial->verdict, error))
        return false;
    trial->outcome = trial->verdict.kind == VERDICT_ACCEPTED ? PASSED : WRONG_OUTPUT;
    return true;
}

typedef struct {
    const tester *tester;
    trial *failure;
    trial attempt;
    double deadline;
    bool out_of_time, broken;
    tt_error *error;
} shrinker;

/* Adopts the candidate if it fails in the same way. */
static bool adopt(shrinker *shrinker, const batch *candidate) {
    shrinker->out_of_time = monotonic_seconds() > shrinker->deadline;
    if (shrinker->broken || shrinker->out_of_time)
        return false;
    shrinker->broken = !try_batch(shrinker->tester, candidate, &shrinker->attempt, shrinker->error);
    if (shrinker->broken || shrinker->attempt.outcome != shrinker->failure->outcome)
        return false;
    *shrinker->failure = shrinker->attempt;
    return true;
}

/* Most bugs need one case, and when failing means a time-out, this way waits for only one. */
static void keep_one_case(shrinker *shrinker) {
    const batch *cases = &shrinker->failure->batch;
    for (size_t i = 0; cases->count > 1 && i < cases->count; i++)
        if (adopt(shrinker, &(batch){.count = 1, .states = {cases->states[i]}}))
            return;
}

static bool drop_cases(shrinker *shrinker) {
    const batch *cases = &shrinker->failure->batch;
    for (size_t span = cases->count / 2; span > 0; span /= 2) {
        for (size_t start = 0; start + span <= cases->count; start += span) {
            batch rest = *cases;
            rest.count -= span;
            memmove(rest.states + start, rest.states + start + span,
                    (rest.count - start) * sizeof *rest.states);
            if (adopt(shrinker, &rest))
                return true;
        }
    }
    return false;
}

static bool replace_case(shrinker *shrinker, size_t which, const tt_state *state) {
    batch candidate = shrinker->failure->batch;
    candidate.states[which] = *state;
    return adopt(shrinker, &candidate);
}

static bool replace_with_edge_case(shrinker *shrinker, size_t which, int length) {
    const plan *plan = shrinker->tester->plan;
    for (const batch *edge = plan->edges; edge < plan->edges + plan->edge_count; edge++)
        for (size_t i = 0; i < edge->count; i++)
            if (sampler_solve(plan->sampler, &edge->states[i]).length == length &&
                replace_case(shrinker, which, &edge->states[i]))
                return true;
    return false;
}

/* The state that a solution solves once `count` of its moves, from `first` on, are left out. */
static tt_state without_moves(const tt_rules *rules, tt_state state, const tt_solution *solution,
                              int first, int count) {
    tt_play(rules, &state, solution->moves);
    for (int step = solution->length - 1; step >= 0; step--)
        if (step < first || step >= first + count)
            rules->undo(&state, solution->moves[step] - rules->first_move);
    return state;
}

/* Tries, shortest first, the case with a run of its moves left out, and the plan's edge cases. */
static bool shorten_case(shrinker *shrinker, size_t which) {
    const sampler *sampler = shrinker->tester->plan->sampler;
    const tt_rules *rules = sampler->judge->solver->rules;
    const tt_state start = shrinker->failure->batch.states[which];
    tt_solution solution = sampler_solve(sampler, &start);
    for (int length = 0; length < solution.length; length++) {
        for (int first = 0; length > 0 && first <= length; first++) {
            tt_state shorter =
                without_moves(rules, start, &solution, first, solution.length - length);
            if (!rules->is_solved(&shorter) && replace_case(shrinker, which, &shorter))
                return true;
        }
        if (replace_with_edge_case(shrinker, which, length))
            return true;
    }
    return false;
}

static bool shorten_cases(shrinker *shrinker) {
    bool shortened = false;
    for (size_t which = 0; which < shrinker->failure->batch.count; which++)
        shortened |= shorten_case(shrinker, which);
    return shortened;
}

bool shrink(const tester *tester, trial *failure, bool *finished, tt_error *error) {
    shrinker *shrinker = calloc(1, sizeof *shrinker);
    if (!shrinker)
        return tt_fail_memory(error);
    shrinker->tester = tester;
    shrinker->failure = failure;
    shrinker->error = error;
    shrinker->deadline =
        monotonic_seconds() + SHRINK_SECONDS + SHRINK_TIMEOUTS * tester->sandbox->seconds;

    keep_one_case(shrinker);
    while (drop_cases(shrinker) || shorten_cases(shrinker))
        continue;
    *finished = !shrinker->out_of_time;
    bool ok = !shrinker->broken;
    free(shrinker);
    return ok;
}
