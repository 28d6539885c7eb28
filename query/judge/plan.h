/* The inputs of a stress test: edge cases, shortest first, and then random ones without end. */
#ifndef TT_JUDGE_PLAN_H
#define TT_JUDGE_PLAN_H

#include "db/rules/format.h"
#include "query/judge/sampler.h"

enum { BATCH_LIMIT = 30 /* POJ 2286's */, MOST_EDGE_BATCHES = 96 };

typedef enum { THEME_SOLVED, THEME_MOVES, THEME_LENGTHS, THEME_TIES, THEME_RANDOM, THEMES } theme;

/* One input file that a judge could give. */
typedef struct {
    theme theme;
    size_t count;
    tt_state states[BATCH_LIMIT];
} batch;

typedef struct {
    char text[BATCH_LIMIT * TT_TEXT_SIZE];
} batch_text;

typedef struct {
    sampler *sampler;
    int max_length;
    size_t edge_count;
    batch edges[MOST_EDGE_BATCHES];
} plan;

void make_plan(plan *plan, sampler *sampler, int max_length);

/* Ask for 0, 1, 2... in order, and a seed always gives the same batches. */
batch plan_batch(plan *plan, uint64_t number);

batch_text batch_input(const batch *batch, const tt_rules *rules, const tt_notation *notation);
batch_text batch_answers(const batch *batch, const sampler *sampler);

#endif
