/* The SQL names that belong to clocks and rotation. */
#include "query/sql/extension.h"

#include "db/rules/rules.h"

/* The key of rotation_patterns: bit i is cell i. */
static bool give_pattern(const sql_call *call, tt_error *error) {
    const tt_rules *rules = call->table->rules;
    const char *symbol = NULL;
    tt_state board;
    if (!value_string(call->rest[0], &symbol, error) ||
        !tt_read_one(&call->options, call->state, &board, error))
        return false;
    int value = tt_value_named(rules, rules->notations, tt_span_of(symbol));
    if (value < 0)
        return tt_fail(error, TT_FAULT_INPUT, "found the symbol %s, expected 1, 2 or 3",
                       tt_quote(tt_span_of(symbol)).text);
    sqlite3_result_int64(call->context, (sqlite3_int64)tt_cells_holding(rules, &board, value));
    return true;
}

/* These may open the default database, so they are not truly innocuous. They stay marked so because
 * users' views depend on it. Do not mark a new function. */
static const sql_function functions[] = {
    {"clocks_solve", "clocks", give_solution, 1, .takes_notation = true, .is_innocuous = true},
    {"clocks_length", "clocks", give_length, 1, .takes_notation = true, .is_innocuous = true},
    {"clocks_apply", "clocks", give_state_after, 2, .takes_notation = true, .is_innocuous = true},
    {"rotation_solve", "rotation", give_solution, 1, .is_innocuous = true},
    {"rotation_length", "rotation", give_length, 1, .is_innocuous = true},
    {"rotation_symbol", "rotation", give_goal, 1, .is_innocuous = true},
    {"rotation_apply", "rotation", give_state_after, 2, .is_innocuous = true},
    {"rotation_pattern", "rotation", give_pattern, 2},
    {NULL},
};

static const sql_table_function solutions = {
    .name = "rotation_solutions",
    .puzzle = "rotation",
    .rows = &solution_rows,
    .columns = "moves TEXT, symbol INTEGER, rotation_solutions_board TEXT HIDDEN",
    .needs = "a board",
    .is_innocuous = true,
};

int register_tuned_names(connection *connection) {
    int result = register_functions(connection, functions);
    return result == SQLITE_OK ? register_table_function(connection, &solutions) : result;
}
