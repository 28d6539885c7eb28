#include "query/lib/textual.h"

tt_reader_options tt_plain_options(const tt_table *table, const tt_notation *notation,
                                   tt_notes *notes) {
    return (tt_reader_options){table->rules, table->rules->plain, notation,
                               table->kind->solver->takes_wrong_tiles, .notes = notes};
}

/* A shortcut for the usual text: a state as we write it, with one byte for each cell. Returns false
 * for any other text, or if another notation could read it too, and the reader then decides. */
static bool read_as_written(const tt_reader_options *options, tt_span text, tt_state *state) {
    const tt_rules *rules = options->rules;
    if (tt_span_size(text) != (size_t)rules->cell_count ||
        (options->notation && options->notation != rules->notations))
        return false;
    *state = (tt_state){{0}};
    tt_spellings spellings = UINT32_MAX;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        uint8_t byte = (uint8_t)text.start[cell];
        spellings &= byte < 128 ? rules->spellings_of_ascii[byte] : 0;
        state->cells[cell] = (uint8_t)rules->notations->value_of_ascii[byte % 128];
    }
    for (int i = 1; i < rules->notation_count; i++)
        if (tt_has(spellings, i) || (!rules->notations[i].runs_together &&
                                     tt_value_named(rules, &rules->notations[i], text) >= 0))
            return false;
    return tt_has(spellings, 0) && rules->notations->runs_together &&
           tt_has_right_tiles(rules, state);
}

bool tt_read_one(const tt_reader_options *options, tt_span text, tt_state *state, tt_error *error) {
    if (read_as_written(options, text, state))
        return true;
    tt_reader reader;
    tt_reader_start(&reader, options, tt_source_of_text(NULL, text));
    bool ok = true;
    for (bool found = true; ok && found;)
        ok = tt_reader_next(&reader, &found, error);
    tt_reader_close(&reader);
    if (!ok)
        return false;
    *state = reader.state;
    return reader.state_count == 1 ||
           tt_fail(error, TT_FAULT_INPUT, "found %s, expected one",
                   tt_counted(reader.state_count, options->rules->state_noun).text);
}

bool tt_apply_moves(const tt_table *table, const char *text, tt_state *state, tt_error *error) {
    tt_move_list moves = {0};
    bool ok = tt_play_text(table, table->rules->plain, text, state, &moves, error);
    free(moves.items);
    return ok;
}
