/* Reads a user's moves: "AC", "a, c", "4 5 8 9", "4589", "U2 R", or as the judge writes them. */
#ifndef TT_INPUT_MOVES_H
#define TT_INPUT_MOVES_H

#include "common/builder.h"
#include "db/rules/rules.h"

/* Moves by their numbers. */
typedef TT_ARRAY(uint8_t) tt_move_list;

/* Fills in `moves`, which starts empty; free its items even on failure. The puzzle's own names are
 * tried first, and then the judge's. */
bool tt_read_moves(const tt_rules *rules, const tt_judge *judge, tt_span text, tt_move_list *moves,
                   tt_error *error);

/* Whether the text is one or more moves, and nothing else. */
bool tt_reads_as_moves(const tt_rules *rules, const tt_judge *judge, tt_span text);

/* "A-H", "u, d, l or r", or for many the first few and the last. */
tt_sentence tt_move_names(const tt_rules *rules, const tt_judge *judge);

#endif
