/* The scalar functions: clocks_solve(state), rotation_apply(board, moves) and the rest. */
#include <stdlib.h>

#include "query/lib/textual.h"
#include "query/sql/extension.h"

typedef enum { GIVES_MOVES, GIVES_LENGTH, GIVES_SYMBOL, GIVES_STATE } result_kind;

typedef struct {
    const char *name;
    const tt_solver *solver;
    int arguments; /* not counting the notation, which a puzzle with several may take last */
    result_kind gives;
} function;

static const function functions[] = {
    {"clocks_solve", &tt_clocks_solver, 1, GIVES_MOVES},
    {"clocks_length", &tt_clocks_solver, 1, GIVES_LENGTH},
    {"clocks_apply", &tt_clocks_solver, 2, GIVES_STATE},
    {"rotation_solve", &tt_rotation_solver, 1, GIVES_MOVES},
    {"rotation_length", &tt_rotation_solver, 1, GIVES_LENGTH},
    {"rotation_symbol", &tt_rotation_solver, 1, GIVES_SYMBOL},
    {"rotation_apply", &tt_rotation_solver, 2, GIVES_STATE},
};

enum { MOST_ARGUMENTS = 3 };

typedef struct {
    const function *function;
    extension *extension;
} binding;

static bool give_answer(sqlite3_context *context, const binding *binding,
                        const tt_reader_options *options, tt_span text, tt_error *error) {
    const function *function = binding->function;
    tt_store *store = extension_store(binding->extension, error);
    tt_state state;
    tt_solution solution;
    if (!store || !tt_read_one(options, text, &state, error) ||
        !function->solver->solve(store, &state, &solution, error))
        return false;
    if (function->gives == GIVES_MOVES) {
        char moves[TT_TEXT_SIZE];
        char *end = tt_format_moves(moves, options->rules, &solution);
        sqlite3_result_text(context, moves, (int)(end - moves), SQLITE_TRANSIENT);
    } else {
        sqlite3_result_int(context,
                           function->gives == GIVES_LENGTH ? solution.length : solution.symbol);
    }
    return true;
}

static bool evaluate(sqlite3_context *context, const binding *binding, int count,
                     sqlite3_value **values, tt_error *error) {
    const function *function = binding->function;
    tt_span texts[MOST_ARGUMENTS] = {{0}};
    for (int i = 0; i < count; i++) {
        if (!value_text(values[i], &texts[i], error))
            return false;
        if (i > 0 && strlen(texts[i].start) != tt_span_size(texts[i]))
            return tt_fail(error, TT_FAULT_INPUT, "found a NUL character, expected text");
    }
    tt_reader_options options = {.rules = function->solver->rules};
    if (!tt_find_notation(options.rules, texts[function->arguments].start, &options.notation,
                          error))
        return false;
    if (function->gives != GIVES_STATE)
        return give_answer(context, binding, &options, texts[0], error);

    char result[TT_TEXT_SIZE];
    if (!tt_apply_text(&options, texts[0], texts[1].start, result, error))
        return false;
    sqlite3_result_text(context, result, -1, SQLITE_TRANSIENT);
    return true;
}

static void call(sqlite3_context *context, int count, sqlite3_value **values) {
    for (int i = 0; i < count; i++)
        if (sqlite3_value_type(values[i]) == SQLITE_NULL)
            return;
    const binding *binding = sqlite3_user_data(context);
    tt_error error;
    if (evaluate(context, binding, count, values, &error))
        return;
    char message[TT_MESSAGE_SIZE];
    describe_failure(message, binding->function->name, values[0], &error);
    sqlite3_result_error(context, message, -1);
}

static void free_binding(void *pointer) {
    binding *binding = pointer;
    release_extension(binding->extension);
    free(binding);
}

static int register_function(extension *extension, const function *function, int arguments) {
    binding *bound = malloc(sizeof *bound);
    if (!bound)
        return SQLITE_NOMEM;
    *bound = (binding){function, retain_extension(extension)};
    return sqlite3_create_function_v2(extension->host, function->name, arguments,
                                      SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, bound,
                                      call, NULL, NULL, free_binding);
}

int register_functions(extension *extension) {
    int result = SQLITE_OK;
    for (size_t i = 0; result == SQLITE_OK && i < TT_COUNT(functions); i++) {
        const function *function = &functions[i];
        result = register_function(extension, function, function->arguments);
        if (result == SQLITE_OK && function->solver->rules->notation_count > 1)
            result = register_function(extension, function, function->arguments + 1);
    }
    return result;
}
