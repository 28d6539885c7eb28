/* The judges' exact form, for setters who validate their test files. */
#ifndef TT_INPUT_STRICT_H
#define TT_INPUT_STRICT_H

#include "db/rules/rules.h"
#include "query/input/source.h"

/* The current line is a row of ASCII numbers with single spaces between, or the final 0, and ends
 * in LF or the end of the input. What the numbers mean is left to the reader. */
bool tt_check_strict_line(const tt_rules *rules, const tt_source *source, tt_error *error);

#endif
