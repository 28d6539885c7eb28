/* The tuned tables' breadth-first searches. Each steps backward from the goal. */
#ifndef TT_GEN_TUNED_SEARCH_H
#define TT_GEN_TUNED_SEARCH_H

#include "db/tables/table.h"

/* Each fills its part of an index that is still zero there. */
bool search_clocks(const tt_table *table, tt_error *error);
bool search_patterns(const tt_table *table, tt_error *error);

#endif
