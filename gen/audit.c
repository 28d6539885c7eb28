/* Compares what the sqlite3 shell would show in a file with what the generator wrote there.
 * `verify` does so to find damage, and a rebuild to find what a user has added. */
#include "gen/generator.h"

#include <inttypes.h>
#include <stdio.h>

#include "db/store/sqlite.h"

typedef struct {
    const tt_store *store;
    const tt_content *content;
    sqlite3 *connection, *model; /* the file, and an empty database with our schema */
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
static bool start_audit(audit *audit, const char *schema) {
    const char *mode = tt_store_has_journal(audit->store, "-wal") ? "mode=ro" : "immutable=1";
    if (tt_sqlite_open(audit->store->real_path, mode, SQLITE_OPEN_READONLY, &audit->connection) !=
        SQLITE_OK)
        return fail_sqlite(audit);
    return (sqlite3_open(":memory:", &audit->model) == SQLITE_OK &&
            sqlite3_exec(audit->model, schema, NULL, NULL, NULL) == SQLITE_OK) ||
           tt_fail(audit->error, TT_FAULT_SYSTEM, "%s", sqlite3_errmsg(audit->model));
}

static void end_audit(const audit *audit) {
    sqlite3_close(audit->connection);
    sqlite3_close(audit->model);
}

static bool ask_model(const audit *audit, const char *sql, sqlite3_stmt **statement) {
    return sqlite3_prepare_v2(audit->model, sql, -1, statement, NULL) == SQLITE_OK ||
           tt_fail(audit->error, TT_FAULT_SYSTEM, "%s", sqlite3_errmsg(audit->model));
}

/* Takes the next character of SQL. Any run of white space and comments is taken as one space. */
static char take_sql_character(const char **sql) {
    const char *start = *sql;
    while (**sql == ' ' || **sql == '\n' || strncmp(*sql, "--", 2) == 0)
        *sql += **sql == '-' ? strcspn(*sql, "\n") : 1;
    if (*sql > start)
        return ' ';
    if (*start != '\0')
        ++*sql;
    return *start;
}

/* Comments may differ, so that a later release can improve them. */
static bool is_same_sql(const char *first, const char *second) {
    while (*first || *second)
        if (take_sql_character(&first) != take_sql_character(&second))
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
    sqlite3_stmt *objects = NULL;
    bool ok = ask_model(audit, "SELECT name, sql FROM sqlite_schema", &objects);
    while (ok && sqlite3_step(objects) == SQLITE_ROW)
        ok = check_definition(audit, column_text(objects, 0), column_text(objects, 1));
    sqlite3_finalize(objects);
    return ok;
}

static bool column_holds(sqlite3_stmt *select, int column, tt_span bytes) {
    size_t size = tt_span_size(bytes);
    const void *found = sqlite3_column_blob(select, column);
    return (size_t)sqlite3_column_bytes(select, column) == size &&
           (size == 0 || memcmp(found, bytes.start, size) == 0);
}

static bool column_holds_as_utf8(sqlite3_stmt *select, int column, tt_span bytes) {
    tt_builder text = tt_builder_on_heap();
    tt_add_as_utf8(&text, bytes);
    bool holds = !text.is_cut && column_holds(select, column, tt_built(&text));
    tt_builder_free(&text);
    return holds;
}

/* A rules file that is not all UTF-8 is stored in meta with U+FFFD for its stray bytes, or by older
 * generators as it is. Both are right. */
static bool column_matches(const tt_row *row, sqlite3_stmt *select, int column) {
    const tt_column *expected = &row->columns[column];
    if (sqlite3_column_type(select, column) != expected->type)
        return false;
    if (expected->type == SQLITE_INTEGER)
        return sqlite3_column_int64(select, column) == expected->integer;
    tt_span bytes = tt_column_bytes(row, column);
    return column_holds(select, column, bytes) ||
           (expected->type == SQLITE_TEXT && column_holds_as_utf8(select, column, bytes));
}

static tt_phrase key_of(const tt_row *row) {
    if (row->columns[0].type == SQLITE_TEXT)
        return tt_quote(tt_column_bytes(row, 0));
    return tt_phrase_of("%" PRId64, row->columns[0].integer);
}

static bool compare_rows(const audit *audit, const tt_row_source *table, sqlite3_stmt *select,
                         tt_row *row) {
    const tt_store *store = audit->store;
    tt_row_cursor cursor = {audit->content};
    int result = sqlite3_step(select);
    for (; tt_next_row(table, &cursor, row); result = sqlite3_step(select)) {
        if (!tt_builder_check(&row->bytes, audit->error))
            return false;
        if (result != SQLITE_ROW && result != SQLITE_DONE)
            return fail_sqlite(audit);
        if (result == SQLITE_DONE || !column_matches(row, select, 0))
            return tt_store_damaged(store, audit->error,
                                    "%s lacks the row for %s, or has an extra one before it",
                                    table->name, key_of(row).text);
        for (int column = 1; column < row->count; column++)
            if (!column_matches(row, select, column))
                return tt_store_damaged(store, audit->error, "%s.%s is wrong in the row for %s",
                                        table->name, sqlite3_column_name(select, column),
                                        key_of(row).text);
    }
    if (result == SQLITE_ROW)
        return tt_store_damaged(store, audit->error, "%s has an extra row for %s", table->name,
                                tt_quote(tt_span_of(column_text(select, 0))).text);
    return result == SQLITE_DONE || fail_sqlite(audit);
}

/* If the inner pages of a b-tree are damaged, a scan may give the right rows while lookups fail.
 * PRAGMA quick_check finds that. Unlike integrity_check, it skips the indexes that a user added. */
static bool check_tree(const audit *audit, const tt_row_source *table, sqlite3_stmt *check) {
    if (sqlite3_step(check) != SQLITE_ROW)
        return fail_sqlite(audit);
    return strcmp(column_text(check, 0), "ok") == 0 ||
           tt_store_damaged(audit->store, audit->error, "%s is malformed: %s", table->name,
                            column_text(check, 0));
}

/* Selects a table's rows in order. Users may add rows to meta under keys of their own, so of that
 * table it selects only the rows with the generator's keys. */
static bool select_rows(const audit *audit, const tt_row_source *table, tt_row *row,
                        sqlite3_stmt **select) {
    tt_builder sql = tt_builder_on_heap();
    tt_add_format(&sql, "SELECT * FROM %s", table->name);
    if (strcmp(table->name, "meta") == 0) {
        tt_add(&sql, " WHERE FALSE");
        for (tt_row_cursor cursor = {audit->content}; tt_next_row(table, &cursor, row);)
            tt_add_format(&sql, " OR key = '%.*s'", (int)row->columns[0].end, row->bytes.text);
    }
    tt_add_format(&sql, " ORDER BY %s", table->key);
    bool ok = tt_builder_check(&sql, audit->error) && prepare(audit, sql.text, select);
    tt_builder_free(&sql);
    return ok;
}

static bool check_table(const audit *audit, const tt_row_source *table) {
    sqlite3_stmt *select = NULL;
    sqlite3_stmt *check = NULL;
    tt_row row = {.bytes = tt_builder_on_heap()};
    bool ok = select_rows(audit, table, &row, &select) &&
              compare_rows(audit, table, select, &row) &&
              prepare(audit, tt_phrase_of("PRAGMA quick_check(%s)", table->name).text, &check) &&
              check_tree(audit, table, check);
    sqlite3_finalize(select);
    sqlite3_finalize(check);
    tt_builder_free(&row.bytes);
    return ok;
}

bool audit_tables(const tt_store *store, const tt_content *content, tt_error *error) {
    audit audit = {store, content, .error = error};
    bool ok = start_audit(&audit, content->schema) && check_definitions(&audit);
    for (const tt_row_source *table = content->tables; ok && table->name; table++)
        ok = check_table(&audit, table);
    end_audit(&audit);
    return ok;
}

/* `what` is a clause, such as: "mine" was added to it. */
static bool refuse_rebuild(const audit *audit, tt_phrase what) {
    tt_sentence problem = tt_sentence_of("needs rebuilding, but %s and would be lost", what.text);
    return tt_fail_with_advice(audit->error, &audit->store->location, problem.text,
                               "Keep a copy, and then rebuild it with", "--force");
}

/* `object` is at a row of the file's schema. `lookup` finds the same object in the model. */
static bool check_object_is_ours(const audit *audit, sqlite3_stmt *object, sqlite3_stmt *lookup) {
    tt_phrase name = tt_quote(tt_span_of(column_text(object, 0)));
    sqlite3_reset(lookup);
    sqlite3_bind_value(lookup, 1, sqlite3_column_value(object, 0));
    sqlite3_bind_value(lookup, 2, sqlite3_column_value(object, 1));
    if (sqlite3_step(lookup) != SQLITE_ROW)
        return refuse_rebuild(audit, tt_phrase_of("%s was added to it", name.text));
    return is_same_sql(column_text(object, 2), column_text(lookup, 0)) ||
           refuse_rebuild(audit, tt_phrase_of("a column of %s was added to it", name.text));
}

static bool check_objects_are_ours(const audit *audit) {
    sqlite3_stmt *objects = NULL;
    sqlite3_stmt *lookup = NULL;
    bool ok =
        prepare(audit, "SELECT name, type, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'",
                &objects) &&
        ask_model(audit, "SELECT sql FROM sqlite_schema WHERE name = ? AND type = ?", &lookup);
    while (ok && sqlite3_step(objects) == SQLITE_ROW)
        ok = check_object_is_ours(audit, objects, lookup);
    sqlite3_finalize(lookup);
    return sqlite3_finalize(objects) == SQLITE_OK ? ok : fail_sqlite(audit);
}

bool check_schema_is_ours(const tt_store *store, const char *schema, tt_error *error) {
    audit audit = {store, .error = error};
    bool ok = start_audit(&audit, schema) && check_objects_are_ours(&audit);
    end_audit(&audit);
    return ok;
}

/* Advances through the generator's rows to the one that `select` is at. Returns false if there is
 * none. Those that it passes were deleted from the file, so a rebuild loses nothing by them. */
static bool skip_to_same_row(const tt_row_source *table, tt_row_cursor *cursor, tt_row *row,
                             sqlite3_stmt *select) {
    while (tt_next_row(table, cursor, row) && !row->bytes.is_cut) {
        int column = 0;
        while (column < row->count && column_matches(row, select, column))
            column++;
        if (column == row->count)
            return true;
    }
    return false;
}

static bool check_rows_are_ours(const audit *audit, const tt_row_source *table) {
    sqlite3_stmt *select = NULL;
    tt_row row = {.bytes = tt_builder_on_heap()};
    tt_row_cursor cursor = {audit->content};
    bool ok = select_rows(audit, table, &row, &select);
    while (ok && sqlite3_step(select) == SQLITE_ROW) {
        if (skip_to_same_row(table, &cursor, &row, select))
            continue;
        tt_phrase key = tt_quote(tt_span_of(column_text(select, 0)));
        ok = tt_builder_check(&row.bytes, audit->error) &&
             refuse_rebuild(audit, tt_phrase_of("the row for %s in %s was added or changed",
                                                key.text, table->name));
    }
    tt_builder_free(&row.bytes);
    /* Rows on a damaged page are lost already, so they do not stop a rebuild. */
    int result = sqlite3_finalize(select);
    return result == SQLITE_OK || result == SQLITE_CORRUPT ? ok : fail_sqlite(audit);
}

static bool copy_meta(const audit *audit, const tt_draft *draft) {
    sqlite3_stmt *select = NULL;
    bool ok = prepare(audit, "SELECT key, value FROM meta", &select) &&
              tt_add_meta_rows(draft, select, audit->error);
    return sqlite3_finalize(select) == SQLITE_OK ? ok : fail_sqlite(audit);
}

static bool find_table(const audit *audit, const char *name, bool *exists) {
    tt_phrase sql = tt_phrase_of("SELECT count(*) FROM sqlite_schema WHERE name = '%s'", name);
    int64_t count = 0;
    int result = tt_sqlite_integer(audit->connection, sql.text, &count);
    *exists = count > 0;
    return result == SQLITE_OK || fail_sqlite(audit);
}

/* A table that the user dropped has nothing to lose. */
bool keep_additions(const tt_store *store, const tt_content *content, const tt_draft *draft,
                    tt_error *error) {
    audit audit = {store, content, .error = error};
    bool ok = start_audit(&audit, content->schema) && check_objects_are_ours(&audit);
    bool exists = false;
    for (const tt_row_source *table = content->tables; ok && table->name; table++)
        ok = find_table(&audit, table->name, &exists) &&
             (!exists || check_rows_are_ours(&audit, table));
    ok = ok && find_table(&audit, "meta", &exists) && (!exists || copy_meta(&audit, draft));
    end_audit(&audit);
    return ok;
}
