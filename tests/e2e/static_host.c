/* A host with SQLite linked statically. It prints each row, and fails if it cannot close.
 *
 *     static_host DATABASE EXTENSION SQL
 */
#include <sqlite3.h>
#include <stdio.h>

static int print_row(void *context, int count, char **values, char **names) {
    (void)context, (void)names;
    for (int i = 0; i < count; i++)
        printf("%s%c", values[i] ? values[i] : "", i + 1 < count ? '|' : '\n');
    return 0;
}

int main(int argc, char **argv) {
    sqlite3 *db = NULL;
    char *message = NULL;
    int ok = argc == 4 && sqlite3_open(argv[1], &db) == SQLITE_OK &&
             sqlite3_enable_load_extension(db, 1) == SQLITE_OK &&
             sqlite3_load_extension(db, argv[2], NULL, &message) == SQLITE_OK &&
             sqlite3_exec(db, argv[3], print_row, NULL, &message) == SQLITE_OK;
    if (message)
        fprintf(stderr, "%s\n", message);
    sqlite3_free(message);
    return sqlite3_close(db) != SQLITE_OK || !ok;
}
