#include "query/input/strict.h"

#include "query/input/values.h"

static bool refuse(const tt_source *source, const char *at, const char *expected, tt_error *error) {
    tt_span rest = {at, source->line.text.end};
    return tt_source_fail(source, at, error, "found %s, but --strict expects %s",
                          at < rest.end ? tt_quote(rest).text : "the end of the line", expected);
}

static bool check_row(const tt_rules *rules, const tt_source *source, tt_error *error) {
    const char *at = source->line.text.start;
    const char *end = source->line.text.end;
    for (int i = 0; i < rules->row_length; i++) {
        if (i > 0 && (at == end || *at != ' '))
            return refuse(source, at, "a space and another value", error);
        at += i > 0;
        tt_token number = {.kind = TT_TOKEN_NUMBER, .text = {at, at}};
        for (; at < end && *at >= '0' && *at <= '9'; number.length++)
            number.text.end = ++at;
        if (number.length == 0 || tt_values_of(rules, &number).per_digit)
            return refuse(source, number.text.start, "a single value", error);
    }
    return at == end || refuse(source, at, "the end of the line", error);
}

bool tt_check_strict_line(const tt_rules *rules, const tt_source *source, tt_error *error) {
    const tt_line *line = &source->line;
    if (source->is_utf16)
        return tt_source_fail(source, line->text.start, error,
                              "found UTF-16, but --strict expects ASCII");
    bool is_zero = rules->ends_with_zero && tt_span_is(line->text, "0");
    if (!is_zero && !check_row(rules, source, error))
        return false;
    return line->ending != '\r' ||
           tt_source_fail(source, line->text.end, error,
                          "found a carriage return, but --strict expects lines to end in LF");
}
