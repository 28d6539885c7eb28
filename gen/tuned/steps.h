/* The steps that build and prove turntable.db. recipe.c puts them together. */
#ifndef TT_GEN_TUNED_STEPS_H
#define TT_GEN_TUNED_STEPS_H

#include "db/tables/table.h"
#include "db/tables/tuned/layout.h"

/* Each fills its part of an index that is still zero there. */
bool search_clocks(const tt_table *table, tt_error *error);
bool search_patterns(const tt_table *table, tt_error *error);

/* Fills the totals and the hardest boards of an index from its clocks and patterns. */
bool take_census(tt_index *index, const tt_ranker *ranker, tt_error *error);

/* The entries follow from the rules. The table's store is wholly loaded; the census takes
 * rotation's table. */
bool prove_clocks(const tt_table *table, tt_error *error);
bool prove_patterns(const tt_table *table, tt_error *error);
bool prove_census(const tt_table *table, tt_error *error);

#endif
