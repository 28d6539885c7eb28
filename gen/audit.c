#include "gen/audit.h"

#include <inttypes.h>
#include <stdio.h>

#include "db/store/rows.h"
#include "db/store/sqlite.h"

typedef struct {
    const tt_store *store;
    sqlite3 *connection;
    tt_error *error;
} audit;

static bool fail_sqlite(const audit *audit) {
    tt_store_set_sqlite_error(audit->store, audit->connection, audit->error);
    return false;
}

static bool prepare(const audit *audit, const char *sql, sqlite3_stmt **statement) {
    return sqlite3_prepare_v2(audit->connection, sql, -1, statement, NULL) == SQLITE_OK ||
           fail_sqlite(audit);
}

static const char *column_text(sqlite3_stmt *statement, int column) {
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return text ? text : "NULL";
}

/* Rows edited in WAL mode may still be in the log, which an immutable connection would not see. */
static int connect_as_a_user(const tt_store *store, sqlite3 **connection) {
    const char *mode = tt_store_has_journal(store, "-wal") ? "mode=ro" : "immutable=1";
    return tt_sqlite_open(store->real_path, mode, SQLITE_OPEN_READONLY, connection);
}

/* Takes a character of SQL, where any run of white space and comments is one space. */
static char take_significant(const char **sql) {
    const char *start = *sql;
    for (*sql += strspn(*sql, " \n"); strncmp(*sql, "--", 2) == 0; *sql += strspn(*sql, " \n"))
        *sql += strcspn(*sql, "\n");
    if (*sql > start)
        return ' ';
    *sql += *start != '\0';
    return *start;
}

/* Comments may differ, so that a later release can improve them. */
static bool is_same_sql(const char *first, const char *second) {
    while (*first || *second)
        if (take_significant(&first) != take_significant(&second))
            return false;
    return true;
}

static bool check_definition(const audit *audit, const char *name, const char *definition) {
    sqlite3_stmt *select = NULL;
    if (!prepare(audit, "SELECT sql FROM sqlite_schema WHERE name = ? AND type <> 'trigger'",
                 &select))
        return false;
    sqlite3_bind_text(select, 1, name, -1, SQLITE_STATIC);
    bool same =
        sqlite3_step(select) == SQLITE_ROW && is_same_sql(column_text(select, 0), definition);
    if (sqlite3_finalize(select) != SQLITE_OK)
        return fail_sqlite(audit);
    return same || tt_store_damaged(audit->store, audit->error,
                                    "%s is missing or has been redefined", name);
}

static bool check_definitions(const audit *audit) {
    sqlite3 *model = NULL;
    sqlite3_stmt *objects = NULL;
    bool ok = sqlite3_open(":memory:", &model) == SQLITE_OK &&
              sqlite3_exec(model, tt_schema, NULL, NULL, NULL) == SQLITE_OK &&
              sqlite3_prepare_v2(model, "SELECT name, sql FROM sqlite_schema", -1, &objects,
                                 NULL) == SQLITE_OK;
    if (!ok)
        tt_set_error(audit->error, TT_FAULT_SYSTEM, "%s", sqlite3_errmsg(model));
    while (ok && sqlite3_step(objects) == SQLITE_ROW)
        ok = check_definition(audit, column_text(objects, 0), column_text(objects, 1));
    sqlite3_finalize(objects);
    sqlite3_close(model);
    return ok;
}

static bool field_matches(const tt_field *field, sqlite3_stmt *select, int column) {
    if (sqlite3_column_type(select, column) != field->type)
        return false;
    if (field->type == SQLITE_INTEGER)
        return sqlite3_column_int64(select, column) == field->integer;
    const void *bytes = sqlite3_column_blob(select, column);
    return (size_t)sqlite3_column_bytes(select, column) == field->size &&
           (field->size == 0 || memcmp(bytes, field->bytes, field->size) == 0);
}

static tt_phrase key_of(const tt_row *row) {
    const tt_field *key = &row->fields[0];
    if (key->type == SQLITE_TEXT)
        return tt_quote((tt_span){key->bytes, (const char *)key->bytes + key->size});
    tt_phrase number;
    snprintf(number.text, sizeof number.text, "%" PRId64, key->integer);
    return number;
}

static bool compare_rows(const audit *audit, const tt_table *table, sqlite3_stmt *select) {
    const tt_store *store = audit->store;
    tt_row_cursor cursor = {.index = &store->index, .ranker = &store->ranker};
    tt_row row;
    int result = sqlite3_step(select);
    for (; tt_next_row(table, &cursor, &row); result = sqlite3_step(select)) {
        if (result != SQLITE_ROW && result != SQLITE_DONE)
            return fail_sqlite(audit);
        if (result == SQLITE_DONE || !field_matches(&row.fields[0], select, 0))
            return tt_store_damaged(store, audit->error,
                                    "%s lacks the row for %s, or has an extra one before it",
                                    table->name, key_of(&row).text);
        for (int column = 1; column < row.count; column++)
            if (!field_matches(&row.fields[column], select, column))
                return tt_store_damaged(store, audit->error, "%s.%s is wrong in the row for %s",
                                        table->name, sqlite3_column_name(select, column),
                                        key_of(&row).text);
    }
    if (result == SQLITE_ROW)
        return tt_store_damaged(store, audit->error, "%s has an extra row for %s", table->name,
                                tt_quote(tt_span_of(column_text(select, 0))).text);
    return result == SQLITE_DONE || fail_sqlite(audit);
}

/* A scan can look right while the tree above it sends lookups astray. The quick check sees
 * that, and does not look into indexes that a user added. */
static bool check_tree(const audit *audit, const tt_table *table, sqlite3_stmt *check) {
    if (sqlite3_step(check) != SQLITE_ROW)
        return fail_sqlite(audit);
    return strcmp(column_text(check, 0), "ok") == 0 ||
           tt_store_damaged(audit->store, audit->error, "%s is malformed: %s", table->name,
                            column_text(check, 0));
}

static bool check_table(const audit *audit, const tt_table *table) {
    char select_sql[128];
    char check_sql[128];
    snprintf(select_sql, sizeof select_sql, "SELECT * FROM %s ORDER BY %s", table->name,
             table->key);
    snprintf(check_sql, sizeof check_sql, "PRAGMA quick_check(%s)", table->name);
    sqlite3_stmt *select = NULL;
    sqlite3_stmt *check = NULL;
    bool ok = prepare(audit, select_sql, &select) && compare_rows(audit, table, select) &&
              prepare(audit, check_sql, &check) && check_tree(audit, table, check);
    sqlite3_finalize(select);
    sqlite3_finalize(check);
    return ok;
}

bool audit_tables(tt_store *store, tt_error *error) {
    audit audit = {.store = store, .error = error};
    bool ok = connect_as_a_user(store, &audit.connection) == SQLITE_OK ? check_definitions(&audit)
                                                                       : fail_sqlite(&audit);
    for (const tt_table *table = tt_tables; ok && table->name; table++)
        ok = check_table(&audit, table);
    sqlite3_close(audit.connection);
    return ok;
}
