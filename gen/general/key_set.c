/* The keys that a search has reached: a list in the order of their arrival, and a set that says
 * whether a key is new. */
#include "gen/general/steps.h"

#include <assert.h>
#include <stdlib.h>

/* SLACK is spare room after the last key, as keys are read and written 16 bytes at a time. */
enum { MOST_BITMAP_BITS = 28, SLACK = 32, FIRST_SLOTS = 1 << 12, MANY_SLOTS = 1 << 20 };

static bool is_bitmap(const key_set *set) {
    return set->packing->key_bits <= MOST_BITMAP_BITS;
}

/* Both mark_ functions record the keys as seen. They move the keys that were new to the front of
 * `keys`, and return how many those are. */
static size_t mark_in_bitmap(key_set *set, tt_key *keys, size_t count) {
    uint8_t *bits = set->seen;
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(bits + keys[i].low / 8);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t key = keys[i].low;
        keys[kept].low = key;
        kept += !(bits[key / 8] >> key % 8 & 1); /* a branch here would often be mispredicted */
        bits[key / 8] |= (uint8_t)(1U << key % 8);
    }
    return kept;
}

static size_t mark_in_table(key_set *set, tt_key *keys, size_t count) {
    const tt_packing packing = *set->packing;
    uint8_t *const first = set->seen;
    const uint8_t *const end = first + set->slots * packing.key_size;
    uint8_t *homes[KEY_BATCH];
    for (size_t i = 0; i < count; i++)
        homes[i] = first + tt_scale((uint32_t)tt_hash(keys[i]), set->slots) * packing.key_size;
    for (size_t i = 0; i < count; i++) {
        tt_touch(homes[i]);
        tt_touch(homes[i] + 2 * sizeof(tt_key) - 1);
    }
    const tt_key zero = {0, 0};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        tt_key key = keys[kept] = keys[i];
        if (tt_key_equals(key, zero)) {
            if (!set->has_zero)
                kept++;
            set->has_zero = true;
            continue;
        }
        uint8_t *slot = homes[i];
        tt_key found = tt_load_key(&packing, slot);
        for (; !tt_key_equals(found, key) && !tt_key_equals(found, zero);
             found = tt_load_key(&packing, slot))
            slot = slot + packing.key_size < end ? slot + packing.key_size : first;
        if (tt_key_equals(found, zero)) {
            tt_store_key(&packing, slot, key);
            kept++;
        }
    }
    return kept;
}

/* To save memory, the old table is freed first, and the new one is filled from the list. */
static bool grow_table(key_set *set) {
    free(set->seen);
    set->slots = set->slots == 0 ? FIRST_SLOTS : set->slots * (set->slots < MANY_SLOTS ? 4 : 2);
    bool fits = set->slots <= UINT32_MAX && set->slots < SIZE_MAX / SLACK;
    size_t size = set->slots * set->packing->key_size + SLACK;
    set->seen = fits ? tt_reserve_dense(size) : NULL;
    if (set->seen)
        memset(set->seen, 0, size);
    for (size_t done = 0; set->seen && done < set->count; done += KEY_BATCH) {
        tt_key keys[KEY_BATCH];
        size_t count = 0;
        for (; count < KEY_BATCH && done + count < set->count; count++)
            keys[count] = tt_load_key(set->packing, listed_key(set, done + count));
        mark_in_table(set, keys, count);
    }
    return set->seen != NULL;
}

static bool make_room(key_set *set) {
    size_t needed = set->count + KEY_BATCH;
    if (needed > SIZE_MAX / SLACK ||
        !tt_array_reserve(&set->list, needed * set->packing->key_size + SLACK))
        return false;
    if (!is_bitmap(set))
        return needed <= set->slots / 8 * 5 || grow_table(set);
    if (!set->seen)
        set->seen = calloc(((size_t)1 << set->packing->key_bits) / 8 + 1, 1);
    return set->seen != NULL;
}

bool add_keys(key_set *set, tt_key *keys, size_t count, tt_error *error) {
    assert(count <= KEY_BATCH);
    if (!make_room(set))
        return tt_fail_memory(error);
    size_t kept =
        is_bitmap(set) ? mark_in_bitmap(set, keys, count) : mark_in_table(set, keys, count);
    const size_t key_size = set->packing->key_size;
    uint8_t *end = set->list.items + set->count * key_size;
    for (size_t i = 0; i < kept; i++, end += key_size) {
        tt_store_bytes(end, keys[i].low, 8);
        tt_store_bytes(end + 8, keys[i].high, 8);
    }
    set->count += kept;
    return true;
}
