/* Which sequences of moves a search may skip. In the 15-puzzle, `l r` does nothing, and `l u r d l
 * u` does the same as `u l d r u l`, which comes first. The first of a state's shortest solutions
 * never contains such a sequence.
 *
 * An automaton spots them. Its states are called histories: each stands for as many of the latest
 * moves as may yet turn out to be the start of a needless sequence. */
#ifndef TT_TABLES_PDB_SEQUENCES_H
#define TT_TABLES_PDB_SEQUENCES_H

#include "db/tables/pdb/permutation.h"

/* Before any move, the history is the blank's cell, or 0 if no tile slides. */
typedef uint16_t tt_history;

/* In place of a history, after a move that is needless or not possible. */
enum { TT_SKIP = UINT16_MAX, TT_MOST_SEQUENCES = TT_SKIP - TT_MAX_MOVES };

/* Tries about `count` sequences, the shortest first. Returns the history after each move, at
 * [history * move_count + move]; free() it. Returns NULL on failure. */
tt_history *tt_find_needless_sequences(const tt_rules *rules, size_t count, tt_error *error);

#endif
