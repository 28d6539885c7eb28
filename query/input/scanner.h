/* Part of the fast path: an automaton that reads a plain case, whatever separators it has and
 * however long its values are. Such a case is rows or a whole state, with ASCII separators, and
 * lines that end in LF or CRLF. */
#ifndef TT_INPUT_SCANNER_H
#define TT_INPUT_SCANNER_H

#include "query/input/tokens.h"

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

#endif
