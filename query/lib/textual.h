/* One state in a string: what the public functions and the SQL functions both start from. */
#ifndef TT_LIB_TEXTUAL_H
#define TT_LIB_TEXTUAL_H

#include "db/rules/format.h"
#include "query/input/reader.h"

/* Fails unless `text` holds exactly one state. */
bool tt_read_one(const tt_reader_options *options, tt_span text, tt_state *state, tt_error *error);

/* Writes the state in `text` after `moves`, in options->notation or else the default one. */
bool tt_apply_text(const tt_reader_options *options, tt_span text, const char *moves,
                   char result[TT_TEXT_SIZE], tt_error *error);

#endif
