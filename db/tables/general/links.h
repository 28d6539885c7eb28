/* Part of the general table's fast path, for small tables. Solutions share their ends, so each slot
 * that a batch passes remembers its move and its successor's slot. A solution is then one array
 * read a move, with no state to update and no key to look up. */
#ifndef TT_TABLES_GENERAL_LINKS_H
#define TT_TABLES_GENERAL_LINKS_H

#include "db/tables/table.h"

/* Starts table->cache, unless the table is too large or memory is short. */
void tt_start_links(tt_table *table);

/* Fills in the moves and goals, given each state's slot and length. Returns false, without saying
 * why, at any trouble. */
bool tt_follow_links(tt_table *table, const tt_state *states, const uint8_t *const *slots,
                     size_t count, tt_solution *solutions);

#endif
