/* The inputs of a stress test: edge cases, shortest first, and then random ones without end. */
#ifndef TT_SAMPLE_PLAN_H
#define TT_SAMPLE_PLAN_H

#include "query/sample/batch.h"

/* How much a correct textbook program gets through in about ten seconds. */
typedef struct {
    int (*cases_of_length)(int length);
    int usual_max_length;
} pacing;

extern const pacing usual_pacing;

typedef struct plan {
    tt_sampler *sampler;
    const pacing *pacing;
    const tt_judge *judge;
    int max_length;
    bool has_length[TT_MAX_LENGTH + 1]; /* the judge gives it, and a state of it was found */
    bool has_unsolvable;

    tt_builder edge_states; /* a list of states */
    tt_builder edge_runs;   /* and how they are cut into batches */
    size_t edge_count;      /* of batches */
    tt_builder latest;      /* the states of the last batch that was drawn */
} plan;

/* Call free_plan() even on failure. */
bool make_plan(plan *plan, tt_sampler *sampler, const pacing *pacing, const tt_judge *judge,
               int max_length, tt_error *error);
void free_plan(plan *plan);

/* The edge cases, and a fair share of random ones. */
uint64_t usual_runs(const plan *plan);

/* Ask for 0, 1, 2... in order, and a seed always gives the same batches. Each lasts until the next.
 */
bool plan_batch(plan *plan, uint64_t number, batch *batch, tt_error *error);

/* The same for `count` batches that are spread evenly over all lengths, and end with the hardest.
 */
bool spread_batch(plan *plan, uint64_t number, uint64_t count, batch *batch, tt_error *error);

#endif
