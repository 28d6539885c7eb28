#include "query/sample/batch.h"

tt_solution sampler_solve(const tt_sampler *sampler, const tt_state *state) {
    tt_solution solution;
    tt_error only_if_forged;
    if (!tt_table_solve(sampler->table, state, &solution, &only_if_forged))
        tt_set_length(sampler->table->rules, &solution, TT_NO_LENGTH);
    return solution;
}

void add_batch_input(tt_builder *out, const tt_form *form, const batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        tt_add_case(out, form, &batch->states[i], i, batch->count);
}

void add_batch_answers(tt_builder *out, const tt_judge *judge, const tt_sampler *sampler,
                       const batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        tt_solution solution = sampler_solve(sampler, &batch->states[i]);
        tt_add_answer(out, judge, &solution);
    }
}

int longest_in_batch(const tt_sampler *sampler, const batch *batch) {
    int longest = TT_NO_LENGTH;
    for (size_t i = 0; i < batch->count; i++) {
        int length = sampler_solve(sampler, &batch->states[i]).length;
        longest = length > longest ? length : longest;
    }
    return longest;
}

bool judge_gives(const tt_judge *judge, int length) {
    return tt_counts_as_none(judge, length) ? judge->gives_unsolvable
                                            : length > 0 || judge->gives_solved;
}
