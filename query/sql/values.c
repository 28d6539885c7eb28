/* Converts between SQLite's values and ours: arguments, results and error messages. */
#include "query/sql/extension.h"

/* A board stored as a floating-point number has lost digits, so it gets a message of its own. */
bool value_text(sqlite3_value *value, tt_span *text, tt_error *error) {
    if (sqlite3_value_type(value) == SQLITE_FLOAT)
        return tt_fail(error, TT_FAULT_INPUT,
                       "found a floating-point number, expected text: quote the value, or give "
                       "its column the type TEXT");
    const char *start = (const char *)sqlite3_value_text(value);
    int size = sqlite3_value_bytes(value);
    if (!start && size > 0)
        return tt_fail_memory(error);
    *text = start ? (tt_span){start, start + size} : tt_span_of("");
    return true;
}

bool value_string(sqlite3_value *value, const char **string, tt_error *error) {
    tt_span text;
    if (!value_text(value, &text, error))
        return false;
    *string = text.start;
    return strlen(text.start) == tt_span_size(text) ||
           tt_fail(error, TT_FAULT_INPUT, "found a NUL character, expected text");
}

tt_sentence describe_failure(const char *function, sqlite3_value *state, const tt_error *error) {
    const char *text = (const char *)sqlite3_value_text(state);
    return tt_sentence_of("%s(%s): %s", function, tt_quote(tt_span_of(text ? text : "")).text,
                          error->message);
}

void give_moves(sqlite3_context *context, const tt_rules *rules, const tt_solution *solution) {
    char buffer[TT_MOVES_TEXT_SIZE];
    tt_builder moves = tt_builder_in(buffer, sizeof buffer);
    tt_add_moves(&moves, rules->plain, solution->moves, (size_t)solution->length);
    sqlite3_result_text(context, moves.text, (int)moves.size, SQLITE_TRANSIENT);
}

void give_state(sqlite3_context *context, const tt_rules *rules, const tt_notation *notation,
                const tt_state *state) {
    sqlite3_result_text(context, tt_state_text(rules, notation, state).text, -1, SQLITE_TRANSIENT);
}
