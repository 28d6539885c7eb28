/* The options that choose test inputs, which stress and sample share. */
#ifndef TT_CLI_PLANNING_H
#define TT_CLI_PLANNING_H

#include "query/cli/job.h"
#include "query/judge/plan.h"

/* Seeded by --seed, or else by `seed`. Call sampler_free() even on failure. */
bool start_sampler(const job *job, uint64_t seed, sampler *sampler, tt_error *error);

/* Reads an option that is a length or "max". Leaves *length alone if it was not given. */
bool length_option(const job *job, const sampler *sampler, const char *name, int least, int *length,
                   tt_error *error);

typedef struct {
    sampler sampler;
    plan plan;
    uint64_t runs;
} schedule;

/* From --seed, --max-length and --runs. Returns NULL on failure. */
schedule *make_schedule(const job *job, tt_error *error);
void free_schedule(schedule *schedule);

#endif
