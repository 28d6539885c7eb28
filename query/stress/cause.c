/* Builds a C or C++ source again with sanitizers, to find the line that is at fault. */
#include "query/stress/hunt.h"

/* A run that timed out will again, so it gets only a share of the usual time. */
enum { SHARES = 4 };

/* Returns whether *copy can run. The hunt can do without it, so only an interrupt is an error. Call
 * close_program() either way. */
static bool open_sanitized(hunt *hunt, sanitizing sanitizing, program *copy, execution *compiler) {
    const program *usual = &hunt->program;
    *copy = (program){.dialect = usual->dialect, .sanitizing = sanitizing};
    tt_error not_needed;
    bool is_built = usual->language && usual->language->has_sanitizers &&
                    open_program(copy, usual->launcher, usual->name, compiler, &not_needed) &&
                    !copy->is_refused;
    hunt->is_aborted = hunt->is_aborted || !not_interrupted(hunt->error);
    return is_built;
}

static void swap_programs(program *first, program *second) {
    program spare = *first;
    *first = *second;
    *second = spare;
}

void use_sanitizers(hunt *hunt) {
    program other;
    execution compiler = {.output = tt_builder_on_heap()};
    if (open_sanitized(hunt, SANITIZED_TO_HALT, &other, &compiler))
        swap_programs(&hunt->program, &other);
    close_program(&other);
    tt_builder_free(&compiler.output);
}

static void run_failure_again(hunt *hunt, program *sanitized) {
    const double usual_seconds = hunt->seconds;
    hunt->seconds /= hunt->failure.outcome == TIMED_OUT ? (double)SHARES : 1;
    swap_programs(&hunt->program, sanitized);
    try_batch(hunt, batch_in(&hunt->failure));
    swap_programs(&hunt->program, sanitized);
    hunt->seconds = usual_seconds;
}

void find_cause(hunt *hunt) {
    program sanitized;
    execution compiler = {.output = tt_builder_on_heap()};
    const execution *run = &hunt->failure.execution;
    hunt->show_stage(hunt, STAGE_FINDING_CAUSE);
    if (open_sanitized(hunt, SANITIZED_TO_GO_ON, &sanitized, &compiler)) {
        run_failure_again(hunt, &sanitized);
        if (has_sanitizer_report(&hunt->attempt.execution))
            run = &hunt->attempt.execution;
    }
    bool may_be_loop = hunt->slowness != GRADUAL || hunt->coverage.runs == 0;
    /* A compiler that fails to link the sanitizers has still given its warnings. */
    if (sanitized.language)
        hunt->cause =
            cause_in(sanitized.name.words[0], run, tt_built(&compiler.output), may_be_loop);
    close_program(&sanitized);
    tt_builder_free(&compiler.output);
}
