/* What the extension keeps for one connection, and what its functions and its tables share. */
#ifndef TT_SQL_CONNECTION_H
#define TT_SQL_CONNECTION_H

#include "db/store/sqlite.h"
#include "db/tables/catalog.h"

/* One per loading of the extension. Each registered function holds a reference. */
typedef struct {
    tt_catalog catalog; /* its host is the connection */
    int references;
} connection;

void release_connection(connection *connection);

/* What SQLite keeps for a function or a table: its declaration, and a reference. */
typedef struct {
    const void *declaration;
    connection *connection;
} binding;

/* NULL when out of memory. SQLite gives it back to free_binding(). */
binding *new_binding(connection *connection, const void *declaration);
void free_binding(void *pointer);

/* The text of a value that is not NULL. */
bool value_text(sqlite3_value *value, tt_span *text, tt_error *error);

/* The same, for text that must be a string: a name, or moves. */
bool value_string(sqlite3_value *value, const char **string, tt_error *error);

/* Quotes the state, since a SQL error does not say which row it came from. */
void describe_failure(char message[TT_MESSAGE_SIZE], const char *function, sqlite3_value *state,
                      const tt_error *error);

/* Sets the result to a solution's moves. */
void give_moves(sqlite3_context *context, const tt_rules *rules, const tt_solution *solution);

/* Sets the result to a state. NULL is the default notation. */
void give_state(sqlite3_context *context, const tt_rules *rules, const tt_notation *notation,
                const tt_state *state);

#endif
