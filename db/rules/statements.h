/* The parser's parts. Each tt_parse_ function reads the words after its statement's first. Each
 * tt_finish_ function checks, once all are read, what no single statement can show. */
#ifndef TT_RULES_STATEMENTS_H
#define TT_RULES_STATEMENTS_H

#include "common/builder.h"
#include "db/rules/rules.h"

typedef struct {
    tt_span text; /* from its # to the end of the line; NULL if there is no comment */
    int line, column;
} tt_comment;

typedef struct {
    const char *text; /* without its quotes and escapes; it lasts as long as the rules */
    int line, column, end_column;
    bool starts_line, starts_statement;
    tt_comment comment; /* the first before the next word, unless it starts in the first column */
} tt_word;

typedef struct {
    tt_rules *rules;
    const char *file_name;
    tt_error *error;
    bool splits_at_no_break_spaces;
    tt_word *words;            /* free() these. The last has no text, and marks the end */
    const tt_word *next, *end; /* what is left of the statement, or of a judge's setting */
} tt_parser;

/* Fills in parser->words, and points parser->next at the first. */
bool tt_split_words(tt_parser *parser, tt_span text);

/* "FILE: line 3, column 7: ..." */
void tt_set_mistake(const tt_parser *parser, const tt_word *at, const char *format, ...)
    TT_PRINTF(3, 4);
#define tt_mistake(...) (tt_set_mistake(__VA_ARGS__), false)

/* Fails with "found WORD, expected ...". A word at parser->end is the end of the statement. */
void tt_set_unexpected(const tt_parser *parser, const tt_word *found, const char *format, ...)
    TT_PRINTF(3, 4);
#define tt_unexpected(...) (tt_set_unexpected(__VA_ARGS__), false)

/* Adds to the rules' notes, in the form of a mistake. The parsing goes on. */
void tt_note_slip(const tt_parser *parser, const tt_word *at, const char *format, ...)
    TT_PRINTF(3, 4);

static inline bool tt_has_word(const tt_parser *parser) {
    return parser->next < parser->end;
}

/* Takes the next word if it is `text`. */
bool tt_take_keyword(tt_parser *parser, const char *text);

/* Each takes the next word, or fails and says that `what` was expected. */
bool tt_take_text(tt_parser *parser, const char *what, const char **text);
bool tt_take_number(tt_parser *parser, const char *what, int least, int most, int *number);

/* A word without white space, of at most TT_MAX_NAME bytes. */
bool tt_take_name(tt_parser *parser, const char *what, const char **name);

/* Fails if words are left. */
bool tt_expect_end(const tt_parser *parser);

/* Copies built text to where it lasts as long as the rules. */
bool tt_keep_text(tt_parser *parser, const tt_builder *text, const char **kept);

/* Whether a word is one that starts an action, and so names nothing. */
bool tt_is_action_word(const char *word);

/* Notes on slips: what a rules file may say, but its author probably did not mean. A note never
 * changes how the file is read. */

/* For "values . o #", where the # was meant as a value. The words of the statement or setting from
 * parser->next on are a list of values. */
void tt_note_comment_in_values(const tt_parser *parser);

/* For "goal . # o .", which has too few values. */
void tt_note_comment_in_goal(const tt_parser *parser, const tt_word *statement);

/* For a goal of two rows of three on "grid 3 2". It has a value for each cell. */
void tt_note_goal_layout(const tt_parser *parser, const tt_word *statement);

/* Where things were said, for those later checks. NULL where they were not. */
typedef struct {
    const tt_word *board, *values, *tiles, *turn;
    const tt_word *goals[TT_MAX_GOALS], *moves[TT_MAX_MOVES];
} tt_places;

typedef bool tt_statement_function(tt_parser *parser, tt_places *places);

/* parse_board.c */
tt_statement_function tt_parse_board, tt_parse_grid, tt_parse_values, tt_parse_notation;

/* Fails at the statement's first word, which was just taken, unless the board and the values are
 * declared. */
bool tt_expect_board_and_values(const tt_parser *parser, const tt_places *places);

/* Reads the rest of the words as a spelling, into rules->notations[rules->spelling_count]. */
bool tt_take_spelling(tt_parser *parser);

/* parse_goals.c */
tt_statement_function tt_parse_tiles, tt_parse_goal, tt_finish_goals;

/* Takes a value in the default notation. */
bool tt_take_value(tt_parser *parser, uint8_t *value);

/* parse_moves.c */
tt_statement_function tt_parse_move, tt_parse_press, tt_finish_moves;

/* parse_judges.c. These come last, as a judge's defaults follow from the rest. */
tt_statement_function tt_parse_judge, tt_finish_judges;

#endif
