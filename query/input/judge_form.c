#include "query/input/judge_form.h"

#include <string.h>

#include "common/builder.h"

static bool has_odd_run(const tt_lexicon *lexicon, const char *form) {
    for (size_t length = 0; *form; form += length + strcspn(form + length, "?")) {
        length = strspn(form, "?");
        if (length > 1 && !tt_allows_any_run(lexicon) && !tt_is_width(lexicon, length))
            return true;
    }
    return false;
}

static bool has_line_without_cells(const char *form) {
    for (tt_span rest = tt_span_of(form); rest.start < rest.end;) {
        tt_span line = tt_take_line(&rest);
        if (line.start < line.end && !tt_find(line, "?"))
            return true;
    }
    return false;
}

bool tt_has_own_text(const tt_lexicon *lexicon, const tt_judge *judge) {
    for (tt_span rest = tt_span_of(judge->input); rest.start < rest.end;) {
        uint32_t code = tt_take_character(&rest);
        if (code != '?' && tt_class_of(code) != TT_SEPARATOR)
            return true;
    }
    return has_odd_run(lexicon, judge->input) || has_line_without_cells(judge->input);
}

/* Where a line parts from the form, and what should have stood there. */
typedef struct {
    const char *at;
    tt_phrase expected;
} mismatch;

static bool differ(mismatch *mismatch, const char *at, const char *expected) {
    mismatch->at = at;
    tt_builder text = tt_builder_in(mismatch->expected.text, sizeof mismatch->expected.text);
    tt_add(&text, expected);
    return false;
}

static bool is_value(const tt_reader *reader, tt_span text) {
    const tt_rules *rules = reader->options.rules;
    for (tt_spellings rest = reader->lexicon.spellings; rest; rest &= rest - 1)
        if (tt_value_named(rules, &rules->notations[tt_first_of(rest)], text) >= 0)
            return true;
    return false;
}

/* Takes the value for the ? that `form` points at. */
static bool take_cell(tt_reader *reader, const char *form, tt_span *line, mismatch *mismatch) {
    const tt_notation *notation =
        reader->notation ? reader->notation : reader->options.rules->notations;
    bool touches_next = form[1] == '?';
    const char *start = line->start;
    if (start < line->end)
        tt_take_character(line);
    if (!(touches_next && notation->runs_together) && line->start > start && tt_is_digit(*start))
        while (line->start < line->end && tt_is_digit(*line->start))
            line->start++;
    tt_span cell = {start, line->start};
    if (!is_value(reader, cell))
        return differ(mismatch, start,
                      tt_span_size(cell) > 1 && tt_is_digit(*start) && form[1] == ' '
                          ? "a single value, and then a space"
                          : "a single value");
    reader->pending.parts[reader->pending.count++] = cell;
    if (form[1] != '?' || notation->runs_together)
        return true;
    if (!tt_starts_with(*line, " "))
        return differ(mismatch, line->start, "a space and another value");
    line->start++;
    return true;
}

/* Matches the form's next line, and moves on past it. */
static bool match_line(tt_reader *reader, tt_span line, mismatch *mismatch) {
    const char *form = reader->form_line;
    reader->pending.count = 0;
    for (; *form && *form != '\n'; form++) {
        if (*form == '?') {
            if (!take_cell(reader, form, &line, mismatch))
                return false;
        } else if (line.start < line.end && *line.start == *form) {
            line.start++;
        } else if (tt_starts_with(tt_span_of(form), " ?")) {
            return differ(mismatch, line.start, "a space and another value");
        } else {
            return differ(mismatch, line.start,
                          tt_quote((tt_span){form, form + strcspn(form, "?\n")}).text);
        }
    }
    if (!reader->options.strict)
        tt_skip_space(&line);
    if (line.start < line.end)
        return differ(mismatch, line.start, "the end of the line");
    reader->form_line = *form ? form + 1 : reader->options.judge->input;
    reader->blank_lines_due = *form ? 0 : reader->options.judge->blank_lines;
    reader->pending.are_cells = true;
    return true;
}

bool tt_try_judge_form(tt_reader *reader) {
    const char *first = reader->options.judge->input;
    mismatch mismatch;
    bool is_inside = reader->form_line != first;
    if (is_inside && match_line(reader, reader->source.line.text, &mismatch))
        return true;
    reader->form_line = first;
    return reader->have == 0 && match_line(reader, reader->source.line.text, &mismatch);
}

static bool take_count(tt_reader *reader, mismatch *mismatch) {
    tt_span line = reader->source.line.text;
    const char *at = line.start;
    for (; at < line.end && tt_is_digit(*at) && reader->count < UINT64_MAX / 100; at++)
        reader->count = 10 * reader->count + (uint64_t)(*at - '0');
    if (at == line.start || at < line.end || (*line.start == '0' && tt_span_size(line) > 1))
        return differ(mismatch, line.start, "the number of cases");
    reader->count_line = reader->source.line.number;
    return true;
}

static bool match_strictly(tt_reader *reader, mismatch *mismatch) {
    const tt_judge *judge = reader->options.judge;
    tt_span line = reader->source.line.text;
    reader->pending.count = 0;
    if (judge->cases == TT_CASES_COUNT && !reader->count_line)
        return take_count(reader, mismatch);
    if (reader->blank_lines_due > 0) {
        reader->blank_lines_due--;
        return line.start == line.end || differ(mismatch, line.start, "a blank line");
    }
    reader->saw_zero =
        judge->cases == TT_CASES_ZERO && reader->form_line == judge->input && tt_span_is(line, "0");
    return reader->saw_zero || match_line(reader, line, mismatch);
}

/* What the input has ended with, or NULL if it may go on. */
static const char *last_part(const tt_reader *reader) {
    const tt_judge *judge = reader->options.judge;
    if (reader->saw_zero)
        return "the final 0";
    if (reader->form_line != judge->input)
        return NULL;
    if (judge->cases == TT_CASES_ONE && reader->state_count > 0)
        return "the one state of a judge's file";
    return reader->count_line && reader->state_count == reader->count
               ? "as many cases as the first line says"
               : NULL;
}

bool tt_take_strict_line(tt_reader *reader, tt_error *error) {
    const tt_source *source = &reader->source;
    tt_span line = source->line.text;
    if (last_part(reader))
        return tt_source_fail(source, line.start, error,
                              "found another line, but --strict expects nothing after %s",
                              last_part(reader));
    if (source->utf16)
        return tt_source_fail(source, line.start, error,
                              "found UTF-16, but --strict expects UTF-8");
    mismatch mismatch;
    if (!match_strictly(reader, &mismatch))
        return tt_source_fail(source, mismatch.at, error, "found %s, but --strict expects %s",
                              mismatch.at < line.end
                                  ? tt_quote((tt_span){mismatch.at, line.end}).text
                                  : "the end of the line",
                              mismatch.expected.text);
    return source->line.ending != '\r' ||
           tt_source_fail(source, line.end, error,
                          "found a carriage return, but --strict expects lines to end in LF");
}

bool tt_check_strict_end(const tt_reader *reader, tt_error *error) {
    const tt_judge *judge = reader->options.judge;
    const char *expected = NULL;
    if (reader->form_line != judge->input)
        expected = "the rest of the case";
    else if (judge->cases == TT_CASES_ZERO)
        expected = reader->saw_zero ? NULL : "a final 0";
    else if (reader->count_line && reader->state_count < reader->count)
        expected = "as many cases as the first line says";
    else if (reader->state_count > 0 && reader->blank_lines_due < judge->blank_lines)
        expected = "a case after a blank line";
    if (expected)
        tt_source_explain(&reader->source, reader->source.line.number, 1, error,
                          "found the end of the input, but --strict expects %s", expected);
    return !expected;
}
