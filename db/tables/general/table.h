/* The general table, which serves any puzzle. Its data is a tt_section for each kind of pattern. */
#ifndef TT_TABLES_GENERAL_TABLE_H
#define TT_TABLES_GENERAL_TABLE_H

#include "db/store/rows.h"
#include "db/tables/table.h"

extern const tt_table_kind tt_general_table;

/* batch.c: as tt_solver's solve_batch(). */
size_t tt_solve_general_batch(tt_table *table, const tt_state *states, size_t count,
                              bool wants_moves, tt_solution *solutions);

/* One part of that: solves each state's pattern of one kind. Returns false at any trouble. */
bool tt_follow_batch(tt_table *table, int kind, const tt_state *states, size_t count,
                     bool wants_moves, tt_solution *solutions);

/* db/general.sql, embedded by the build. */
extern const char tt_general_schema[];

/* rows.c: the SQL rows of a table. Its store is wholly loaded, and its rules are the ones that it
 * stores. Each table of the content can be read once. `rules_text` is for the row "rules" of meta.
 * Afterwards, free() content->context, even on failure. */
bool tt_general_content(tt_table *table, const char *rules_text, tt_content *content,
                        tt_error *error);

#endif
