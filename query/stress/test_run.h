/* Tries the user's program on one batch, and says how it did. */
#ifndef TT_STRESS_TEST_RUN_H
#define TT_STRESS_TEST_RUN_H

#include "query/check/verdict.h"
#include "query/sample/batch.h"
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
    tt_builder states; /* its own copy of the batch */
    execution execution;
    outcome outcome;
    verdict verdict; /* of the output, unless it timed out or flooded */
} test_run;

test_run new_test_run(void);
void free_test_run(test_run *run);

static inline batch batch_in(const test_run *run) {
    return batch_of(&run->states, THEME_GIVEN);
}

static inline void swap_test_runs(test_run *first, test_run *second) {
    test_run was_first = *first;
    *first = *second;
    *second = was_first;
}

/* The batch is not `run`'s own. Fails only at trouble that is not the program's fault. */
bool try_batch(const tester *tester, const batch *batch, test_run *run, tt_error *error);

/* Adds a sentence on what went wrong. */
void add_diagnosis(tt_builder *out, const tester *tester, const test_run *run);

#endif
