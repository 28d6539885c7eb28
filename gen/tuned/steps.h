/* The steps that build and prove turntable.db. recipe.c puts them together. */
#ifndef TT_GEN_TUNED_STEPS_H
#define TT_GEN_TUNED_STEPS_H

#include "db/tables/tuned/tuned.h"

/* search.c. Each is a breadth-first search backward from the goal. It fills its part of the index,
 * which must start as zero. */
bool search_clocks(const tt_table *table, tt_error *error);
bool search_patterns(const tt_table *table, tt_error *error);

/* census.c. Counts states, patterns and boards by solution length, and finds the hardest boards. It
 * reads the index's clocks and patterns, and writes the results into the index. */
bool take_census(tt_index *index, const tt_ranker *ranker, tt_error *error);

/* proof.c. These prove the file right without searching. The store must be wholly loaded.
 * prove_census() takes rotation's table, and relies on the other two having passed. */
bool prove_clocks(const tt_table *table, tt_error *error);
bool prove_patterns(const tt_table *table, tt_error *error);
bool prove_census(const tt_table *table, tt_error *error);

#endif
