/* What the extension's scalar functions and its table-valued function share. */
#ifndef TT_SQL_EXTENSION_H
#define TT_SQL_EXTENSION_H

#include "db/store/sqlite.h"
#include "query/lib/solver.h"

/* One per loading of the extension. Each registered function holds a reference. */
typedef struct {
    sqlite3 *host;
    tt_store *store; /* opened on first use */
    int references;
} extension;

/* Adds a reference, which SQLite gives back to release_extension(). */
extension *retain_extension(extension *extension);
void release_extension(void *pointer);

/* Returns NULL on failure, and tries again the next time. */
tt_store *extension_store(extension *extension, tt_error *error);

/* The text of a value that is not NULL. */
bool value_text(sqlite3_value *value, tt_span *text, tt_error *error);

/* Quotes the state, since a SQL error does not say which row it came from. */
void describe_failure(char message[TT_MESSAGE_SIZE], const char *function, sqlite3_value *state,
                      const tt_error *error);

int register_functions(extension *extension);
int register_solutions(extension *extension);

#endif
