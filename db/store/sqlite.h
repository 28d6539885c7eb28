/* Include this in place of sqlite3.h. The loadable extension must call the SQLite of the program
 * that loaded it, since a second copy would not know of that program's connections or locks. All
 * other code links SQLite directly. store.c defines the two functions below. */
#ifndef TT_STORE_SQLITE_H
#define TT_STORE_SQLITE_H

#ifdef TT_EXTENSION
#include <sqlite3ext.h>
SQLITE_EXTENSION_INIT3
#else
#include <sqlite3.h>
#endif

#include <stdint.h>

/* Opens `path` as a file name, whatever characters it has, with URI `parameters` such as
 * "immutable=1". Returns a SQLite result code; close *connection even on failure. */
int tt_sqlite_open(const char *path, const char *parameters, int flags, sqlite3 **connection);

/* Runs a query for one integer. Returns a SQLite result code. */
int tt_sqlite_integer(sqlite3 *connection, const char *sql, int64_t *value);

#endif
