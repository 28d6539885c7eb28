/* A rules file as words with their places, and the steps that every part of the parser shares. */
#ifndef TT_RULES_WORDS_H
#define TT_RULES_WORDS_H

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

#endif
