#include "query/input/notes.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

bool tt_wants_note(const tt_reader *reader, tt_note_kind kind) {
    return reader->options.notes && !(reader->options.notes->given >> kind & 1);
}

void tt_note(tt_reader *reader, tt_note_kind kind, uint64_t line, const char *text,
             const char *detail) {
    if (!tt_wants_note(reader, kind))
        return;
    tt_notes *notes = reader->options.notes;
    notes->given |= 1U << kind;
    tt_error located;
    tt_source_explain(&reader->source, line, 0, &located, "%s%s", text, detail);
    notes->give(notes->context, located.message);
}

/* Whether a title, its comment included, has nearly as many digits as a state. */
static bool may_hide_a_state(const tt_rules *rules, tt_span title) {
    size_t digits = 0;
    tt_token before = {TT_TOKEN_END};
    for (tt_span rest = title; rest.start < rest.end;) {
        tt_token token;
        tt_take_token(&rest, &token);
        if (token.kind == TT_TOKEN_END && token.text.start < title.end) {
            rest.start = token.text.start;
            tt_take_character(&rest);
        }
        bool is_label = before.text.end == token.text.start && token.length <= 2;
        if (token.kind == TT_TOKEN_NUMBER && !is_label)
            digits += token.length;
        before = token;
    }
    return 3 * digits >= 2 * (size_t)rules->cell_count;
}

/* Whether text starts with a lost value, which its author meant as neither comment nor title. */
static bool is_missing_value(tt_span text) {
    static const char *const spellings[] = {"#DIV/0!", "#N/A",    "#NAME?", "#NULL!", "#NUM!",
                                            "#REF!",   "#VALUE!", "N/A",    "NA",     "NaN",
                                            "nan",     "None",    "NULL",   "null"};
    for (size_t i = 0; i < TT_COUNT(spellings); i++) {
        size_t length = strlen(spellings[i]);
        if (tt_span_size(text) >= length && memcmp(text.start, spellings[i], length) == 0 &&
            (tt_span_size(text) == length || !isalpha((unsigned char)text.start[length])))
            return true;
    }
    return false;
}

/* Of a line without values: a spreadsheet's empty row is blank too, but a bracket or a comment is
 * there on purpose. */
static bool is_blank(tt_span line) {
    for (const char *byte = line.start; byte < line.end; byte++)
        if (strchr("#()[]{}", *byte))
            return false;
    return true;
}

void tt_note_skipped_line(tt_reader *reader, const tt_survey *survey) {
    const tt_rules *rules = reader->options.rules;
    tt_span line = reader->source.line.text;
    uint64_t number = reader->source.line.number;
    if (is_missing_value((tt_span){survey->fault.text.start, line.end}))
        tt_note(reader, TT_NOTE_MISSING_VALUE, number,
                "skipped a row whose value is missing: ", tt_quote(line).text);
    else if (survey->is_title && may_hide_a_state(rules, line))
        tt_note(reader, TT_NOTE_DOUBTFUL_TITLE, number,
                "skipped as a title, though it may be meant as input: ", tt_quote(line).text);
    else if (survey->is_title)
        tt_note(reader, TT_NOTE_TITLE, number, "skipped as a title: ", tt_quote(line).text);
    else if (reader->have > 0 && is_blank(line))
        tt_note(reader, TT_NOTE_BLANK, number, "read on past a blank line inside a ",
                rules->state_noun);
}

bool tt_check_evenness(tt_reader *reader, tt_error *error) {
    const tt_rules *rules = reader->options.rules;
    bool matters = reader->options.strict || tt_wants_note(reader, TT_NOTE_UNEVEN);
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
    tt_note(reader, TT_NOTE_UNEVEN, reader->first_line, counts,
            "; judges give eight of each, so check for a typo");
    return true;
}
