/* The reader's errors. Each says where, what was found and what was expected, names the likely
 * cause if there is one, and returns false. */
#ifndef TT_INPUT_REFUSALS_H
#define TT_INPUT_REFUSALS_H

#include "query/input/reading.h"

/* What follows the survey's values is no value. */
bool tt_fail_token(const tt_reader *reader, const tt_survey *survey, tt_error *error);

/* A value is in another notation. */
bool tt_fail_notation(const tt_reader *reader, tt_token *value, tt_error *error);

/* The values in a line, or in a field, make no whole states. */
bool tt_fail_size(const tt_reader *reader, const tt_survey *survey, tt_error *error);

/* The current line, or the end of the input, comes before the state so far is whole. */
bool tt_fail_short(const tt_reader *reader, tt_error *error);

/* What to add to the error, should the state that starts with the survey's values stay short. */
const char *tt_doubt_about(const tt_reader *reader, const tt_survey *survey);

/* The current line has values beside those that were read. */
bool tt_fail_unread(const tt_reader *reader, tt_tokens values, tt_error *error);

/* The input has ended without a state. */
bool tt_fail_no_state(const tt_reader *reader, tt_error *error);

/* Fails if the last state has the wrong tiles, or notes that if the table answers such states. */
bool tt_check_tiles(tt_reader *reader, const tt_notation *notation, tt_error *error);

#endif
