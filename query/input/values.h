/* What the numbers on a line stand for, and what kind of line it is. */
#ifndef TT_INPUT_VALUES_H
#define TT_INPUT_VALUES_H

#include "db/rules/rules.h"
#include "query/input/token.h"

/* A set of a puzzle's notations: bit i is rules->notations[i]. */
typedef unsigned tt_notations;

/* What a number token holds: one value, or a value per digit. */
typedef struct {
    bool per_digit;
    int16_t value;         /* if not per_digit */
    tt_notations legal_in; /* empty if the token is no legal value or run of them */
} tt_values;

tt_values tt_values_of(const tt_rules *rules, const tt_token *number);

static inline size_t tt_value_count(tt_values values, const tt_token *number) {
    return values.per_digit ? number->length : 1;
}

typedef struct {
    size_t value_count;
    tt_token fault;    /* the first token that is not legal values, or TT_TOKEN_END */
    bool ends_in_zero; /* `fault` is a lone 0 with nothing after it */
    bool is_title;
} tt_survey;

void tt_survey_line(const tt_rules *rules, tt_span line, tt_survey *survey);

#endif
