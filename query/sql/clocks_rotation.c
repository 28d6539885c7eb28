/* The SQL names that belong to clocks and rotation. */
#include "query/sql/extension.h"

/* The key of rotation_patterns: bit i is cell i. */
static bool give_pattern(const sql_call *call, tt_error *error) {
    const tt_rules *rules = call->table->rules;
    const char *symbol = NULL;
    if (!value_string(call->rest[0], &symbol, error))
        return false;
    int value = tt_value_named(rules, rules->notations, tt_span_of(symbol));
    if (value < 0)
        return tt_fail(error, TT_FAULT_INPUT, "found the symbol %s, expected 1, 2 or 3",
                       tt_quote(tt_span_of(symbol)).text);
    sqlite3_result_int64(call->context,
                         (sqlite3_int64)tt_cells_holding(rules, &call->state, value));
    return true;
}

/* These may open the default database, so they are not truly innocuous. They stay marked so because
 * users' views depend on it. Do not mark a new function. */
const sql_function tuned_functions[] = {
    {"clocks_solve", "clocks", give_answer, 1, PART_MOVES, .takes_notation = true,
     .is_innocuous = true},
    {"clocks_length", "clocks", give_answer, 1, PART_LENGTH, .takes_notation = true,
     .is_innocuous = true},
    {"clocks_apply", "clocks", give_state_after, 2, .needs_only_rules = true,
     .takes_notation = true, .is_innocuous = true},
    {"rotation_solve", "rotation", give_answer, 1, PART_MOVES, .is_innocuous = true},
    {"rotation_length", "rotation", give_answer, 1, PART_LENGTH, .is_innocuous = true},
    {"rotation_symbol", "rotation", give_answer, 1, PART_GOAL, .is_innocuous = true},
    {"rotation_apply", "rotation", give_state_after, 2, .needs_only_rules = true,
     .is_innocuous = true},
    {"rotation_pattern", "rotation", give_pattern, 2, .needs_only_rules = true},
    {"rotation_solutions", "rotation", .is_innocuous = true, .rows = &solution_rows,
     .columns = "moves TEXT, symbol INTEGER, rotation_solutions_board TEXT HIDDEN",
     .needs = "a board"},
    {NULL},
};
