#include "query/stress/hunt.h"

/* The first run that passes with a nonzero exit status is kept, to be shown if nothing is worse. */
static outcome try_and_record(hunt *hunt, batch cases) {
    outcome outcome = try_batch(hunt, cases);
    if (outcome != PASSED)
        return outcome;
    coverage *coverage = &hunt->coverage;
    ending ending = hunt->attempt.execution.ending;
    if (coverage->slowest_cases == 0 || ending.seconds < coverage->fastest_seconds)
        coverage->fastest_seconds = ending.seconds;
    if (ending.seconds >= coverage->seconds) {
        coverage->seconds = ending.seconds;
        coverage->slowest_cases = cases.count;
        coverage->slowest_length = longest_in_batch(cases);
    }
    if (ending.peak_bytes > coverage->peak_bytes)
        coverage->peak_bytes = ending.peak_bytes;
    if (hunt->attempt.verdict.undecided_case)
        coverage->undecided++;
    for (warning warning = 0; warning < WARNINGS; warning++)
        coverage->warnings[warning] |= hunt->attempt.verdict.warnings[warning];
    if (ending.status && !hunt->usual_status) {
        hunt->usual_status = ending.status;
        hunt->kind = FOUND_CRASH;
        keep_attempt(hunt);
    }
    return PASSED;
}

/* Whether it failed before passing any case of two moves or more. */
static bool fails_at_once(const hunt *hunt) {
    return hunt->plan && hunt->coverage.longest < 2;
}

/* A case that times out alone is run once more, as the machine may have stalled. That is skipped if
 * its batch had no other case, or if the program fails at once, when hints use the time better. */
static outcome try_alone(hunt *hunt, batch cases, size_t which) {
    outcome outcome = try_and_record(hunt, one_of_batch(cases, which));
    if (outcome != TIMED_OUT || cases.count == 1 || fails_at_once(hunt))
        return outcome;
    outcome = try_and_record(hunt, one_of_batch(cases, which));
    if (outcome == PASSED)
        hunt->coverage.slow_once++;
    return outcome;
}

/* A batch that times out is not yet a failure: one of its cases must time out alone too. The
 * longest go first, so that a case that is too slow is soon found. */
static outcome try_fairly(hunt *hunt, batch cases) {
    outcome outcome = try_and_record(hunt, cases);
    if (outcome != TIMED_OUT)
        return outcome;
    hunt->show_stage(hunt, STAGE_TRYING_ALONE);
    outcome = PASSED;
    for (int length = longest_in_batch(cases); length >= TT_NO_LENGTH; length--)
        for (size_t i = 0; outcome == PASSED && i < cases.count; i++)
            if (cases.cases[i].solution.length == length)
                outcome = try_alone(hunt, cases, i);
    if (outcome == PASSED && cases.count > 1)
        hunt->coverage.slow_batches++;
    else if (outcome == PASSED)
        hunt->coverage.slow_once++;
    return outcome;
}

/* Stops at the first failure, which it leaves in hunt->attempt. */
static outcome try_batches(hunt *hunt) {
    for (coverage *coverage = &hunt->coverage; coverage->runs < hunt->runs; coverage->runs++) {
        hunt->show_stage(hunt, STAGE_RUNNING);
        batch cases = hunt->given;
        if (hunt->plan)
            hunt->is_aborted = !plan_batch(hunt->plan, coverage->runs, &cases, hunt->error);
        else if (hunt->runs > 1)
            cases = one_of_batch(cases, (size_t)coverage->runs);
        outcome outcome = try_fairly(hunt, cases);
        if (outcome != PASSED)
            return outcome;
        int longest = longest_in_batch(cases);
        coverage->cases[cases.theme] += cases.count;
        coverage->longest = longest > coverage->longest ? longest : coverage->longest;
    }
    return PASSED;
}

static bool repeats_status(hunt *hunt, batch cases) {
    return try_batch(hunt, cases) == PASSED && hunt->attempt.execution.ending.status;
}

/* Every answer was right, but a run ended with a nonzero status. This tries to repeat that with the
 * first case alone, and then with all of them. */
static void examine_status(hunt *hunt) {
    batch cases = batch_in(&hunt->failure);
    hunt->recurs = repeats_status(hunt, one_of_batch(cases, 0)) ||
                   (cases.count > 1 && repeats_status(hunt, cases));
    if (hunt->recurs)
        keep_attempt(hunt);
}

static void examine_failure(hunt *hunt, outcome outcome) {
    keep_attempt(hunt);
    hunt->kind = outcome == TIMED_OUT ? FOUND_SLOW : outcome == CRASHED ? FOUND_CRASH : FOUND_WRONG;
    hunt->recurs = outcome == TIMED_OUT || try_batch(hunt, batch_in(&hunt->failure)) != PASSED;
    if (hunt->recurs && (fails_at_once(hunt) || !hunt->plan))
        find_hint(hunt);
    if (outcome == TIMED_OUT && hunt->hint.kind == NO_HINT)
        examine_time_out(hunt);
    if (!hunt->recurs || outcome == TIMED_OUT || !hunt->plan)
        return;
    hunt->show_stage(hunt, STAGE_SHRINKING);
    shrink(hunt);
    hunt->recurs = try_batch(hunt, batch_in(&hunt->failure)) != PASSED;
}

bool run_hunt(hunt *hunt, const launcher *launcher, program_name name, tt_error *error) {
    hunt->error = error;
    hunt->failure.execution.output = hunt->attempt.execution.output = tt_builder_on_heap();
    hunt->show_stage(hunt, STAGE_BUILDING);
    if (!open_program(&hunt->program, launcher, name, &hunt->failure.execution, error))
        return false;
    if (hunt->program.is_refused) {
        hunt->kind = FOUND_COMPILE;
        return true;
    }
    if (hunt->wants_sanitizers)
        use_sanitizers(hunt);
    outcome outcome = try_batches(hunt);
    if (outcome != PASSED && outcome != ABORTED)
        examine_failure(hunt, outcome);
    else if (hunt->kind == FOUND_CRASH)
        examine_status(hunt);
    /* Input in a form that the program does not expect would show faults that are not there. */
    if (hunt->kind != FOUND_OK && hunt->hint.kind == NO_HINT && !hunt->is_aborted)
        find_cause(hunt);
    return !hunt->is_aborted;
}

void free_hunt(hunt *hunt) {
    close_program(&hunt->program);
    free(hunt->failure.cases.items);
    free(hunt->attempt.cases.items);
    tt_builder_free(&hunt->failure.execution.output);
    tt_builder_free(&hunt->attempt.execution.output);
}
