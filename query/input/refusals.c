#include "query/input/refusals.h"

#include <inttypes.h>
#include <stdio.h>

/* "0, 1, 2 or 3 (quarters), or 3, 6, 9 or 12 (hours)" */
static tt_phrase expected_values(const tt_reader *reader) {
    const tt_rules *rules = reader->options.rules;
    tt_phrase phrase;
    size_t used = 0;
    for (int i = 0; i < rules->notation_count; i++)
        if (tt_open_notations(reader) >> i & 1)
            used += (size_t)snprintf(phrase.text + used, sizeof phrase.text - used,
                                     rules->notation_count > 1 ? "%s%s (%s)" : "%s%s",
                                     used ? ", or " : "", rules->notations[i].values,
                                     rules->notations[i].name);
    return phrase;
}

/* Points at the very digit of a run, since a quote may be cut short before it. */
static tt_span culprit(const tt_rules *rules, const tt_token *token) {
    if (token->kind != TT_TOKEN_NUMBER || token->length < (size_t)rules->cell_count ||
        !tt_values_of(rules, token).per_digit)
        return token->text;
    tt_token digit = {.kind = TT_TOKEN_NUMBER, .length = 1};
    for (tt_span rest = token->text; rest.start < rest.end;) {
        digit.text.start = rest.start;
        tt_take_digit(&rest);
        digit.text.end = rest.start;
        if (!(tt_values_of(rules, &digit).legal_in & 1))
            break;
    }
    return digit.text;
}

bool tt_fail_token(const tt_reader *reader, const tt_token *token, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    char hint[96] = "";
    if (token->kind == TT_TOKEN_JUNK)
        snprintf(hint, sizeof hint, "; save the file as UTF-8");
    else if (token->kind == TT_TOKEN_MARK)
        snprintf(hint, sizeof hint, "; a value has no sign, point or unit");
    else if (token->kind != TT_TOKEN_NUMBER)
        snprintf(hint, sizeof hint, "; start a comment with #");
    else if (token->length > 1 && !tt_values_of(rules, token).per_digit)
        snprintf(hint, sizeof hint, "; only %d or %d digits in %s may run together",
                 rules->row_length, rules->cell_count, rules->notations->name);
    tt_span found = culprit(rules, token);
    return tt_source_fail(&reader->source, found.start, error, "found %s, expected %s%s",
                          tt_quote(found).text, expected_values(reader).text, hint);
}

bool tt_fail_notation(const tt_reader *reader, tt_error *error) {
    char why[64] = "like the values before it";
    if (reader->options.notation)
        snprintf(why, sizeof why, "the notation that was asked for");
    else if (reader->notation)
        snprintf(why, sizeof why, "the notation since line %" PRIu64, reader->notation_line);
    return tt_source_fail(&reader->source, reader->number.text.start, error,
                          "found %s, expected %s, %s", tt_quote(reader->number.text).text,
                          expected_values(reader).text, why);
}

bool tt_fail_count(const tt_reader *reader, size_t count, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    tt_source_explain(&reader->source, reader->first_line, 0, error,
                      "this %s has %s, expected %d (it ends at line %" PRIu64 ", column %zu)",
                      rules->state_noun, tt_counted(count, rules->cell_noun).text,
                      rules->cell_count, reader->last_line, reader->last_column);
    return false;
}

bool tt_fail_title(const tt_reader *reader, const tt_token *token, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    return tt_source_fail(&reader->source, token->text.start, error,
                          "found %s, expected the rest of the %s from line %" PRIu64
                          ", which has %d of its %d %ss",
                          tt_quote(token->text).text, rules->state_noun, reader->first_line,
                          reader->have, rules->cell_count, rules->cell_noun);
}
