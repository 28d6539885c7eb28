#include "query/input/values.h"

enum { LONGEST_VALUE = 3, VALUES_THAT_RULE_OUT_A_TITLE = 3 };

static bool is_legal(const tt_notation *notation, int value) {
    /* One comparison for both ends of the range: on random digits, each branch would be a guess. */
    int step = notation->step;
    bool in_range = (unsigned)(value - notation->first * step) <=
                    (unsigned)((notation->last - notation->first) * step);
    return in_range & (step == 1 || value % step == 0);
}

static tt_values as_one_value(const tt_rules *rules, const tt_token *number) {
    tt_span digits = number->text;
    int value = tt_take_digit(&digits);
    if (number->length > 1 && (value == 0 || number->length > LONGEST_VALUE))
        return (tt_values){.legal_in = 0};
    while (digits.start < digits.end)
        value = value * 10 + tt_take_digit(&digits);
    tt_notations legal_in = 0;
    for (int i = 0; i < rules->notation_count; i++)
        legal_in |= (tt_notations)is_legal(&rules->notations[i], value) << i;
    return (tt_values){.value = (int16_t)value, .legal_in = legal_in};
}

/* Where other notations have longer values, only a whole row or state may run together. */
static bool may_run_together(const tt_rules *rules, size_t length) {
    return rules->notation_count == 1 || length == (size_t)rules->row_length ||
           length == (size_t)rules->cell_count;
}

tt_values tt_values_of(const tt_rules *rules, const tt_token *number) {
    tt_values values = as_one_value(rules, number);
    if (values.legal_in || number->length == 1 || !may_run_together(rules, number->length))
        return values;
    tt_notations legal_in = 1;
    for (tt_span digits = number->text; digits.start < digits.end;)
        legal_in &= is_legal(rules->notations, tt_take_digit(&digits));
    return (tt_values){.per_digit = true, .legal_in = legal_in};
}

/* Extends a row of legal values by a number, and says whether it ever got too long for a title.
 * Where every digit is a value, one typo must not make a whole board pass for a title. */
static bool extend_row(const tt_rules *rules, const tt_token *number, size_t *in_a_row) {
    if (rules->notation_count > 1) {
        tt_values values = tt_values_of(rules, number);
        *in_a_row = values.legal_in ? *in_a_row + tt_value_count(values, number) : 0;
        return *in_a_row >= VALUES_THAT_RULE_OUT_A_TITLE;
    }
    for (tt_span digits = number->text; digits.start < digits.end;) {
        *in_a_row = is_legal(rules->notations, tt_take_digit(&digits)) ? *in_a_row + 1 : 0;
        if (*in_a_row >= VALUES_THAT_RULE_OUT_A_TITLE)
            return true;
    }
    return false;
}

/* A title has a word or no digit at all, and no three legal values in a row. A header that labels
 * every cell, as in "c1,c2,c3...", counts as words. */
static bool is_title(const tt_rules *rules, tt_span line) {
    size_t words = 0;
    size_t numbers = 0;
    size_t labels = 0;
    size_t in_a_row = 0;
    tt_token before = {TT_TOKEN_END};
    tt_token token;
    for (tt_take_token(&line, &token); token.kind != TT_TOKEN_END; tt_take_token(&line, &token)) {
        if (token.kind == TT_TOKEN_JUNK)
            return false;
        if (token.kind != TT_TOKEN_NUMBER)
            in_a_row = 0;
        else if (extend_row(rules, &token, &in_a_row))
            return false;
        words += token.kind == TT_TOKEN_WORD;
        numbers += token.kind == TT_TOKEN_NUMBER;
        labels += token.kind == TT_TOKEN_NUMBER && before.kind == TT_TOKEN_LETTER &&
                  before.text.end == token.text.start;
        before = token;
    }
    return words > 0 || numbers == 0 || (labels == numbers && labels >= (size_t)rules->cell_count);
}

static bool is_final_zero(const tt_token *token, tt_span rest) {
    tt_span digits = token->text;
    if (token->kind != TT_TOKEN_NUMBER || token->length != 1 || tt_take_digit(&digits) != 0)
        return false;
    tt_token next;
    tt_take_token(&rest, &next);
    return next.kind == TT_TOKEN_END;
}

void tt_survey_line(const tt_rules *rules, tt_span line, tt_survey *survey) {
    tt_span rest = line;
    tt_token *token = &survey->fault;
    survey->value_count = 0;
    for (tt_take_token(&rest, token); token->kind == TT_TOKEN_NUMBER; tt_take_token(&rest, token)) {
        tt_values values = tt_values_of(rules, token);
        if (!values.legal_in)
            break;
        survey->value_count += tt_value_count(values, token);
    }
    survey->is_title = token->kind != TT_TOKEN_END && is_title(rules, line);
    survey->ends_in_zero = is_final_zero(token, rest);
}
