#include "query/stress/hunt.h"

typedef struct {
    tester *tester;
    const hunt_options *options;
    finding *finding;
    test_run latest, other;
    tt_error *error;
} hunter;

static void show_stage(const hunter *hunter, hunt_stage stage) {
    hunter->options->show_stage(stage, hunter->finding->coverage.runs + 1, hunter->options->runs);
}

static void record_pass(const hunter *hunter, const test_run *run) {
    coverage *coverage = &hunter->finding->coverage;
    ending ending = run->execution.ending;
    batch cases = batch_in(run);
    if (ending.seconds >= coverage->seconds) {
        coverage->seconds = ending.seconds;
        coverage->slowest_cases = cases.count;
        coverage->slowest_length = longest_in_batch(cases);
    }
    if (ending.peak_bytes > coverage->peak_bytes)
        coverage->peak_bytes = ending.peak_bytes;
    coverage->has_wrong_lines |= run->verdict.has_wrong_lines;
}

/* The first run that passes with a nonzero exit status is kept, to be shown if nothing is worse. */
static bool try_and_record(hunter *hunter, const batch *batch) {
    test_run *run = &hunter->latest;
    if (!try_batch(hunter->tester, batch, run, hunter->error))
        return false;
    if (run->outcome != PASSED)
        return true;
    record_pass(hunter, run);
    if (run->execution.ending.status && !hunter->tester->usual_status) {
        hunter->tester->usual_status = run->execution.ending.status;
        hunter->finding->kind = FOUND_CRASH;
        swap_test_runs(run, &hunter->finding->failure);
        run->outcome = PASSED;
    }
    return true;
}

/* Whether it failed before passing any case of two moves or more. */
static bool fails_at_once(const hunter *hunter) {
    return !hunter->options->given && hunter->finding->coverage.longest < 2;
}

/* A case that times out alone is run once more, as the machine may have stalled. That is skipped if
 * its batch had no other case, or if the program fails at once, when hints use the time better. */
static bool try_alone(hunter *hunter, const batch *cases, size_t which) {
    batch alone = {cases->theme, 1, &cases->cases[which]};
    if (!try_and_record(hunter, &alone))
        return false;
    if (hunter->latest.outcome != TIMED_OUT || cases->count == 1 || fails_at_once(hunter))
        return true;
    if (!try_and_record(hunter, &alone))
        return false;
    if (hunter->latest.outcome == PASSED)
        hunter->finding->coverage.slow_once++;
    return true;
}

/* The longest go first, so that a case that is too slow is soon found. */
static bool try_each_alone(hunter *hunter, const batch *cases) {
    bool ok = true;
    hunter->latest.outcome = PASSED;
    for (int length = longest_in_batch(*cases); length >= TT_NO_LENGTH; length--)
        for (size_t i = 0; ok && hunter->latest.outcome == PASSED && i < cases->count; i++)
            if (cases->cases[i].solution.length == length)
                ok = try_alone(hunter, cases, i);
    return ok;
}

/* A batch that times out is not yet a failure: one of its cases must time out alone too. */
static bool try_fairly(hunter *hunter, const batch *batch) {
    coverage *coverage = &hunter->finding->coverage;
    if (!try_and_record(hunter, batch))
        return false;
    if (hunter->latest.outcome != TIMED_OUT)
        return true;
    show_stage(hunter, STAGE_TRYING_ALONE);
    if (!try_each_alone(hunter, batch))
        return false;
    if (hunter->latest.outcome == PASSED && batch->count > 1)
        coverage->slow_batches++;
    else if (hunter->latest.outcome == PASSED)
        coverage->slow_once++;
    return true;
}

static bool next_batch(const hunter *hunter, uint64_t number, batch *batch) {
    const hunt_options *options = hunter->options;
    if (!options->given)
        return plan_batch(options->plan, number, batch, hunter->error);
    *batch = *options->given;
    if (options->runs > 1) {
        batch->cases += number;
        batch->count = 1;
    }
    return true;
}

/* Stops at the first failure, which it leaves in hunter->latest. */
static bool run_plan(hunter *hunter) {
    const hunt_options *options = hunter->options;
    coverage *coverage = &hunter->finding->coverage;
    for (uint64_t number = 0; number < options->runs; number++) {
        show_stage(hunter, STAGE_RUNNING);
        batch batch;
        if (!next_batch(hunter, number, &batch) || !try_fairly(hunter, &batch))
            return false;
        if (hunter->latest.outcome != PASSED)
            return true;
        int longest = longest_in_batch(batch);
        coverage->runs++;
        coverage->cases[batch.theme] += batch.count;
        coverage->longest = longest > coverage->longest ? longest : coverage->longest;
    }
    return true;
}

static bool rerun_failure(hunter *hunter) {
    finding *finding = hunter->finding;
    batch cases = batch_in(&finding->failure);
    if (!try_batch(hunter->tester, &cases, &hunter->other, hunter->error))
        return false;
    finding->recurs = hunter->other.outcome != PASSED;
    return true;
}

/* Every answer was right, but a run ended with a nonzero status. This tries to repeat that with the
 * first case alone, and then with all of them. */
static bool examine_status(hunter *hunter) {
    finding *finding = hunter->finding;
    batch cases = batch_in(&finding->failure);
    const size_t counts[] = {1, cases.count};
    for (size_t i = cases.count > 1 ? 0 : 1; !finding->recurs && i < TT_COUNT(counts); i++) {
        cases.count = counts[i];
        if (!try_batch(hunter->tester, &cases, &hunter->other, hunter->error))
            return false;
        finding->recurs = hunter->other.outcome == PASSED && hunter->other.execution.ending.status;
    }
    if (finding->recurs)
        swap_test_runs(&hunter->other, &finding->failure);
    return true;
}

static bool examine_failure(hunter *hunter) {
    finding *finding = hunter->finding;
    const hunt_options *options = hunter->options;
    outcome outcome = finding->failure.outcome;
    finding->kind = outcome == TIMED_OUT ? FOUND_SLOW
                    : outcome == CRASHED ? FOUND_CRASH
                                         : FOUND_WRONG;
    finding->recurs = finding->is_fully_shrunk = true;
    if (outcome != TIMED_OUT && !rerun_failure(hunter))
        return false;
    bool wants_hint = finding->recurs && (fails_at_once(hunter) || options->given);
    bool passes = false;
    if (wants_hint && options->given &&
        !passes_short_cases(hunter->tester, &finding->failure, &passes, hunter->error))
        return false;
    if (wants_hint && !passes) {
        show_stage(hunter, STAGE_FINDING_HINT);
        if (!find_hint(hunter->tester, &finding->failure, &finding->hint, hunter->error))
            return false;
    }
    if (!finding->recurs || outcome == TIMED_OUT || options->given)
        return true;
    show_stage(hunter, STAGE_SHRINKING);
    return shrink(hunter->tester, options->plan, &finding->failure, &finding->is_fully_shrunk,
                  hunter->error) &&
           rerun_failure(hunter);
}

bool hunt(tester *tester, const hunt_options *options, finding *finding, tt_error *error) {
    hunter hunter = {tester, options, finding, new_test_run(), new_test_run(), error};
    bool ok = run_plan(&hunter);
    if (ok && hunter.latest.outcome != PASSED) {
        swap_test_runs(&hunter.latest, &finding->failure);
        ok = examine_failure(&hunter);
    } else if (ok && finding->kind == FOUND_CRASH) {
        ok = examine_status(&hunter);
    }
    free_test_run(&hunter.latest);
    free_test_run(&hunter.other);
    return ok;
}
