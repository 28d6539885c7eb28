/* Part of the fast path. Files are consistent, so one case's *shape* (which bytes are values, and
 * what stands between them) says how to check and gather the next ones, a block at a time. */
#ifndef TT_INPUT_SHAPE_H
#define TT_INPUT_SHAPE_H

#include "db/rules/rules.h"

enum {
    TT_BLOCK = 16,
    TT_LONGEST_SHAPE = 32 * TT_BLOCK,
    TT_STATE_BLOCKS = TT_MAX_CELLS / TT_BLOCK,
};

typedef struct {
    uint8_t bytes[TT_BLOCK];
} tt_block;

/* Picks values out of one block of text, into their places in one block of a state. */
typedef struct {
    tt_block picks; /* for each byte of the result, its place in the text; 0x80 for none */
    size_t offset;
} tt_shuffle;

typedef struct {
    size_t size; /* in bytes; 0 if there is no shape */
    size_t blocks, lines;
    int cell_count;
    uint16_t offsets[TT_MAX_CELLS];
    uint8_t fixed_mask[TT_LONGEST_SHAPE], fixed_bytes[TT_LONGEST_SHAPE];
    uint8_t value_of[256]; /* 0xFF for a byte that is none */

    /* For vector code. A byte's low four bits, plus an amount that depends on its high four, give
     * each value a different place in a block. */
    tt_block amount_of_high, byte_at, value_at;
    tt_block fillers[TT_STATE_BLOCKS]; /* the first value's byte, past the last cell */
    size_t shuffle_count;              /* for each block of the state */
    tt_shuffle shuffles[TT_STATE_BLOCKS][TT_BLOCK];
} tt_shape;

/* Reads up to `most` cases from the front of `text`, and returns how many. It stops at one of
 * another shape, and less than a block short of the text's end. */
typedef size_t tt_gather_function(const tt_shape *shape, tt_span text, size_t most,
                                  tt_state *states);

/* `shape` starts as zero. Returns the way to gather it, or NULL unless each value is one byte. */
tt_gather_function *tt_shape_init(tt_shape *shape, const tt_rules *rules,
                                  const tt_notation *notation, bool uses_vectors);

/* `text` is a case with a ? for each value, such as "? ? ?\n". */
void tt_learn_shape(tt_shape *shape, const char *text);

/* shape_vector.c: gathers in vector instructions, or NULL if this processor has none that serve. It
 * leaves alone the blocks of a state that have no cells. */
tt_gather_function *tt_find_vector_gather(void);

#endif
