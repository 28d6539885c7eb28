#include "query/input/reader.h"

#include <inttypes.h>
#include <stdio.h>

#include "query/input/strict.h"

typedef enum {
    NOTE_TITLE,
    NOTE_DOUBTFUL_TITLE,
    NOTE_MISSING_VALUE,
    NOTE_BLANK,
    NOTE_AMBIGUOUS,
    NOTE_UNEVEN,
    NOTE_AFTER_ZERO,
} note_kind;

static bool wants_note(const tt_reader *reader, note_kind kind) {
    return reader->options.notes && !(reader->options.notes->given >> kind & 1);
}

static void note(tt_reader *reader, note_kind kind, uint64_t line, const char *text,
                 const char *detail) {
    if (!wants_note(reader, kind))
        return;
    tt_notes *notes = reader->options.notes;
    notes->given |= 1U << kind;
    tt_error located;
    tt_source_explain(&reader->source, line, 0, &located, "%s%s", text, detail);
    notes->give(notes->context, located.message);
}

void tt_reader_start(tt_reader *reader, const tt_reader_options *options, tt_source source) {
    const tt_rules *rules = options->rules;
    *reader = (tt_reader){
        .notation = rules->notation_count == 1 ? rules->notations : options->notation,
        .source = source,
        .options = *options,
    };
}

/* The notations that the next value may be in. */
static tt_notations open_notations(const tt_reader *reader) {
    const tt_rules *rules = reader->options.rules;
    if (reader->have > 0)
        return reader->candidates;
    return reader->notation ? 1U << (reader->notation - rules->notations)
                            : (1U << rules->notation_count) - 1;
}

/* "0, 1, 2 or 3 (quarters), or 3, 6, 9 or 12 (hours)" */
static tt_phrase expected_values(const tt_reader *reader) {
    const tt_rules *rules = reader->options.rules;
    tt_phrase phrase;
    size_t used = 0;
    for (int i = 0; i < rules->notation_count; i++)
        if (open_notations(reader) >> i & 1)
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

static bool fail_token(const tt_reader *reader, const tt_token *token, tt_error *error) {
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

static bool fail_notation(const tt_reader *reader, tt_error *error) {
    char why[64] = "like the values before it";
    if (reader->options.notation)
        snprintf(why, sizeof why, "the notation that was asked for");
    else if (reader->notation)
        snprintf(why, sizeof why, "the notation since line %" PRIu64, reader->notation_line);
    return tt_source_fail(&reader->source, reader->number.text.start, error,
                          "found %s, expected %s, %s", tt_quote(reader->number.text).text,
                          expected_values(reader).text, why);
}

static bool fail_count(const tt_reader *reader, size_t count, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    tt_source_explain(&reader->source, reader->first_line, 0, error,
                      "this %s has %s, expected %d (it ends at line %" PRIu64 ", column %zu)",
                      rules->state_noun, tt_counted(count, rules->cell_noun).text,
                      rules->cell_count, reader->last_line, reader->last_column);
    return false;
}

static void mark_end(tt_reader *reader, const char *end) {
    reader->last_line = reader->source.line.number;
    reader->last_column = tt_source_column(&reader->source, end) - 1;
}

static bool skip_title(tt_reader *reader, const tt_token *first_fault, tt_error *error) {
    const tt_line *line = &reader->source.line;
    if (reader->have == 0) {
        if (tt_may_hide_a_state(reader->options.rules, line->text))
            note(
                reader, NOTE_DOUBTFUL_TITLE, line->number,
                "skipped as a title, though it may be meant as input: ", tt_quote(line->text).text);
        else
            note(reader, NOTE_TITLE, line->number,
                 "skipped as a title: ", tt_quote(line->text).text);
        return true;
    }
    const tt_rules *rules = reader->options.rules;
    return tt_source_fail(&reader->source, first_fault->text.start, error,
                          "found %s, expected the rest of the %s from line %" PRIu64
                          ", which has %d of its %d %ss",
                          tt_quote(first_fault->text).text, rules->state_noun, reader->first_line,
                          reader->have, rules->cell_count, rules->cell_noun);
}

/* A line holds whole states or part of one. Its tokens are checked and counted before any is used.
 */
static bool accept_line(tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    const tt_line *line = &reader->source.line;
    tt_survey survey;
    tt_survey_line(rules, line->text, &survey);
    if (survey.value_count == 0 &&
        (survey.is_title ? reader->have == 0 : survey.fault.kind == TT_TOKEN_END) &&
        tt_is_missing_value((tt_span){survey.fault.text.start, line->text.end})) {
        note(reader, NOTE_MISSING_VALUE, line->number,
             "skipped a row whose value is missing: ", tt_quote(line->text).text);
        return true;
    }
    if (survey.is_title)
        return skip_title(reader, &survey.fault, error);

    size_t cells = (size_t)rules->cell_count;
    size_t total = (size_t)reader->have + survey.value_count;
    reader->saw_zero = rules->ends_with_zero && survey.ends_in_zero &&
                       (survey.value_count == 0 || total % cells == 0);
    if (survey.fault.kind != TT_TOKEN_END && !reader->saw_zero)
        return fail_token(reader, &survey.fault, error);
    if (reader->have > 0 && total > cells)
        return fail_count(reader, (size_t)reader->have, error);
    if (total > cells && total % cells != 0) {
        reader->first_line = line->number;
        mark_end(reader, survey.fault.text.start);
        return fail_count(reader, total, error);
    }
    if (reader->have > 0 && survey.value_count == 0 && !reader->saw_zero && tt_is_blank(line->text))
        note(reader, NOTE_BLANK, line->number, "read on past a blank line inside a ",
             rules->state_noun);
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
        tt_notations candidates = open_notations(reader) & values->legal_in;
        if (!candidates)
            return fail_notation(reader, error);
        reader->candidates = candidates;
        reader->numbers[reader->have++] =
            values->per_digit ? tt_take_digit(&reader->number.text) : values->value;
        reader->left_in_number--;
    }
    if (reader->have < rules->cell_count)
        mark_end(reader, reader->number.text.end);
    return true;
}

static bool check_evenness(tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    bool matters = reader->options.strict || wants_note(reader, NOTE_UNEVEN);
    if (!matters || tt_is_even(rules, &reader->state))
        return true;
    char counts[128];
    size_t used = 0;
    for (int symbol = 1; symbol <= rules->symbol_count; symbol++)
        used += (size_t)snprintf(counts + used, sizeof counts - used, "%s%d of symbol %d",
                                 used ? ", " : "this board has ",
                                 tt_cells_count(tt_cells_holding(&reader->state, symbol)), symbol);
    if (reader->options.strict) {
        tt_source_explain(&reader->source, reader->first_line, 1, error,
                          "%s, but --strict expects eight of each", counts);
        return false;
    }
    note(reader, NOTE_UNEVEN, reader->first_line, counts,
         "; judges give eight of each, so check for a typo");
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
            note(reader, NOTE_AMBIGUOUS, reader->first_line,
                 "read nine 3s as quarters (9 o'clock); for 3 o'clock use --notation hours", "");
    }
    return check_evenness(reader, error);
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
        note(reader, NOTE_AFTER_ZERO, source->line.number,
             "ignored what follows the 0 that ends the input", "");
    return true;
}

static bool finish_input(tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    if (reader->have > 0)
        return fail_count(reader, (size_t)reader->have, error);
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
    if (reader->saw_zero && !reader->options.is_terminal && wants_note(reader, NOTE_AFTER_ZERO))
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
