/* The reader's fast path: it takes batches of cases straight from the buffered input.
 *
 * It tries the last shape learned. If that fails, the scanner reads the case, whose shape is then
 * learned. It takes only what the reader would take with no note, and reports nothing: at anything
 * else it stops, and the reader goes on from there. It does not check tiles.
 *
 *     size_t count = tt_fast_peek(fast, &reader, states, most);
 *     tt_fast_take(fast, &reader, states, use(states, count));
 */
#ifndef TT_INPUT_FAST_PATH_H
#define TT_INPUT_FAST_PATH_H

#include "query/input/reader.h"

typedef struct tt_fast_path tt_fast_path;

/* Whether the reader stands between states, with its notation fixed and input waiting. */
bool tt_fast_path_may_start(const tt_reader *reader);

/* For one reader, once that is so. free() it. NULL when out of memory. */
tt_fast_path *tt_fast_path_new(const tt_reader *reader, bool uses_vectors);

/* Reads up to `most` states, and leaves the reader where it was. `states` start as zero. */
size_t tt_fast_peek(tt_fast_path *fast, const tt_reader *reader, tt_state *states, size_t most);

/* Moves the reader past the first `count` of those. */
void tt_fast_take(tt_fast_path *fast, tt_reader *reader, tt_state *states, size_t count);

/* scanner.c: an automaton that reads a plain case, however long its values are. A plain case is
 * rows or a whole state, with ASCII separators, in lines that end in LF or CRLF. */
enum { TT_SCANNER_NODES = 64, TT_NODE_SIZE = 256 /* a step for each byte */ };

/* What one byte does at one node. */
typedef struct {
    uint16_t node; /* the next */
    uint8_t value;
    uint32_t tally; /* whether it gives that value, and whether it starts a group */
} tt_step;

typedef struct {
    tt_lexicon lexicon;
    bool allows_whole_runs; /* a row or a state may run together, though not every run may */
    uint16_t last_node;
    tt_step steps[TT_SCANNER_NODES * TT_NODE_SIZE];
} tt_scanner;

/* `scanner` starts as zero. Returns false if the notation needs more nodes than there are. */
bool tt_scanner_init(tt_scanner *scanner, const tt_lexicon *lexicon, const tt_notation *notation);

/* Removes one case, and any empty lines before it, from text that ends in LF, and adds to *lines.
 * Returns false, and changes neither, at anything that it is not sure of. */
bool tt_scan_case(const tt_scanner *scanner, tt_span *text, uint64_t *lines, tt_state *state);

/* Copies a case that was scanned, in a notation of single bytes, with a ? for each value. */
void tt_mask_values(const tt_scanner *scanner, tt_span text, char *masked);

/* shape.c: the cases of one file tend to look alike. So the shape of one case (which bytes are
 * values, and what stands between them) says how to read the next ones, a block at a time. */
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
