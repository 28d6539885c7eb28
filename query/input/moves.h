/* Reads a user's moves: "AC", "a, c", "4 5 8 9", "4589", "U2 R", or as the judge writes them. */
#ifndef TT_INPUT_MOVES_H
#define TT_INPUT_MOVES_H

#include "db/tables/table.h"

/* Moves by their numbers. */
typedef TT_ARRAY(uint8_t) tt_move_list;

/* Fills in `moves`, which starts empty; free its items even on failure. The puzzle's own names are
 * tried first, and then the judge's. */
bool tt_read_moves(const tt_table *table, const tt_judge *judge, const char *text,
                   tt_move_list *moves, tt_error *error);

/* Fails at the first move that is not possible. */
bool tt_play_moves(const tt_rules *rules, const tt_move_list *moves, tt_state *state,
                   tt_error *error);

/* Both of those, with the judge "plain". */
bool tt_apply_moves(const tt_table *table, const char *text, tt_state *state, tt_error *error);

/* Whether the text is one or more moves, and nothing else. */
bool tt_reads_as_moves(const tt_rules *rules, const tt_judge *judge, tt_span text);

/* "A-H", "u, d, l or r", or for many the first few and the last. */
tt_sentence tt_move_names(const tt_rules *rules, const tt_judge *judge);

#endif
