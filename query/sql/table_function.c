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
    binding binding;
    int first_argument, key; /* columns */
} table;

typedef struct {
    sqlite3_vtab_cursor base;
    table *table;
    sqlite3_value *arguments[MOST_ARGUMENTS];
    bool has_row;
    sql_scan scan;
} cursor;

static int connect_table(sqlite3 *host, void *pointer, int argc, const char *const *argv,
                         sqlite3_vtab **result, char **message) {
    (void)argc, (void)argv, (void)message;
    const binding *binding = pointer;
    const sql_function *function = binding->function;
    tt_sentence sql =
        tt_sentence_of("CREATE TABLE x(%s, %s_key TEXT HIDDEN PRIMARY KEY, rowid INTEGER HIDDEN, "
                       "_rowid_ INTEGER HIDDEN) WITHOUT ROWID",
                       function->columns, function->name);
    int code = sqlite3_declare_vtab(host, sql.text);
    if (code != SQLITE_OK)
        return code;
    if (function->is_innocuous)
        sqlite3_vtab_config(host, SQLITE_VTAB_INNOCUOUS);
    table *self = malloc(sizeof *self);
    if (!self)
        return SQLITE_NOMEM;
    int columns = function->rows->column_count;
    *self = (table){.binding = *binding, columns, columns + (function->puzzle ? 1 : 2)};
    *result = &self->base;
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
static int choose_plan(sqlite3_vtab *base, sqlite3_index_info *plan) {
    const table *self = (table *)base;
    /* SQLite takes an extra argument as a value for the next hidden column, which is the key. */
    if (find_constraint(plan, self->key) >= 0)
        return fail(base,
                    tt_sentence_of("too many arguments on %s()", self->binding.function->name));
    int constraints[MOST_ARGUMENTS];
    int count = self->key - self->first_argument;
    plan->estimatedCost = 1e99;
    for (int i = 0; i < count; i++) {
        constraints[i] = find_constraint(plan, self->first_argument + i);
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

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **result) {
    cursor *self = calloc(1, sizeof *self);
    if (!self)
        return SQLITE_NOMEM;
    self->table = (table *)base;
    *result = &self->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    cursor *self = (cursor *)base;
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        sqlite3_value_free(self->arguments[i]);
    free(self);
    return SQLITE_OK;
}

static int next_row(sqlite3_vtab_cursor *base) {
    cursor *self = (cursor *)base;
    const sql_function *function = self->table->binding.function;
    tt_error error;
    self->scan.row++;
    if (function->rows->find(&self->scan, &self->has_row, &error))
        return SQLITE_OK;
    return fail(base->pVtab, describe_failure(function, self->arguments, &error));
}

static int start_scan(sqlite3_vtab_cursor *base, int plan_number, const char *plan_name, int count,
                      sqlite3_value **values) {
    (void)plan_number, (void)plan_name;
    cursor *self = (cursor *)base;
    const sql_function *function = self->table->binding.function;
    if (count == 0)
        return fail(base->pVtab, tt_sentence_of("%s needs %s", function->name, function->needs));
    self->has_row = false;
    for (int i = 0; i < count; i++) {
        if (sqlite3_value_type(values[i]) == SQLITE_NULL)
            return SQLITE_OK;
        sqlite3_value_free(self->arguments[i]);
        self->arguments[i] = sqlite3_value_dup(values[i]);
        if (!self->arguments[i])
            return SQLITE_NOMEM;
    }
    sql_call call = {&self->table->binding};
    tt_error error;
    if (!read_arguments(&call, values, &error))
        return fail(base->pVtab, describe_failure(function, self->arguments, &error));
    self->scan.table = call.table;
    self->scan.state = call.state;
    self->scan.row = 0;
    return next_row(base);
}

static int is_at_end(sqlite3_vtab_cursor *base) {
    return !((cursor *)base)->has_row;
}

/* The row's number and the arguments, as in "1 eight 1234x5786". Only the last can hold a space. */
static void give_key(const cursor *self, sqlite3_context *context) {
    sqlite3_str *key = sqlite3_str_new(NULL);
    sqlite3_str_appendf(key, "%lld", self->scan.row);
    for (int i = 0; i < MOST_ARGUMENTS && self->arguments[i]; i++)
        sqlite3_str_appendf(key, " %s", sqlite3_value_text(self->arguments[i]));
    char *text = sqlite3_str_finish(key);
    if (text)
        sqlite3_result_text(context, text, -1, sqlite3_free);
    else
        sqlite3_result_error_nomem(context);
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    const cursor *self = (cursor *)base;
    const table *table = self->table;
    if (column < table->first_argument)
        table->binding.function->rows->give_column(&self->scan, column, context);
    else if (column < table->key)
        sqlite3_result_value(context, self->arguments[column - table->first_argument]);
    else if (column == table->key)
        give_key(self, context);
    else
        sqlite3_result_int64(context, self->scan.row);
    return SQLITE_OK;
}

const sqlite3_module table_function_module = {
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
