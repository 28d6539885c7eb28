/* Reads one state, or moves, from a string. The public functions and the SQL functions share it. */
#ifndef TT_LIB_TEXTUAL_H
#define TT_LIB_TEXTUAL_H

#include "db/rules/format.h"
#include "query/input/moves.h"
#include "query/input/reader.h"

/* How to read with the judge "plain". The table need not be open. `notation` and `notes` may be
 * NULL. */
tt_reader_options tt_plain_options(const tt_table *table, const tt_notation *notation,
                                   tt_notes *notes);

/* Fails unless `text` holds exactly one state. */
bool tt_read_one(const tt_reader_options *options, tt_span text, tt_state *state, tt_error *error);

/* Makes the moves that `text` names on `state`. */
bool tt_apply_moves(const tt_table *table, const char *text, tt_state *state, tt_error *error);

#endif
