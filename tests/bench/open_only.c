/* The floor for one query: start, open the database with SQLite, and read its schema. */
#include <sqlite3.h>
#include <stddef.h>

int main(int argc, char **argv) {
    sqlite3 *db = NULL;
    sqlite3_stmt *statement = NULL;
    int ok = argc == 2 && sqlite3_open_v2(argv[1], &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
             sqlite3_prepare_v2(db, "SELECT 1 FROM meta", -1, &statement, NULL) == SQLITE_OK;
    sqlite3_finalize(statement);
    sqlite3_close(db);
    return !ok;
}
