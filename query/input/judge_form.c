/* The form that the judge's `input` describes. --strict demands it of every line. */
#include <string.h>

#include "query/input/forms.h"

bool tt_has_own_text(const tt_lexicon *lexicon, const tt_judge *judge) {
    for (tt_span form = tt_span_of(judge->input); form.start < form.end;) {
        tt_span line = tt_take_line(&form);
        if (line.start < line.end && !tt_find(line, "?"))
            return true;
        while (line.start < line.end) {
            size_t run = strspn(line.start, "?");
            line.start += run;
            if (run > 1 && !tt_allows_any_run(lexicon) && !tt_is_width(lexicon, run))
                return true;
            if (run == 0 && tt_class_of(tt_take_character(&line)) != TT_SEPARATOR)
                return true;
        }
    }
    return false;
}

/* A line against one line of the form. */
typedef struct {
    const char *form; /* where the matching has got to */
    tt_token cells[TT_MAX_CELLS];
    size_t cell_count;

    /* If they differ: where, and what should have stood there. */
    const char *at;
    tt_phrase expected;
} match;

static bool differ(match *match, const char *at, const char *expected) {
    match->at = at;
    match->expected = tt_phrase_of("%s", expected);
    return false;
}

/* Takes the value for the ? that match->form points at. */
static bool take_cell(const tt_reader *reader, tt_span *line, match *match) {
    const tt_notation *notation =
        reader->notation ? reader->notation : reader->options.rules->notations;
    char next = match->form[1];
    const char *start = line->start;
    if (start < line->end)
        tt_take_character(line);
    if (!(next == '?' && notation->runs_together) && line->start > start && tt_is_digit(*start))
        while (line->start < line->end && tt_is_digit(*line->start))
            line->start++;
    tt_token cell = tt_value_token(&reader->lexicon, (tt_span){start, line->start});
    if (!cell.is_value)
        return differ(match, start,
                      tt_span_size(cell.text) > 1 && tt_is_digit(*start) && next == ' '
                          ? "a single value, and then a space"
                          : "a single value");
    match->cells[match->cell_count++] = cell;
    if (next != '?' || notation->runs_together)
        return true;
    if (!tt_starts_with(*line, " "))
        return differ(match, line->start, "a space and another value");
    line->start++;
    return true;
}

/* Matches the current line against the line of the form that starts at `form`. */
static bool match_line(const tt_reader *reader, const char *form, match *match) {
    tt_span line = reader->source.line.text;
    match->cell_count = 0;
    for (match->form = form; *form && *form != '\n'; match->form = ++form) {
        if (*form == '?') {
            if (!take_cell(reader, &line, match))
                return false;
        } else if (line.start < line.end && *line.start == *form) {
            line.start++;
        } else if (tt_starts_with(tt_span_of(form), " ?")) {
            return differ(match, line.start, "a space and another value");
        } else {
            return differ(match, line.start,
                          tt_quote((tt_span){form, form + strcspn(form, "?\n")}).text);
        }
    }
    if (!reader->options.strict)
        tt_skip_space(&line);
    return line.start == line.end || differ(match, line.start, "the end of the line");
}

bool tt_starts_judges_case(const tt_reader *reader) {
    match match;
    return match_line(reader, reader->options.judge->input, &match);
}

/* If the current line matches the form's next line, reads its cells and moves on in the form. */
static bool take_line(tt_reader *reader, match *match) {
    const tt_judge *judge = reader->options.judge;
    if (!match_line(reader, reader->form_line, match))
        return false;
    reader->form_line = *match->form ? match->form + 1 : judge->input;
    reader->blank_lines_due = *match->form ? 0 : judge->blank_lines;

    tt_tokens *tokens = &reader->line.tokens;
    memcpy(tokens->start, match->cells, match->cell_count * sizeof *match->cells);
    tokens->end = tokens->start + match->cell_count;
    tt_read_values(reader, *tokens);
    return true;
}

tt_fit tt_try_judges_form(tt_reader *reader, tt_error *error) {
    (void)error;
    if (!reader->form_line)
        return TT_DECLINED;
    if (reader->blank_lines_due > 0 && tt_span_size(reader->source.line.text) == 0) {
        reader->blank_lines_due--;
        return TT_TAKEN;
    }
    const char *first = reader->options.judge->input;
    match match;
    if (reader->form_line != first && take_line(reader, &match))
        return TT_TAKEN;
    reader->form_line = first;
    return reader->have == 0 && take_line(reader, &match) ? TT_TAKEN : TT_DECLINED;
}

static bool take_count(tt_reader *reader, match *match) {
    tt_span line = reader->source.line.text;
    const char *at = line.start;
    for (; at < line.end && tt_is_digit(*at) && reader->count < UINT64_MAX / 100; at++)
        reader->count = 10 * reader->count + (uint64_t)(*at - '0');
    if (at == line.start || at < line.end || (*line.start == '0' && tt_span_size(line) > 1))
        return differ(match, line.start, "the number of cases");
    reader->count_line = reader->source.line.number;
    return true;
}

static bool take_strictly(tt_reader *reader, match *match) {
    const tt_judge *judge = reader->options.judge;
    tt_span line = reader->source.line.text;
    reader->line.tokens.end = reader->line.tokens.start;
    if (judge->cases == TT_CASES_COUNT && !reader->count_line)
        return take_count(reader, match);
    if (reader->blank_lines_due > 0) {
        reader->blank_lines_due--;
        return line.start == line.end || differ(match, line.start, "a blank line");
    }
    reader->saw_zero =
        judge->cases == TT_CASES_ZERO && reader->form_line == judge->input && tt_span_is(line, "0");
    return reader->saw_zero || take_line(reader, match);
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

static bool take_strict_line(tt_reader *reader, tt_error *error) {
    const tt_source *source = &reader->source;
    tt_span line = source->line.text;
    if (last_part(reader))
        return tt_source_fail(source, line.start, error,
                              "found another line, but --strict expects nothing after %s",
                              last_part(reader));
    if (source->utf16)
        return tt_source_fail(source, line.start, error,
                              "found UTF-16, but --strict expects UTF-8");
    match match;
    if (!take_strictly(reader, &match))
        return tt_source_fail(source, match.at, error, "found %s, but --strict expects %s",
                              match.at < line.end ? tt_quote((tt_span){match.at, line.end}).text
                                                  : "the end of the line",
                              match.expected.text);
    return source->line.ending != '\r' ||
           tt_source_fail(source, line.end, error,
                          "found a carriage return, but --strict expects lines to end in LF");
}

tt_fit tt_try_strict(tt_reader *reader, tt_error *error) {
    return reader->options.strict ? tt_taken_if(take_strict_line(reader, error)) : TT_DECLINED;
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
    return !expected ||
           tt_source_fail(&reader->source, reader->source.line.text.start, error,
                          "found the end of the input, but --strict expects %s", expected);
}
