/* The general table's fast path. The states of a batch take each step together, so that their
 * lookups, which miss the cache, overlap. */
#ifndef TT_TABLES_GENERAL_BATCH_H
#define TT_TABLES_GENERAL_BATCH_H

#include "db/tables/table.h"

/* As tt_solver's solve_batch(). */
size_t tt_solve_general_batch(tt_table *table, const tt_state *states, size_t count,
                              bool wants_moves, tt_solution *solutions);

/* Solves each state's pattern of one kind. Returns false, without saying why, at any trouble. */
bool tt_follow_batch(tt_table *table, int kind, const tt_state *states, size_t count,
                     bool wants_moves, tt_solution *solutions);

#endif
