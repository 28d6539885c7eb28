/* What sampling, checking and stress testing need to know about a puzzle. */
#ifndef TT_JUDGE_JUDGE_H
#define TT_JUDGE_JUDGE_H

#include "query/judge/random.h"
#include "query/lib/solver.h"

struct sampler;
struct claim;

typedef struct {
    const tt_solver *solver;
    tt_histogram histogram; /* of the states that judges can give */

    /* Each draws uniformly: from all those states, or from those of one length. */
    tt_state (*draw)(dice *dice);
    tt_state (*draw_of_length)(struct sampler *sampler, int length);
    tt_state (*hardest)(struct sampler *sampler, size_t which);

    /* Reads one case's answer from a program's output. Returns false once it has given a verdict.
     */
    bool (*read_claim)(struct claim *claim);

    /* How much stress testing a correct textbook program gets through in about ten seconds. */
    int (*cases_of_length)(int length);
    int usual_max_length, random_runs;
} judge;

extern const judge clocks_judge, rotation_judge;

#endif
