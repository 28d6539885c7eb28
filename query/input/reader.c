#include "query/input/reader.h"

#include "query/input/notes.h"
#include "query/input/refusals.h"
#include "query/input/strict.h"

void tt_reader_start(tt_reader *reader, const tt_reader_options *options, tt_source source) {
    const tt_rules *rules = options->rules;
    *reader = (tt_reader){
        .notation = rules->notation_count == 1 ? rules->notations : options->notation,
        .source = source,
        .options = *options,
    };
}

static void mark_end(tt_reader *reader, const char *end) {
    reader->last_line = reader->source.line.number;
    reader->last_column = tt_source_column(&reader->source, end) - 1;
}

/* A line holds whole states or part of one. Its tokens are counted before any is used. */
static bool accept_line(tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    const tt_line *line = &reader->source.line;
    tt_survey survey;
    tt_survey_line(rules, line->text, &survey);
    if (survey.is_title && reader->have > 0)
        return tt_fail_title(reader, &survey.fault, error);
    if (survey.is_title || (survey.value_count == 0 && survey.fault.kind == TT_TOKEN_END)) {
        tt_note_skipped_line(reader, &survey);
        return true;
    }

    size_t cells = (size_t)rules->cell_count;
    size_t total = (size_t)reader->have + survey.value_count;
    reader->saw_zero = rules->ends_with_zero && survey.ends_in_zero &&
                       (survey.value_count == 0 || total % cells == 0);
    if (survey.fault.kind != TT_TOKEN_END && !reader->saw_zero)
        return tt_fail_token(reader, &survey.fault, error);
    if (reader->have > 0 && total > cells)
        return tt_fail_count(reader, (size_t)reader->have, error);
    if (total > cells && total % cells != 0) {
        reader->first_line = line->number;
        mark_end(reader, survey.fault.text.start);
        return tt_fail_count(reader, total, error);
    }
    reader->values_left = survey.value_count;
    reader->rest = line->text;
    return true;
}

/* Takes values from the line until it or the state is used up. */
static bool take_values(tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    if (reader->have == 0)
        reader->first_line = reader->source.line.number;
    for (; reader->values_left > 0 && reader->have < rules->cell_count; reader->values_left--) {
        tt_values *values = &reader->values;
        if (reader->left_in_number == 0) {
            tt_take_token(&reader->rest, &reader->number);
            *values = tt_values_of(rules, &reader->number);
            reader->left_in_number = tt_value_count(*values, &reader->number);
        }
        tt_notations candidates = tt_open_notations(reader) & values->legal_in;
        if (!candidates)
            return tt_fail_notation(reader, error);
        reader->candidates = candidates;
        reader->numbers[reader->have++] =
            values->per_digit ? tt_take_digit(&reader->number.text) : values->value;
        reader->left_in_number--;
    }
    if (reader->have < rules->cell_count)
        mark_end(reader, reader->number.text.end);
    return true;
}

/* The first state that shows a notation fixes it. All zeros read the same in any. */
static bool finish_state(tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    const tt_notation *notation = &rules->notations[__builtin_ctz(reader->candidates)];
    int step = notation->step;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        int number = reader->numbers[cell];
        reader->state.cells[cell] = (uint8_t)((step == 1 ? number : number / step) & 3);
    }
    reader->have = 0;
    reader->state_count++;

    if (!reader->notation && (reader->numbers[0] != 0 || !rules->is_solved(&reader->state))) {
        reader->notation = notation;
        reader->notation_line = reader->first_line;
        if (reader->candidates & (reader->candidates - 1))
            tt_note(reader, TT_NOTE_AMBIGUOUS, reader->first_line,
                    "read nine 3s as quarters (9 o'clock); for 3 o'clock use --notation hours", "");
    }
    return tt_check_evenness(reader, error);
}

/* Whatever follows the final 0 is not read as states, so the most that it earns is a note. */
static bool note_leftovers(tt_reader *reader, tt_error *error) {
    tt_source *source = &reader->source;
    tt_token token = {TT_TOKEN_END};
    bool found = true;
    while (found && token.kind == TT_TOKEN_END) {
        tt_error failure;
        if (!tt_source_next_line(source, &found, &failure)) {
            if (failure.fault == TT_FAULT_INPUT)
                break;
            *error = failure;
            return false;
        }
        tt_span line = source->line.text;
        tt_take_token(&line, &token);
    }
    if (found)
        tt_note(reader, TT_NOTE_AFTER_ZERO, source->line.number,
                "ignored what follows the 0 that ends the input", "");
    return true;
}

static bool finish_input(tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    if (reader->have > 0)
        return tt_fail_count(reader, (size_t)reader->have, error);
    if (reader->state_count == 0 && !reader->saw_zero) {
        tt_source_explain(&reader->source, 0, 0, error, "found no %s, expected %d %ss",
                          rules->state_noun, rules->cell_count, rules->cell_noun);
        return false;
    }
    if (reader->options.strict && rules->ends_with_zero && !reader->saw_zero) {
        tt_source_explain(&reader->source, reader->source.line.number, 1, error,
                          "found the end of the input, but --strict expects a final 0");
        return false;
    }
    if (reader->saw_zero && !reader->options.is_terminal &&
        tt_wants_note(reader, TT_NOTE_AFTER_ZERO))
        return note_leftovers(reader, error);
    return true;
}

static bool check_strictly(const tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    const tt_source *source = &reader->source;
    if (rules->ends_with_zero ? reader->saw_zero : reader->state_count > 0)
        return tt_source_fail(source, source->line.text.start, error,
                              "found another line, but --strict expects nothing after the %s",
                              rules->ends_with_zero ? "final 0" : "one state of a judge's file");
    return tt_check_strict_line(rules, source, error);
}

bool tt_reader_next(tt_reader *reader, bool *found, tt_error *error) {
    const tt_reader_options *options = &reader->options;
    for (*found = true; reader->have < options->rules->cell_count;) {
        if (reader->values_left > 0) {
            if (!take_values(reader, error))
                return false;
            continue;
        }
        if (reader->saw_zero && (!options->strict || options->is_terminal))
            *found = false;
        else if (!tt_source_next_line(&reader->source, found, error))
            return false;
        if (!*found)
            return finish_input(reader, error);
        if ((options->strict && !check_strictly(reader, error)) || !accept_line(reader, error))
            return false;
    }
    return finish_state(reader, error);
}

tt_span tt_reader_peek(const tt_reader *reader) {
    tt_span unread = reader->source.unread;
    bool at_start = reader->values_left == 0 && !reader->source.after_cr && !reader->saw_zero;
    if (!at_start || reader->options.strict || reader->notation != reader->options.rules->notations)
        unread.end = unread.start;
    return unread;
}

void tt_reader_skip(tt_reader *reader, const char *end, uint64_t lines, uint64_t states) {
    reader->source.unread.start = end;
    reader->source.line.number += lines;
    reader->state_count += states;
}
