/* Tries the user's program on a batch, and shrinks a batch that it fails. */
#ifndef TT_JUDGE_TRIAL_H
#define TT_JUDGE_TRIAL_H

#include "query/judge/diagnosis.h"
#include "query/judge/plan.h"
#include "query/judge/sandbox.h"

typedef enum { PASSED, WRONG_OUTPUT, CRASHED, TIMED_OUT, FLOODED } outcome;

typedef struct {
    plan *plan;
    sandbox *sandbox;
    const tt_notation *notation;
} tester;

typedef struct {
    batch batch;
    execution run;
    outcome outcome;
    verdict verdict; /* of the output, if the program ended well */
} trial;

bool try_batch(const tester *tester, const batch *batch, trial *trial, tt_error *error);

/* Replaces a failure with one of the same outcome on the fewest and shortest cases that it can
 * find. Clears *finished if it ran out of time first. */
bool shrink(const tester *tester, trial *failure, bool *finished, tt_error *error);

#endif
