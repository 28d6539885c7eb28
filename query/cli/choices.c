/* The options that choose test inputs. */
#include "query/cli/cli.h"

bool start_sampler(job *job, uint64_t seed, tt_error *error) {
    return option_number(job->call, OPTION_SEED, 0, UINT64_MAX, &seed, error) &&
           tt_sampler_start(&job->sampler, job->table, seed, error);
}

bool length_option(job *job, int option, int least, int *length, tt_error *error) {
    tt_sampler *sampler = &job->sampler;
    if (sampler->longest < 0)
        return tt_fail(error, TT_FAULT_USAGE,
                       "cannot choose %ss by length: the table of %s does not list them",
                       job->rules->state_noun, job->rules->name);
    const char *text = job->call->options[option];
    if (!text)
        return true;
    bool is_max = strcmp(text, "max") == 0;
    if (is_max && sampler->solvable == 0)
        tt_draw_hardest(sampler);
    if (!tt_sampler_check(sampler, error))
        return false;
    uint64_t number = (uint64_t)sampler->longest;
    if (!is_max && !option_number(job->call, option, (uint64_t)least, UINT64_MAX, &number, error))
        return false;
    if (number > (uint64_t)sampler->longest && job->rules->limit == sampler->longest)
        return tt_fail(error, TT_FAULT_USAGE, "the table of %s stops at %s", job->rules->name,
                       tt_counted((uint64_t)sampler->longest, "move").text);
    if (number > (uint64_t)sampler->longest)
        return tt_fail(error, TT_FAULT_USAGE, "no %s needs %s: the hardest need %s%d",
                       job->rules->state_noun, tt_counted(number, "move").text,
                       sampler->solvable > 0 ? "" : "at most ", sampler->longest);
    *length = (int)number;
    return true;
}

bool choose_plan(job *job, bool reaches_hardest, uint64_t *runs, tt_error *error) {
    const pacing *pacing = treatment_of(job->table)->pacing;
    int max_length = job->sampler.longest;
    if (!reaches_hardest && pacing->usual_max_length < max_length)
        max_length = pacing->usual_max_length;
    if (job->judge->longest < max_length)
        max_length = job->judge->longest;
    if (!length_option(job, OPTION_MAX_LENGTH, 1, &max_length, error) ||
        !make_plan(&job->plan, &job->sampler, pacing, job->judge, max_length, error))
        return false;
    if (job->plan.edge_cases.count == 0)
        return tt_fail(error, TT_FAULT_USAGE, "there is no state that judge %s could give",
                       job->judge->name);
    *runs = usual_runs(&job->plan);
    return option_number(job->call, OPTION_RUNS, 1, UINT64_MAX, runs, error);
}
