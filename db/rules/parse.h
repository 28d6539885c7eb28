/* Parses a rules file. docs/rules.md describes the language.
 *
 *     tt_rules *rules = tt_parse_rules("flip.puzzle", text, &error);
 *     ...
 *     tt_rules_free(rules);
 */
#ifndef TT_RULES_PARSE_H
#define TT_RULES_PARSE_H

#include "db/rules/rules.h"

/* Returns NULL on failure. The message then gives `file_name` and the mistake's line and column,
 * followed by any notes on slips. On success, those notes are in rules->notes. */
tt_rules *tt_parse_rules(const char *file_name, tt_span text, tt_error *error);

/* A name is a lower-case letter, and then letters, digits and -. So it is safe in a file's name. */
bool tt_is_puzzle_name(const char *name);

/* The rules files in puzzles/, which the build embeds. */
typedef struct {
    const char *name, *source;
} tt_shipped_puzzle;

/* Ended by one without a name. */
extern const tt_shipped_puzzle tt_shipped_puzzles[];

#endif
