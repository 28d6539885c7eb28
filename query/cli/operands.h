/* Tells what an operand after the puzzle is: an option, the name of a file, or part of a state. */
#ifndef TT_CLI_OPERANDS_H
#define TT_CLI_OPERANDS_H

#include "common/tool.h"
#include "query/input/tokens.h"

/* Fails if one is an option that the command does not have. */
bool check_options_are_known(const tool_call *call, const tt_lexicon *lexicon, tt_error *error);

/* An operand is a file if it is "-", starts like a path, or has a letter that is no value. But if
 * no file has such a name, it may be a state with a label or a typo. */
bool names_a_file(const tool_call *call, const tt_lexicon *lexicon, const char *operand);

#endif
