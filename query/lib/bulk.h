/* The fast path: input in the judges' exact form goes straight to the judges' output.
 *
 * It takes only what it is sure of. At anything else, a chunk that fails to load included, it
 * stops, and the reader and the solver take over from there and explain. A batch is parsed first
 * and answered second, so that its lookups, which miss the cache, overlap. */
#ifndef TT_LIB_BULK_H
#define TT_LIB_BULK_H

#include "db/store/store.h"

enum { TT_BULK_STATES = 256, TT_BULK_ANSWER_ROOM = 72 };

/* Start with one that is all zero, and keep it for one puzzle. */
typedef struct {
    tt_span input; /* what was taken is removed from the front */
    size_t states, lines;
    size_t output_size;
    char output[TT_BULK_STATES * TT_BULK_ANSWER_ROOM];

    /* The text of every combination of counts of three clock moves. */
    struct {
        char text[23];
        uint8_t size;
    } phrases[3][64];
    bool has_phrases;
} tt_bulk;

/* Answers up to TT_BULK_STATES states from the front of bulk->input. */
typedef void tt_bulk_function(tt_store *store, tt_bulk *bulk);

tt_bulk_function tt_answer_clocks_in_bulk, tt_answer_rotation_in_bulk;

/* Starts fetching an entry, or returns false if it cannot be loaded. */
static inline bool tt_bulk_request(tt_store *store, tt_part part, size_t slot) {
    tt_error explained_later;
    if (!tt_store_need(store, part, slot, &explained_later))
        return false;
    tt_index_prefetch(&store->index, part, slot);
    return true;
}

/* Eight bytes of input, such as "1 2 3 1 ", are a word of four lanes: a digit and the byte after
 * it. A digit from 0 to 3 differs from '0' only in its two lowest bits. */
#define TT_EACH_LANE UINT64_C(0x0001000100010001)
#define TT_DIGIT_BITS (3 * TT_EACH_LANE)

/* Nonzero unless the bytes at `text` are those of `form` but for the values of the digits. */
static inline uint64_t tt_bulk_mismatch(const char *text, const char form[8]) {
    return (tt_load_word(text) & ~TT_DIGIT_BITS) ^ tt_load_word(form);
}

#endif
