#include "query/judge/sampler.h"

#include <stdlib.h>

_Static_assert((int)TT_PATTERNS >= TT_CLOCK_STATES, "the keys have room for either table");

bool sampler_start(sampler *sampler, const judge *judge, tt_store *store, uint64_t seed,
                   tt_error *error) {
    *sampler = (struct sampler){.judge = judge, .store = store, .dice = {seed}};
    if (!tt_store_load_all(store, error))
        return false;
    for (int length = 0; length < TT_LENGTH_LIMIT; length++)
        if (sampler_total(sampler, length) > 0)
            sampler->longest = length;
    sampler->keys = malloc(TT_PATTERNS * sizeof *sampler->keys);
    return sampler->keys || tt_fail_memory(error);
}

void sampler_free(sampler *sampler) {
    free(sampler->keys);
}

void sampler_add_key(sampler *sampler, int length, uint32_t key) {
    pool *pool = &sampler->pools[length];
    if (pool->size++ == 0)
        pool->keys = sampler->keys + sampler->key_count;
    sampler->keys[sampler->key_count++] = key;
}

uint64_t sampler_total(const sampler *sampler, int length) {
    return tt_index_total(&sampler->store->index, sampler->judge->histogram, length);
}

tt_solution sampler_solve(const sampler *sampler, const tt_state *state) {
    tt_solution solution;
    tt_error impossible;
    sampler->judge->solver->solve(sampler->store, state, &solution, &impossible);
    return solution;
}

int sampler_symbols_at(const sampler *sampler, const tt_state *board, int length) {
    int count = 0;
    for (int symbol = 1; symbol <= sampler->judge->solver->rules->symbol_count; symbol++) {
        int distance = 0;
        tt_error impossible;
        tt_symbol_distance(sampler->store, board, symbol, &distance, &impossible);
        count += distance == length;
    }
    return count;
}
