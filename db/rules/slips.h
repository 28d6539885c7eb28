/* Notes on slips: what a rules file may say, but its author probably did not mean. A note never
 * changes how the file is read. */
#ifndef TT_RULES_SLIPS_H
#define TT_RULES_SLIPS_H

#include "db/rules/words.h"

/* For "values . o #", where the # was meant as a value. The words of the statement or setting from
 * parser->next on are a list of values. */
void tt_note_comment_in_values(const tt_parser *parser);

/* For "goal . # o .", which has too few values. */
void tt_note_comment_in_goal(const tt_parser *parser, const tt_word *statement);

/* For a goal of two rows of three on "grid 3 2". It has a value for each cell. */
void tt_note_goal_layout(const tt_parser *parser, const tt_word *statement);

#endif
