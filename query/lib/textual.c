#include "query/lib/textual.h"

#include <stdlib.h>

#include "query/input/moves.h"

bool tt_read_one(const tt_reader_options *options, tt_span text, tt_state *state, tt_error *error) {
    tt_reader reader;
    tt_reader_start(&reader, options, tt_source_of_text(NULL, text));
    bool found = true;
    while (found)
        if (!tt_reader_next(&reader, &found, error))
            return false;
    *state = reader.state;
    return reader.state_count == 1 ||
           tt_fail(error, TT_FAULT_INPUT, "found %s, expected one",
                   tt_counted(reader.state_count, options->rules->state_noun).text);
}

bool tt_apply_text(const tt_reader_options *options, tt_span text, const char *moves,
                   char result[TT_TEXT_SIZE], tt_error *error) {
    const tt_rules *rules = options->rules;
    tt_state state;
    char *names =
        tt_read_one(options, text, &state, error) ? tt_read_moves(rules, moves, error) : NULL;
    if (!names)
        return false;
    tt_play(rules, &state, names);
    free(names);
    tt_format_state(result, rules, options->notation, &state);
    return true;
}
