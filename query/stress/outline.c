/* Finds the few things in a Java or C++ source that decide how it is built. */
#include "query/stress/program.h"

enum { LONGEST_SOURCE = 1 << 24 };

static bool is_in_name(char character) {
    return tt_is_ascii_letter(character) || tt_is_digit(character) || character == '_' ||
           character == '$' || character == '.' || (uint8_t)character >= 0x80;
}

static void skip_past(tt_span *text, const char *end, bool has_escapes) {
    while (text->start < text->end && !tt_starts_with(*text, end))
        text->start += has_escapes && *text->start == '\\' && tt_span_size(*text) > 1 ? 2 : 1;
    if (text->start < text->end)
        text->start += strlen(end);
}

/* Removes a name or one other character. A comment or a literal gives an empty token. */
static tt_span take_token(tt_span *text) {
    static const struct {
        const char *start, *end;
    } skipped[] = {{"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"\"", "\""}, {"'", "'"}};
    const char *start = text->start;
    for (size_t i = 0; i < TT_COUNT(skipped); i++) {
        if (tt_starts_with(*text, skipped[i].start)) {
            text->start += strlen(skipped[i].start);
            skip_past(text, skipped[i].end, *start != '/');
            return (tt_span){start, start};
        }
    }
    text->start++;
    while (is_in_name(*start) && text->start < text->end && is_in_name(*text->start))
        text->start++;
    return (tt_span){start, text->start};
}

static bool starts_type(tt_span token) {
    return tt_span_is(token, "class") || tt_span_is(token, "enum") ||
           tt_span_is(token, "interface") || tt_span_is(token, "record");
}

/* `rest` follows "void main". */
static main_kind kind_of_main(tt_span rest) {
    tt_span token = {NULL, NULL};
    for (int taken = 0; taken < 2 && (tt_skip_space(&rest), rest.start < rest.end);) {
        token = take_token(&rest);
        if (token.start < token.end)
            taken++;
    }
    bool has_none = !token.start || tt_span_is(token, ")") || tt_span_is(token, "void");
    return has_none ? VOID_MAIN : VOID_MAIN_WITH_ARGUMENTS;
}

static source_outline outline_of(tt_span text) {
    source_outline found = {{NULL}};
    tt_span before = {NULL, NULL};
    tt_span top_class = {NULL, NULL};
    bool is_public = false;
    for (int depth = 0; tt_skip_space(&text), text.start < text.end;) {
        tt_span token = take_token(&text);
        if (token.start == token.end)
            continue;
        if (tt_span_is(token, "{"))
            depth++;
        else if (tt_span_is(token, "}"))
            depth--;
        is_public = depth == 0 && (is_public || tt_span_is(token, "public"));
        if (before.start && depth == 0 && tt_span_is(before, "package"))
            found.package = token;
        if (before.start && depth == 0 && starts_type(before)) {
            top_class = token;
            found.public_class = is_public ? token : found.public_class;
        }
        bool is_main = before.start && tt_span_is(before, "void") && tt_span_is(token, "main");
        if (is_main && (!found.main_class.start || top_class.start == found.public_class.start))
            found.main_class = top_class;
        if (is_main && depth == 0)
            found.main = kind_of_main(text);
        before = token;
    }
    return found;
}

bool read_outline(const char *source, tt_builder *text, source_outline *outline, tt_error *error) {
    bool ok = tt_read_file(source, LONGEST_SOURCE, text, error);
    *outline = outline_of(tt_built(text));
    return ok;
}
