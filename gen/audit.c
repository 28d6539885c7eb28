/* Compares what the sqlite3 shell would show in a file with what the generator wrote there.
 * `verify` does so to find damage, and a rebuild to find what a user has added. */
#include "gen/generator.h"

#include <inttypes.h>

typedef struct {
    const tt_store *store;
    sqlite3 *file, *model; /* the second is an empty database with our schema */
    tt_error *error;
} audit;

static bool fail_sqlite(const audit *audit, sqlite3 *connection) {
    return tt_store_fail_sqlite(audit->store, connection, audit->error);
}

static bool prepare(const audit *audit, sqlite3 *connection, const char *sql,
                    sqlite3_stmt **statement) {
    return sqlite3_prepare_v2(connection, sql, -1, statement, NULL) == SQLITE_OK ||
           fail_sqlite(audit, connection);
}

static const char *column_text(sqlite3_stmt *statement, int column) {
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return text ? text : "NULL";
}

/* Rows edited in WAL mode may still be in the log, which an immutable connection would not see. */
static bool start_audit(audit *audit, const char *schema) {
    const char *mode = tt_store_has_journal(audit->store, "-wal") ? "mode=ro" : "immutable=1";
    if (tt_sqlite_open(audit->store->real_path, mode, SQLITE_OPEN_READONLY, &audit->file) !=
        SQLITE_OK)
        return fail_sqlite(audit, audit->file);
    return (sqlite3_open(":memory:", &audit->model) == SQLITE_OK &&
            sqlite3_exec(audit->model, schema, NULL, NULL, NULL) == SQLITE_OK) ||
           tt_fail(audit->error, TT_FAULT_SYSTEM, "%s", sqlite3_errmsg(audit->model));
}

static void end_audit(const audit *audit) {
    sqlite3_close(audit->file);
    sqlite3_close(audit->model);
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

typedef struct {
    enum { NO_DIFFERENCE, MISSING, REDEFINED } kind;
    tt_phrase name;
} difference;

/* Finds a table, view, index or trigger of `first` that `second` lacks or defines otherwise. */
static bool compare_schemas(const audit *audit, sqlite3 *first, sqlite3 *second,
                            difference *found) {
    sqlite3_stmt *objects = NULL;
    sqlite3_stmt *lookup = NULL;
    bool ok = prepare(audit, first,
                      "SELECT name, type, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'",
                      &objects) &&
              prepare(audit, second, "SELECT sql FROM sqlite_schema WHERE name = ? AND type = ?",
                      &lookup);
    while (ok && found->kind == NO_DIFFERENCE && sqlite3_step(objects) == SQLITE_ROW) {
        found->name = tt_phrase_of("%s", column_text(objects, 0));
        sqlite3_bind_value(lookup, 1, sqlite3_column_value(objects, 0));
        sqlite3_bind_value(lookup, 2, sqlite3_column_value(objects, 1));
        if (sqlite3_step(lookup) != SQLITE_ROW)
            found->kind = MISSING;
        else if (!is_same_sql(column_text(objects, 2), column_text(lookup, 0)))
            found->kind = REDEFINED;
        ok = sqlite3_reset(lookup) == SQLITE_OK || fail_sqlite(audit, second);
    }
    sqlite3_finalize(lookup);
    return sqlite3_finalize(objects) == SQLITE_OK ? ok : fail_sqlite(audit, first);
}

static bool column_holds(sqlite3_stmt *select, int column, tt_span bytes) {
    size_t size = tt_span_size(bytes);
    const void *found = sqlite3_column_blob(select, column);
    return (size_t)sqlite3_column_bytes(select, column) == size &&
           (size == 0 || memcmp(found, bytes.start, size) == 0);
}

static bool column_matches(const tt_row *row, sqlite3_stmt *select, int column) {
    const tt_column *expected = &row->columns[column];
    if (sqlite3_column_type(select, column) != expected->type)
        return false;
    if (expected->type == SQLITE_INTEGER)
        return sqlite3_column_int64(select, column) == expected->integer;
    if (expected->type == SQLITE_FLOAT)
        return sqlite3_column_double(select, column) == expected->real;
    return column_holds(select, column, tt_column_bytes(row, column));
}

/* A rules file that is not all UTF-8 is stored in meta with U+FFFD for its stray bytes, or by older
 * generators as it is. Both are right. */
static bool holds_exact_rules(const tt_rules *rules, sqlite3_stmt *meta) {
    return rules && strcmp(column_text(meta, 0), "rules") == 0 &&
           sqlite3_column_type(meta, 1) == SQLITE_TEXT &&
           column_holds(meta, 1, tt_span_of(rules->source));
}

static tt_phrase key_of(const tt_row *row) {
    if (row->columns[0].type == SQLITE_TEXT)
        return tt_quote(tt_column_bytes(row, 0));
    return tt_phrase_of("%" PRId64, row->columns[0].integer);
}

/* Users may add rows to meta under keys of their own, so there it passes over any such row. */
static bool compare_rows(const audit *audit, const tt_row_source *table, tt_row_cursor cursor,
                         sqlite3_stmt *select, tt_row *row) {
    const tt_store *store = audit->store;
    bool is_meta = strcmp(table->name, "meta") == 0;
    int result = sqlite3_step(select);
    for (; tt_next_row(table, &cursor, row); result = sqlite3_step(select)) {
        if (!tt_builder_check(&row->bytes, audit->error))
            return false;
        while (is_meta && result == SQLITE_ROW && !column_matches(row, select, 0))
            result = sqlite3_step(select);
        if (result != SQLITE_ROW && result != SQLITE_DONE)
            return fail_sqlite(audit, audit->file);
        if (result == SQLITE_DONE || !column_matches(row, select, 0))
            return tt_store_damaged(store, audit->error,
                                    "%s lacks the row for %s, or has an extra one before it",
                                    table->name, key_of(row).text);
        for (int column = 1; column < row->count; column++)
            if (!column_matches(row, select, column) &&
                !(is_meta && holds_exact_rules(cursor.content->rules, select)))
                return tt_store_damaged(store, audit->error, "%s.%s is wrong in the row for %s",
                                        table->name, sqlite3_column_name(select, column),
                                        key_of(row).text);
    }
    if (result == SQLITE_ROW && !is_meta)
        return tt_store_damaged(store, audit->error, "%s has an extra row for %s", table->name,
                                tt_quote(tt_span_of(column_text(select, 0))).text);
    return result == SQLITE_ROW || result == SQLITE_DONE || fail_sqlite(audit, audit->file);
}

/* If the inner pages of a b-tree are damaged, a scan may give the right rows while lookups fail.
 * PRAGMA quick_check finds that. Unlike integrity_check, it skips the indexes that a user added. */
static bool check_tree(const audit *audit, const tt_row_source *table, sqlite3_stmt *check) {
    if (sqlite3_step(check) != SQLITE_ROW)
        return fail_sqlite(audit, audit->file);
    return strcmp(column_text(check, 0), "ok") == 0 ||
           tt_store_damaged(audit->store, audit->error, "%s is malformed: %s", table->name,
                            column_text(check, 0));
}

static bool check_table(const audit *audit, const tt_content *content, const tt_row_source *table) {
    tt_phrase rows_sql = tt_phrase_of("SELECT * FROM %s ORDER BY %s", table->name, table->key);
    tt_phrase check_sql = tt_phrase_of("PRAGMA quick_check(%s)", table->name);
    sqlite3_stmt *select = NULL;
    sqlite3_stmt *check = NULL;
    tt_row row = {.bytes = tt_builder_on_heap()};
    bool ok = prepare(audit, audit->file, rows_sql.text, &select) &&
              compare_rows(audit, table, (tt_row_cursor){content}, select, &row) &&
              prepare(audit, audit->file, check_sql.text, &check) &&
              check_tree(audit, table, check);
    sqlite3_finalize(select);
    sqlite3_finalize(check);
    tt_builder_free(&row.bytes);
    return ok;
}

bool audit_tables(const tt_store *store, const tt_content *content, tt_error *error) {
    audit audit = {store, .error = error};
    difference lost = {NO_DIFFERENCE};
    bool ok =
        start_audit(&audit, content->schema) &&
        compare_schemas(&audit, audit.model, audit.file, &lost) &&
        (lost.kind == NO_DIFFERENCE ||
         tt_store_damaged(store, error, "%s is missing or has been redefined", lost.name.text));
    for (const tt_row_source *table = content->tables; ok && table->name; table++)
        ok = check_table(&audit, content, table);
    end_audit(&audit);
    return ok;
}

/* `part` is "" for a whole table or view, or else such as "a row of ". */
static bool refuse_rebuild(const audit *audit, const char *part, const char *name) {
    tt_sentence problem =
        tt_sentence_of("needs rebuilding, but %s%s was added to it and would be lost", part,
                       tt_quote(tt_span_of(name)).text);
    return tt_fail_with_advice(audit->error, &audit->store->location, problem.text,
                               "Keep a copy, and then rebuild it with", "--force");
}

/* A table that was dropped, or is malformed, has nothing left to lose. */
static bool check_is_read_or_gone(const audit *audit, int result) {
    return result == SQLITE_OK || result == SQLITE_ERROR || result == SQLITE_CORRUPT ||
           fail_sqlite(audit, audit->file);
}

static bool check_no_row_was_added(const audit *audit, const table_size *table) {
    tt_phrase sql = tt_phrase_of("SELECT count(*) FROM %s", table->name);
    int64_t rows = 0;
    return check_is_read_or_gone(audit, tt_sqlite_integer(audit->file, sql.text, &rows)) &&
           ((uint64_t)rows <= table->rows || refuse_rebuild(audit, "a row of ", table->name));
}

static bool copy_meta(const audit *audit, const tt_draft *draft) {
    sqlite3_stmt *select = NULL;
    int result = sqlite3_prepare_v2(audit->file, "SELECT key, value FROM meta", -1, &select, NULL);
    if (result != SQLITE_OK)
        return check_is_read_or_gone(audit, result);
    bool ok = tt_add_meta_rows(draft, select, audit->error);
    return sqlite3_finalize(select) == SQLITE_OK ? ok : fail_sqlite(audit, audit->file);
}

bool keep_additions(const tt_store *store, const char *schema, const table_size *sizes,
                    const tt_draft *draft, tt_error *error) {
    audit audit = {store, .error = error};
    difference added = {NO_DIFFERENCE};
    bool ok =
        start_audit(&audit, schema) && compare_schemas(&audit, audit.file, audit.model, &added) &&
        (added.kind == NO_DIFFERENCE ||
         refuse_rebuild(&audit, added.kind == REDEFINED ? "a column of " : "", added.name.text));
    for (; ok && sizes->name; sizes++)
        ok = check_no_row_was_added(&audit, sizes);
    ok = ok && (!draft || copy_meta(&audit, draft));
    end_audit(&audit);
    return ok;
}
