/* Tells the text that people put around states, titles and labels, from states with a typo. */
#ifndef TT_INPUT_TITLES_H
#define TT_INPUT_TITLES_H

#include "query/input/tokens.h"

/* What a line holds before its comment. */
typedef struct {
    size_t values, strays; /* characters that spell a value, and those that do not */
    size_t digits;
    size_t in_other_case; /* strays that would be values in upper or lower case */
    size_t cell_labels;   /* numbers right after a letter, as in "c1" */
    size_t numbers;
    bool has_word; /* two letters in a row, or an ideograph */
    bool has_ideograph, has_junk;
} tt_tally;

tt_tally tt_tally_of(const tt_lexicon *lexicon, tt_tokens tokens);

/* Whether one character more, fewer or other would make the tokens a whole state. */
bool tt_is_near_state(const tt_lexicon *lexicon, tt_tokens tokens);

/* Finds unread tokens that make a state, but for one typo at most. The result is empty if there are
 * none, and on a board so small that the number of a case could pass for a state. */
tt_tokens tt_find_near_state(const tt_lexicon *lexicon, tt_tokens tokens);

/* A title has a word, or neither digits nor values. It has no run of values, and is not within one
 * character of a row or a state. */
bool tt_is_title(const tt_lexicon *lexicon, tt_tokens tokens);

/* Whether a field holds nothing, or a word such as NA. */
static inline bool tt_is_missing(const tt_lexicon *lexicon, const tt_survey *field) {
    return field->is_clean
               ? field->count == 0
               : tt_is_title(lexicon, (tt_tokens){field->values.start, field->rest.end});
}

/* Finds the values after a label, such as "Case #1:", "x =" or "array(". They end before NumPy's
 * "dtype=", with or without a label. Returns false if the line has neither. */
bool tt_find_labelled(const tt_lexicon *lexicon, tt_span line, tt_tokens tokens, tt_survey *found);

#endif
