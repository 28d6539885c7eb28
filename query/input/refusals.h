/* The reader's errors. Each says where, what was found and what was expected, and returns false. */
#ifndef TT_INPUT_REFUSALS_H
#define TT_INPUT_REFUSALS_H

#include "query/input/reader.h"

/* A token that is no value. */
bool tt_fail_token(const tt_reader *reader, const tt_token *token, tt_error *error);

/* The current number is in another notation. */
bool tt_fail_notation(const tt_reader *reader, tt_error *error);

/* The state has `count` values. */
bool tt_fail_count(const tt_reader *reader, size_t count, tt_error *error);

/* A title, starting with `token`, interrupts a state. */
bool tt_fail_title(const tt_reader *reader, const tt_token *token, tt_error *error);

#endif
