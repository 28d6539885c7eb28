/* The reader's lexer. It splits a line into tokens, and is the one place that finds a puzzle's
 * values in text. A value outranks every other meaning that a character has.
 *
 * A token is one value, or else one character. Separators make none. So for clocks,
 * `Case 1: [9, 12.0]` is the tokens C a s e 1 : 9 12, of which 1, 9 and 12 are values. */
#ifndef TT_INPUT_TOKENS_H
#define TT_INPUT_TOKENS_H

#include "db/rules/rules.h"

/* The ways in which one input may write values. */
typedef struct {
    const tt_rules *rules;
    size_t cells;
    tt_spellings spellings;
    tt_spellings terse;              /* those of them whose values are all one character */
    bool is_width[TT_MAX_CELLS + 1]; /* of a row, a line of the judge's input or a state */
} tt_lexicon;

/* It has the puzzle's notations, the judge's spelling, and `asked_for` unless that is NULL. */
tt_lexicon tt_lexicon_of(const tt_rules *rules, const tt_judge *judge,
                         const tt_notation *asked_for);

/* Whether an ASCII character is a value in any of its spellings. */
static inline bool tt_spells_value(const tt_lexicon *lexicon, char character) {
    return lexicon->rules->spellings_of_ascii[(uint8_t)character] & lexicon->spellings;
}

static inline bool tt_is_width(const tt_lexicon *lexicon, size_t count) {
    return count <= TT_MAX_CELLS && lexicon->is_width[count];
}

/* Where some values are longer than a character, only a whole row or state may run together. */
static inline bool tt_allows_any_run(const tt_lexicon *lexicon) {
    return lexicon->terse == lexicon->spellings;
}

/* The ASCII character for a full-width one; any other as it is. */
static inline uint32_t tt_narrowed(uint32_t code) {
    return code >= 0xFF01 && code <= 0xFF5E ? code - 0xFF01 + '!' : code;
}

typedef enum {
    TT_SEPARATOR = ' ',
    TT_DIGIT = 'd',
    TT_LETTER = 'l',
    TT_IDEOGRAPH = 'i',
    TT_COMMENT = '#',
    TT_MARK = '.', /* a sign, a point or any other symbol */
    TT_JUNK = 'x', /* a control character, or a byte that is not UTF-8 */
} tt_character_class;

tt_character_class tt_class_of(uint32_t code);

/* A token's text as a rules file would have it: "3" for 3.0, and for a full-width 3. */
typedef struct {
    char text[TT_MAX_VALUE_DIGITS + 1];
} tt_token_name;

typedef struct tt_token {
    tt_span text;
    tt_character_class class;
    tt_spellings spellings; /* those that have a value of this name */
    tt_token_name name;
    bool is_value;    /* false even with spellings in a run that is not allowed, as in "03" */
    bool is_joined;   /* no separator comes before it */
    bool is_fraction; /* the last survey found it after a decimal comma */

    /* For the reader. */
    bool is_read;
    bool starts_our_json; /* a state that is written as --json writes one */
    struct tt_token *next_value;
} tt_token;

/* Some consecutive tokens of a line. */
typedef struct {
    tt_token *start, *end;
} tt_tokens;

static inline size_t tt_token_count(tt_tokens tokens) {
    return (size_t)(tokens.end - tokens.start);
}

/* There must be at least one. */
static inline tt_span tt_text_of(tt_tokens tokens) {
    return (tt_span){tokens.start->text.start, tokens.end[-1].text.end};
}

/* `room` holds a token for each byte of the text. Comments are lexed too. */
tt_tokens tt_lex(const tt_lexicon *lexicon, tt_span text, tt_token *room);

/* The token for text that should be exactly one value. If it is not, the token is no value. */
tt_token tt_value_token(const tt_lexicon *lexicon, tt_span text);

/* Removes the tokens that start before `end`, and returns them. */
tt_tokens tt_take_tokens(tt_tokens *tokens, const char *end);

tt_tokens tt_before_comment(tt_tokens tokens);

/* A group is tokens with no separator between them. */
size_t tt_count_groups(tt_tokens tokens);

/* A run is three or more values in a row that are not read yet, or on a smaller board a state's
 * worth. Removes the next run, and all before it. Returns false if there is none. */
bool tt_take_run(const tt_lexicon *lexicon, tt_tokens *tokens, tt_tokens *run);

static inline bool tt_has_run(const tt_lexicon *lexicon, tt_tokens tokens) {
    return tt_take_run(lexicon, &tokens, &(tt_tokens){NULL});
}

/* The values that a line, or a field, starts with. */
typedef struct {
    tt_tokens values; /* with any fractions among them */
    size_t count;
    tt_tokens rest;
    bool is_clean;     /* the rest is empty, or a comment */
    bool ends_in_zero; /* the rest is a lone 0, which is no value */
} tt_survey;

/* "3,0;3,0;0,0" is three values if that makes a row or a state and six do not. In a field that
 * should hold one number, "3,0" always is one. */
tt_survey tt_survey_of(const tt_lexicon *lexicon, tt_tokens tokens, bool is_one_number);

#endif
