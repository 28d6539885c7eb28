/* The keys that a search has reached: a list in the order of their arrival, and a set that tells a
 * new one from an old. */
#ifndef TT_GEN_GENERAL_KEY_SET_H
#define TT_GEN_GENERAL_KEY_SET_H

#include "db/tables/general/key.h"

enum { KEY_BATCH = 256 };

/* Start with `packing` set, and the rest zero. */
typedef struct {
    const tt_packing *packing;
    uint8_t *list; /* packing->key_size bytes each */
    size_t count, capacity;

    /* A bit for each key if keys are short. Otherwise a hash table in which zero means empty. */
    uint8_t *seen;
    size_t slots;
    bool has_zero;
} key_set;

/* Appends to the list whichever of at most KEY_BATCH keys are new. The list may move, and `keys`
 * is overwritten. */
bool add_keys(key_set *set, tt_key *keys, size_t count, tt_error *error);

static inline const uint8_t *listed_key(const key_set *set, size_t place) {
    return set->list + place * set->packing->key_size;
}

/* Frees all but the list. No key may be added after this. */
void close_key_set(key_set *set);

void free_key_set(key_set *set);

#endif
