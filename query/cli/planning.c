#include "query/cli/planning.h"

#include <stdlib.h>

enum { USUAL_SEED = 1 };

bool start_sampler(const job *job, uint64_t seed, sampler *sampler, tt_error *error) {
    sampler->keys = NULL;
    return option_number(job->call, "--seed", 0, UINT64_MAX, &seed, error) &&
           sampler_start(sampler, job->puzzle->judge, job->store, seed, error);
}

bool length_option(const job *job, const sampler *sampler, const char *name, int least, int *length,
                   tt_error *error) {
    const char *text = option_text(job->call, name);
    if (!text)
        return true;
    uint64_t number = (uint64_t)sampler->longest;
    if (strcmp(text, "max") != 0 &&
        !option_number(job->call, name, (uint64_t)least, UINT64_MAX, &number, error))
        return false;
    if (number > (uint64_t)sampler->longest)
        return tt_fail(error, TT_FAULT_USAGE, "no %s needs %s: the hardest need %d",
                       job->rules->state_noun, tt_counted(number, "move").text, sampler->longest);
    *length = (int)number;
    return true;
}

static bool fill_schedule(const job *job, schedule *schedule, tt_error *error) {
    const judge *judge = job->puzzle->judge;
    sampler *sampler = &schedule->sampler;
    if (!start_sampler(job, USUAL_SEED, sampler, error))
        return false;
    int max_length =
        judge->usual_max_length < sampler->longest ? judge->usual_max_length : sampler->longest;
    if (!length_option(job, sampler, "--max-length", 1, &max_length, error))
        return false;
    make_plan(&schedule->plan, sampler, max_length);
    schedule->runs = schedule->plan.edge_count + (uint64_t)judge->random_runs;
    return option_number(job->call, "--runs", 1, UINT64_MAX, &schedule->runs, error);
}

schedule *make_schedule(const job *job, tt_error *error) {
    schedule *schedule = malloc(sizeof *schedule);
    if (schedule ? fill_schedule(job, schedule, error) : tt_fail_memory(error))
        return schedule;
    free_schedule(schedule);
    return NULL;
}

void free_schedule(schedule *schedule) {
    if (schedule)
        sampler_free(&schedule->sampler);
    free(schedule);
}
