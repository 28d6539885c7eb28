/* The options that choose test inputs, which stress and sample share. */
#ifndef TT_CLI_CHOICES_H
#define TT_CLI_CHOICES_H

#include "query/cli/job.h"
#include "query/sample/plan.h"

enum { USUAL_SEED = 1 };

/* Seeded by --seed, or else by `seed`. Call tt_sampler_free() even on failure. */
bool start_sampler(const job *job, uint64_t seed, tt_sampler *sampler, tt_error *error);

/* Reads an option that is a length or "max". Leaves *length alone if it was not given.
 * Given or not, it fails if the table has no listing, so call it before any draw by length. */
bool length_option(const job *job, tt_sampler *sampler, int option, int least, int *length,
                   tt_error *error);

/* Makes the plan that --max-length and --runs ask for. Without --max-length it stops where textbook
 * programs get slow, or with `reaches_hardest` goes on to the hardest states. `plan` starts as
 * zero; call free_plan() even on failure. */
bool choose_plan(const job *job, tt_sampler *sampler, bool reaches_hardest, plan *plan,
                 uint64_t *runs, tt_error *error);

#endif
