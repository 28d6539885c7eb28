/* Tells titles and labels from states with a typo. */
#include "query/input/reader.h"

enum { FEWEST_IN_A_ROW = 3, DIGITS_IN_CASE_NUMBER = 5 };

tt_tally tt_tally_of(const tt_lexicon *lexicon, tt_tokens tokens) {
    tt_tally tally = {0};
    tokens = tt_before_comment(tokens);
    for (const tt_token *token = tokens.start; token < tokens.end; token++) {
        tt_character_class before =
            token > tokens.start && token->is_joined ? token[-1].class : TT_SEPARATOR;
        uint8_t other_case = (uint8_t)token->name.text[0] ^ ('a' ^ 'A');
        tally.values += token->spellings != 0;
        tally.strays += token->spellings == 0;
        tally.digits += token->class == TT_DIGIT;
        tally.in_other_case += !token->spellings && token->class == TT_LETTER &&
                               lexicon->rules->spellings_of_ascii[other_case];
        tally.cell_labels += token->class == TT_DIGIT && before == TT_LETTER;
        tally.numbers += token->class == TT_DIGIT && before != TT_DIGIT;
        tally.has_word |=
            token->class == TT_IDEOGRAPH || (token->class == TT_LETTER && before == TT_LETTER);
        tally.has_ideograph |= token->class == TT_IDEOGRAPH;
        tally.has_junk |= token->class == TT_JUNK;
    }
    return tally;
}

tt_tokens tt_find_near_state(const tt_lexicon *lexicon, tt_tokens tokens) {
    int cells = lexicon->rules->cell_count;
    int before = 0; /* values in a row before the last stray */
    for (tt_token *start = tokens.start; cells > DIGITS_IN_CASE_NUMBER && start < tokens.end;) {
        tt_token *end = start;
        while (end < tokens.end && end->spellings && !end->is_read)
            end++;
        if (before + (end - start) + 1 >= cells)
            return (tt_tokens){before > 0 ? start - 1 - before : start, end};
        before = (int)(end - start);
        start = end + 1;
    }
    return (tt_tokens){tokens.end, tokens.end};
}

bool tt_is_near_state(const tt_lexicon *lexicon, tt_tokens tokens) {
    tt_tally tally = tt_tally_of(lexicon, tokens);
    return tally.strays <= 1 && tally.values + 1 >= lexicon->cells &&
           tally.values + tally.strays <= lexicon->cells + 1;
}

/* In the wrong case, or with one typo. An ideograph is a whole word, and so never a typo. */
static bool is_nearly_a_row(const tt_lexicon *lexicon, const tt_tally *tally) {
    if (tally->strays > 1)
        return tally->strays == tally->in_other_case &&
               tt_is_width(lexicon, tally->values + tally->strays);
    return tally->values > 0 && !tally->has_ideograph &&
           (tt_is_width(lexicon, tally->values) || tt_is_width(lexicon, tally->values + 1));
}

/* A line that labels every cell, as "p1,p2,p3,q1..." does, counts as words. */
bool tt_is_title(const tt_lexicon *lexicon, tt_tokens tokens) {
    tt_tally tally = tt_tally_of(lexicon, tokens);
    if (tally.strays == 0 || tally.has_junk || is_nearly_a_row(lexicon, &tally) ||
        tt_has_run(lexicon, tt_before_comment(tokens)))
        return false;
    return tally.has_word || (tally.digits == 0 && tally.values == 0) ||
           (tally.cell_labels == tally.numbers && tally.numbers >= lexicon->cells);
}

/* A colon, an equals sign, or the last letter of a function's name. */
static bool ends_label(const tt_token *token, tt_span line, bool has_word) {
    tt_span after = {token->text.end, line.end};
    if (token->class == TT_LETTER)
        return has_word && (tt_starts_with(after, "(") || tt_starts_with(after, "\uFF08"));
    return !token->is_value && (token->name.text[0] == ':' || token->name.text[0] == '=');
}

bool tt_find_labelled(const tt_lexicon *lexicon, tt_span line, tt_tokens tokens, tt_survey *found) {
    const char *type = tt_find(line, "dtype=");
    tt_tokens rest = tokens;
    tt_tokens untyped = tt_take_tokens(&rest, type ? type : line.start);
    bool has_type = tt_has_run(lexicon, untyped);
    rest = tokens = has_type ? untyped : tokens;

    bool has_word = false;
    const tt_token *surveyed = tokens.start; /* no label ends among the values after another */
    for (tt_token *token = tokens.start; token < tokens.end; token++) {
        if (token->class == TT_COMMENT && !has_word)
            break;
        has_word |= !token->is_value && token->class != TT_MARK;
        if (token < surveyed || !ends_label(token, line, has_word))
            continue;
        rest.start = token + 1;
        *found = tt_survey_of(lexicon, rest, false);
        surveyed = found->rest.start;
        /* Any label may stand before whole states, but only one with a word before a row. */
        bool is_whole = found->count > 0 && found->count % lexicon->cells == 0;
        if (found->is_clean && (is_whole || (has_word && found->count >= FEWEST_IN_A_ROW)))
            return true;
    }
    /* A label before a state with a typo is still a label, so that the error points at the typo. */
    if (rest.start > tokens.start && has_word && lexicon->cells > FEWEST_IN_A_ROW &&
        tt_is_near_state(lexicon, rest))
        return true;
    *found = tt_survey_of(lexicon, tokens, false);
    return has_type;
}
