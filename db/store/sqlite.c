#include "db/store/sqlite.h"

#include <string.h>

int tt_sqlite_open(const char *path, const char *parameters, int flags, sqlite3 **connection) {
    /* The prefixes keep "//a" from reading as a host, and ":memory:" from being special. */
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, *path == '/' ? "file://" : "file:./");
    for (; *path; path++) {
        if (strchr("%?#", *path))
            sqlite3_str_appendf(uri, "%%%02X", *path);
        else
            sqlite3_str_append(uri, path, 1);
    }
    sqlite3_str_appendf(uri, "?%s", parameters);

    char *name = sqlite3_str_finish(uri);
    *connection = NULL;
    flags |= SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    int result = name ? sqlite3_open_v2(name, connection, flags, NULL) : SQLITE_NOMEM;
    sqlite3_free(name);
    return result;
}

int tt_sqlite_integer(sqlite3 *connection, const char *sql, int64_t *value) {
    sqlite3_stmt *statement = NULL;
    *value = 0;
    int result = sqlite3_prepare_v2(connection, sql, -1, &statement, NULL);
    if (result != SQLITE_OK)
        return result;
    if (sqlite3_step(statement) == SQLITE_ROW)
        *value = sqlite3_column_int64(statement, 0);
    return sqlite3_finalize(statement);
}
