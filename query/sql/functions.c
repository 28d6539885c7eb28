/* The scalar functions, declared as data. NULL in any argument gives NULL. */
#include "query/sql/extension.h"

static bool solve(const sql_call *call, tt_solution *solution, tt_error *error) {
    tt_state state;
    return tt_open_table(call->catalog, call->table, error) &&
           tt_read_one(&call->options, call->state, &state, error) &&
           tt_table_solve(call->table, &state, solution, error);
}

bool give_solution(const sql_call *call, tt_error *error) {
    tt_solution solution;
    if (!solve(call, &solution, error))
        return false;
    if (solution.outcome == TT_SOLVED)
        give_moves(call->context, call->table->rules, &solution);
    return true;
}

static bool give_number(const sql_call *call, bool is_goal, tt_error *error) {
    tt_solution solution;
    if (!solve(call, &solution, error))
        return false;
    if (solution.outcome == TT_SOLVED)
        sqlite3_result_int(call->context, is_goal ? solution.goal + 1 : solution.length);
    return true;
}

bool give_length(const sql_call *call, tt_error *error) {
    return give_number(call, false, error);
}

bool give_goal(const sql_call *call, tt_error *error) {
    return give_number(call, true, error);
}

bool give_state_after(const sql_call *call, tt_error *error) {
    const char *moves = NULL;
    tt_state state;
    if (!value_string(call->rest[0], &moves, error) ||
        !tt_apply_text(call->table, &call->options, call->state, moves, &state, error))
        return false;
    give_state(call->context, call->table->rules, call->options.notation, &state);
    return true;
}

static bool evaluate(sqlite3_context *context, const binding *binding, int count,
                     sqlite3_value **values, tt_error *error) {
    const sql_function *function = binding->declaration;
    sql_call call = {context, &binding->connection->catalog, function->puzzle};
    const char *notation = NULL;
    if (count > function->arguments && !value_string(values[count - 1], &notation, error))
        return false;
    if (!call.puzzle && !value_string(*values++, &call.puzzle, error))
        return false;
    if (!value_text(*values, &call.state, error))
        return false;
    call.rest = values + 1;
    call.table = tt_find_puzzle(call.catalog, call.puzzle, error);
    if (!call.table)
        return false;
    call.options = tt_plain_options(call.table, NULL, NULL);
    return tt_find_notation(call.table->rules, notation, &call.options.notation, error) &&
           function->give(&call, error);
}

static void call_function(sqlite3_context *context, int count, sqlite3_value **values) {
    for (int i = 0; i < count; i++)
        if (sqlite3_value_type(values[i]) == SQLITE_NULL)
            return;
    const binding *binding = sqlite3_user_data(context);
    tt_error error;
    if (evaluate(context, binding, count, values, &error))
        return;
    const sql_function *function = binding->declaration;
    tt_sentence message =
        describe_failure(function->name, values[function->puzzle ? 0 : 1], &error);
    sqlite3_result_error(context, message.text, -1);
}

static int register_function(connection *connection, const sql_function *function, int arguments) {
    binding *bound = new_binding(connection, function);
    if (!bound)
        return SQLITE_NOMEM;
    int flags =
        SQLITE_UTF8 | SQLITE_DETERMINISTIC | (function->is_innocuous ? SQLITE_INNOCUOUS : 0);
    return sqlite3_create_function_v2(connection->catalog.host, function->name, arguments, flags,
                                      bound, call_function, NULL, NULL, free_binding);
}

int register_functions(connection *connection, const sql_function *functions) {
    int result = SQLITE_OK;
    for (const sql_function *function = functions; result == SQLITE_OK && function->name;
         function++) {
        result = register_function(connection, function, function->arguments);
        if (result == SQLITE_OK && function->takes_notation)
            result = register_function(connection, function, function->arguments + 1);
    }
    return result;
}
