/* The inputs of a stress test: edge cases, shortest first, and then random ones without end. */
#ifndef TT_SAMPLE_PLAN_H
#define TT_SAMPLE_PLAN_H

#include "db/rules/format.h"
#include "db/tables/sampler.h"

typedef enum {
    THEME_SOLVED,
    THEME_MOVES,
    THEME_LENGTHS,
    THEME_TIES,
    THEME_UNSOLVABLE,
    THEME_RANDOM,
    THEME_GIVEN,
    THEMES
} theme;

/* The states are someone else's. */
typedef struct batch {
    theme theme;
    size_t count;
    const tt_state *states;
} batch;

/* A list of states is a builder on the heap, used as an array that grows. */
static inline void append_state(tt_builder *list, const tt_state *state) {
    tt_add_span(list, (tt_span){(const char *)state, (const char *)(state + 1)});
}

static inline batch batch_of(const tt_builder *list, theme theme) {
    return (batch){theme, list->size / sizeof(tt_state), (const tt_state *)list->text};
}

tt_solution sampler_solve(const tt_sampler *sampler, const tt_state *state);

void add_batch_input(tt_builder *out, const tt_form *form, const batch *batch);
void add_batch_answers(tt_builder *out, const tt_judge *judge, const tt_sampler *sampler,
                       const batch *batch);

/* The length of its longest solution; TT_NO_LENGTH only if it has none. */
int longest_in_batch(const tt_sampler *sampler, const batch *batch);

/* Whether a judge's input may have a state of this length, or with TT_NO_LENGTH an unsolvable one.
 */
bool judge_gives(const tt_judge *judge, int length);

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
