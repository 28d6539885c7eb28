/* Runs one program through a plan, and finds out what it deserves. */
#ifndef TT_STRESS_HUNT_H
#define TT_STRESS_HUNT_H

#include "query/check/verdict.h"
#include "query/sample/plan.h"
#include "query/stress/program.h"

typedef struct {
    const program *program;
    tt_sampler *sampler;
    tt_form form;
    bool any_optimal;
    double seconds;
    int usual_status; /* that the program has exited with after right answers, or 0 */
} tester;

/* A run that passed may still have a nonzero exit status. */
typedef enum { PASSED, WRONG_OUTPUT, CRASHED, TIMED_OUT, FLOODED } outcome;

typedef struct {
    case_list cases; /* its own copy of the batch */
    execution execution;
    outcome outcome;
    verdict verdict; /* of the output, unless it timed out or flooded */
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

/* The batch is not `run`'s own. Fails only at trouble that is not the program's fault. */
bool try_batch(const tester *tester, const batch *batch, test_run *run, tt_error *error);

typedef struct {
    char options[4 * TT_MAX_NAME + 64]; /* under which it passes, or "" */
    char text[512];                     /* a sentence for the user, or "" */
} hint;

/* Whether a program that failed on some other input gets the simplest cases right. */
bool passes_short_cases(const tester *tester, const test_run *failure, bool *passes,
                        tt_error *error);

bool find_hint(const tester *tester, const test_run *failure, hint *hint, tt_error *error);

/* Replaces a failure with one of the same outcome, on the fewest and shortest cases that it can
 * find. Clears *is_finished if it ran out of time first. */
bool shrink(const tester *tester, const plan *plan, test_run *failure, bool *is_finished,
            tt_error *error);

typedef enum { FOUND_OK, FOUND_WRONG, FOUND_SLOW, FOUND_CRASH, FOUND_COMPILE } finding_kind;

/* The runs that passed. */
typedef struct {
    uint64_t runs;
    uint64_t cases[THEMES];
    int longest;

    /* The slowest of them, and the most memory that any took. */
    double seconds;
    size_t slowest_cases;
    int slowest_length;
    uint64_t peak_bytes;

    uint64_t slow_batches; /* that timed out, though each case passed alone */
    uint64_t slow_once;    /* that timed out, and then passed */
    bool has_wrong_lines;
} coverage;

typedef struct {
    finding_kind kind;
    coverage coverage;

    /* If nothing worse was found, a run that passed with a nonzero exit status. For FOUND_COMPILE,
     * only its output, which is the compiler's. */
    test_run failure;
    bool recurs, is_fully_shrunk;
    hint hint;
    char cannot_start[512]; /* why it could not be tried at all, or "" */
} finding;

typedef struct {
    plan *plan;
    uint64_t runs;
    const batch *given; /* if not NULL, this input alone is tried, and as it is */
    void (*show_progress)(const char *text);
} hunt_options;

/* `finding` starts as zero, but for a new test run. */
bool hunt(tester *tester, const hunt_options *options, finding *finding, tt_error *error);

#endif
