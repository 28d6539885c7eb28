/* Runs the user's program on test inputs, and gives a verdict. hunt() leads; test_run.c, hints.c
 * and shrink.c are its steps. Nothing here prints: query/cli/stress_report.c words the finding. */
#ifndef TT_STRESS_HUNT_H
#define TT_STRESS_HUNT_H

#include "query/check/verdict.h"
#include "query/stress/program.h"

/* What stays the same from one run of a program to the next. */
typedef struct {
    const program *program;
    tt_sampler *sampler;
    tt_form form;
    bool any_optimal;
    double seconds;   /* the limit for one run */
    int usual_status; /* a nonzero exit status that it has given after right answers, or 0 */
} tester;

/* A run that passed may still have a nonzero exit status. FLOODED means endless output. */
typedef enum { PASSED, WRONG_OUTPUT, CRASHED, TIMED_OUT, FLOODED } outcome;

/* One run of the program, on one batch. */
typedef struct {
    case_list cases; /* its own copy of the batch */
    execution execution;
    outcome outcome;
    verdict verdict; /* on the output; it means nothing if the run timed out or flooded */
} test_run;

test_run new_test_run(void);
void free_test_run(test_run *run);

static inline batch batch_in(const test_run *run) {
    return batch_of(&run->cases, THEME_GIVEN);
}

static inline void swap_test_runs(test_run *first, test_run *second) {
    test_run was_first = *first;
    *first = *second;
    *second = was_first;
}

/* Replaces `run`, so the batch must lie elsewhere. If the program does badly, run->outcome says so;
 * this fails only at trouble that is not the program's fault. */
bool try_batch(const tester *tester, const batch *batch, test_run *run, tt_error *error);

/* A likely reason why a program fails even the simplest cases. */
typedef struct {
    enum {
        NO_HINT,
        HINT_FINAL_ZERO, /* it takes the 0 that ends the input for a state */
        HINT_OTHER_FORM, /* it passes with `judge` and `notation` */
        HINT_FREOPEN,    /* it seems to use files of its own for input or output */
    } kind;
    const tt_judge *judge;
    const tt_notation *notation; /* or NULL for the judge's own */
} hint;

/* Whether a program that failed on some other input gets the simplest cases right. */
bool passes_short_cases(const tester *tester, const test_run *failure, bool *passes,
                        tt_error *error);
bool find_hint(const tester *tester, const test_run *failure, hint *hint, tt_error *error);

/* Replaces a failure with one of the same outcome, on the fewest and shortest cases that it can
 * find. Clears *is_finished if it ran out of time first. */
bool shrink(const tester *tester, const plan *plan, test_run *failure, bool *is_finished,
            tt_error *error);

/* Figures about the runs that passed. */
typedef struct {
    uint64_t runs;
    uint64_t cases[THEMES];
    int longest;

    /* The slowest run, and the most memory that any run took. */
    double seconds;
    size_t slowest_cases;
    int slowest_length;
    uint64_t peak_bytes;

    uint64_t slow_batches; /* runs that timed out, though each case passed alone */
    uint64_t slow_once;    /* runs that timed out, and passed when tried again */
    bool has_wrong_lines;
} coverage;

typedef enum { FOUND_OK, FOUND_WRONG, FOUND_SLOW, FOUND_CRASH, FOUND_COMPILE } finding_kind;

typedef struct {
    finding_kind kind;
    coverage coverage;

    /* The run to show. If nothing worse was found, it may be one that passed with a nonzero exit
     * status. For FOUND_COMPILE it holds only the compiler's output. */
    test_run failure;
    bool recurs; /* the failure came again on the same input */
    bool is_fully_shrunk;
    hint hint;
    char cannot_start[512]; /* why the program could not be tried at all, or "" */
} finding;

typedef enum { STAGE_RUNNING, STAGE_TRYING_ALONE, STAGE_FINDING_HINT, STAGE_SHRINKING } hunt_stage;

typedef struct {
    plan *plan;
    uint64_t runs;
    /* If not NULL, these cases are tried in place of a plan, and are not shrunk. They make one run,
     * or else a run each. */
    const batch *given;
    void (*show_stage)(hunt_stage stage, uint64_t run, uint64_t runs); /* `run` counts from 1 */
} hunt_options;

/* `finding` starts as zero, except that its `failure` is a new_test_run(). */
bool hunt(tester *tester, const hunt_options *options, finding *finding, tt_error *error);

#endif
