/* Table-valued functions of a state, declared as data. NULL in any argument gives no rows.
 *
 *     SELECT moves, goal FROM puzzle_solutions('coins', 'HTTHTTTHH');
 *
 * A table-valued function is a virtual table whose hidden columns take the arguments. Its columns
 * are, in order: those of its rows, the arguments, a key, and the row's number.
 *
 * For WHERE (...) OR (...), SQLite scans once for each side and drops the rows that it has seen
 * already. It would recognise them by rowid, but ours count from 1 for every state. So the table is
 * WITHOUT ROWID, with a key that no two rows share, and has ordinary columns named rowid and
 * _rowid_. It has none named oid, which would clash in a join with a user's own. */
#include "query/sql/extension.h"

#include <stdlib.h>

enum { MOST_ARGUMENTS = 2 };

typedef struct {
    sqlite3_vtab base;
    const sql_table_function *function;
    connection *connection;
} table;

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3_value *arguments[MOST_ARGUMENTS];
    bool has_row;
    sqlite3_int64 rowid;
    max_align_t scan[]; /* for the function's sql_rows */
} cursor;

static const sql_table_function *function_of(const sqlite3_vtab *base) {
    return ((const table *)base)->function;
}

static int argument_count(const sqlite3_vtab *base) {
    return function_of(base)->puzzle ? 1 : 2;
}

static int first_argument_column(const sqlite3_vtab *base) {
    return function_of(base)->rows->column_count;
}

static int key_column(const sqlite3_vtab *base) {
    return first_argument_column(base) + argument_count(base);
}

static int declare_columns(sqlite3 *host, const sql_table_function *function) {
    char sql[512];
    sqlite3_snprintf(sizeof sql, sql,
                     "CREATE TABLE x(%s, %s_key TEXT HIDDEN PRIMARY KEY, rowid INTEGER HIDDEN, "
                     "_rowid_ INTEGER HIDDEN) WITHOUT ROWID",
                     function->columns, function->name);
    return sqlite3_declare_vtab(host, sql);
}

static int connect_table(sqlite3 *host, void *pointer, int argc, const char *const *argv,
                         sqlite3_vtab **result, char **message) {
    (void)argc, (void)argv, (void)message;
    const binding *binding = pointer;
    const sql_table_function *function = binding->declaration;
    int code = declare_columns(host, function);
    if (code != SQLITE_OK)
        return code;
    if (function->is_innocuous)
        sqlite3_vtab_config(host, SQLITE_VTAB_INNOCUOUS);
    table *table = calloc(1, sizeof *table);
    if (!table)
        return SQLITE_NOMEM;
    table->function = function;
    table->connection = binding->connection;
    *result = &table->base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *table) {
    free(table);
    return SQLITE_OK;
}

static int fail(sqlite3_vtab *table, tt_sentence message) {
    sqlite3_free(table->zErrMsg);
    table->zErrMsg = sqlite3_mprintf("%s", message.text);
    return SQLITE_ERROR;
}

/* The constraint that gives a column its value: a usable one if there is one, else any, else -1. */
static int find_constraint(const sqlite3_index_info *plan, int column) {
    int found = -1;
    for (int i = 0; i < plan->nConstraint; i++) {
        const struct sqlite3_index_constraint *constraint = &plan->aConstraint[i];
        if (constraint->iColumn == column && constraint->op == SQLITE_INDEX_CONSTRAINT_EQ &&
            (found < 0 || !plan->aConstraint[found].usable))
            found = i;
    }
    return found;
}

/* Returning SQLITE_CONSTRAINT asks for another join order. The planner also tries each side of an
 * OR alone, without the arguments. Such a plan gets a huge cost, and fails only if it is run. */
static int choose_plan(sqlite3_vtab *table, sqlite3_index_info *plan) {
    /* SQLite takes an extra argument as a value for the next hidden column, which is the key. */
    if (find_constraint(plan, key_column(table)) >= 0)
        return fail(table, tt_sentence_of("too many arguments on %s()", function_of(table)->name));
    int constraints[MOST_ARGUMENTS];
    int count = argument_count(table);
    plan->estimatedCost = 1e99;
    for (int i = 0; i < count; i++) {
        constraints[i] = find_constraint(plan, first_argument_column(table) + i);
        if (constraints[i] < 0)
            return SQLITE_OK;
    }
    for (int i = 0; i < count; i++) {
        if (!plan->aConstraint[constraints[i]].usable)
            return SQLITE_CONSTRAINT;
        plan->aConstraintUsage[constraints[i]].argvIndex = i + 1;
        plan->aConstraintUsage[constraints[i]].omit = 1;
    }
    plan->estimatedCost = 10;
    plan->estimatedRows = 4;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *table, sqlite3_vtab_cursor **result) {
    cursor *cursor = calloc(1, sizeof *cursor + function_of(table)->rows->scan_size);
    if (!cursor)
        return SQLITE_NOMEM;
    *result = &cursor->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    cursor *self = (cursor *)base;
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        sqlite3_value_free(self->arguments[i]);
    free(self);
    return SQLITE_OK;
}

static int fail_in_scan(cursor *self, const tt_error *error) {
    sqlite3_vtab *table = self->base.pVtab;
    sqlite3_value *state = self->arguments[argument_count(table) - 1];
    return fail(table, describe_failure(function_of(table)->name, state, error));
}

static int next_row(sqlite3_vtab_cursor *base) {
    cursor *self = (cursor *)base;
    const sql_rows *rows = function_of(base->pVtab)->rows;
    tt_error error;
    self->rowid++;
    return rows->next(self->scan, &self->has_row, &error) ? SQLITE_OK : fail_in_scan(self, &error);
}

static bool start_rows(cursor *self, sqlite3_value **values, tt_error *error) {
    connection *connection = ((table *)self->base.pVtab)->connection;
    const sql_table_function *function = function_of(self->base.pVtab);
    const char *puzzle = function->puzzle;
    if (!puzzle && !value_string(*values++, &puzzle, error))
        return false;
    tt_table *table = tt_open_puzzle(&connection->catalog, puzzle, error);
    if (!table)
        return false;
    tt_reader_options options = tt_plain_options(table, NULL, NULL);
    tt_span text;
    tt_state state;
    return value_text(*values, &text, error) && tt_read_one(&options, text, &state, error) &&
           function->rows->start(self->scan, table, &state, error);
}

static int start_scan(sqlite3_vtab_cursor *base, int plan_number, const char *plan_name, int count,
                      sqlite3_value **values) {
    (void)plan_number, (void)plan_name;
    cursor *self = (cursor *)base;
    const sql_table_function *function = function_of(base->pVtab);
    if (count == 0)
        return fail(base->pVtab, tt_sentence_of("%s needs %s", function->name, function->needs));
    self->has_row = false;
    self->rowid = 0;
    for (int i = 0; i < count; i++) {
        if (sqlite3_value_type(values[i]) == SQLITE_NULL)
            return SQLITE_OK;
        sqlite3_value_free(self->arguments[i]);
        self->arguments[i] = sqlite3_value_dup(values[i]);
        if (!self->arguments[i])
            return SQLITE_NOMEM;
    }
    tt_error error;
    return start_rows(self, values, &error) ? next_row(base) : fail_in_scan(self, &error);
}

static int is_at_end(sqlite3_vtab_cursor *base) {
    return !((cursor *)base)->has_row;
}

/* The row's number and the arguments, as in "1 eight 1234x5786". Only the last can hold a space. */
static void give_key(const cursor *self, sqlite3_context *context) {
    sqlite3_str *key = sqlite3_str_new(NULL);
    sqlite3_str_appendf(key, "%lld", self->rowid);
    for (int i = 0; i < argument_count(self->base.pVtab); i++)
        sqlite3_str_appendf(key, " %s", sqlite3_value_text(self->arguments[i]));
    char *text = sqlite3_str_finish(key);
    if (text)
        sqlite3_result_text(context, text, -1, sqlite3_free);
    else
        sqlite3_result_error_nomem(context);
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    const cursor *self = (cursor *)base;
    int first_argument = first_argument_column(base->pVtab);
    int key = key_column(base->pVtab);
    if (column < first_argument)
        function_of(base->pVtab)->rows->give_column(self->scan, column, context);
    else if (column < key)
        sqlite3_result_value(context, self->arguments[column - first_argument]);
    else if (column == key)
        give_key(self, context);
    else
        sqlite3_result_int64(context, self->rowid);
    return SQLITE_OK;
}

int register_table_function(connection *connection, const sql_table_function *function) {
    static const sqlite3_module module = {
        .xConnect = connect_table,
        .xBestIndex = choose_plan,
        .xDisconnect = disconnect_table,
        .xOpen = open_cursor,
        .xClose = close_cursor,
        .xFilter = start_scan,
        .xNext = next_row,
        .xEof = is_at_end,
        .xColumn = give_column,
    };
    binding *bound = new_binding(connection, function);
    if (!bound)
        return SQLITE_NOMEM;
    return sqlite3_create_module_v2(connection->catalog.host, function->name, &module, bound,
                                    free_binding);
}
