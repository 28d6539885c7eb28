/* Tries the user's program on one batch, and says how it did. */
#include <assert.h>
#include <string.h>

#include "query/stress/hunt.h"

/* Output counts as endless when it exceeds twice the right answers plus SPARE_OUTPUT. A judge that
 * accepts any solution allows long ones, so there it is plus SPARE_OUTPUT_FOR_ANY. */
enum { SPARE_OUTPUT = 1 << 16, SPARE_OUTPUT_FOR_ANY = 1 << 24 };

/* Bad output with a nonzero exit status counts as a crash. It is a wrong answer only if the output
 * is complete, or if the program gives that status after right answers too. */
static outcome outcome_of(const hunt *hunt) {
    const execution *execution = &hunt->attempt.execution;
    const verdict *verdict = &hunt->attempt.verdict;
    int status = execution->ending.status;
    if (execution->flooded)
        return FLOODED;
    if (execution->timed_out)
        return TIMED_OUT;
    if (execution->ending.signal || is_stopped_by_sanitizer(hunt, &hunt->attempt))
        return CRASHED;
    bool is_silent = execution->output.size == 0 && status != 0;
    if (verdict->kind == VERDICT_ACCEPTED && (!is_silent || status == hunt->usual_status))
        return PASSED;
    bool is_whole = verdict->kind == VERDICT_WRONG && !verdict->is_missing;
    return status == 0 || status == hunt->usual_status || is_whole ? WRONG_OUTPUT : CRASHED;
}

static bool execute(hunt *hunt, const batch *batch, tt_error *error) {
    const tt_judge *judge = hunt->form.judge;
    tt_builder text = tt_builder_on_heap();
    add_batch_answers(&text, judge, *batch);
    size_t most_output = judge->accept == TT_ACCEPT_ANY ? SPARE_OUTPUT_FOR_ANY : SPARE_OUTPUT;
    most_output += 2 * text.size;
    tt_builder_rewind(&text, 0);
    add_batch_input(&text, &hunt->form, *batch);
    bool ok = tt_builder_check(&text, error) &&
              run_program(&hunt->program, judge, tt_built(&text), hunt->seconds, most_output,
                          &hunt->attempt.execution, error);
    tt_builder_free(&text);
    return ok;
}

static bool run_and_judge(hunt *hunt, const batch *batch, tt_error *error) {
    test_run *run = &hunt->attempt;
    const tt_judge *judge = hunt->form.judge;
    assert(batch->count > 0 && batch->cases != run->cases.items);
    if (!tt_array_reserve(&run->cases, batch->count))
        return tt_fail_memory(error);
    memcpy(run->cases.items, batch->cases, batch->count * sizeof *batch->cases);
    run->cases.count = batch->count;
    expectation expected = {hunt->table,       judge,        hunt->form.notation,
                            hunt->any_optimal, batch->cases, batch->count};
    if (!execute(hunt, batch, error) ||
        !diagnose(&expected, tt_built(&run->execution.output), &run->verdict, error))
        return false;
    run->outcome = outcome_of(hunt);
    /* It may have failed for want of room to write its answer. */
    return run->outcome == PASSED || !judge->input_file ||
           check_scratch_has_room(hunt->program.folder, error);
}

outcome try_batch(hunt *hunt, batch batch) {
    hunt->is_aborted = hunt->is_aborted || !run_and_judge(hunt, &batch, hunt->error);
    return hunt->is_aborted ? ABORTED : hunt->attempt.outcome;
}

void keep_attempt(hunt *hunt) {
    test_run spare = hunt->failure;
    hunt->failure = hunt->attempt;
    hunt->attempt = spare;
}
