/* Checks what the sqlite3 shell would show against the packed index. */
#ifndef TT_GEN_AUDIT_H
#define TT_GEN_AUDIT_H

#include "db/store/store.h"

/* Every table and view of schema.sql is there, well formed, and holds exactly the rows that follow
 * from the index, which is already proved. Whatever else a user has added is not looked at. */
bool audit_tables(tt_store *store, tt_error *error);

#endif
