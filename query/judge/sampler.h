/* Draws states uniformly, of any length or of a chosen one. */
#ifndef TT_JUDGE_SAMPLER_H
#define TT_JUDGE_SAMPLER_H

#include "query/judge/judge.h"

typedef struct {
    const uint32_t *keys; /* NULL until it is filled */
    size_t size;
} pool;

typedef struct sampler {
    const judge *judge;
    tt_store *store; /* wholly loaded, so nothing after sampler_start() can fail */
    dice dice;
    int longest;

    /* For the judge: its table's keys, grouped by length as they are asked for. */
    uint32_t *keys;
    size_t key_count;
    pool pools[TT_LENGTH_LIMIT];
} sampler;

/* Call sampler_free() even on failure. */
bool sampler_start(sampler *sampler, const judge *judge, tt_store *store, uint64_t seed,
                   tt_error *error);
void sampler_free(sampler *sampler);

/* Adds a key to the pool of a length. Fill one pool at a time. */
void sampler_add_key(sampler *sampler, int length, uint32_t key);

/* How many states have a length. */
uint64_t sampler_total(const sampler *sampler, int length);

tt_solution sampler_solve(const sampler *sampler, const tt_state *state);

/* How many symbols reach the centre in exactly `length` moves. */
int sampler_symbols_at(const sampler *sampler, const tt_state *board, int length);

#endif
