#include "query/input/reader.h"

#include <inttypes.h>
#include <string.h>

void tt_reader_start(tt_reader *reader, const tt_reader_options *options, tt_source source) {
    const tt_rules *rules = options->rules;
    const tt_judge *judge = options->judge ? options->judge : rules->judges;
    *reader = (tt_reader){.source = source, .options = *options, .doubt = ""};
    reader->options.judge = judge;
    reader->lexicon = tt_lexicon_of(rules, judge);
    reader->notation = options->notation ? options->notation : judge->notation;
    if (!reader->notation && rules->notation_count == 1)
        reader->notation = rules->notations;
    if (options->strict || tt_has_own_text(&reader->lexicon, judge))
        reader->form_line = judge->input;
    for (int i = 0; i < rules->judge_count; i++)
        reader->may_end_with_zero |= rules->judges[i].cases == TT_CASES_ZERO;
}

void tt_reader_close(tt_reader *reader) {
    tt_source_close(&reader->source);
    tt_close_json(reader->json);
    free(reader->line.room.items);
}

/* Moves the line's next value into the state so far. */
static bool take_value(tt_reader *reader, tt_error *error) {
    tt_token *token = reader->line.next_value;
    if (reader->have == 0) {
        reader->first_line = reader->source.line.number;
        reader->is_our_json = token->starts_our_json;
        reader->candidates = token->starts_our_json ? token->spellings : tt_open_spellings(reader);
    }
    if (!(reader->candidates & token->spellings))
        return tt_fail_notation(reader, token, error);
    reader->candidates &= token->spellings;
    reader->values[reader->have++] = token->name;
    reader->line.next_value = token->next_value;
    return true;
}

static tt_state state_in(const tt_reader *reader, const tt_notation *notation) {
    const tt_rules *rules = reader->options.rules;
    tt_state state = {{0}};
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const char *text = reader->values[cell].text;
        state.cells[cell] = (uint8_t)tt_value_named(rules, notation, tt_span_of(text));
    }
    return state;
}

/* The first state that shows a notation fixes it. One that another notation spells alike, as all
 * zeros are, shows none. */
static void fix_notation(tt_reader *reader, const tt_notation *chosen) {
    const tt_rules *rules = reader->options.rules;
    bool has_twin = false;
    const tt_notation *rival = NULL;
    for (int i = rules->notation_count - 1; i >= 0; i--) {
        const tt_notation *other = &rules->notations[i];
        tt_state state = state_in(reader, other);
        bool is_same = memcmp(&state, &reader->state, sizeof state) == 0;
        has_twin |= is_same && other != chosen;
        rival = !is_same && tt_has(reader->candidates, i) ? other : rival;
    }
    if (has_twin && !rival)
        return;
    reader->notation = chosen;
    reader->notation_line = reader->first_line;
    if (rival)
        tt_note(reader, TT_NOTE_AMBIGUOUS, reader->first_line,
                "read this %s as %s, but it could be %s too; for that, use --notation %s",
                rules->state_noun, chosen->name ? chosen->name : "the rules' values", rival->name,
                rival->name);
}

/* --json writes states in the default spelling, so they are read in it with any judge. If the text
 * is also another state in the input's notation, --notation wins, or else there is a note. */
static void choose_spelling_of_json(tt_reader *reader) {
    const tt_rules *rules = reader->options.rules;
    const tt_notation *own = reader->notation;
    if (!own || !tt_has(reader->candidates, (int)(own - rules->notations)))
        return;
    tt_state state = state_in(reader, own);
    if (memcmp(&state, &reader->state, sizeof state) == 0 || !tt_has_right_tiles(rules, &state))
        return;
    if (reader->options.notation)
        reader->state = state;
    else
        tt_note(reader, TT_NOTE_SPELLING_OF_JSON, reader->first_line,
                "read this string in the default spelling, as --json writes it, and not as %s",
                reader->options.judge->notation ? "the judge spells values" : "the lines above");
}

static bool finish_state(tt_reader *reader, tt_error *error) {
    const tt_notation *notation =
        &reader->options.rules->notations[tt_first_of(reader->candidates)];
    reader->state = state_in(reader, notation);
    reader->have = 0;
    reader->doubt = "";
    reader->state_count++;
    if (reader->is_our_json)
        choose_spelling_of_json(reader);
    else if (!reader->notation)
        fix_notation(reader, notation);
    return tt_check_tiles(reader, notation, error);
}

/* What follows the final 0 is not read as states. It earns a note; but if it holds values and no
 * state came before, that 0 was never meant as the end. */
static bool check_leftovers(tt_reader *reader, tt_error *error) {
    tt_source *source = &reader->source;
    uint64_t zero_line = source->line.number;
    for (bool found = true;
         found && (reader->state_count == 0 || tt_wants_note(reader, TT_NOTE_AFTER_ZERO));) {
        bool ok = tt_next_line(reader, &found, error);
        tt_tokens tokens = tt_before_comment(reader->line.tokens);
        if (ok && reader->state_count == 0 && tt_has_run(&reader->lexicon, tokens))
            return tt_fail_at_line(source, zero_line, error,
                                   "this 0 ends the input before any %s, but line %" PRIu64
                                   " has one; if it is a header, as pandas writes, remove it",
                                   reader->options.rules->state_noun, source->line.number);
        if (!ok || tt_token_count(tokens) > 0 || tt_has_run(&reader->lexicon, reader->line.tokens))
            tt_note(reader, TT_NOTE_AFTER_ZERO, source->line.number,
                    "ignored what follows the 0 that ends the input");
        if (!ok)
            return error->fault == TT_FAULT_INPUT;
    }
    return true;
}

static bool finish_input(tt_reader *reader, tt_error *error) {
    const tt_reader_options *options = &reader->options;
    if (reader->have > 0)
        return tt_fail_short(reader, error);
    bool says_none = reader->saw_zero || (reader->count_line && reader->count == 0);
    if (reader->state_count == 0 && (!says_none || reader->suspect.likeness == TT_LIKE_A_STATE))
        return tt_fail_no_state(reader, error);
    if (options->strict)
        return tt_check_strict_end(reader, error);
    if (reader->saw_zero && !options->is_terminal && !check_leftovers(reader, error))
        return false;
    tt_give_account(reader);
    return true;
}

bool tt_reader_next(tt_reader *reader, bool *found, tt_error *error) {
    *found = true;
    while (reader->have < reader->lexicon.cells) {
        if (reader->line.next_value) {
            if (!take_value(reader, error))
                return false;
            continue;
        }
        if (reader->saw_zero && (!reader->options.strict || reader->options.is_terminal))
            *found = false;
        else if (!tt_next_line(reader, found, error))
            return false;
        if (!*found)
            return finish_input(reader, error);
        if (!tt_read_line(reader, error))
            return false;
    }
    return finish_state(reader, error);
}
