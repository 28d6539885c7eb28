/* The rows of a general table's file. */
#ifndef TT_TABLES_GENERAL_ROWS_H
#define TT_TABLES_GENERAL_ROWS_H

#include "db/store/rows.h"
#include "db/tables/table.h"

/* db/general.sql, embedded by the build. */
extern const char tt_general_schema[];

/* The table's store is wholly loaded, and its rules are the ones that it stores. Each table of the
 * content can be read once. `rules_text` is for the row "rules" of meta. Afterwards, free()
 * content->context, even on failure. */
bool tt_general_content(tt_table *table, const char *rules_text, tt_content *content,
                        tt_error *error);

#endif
