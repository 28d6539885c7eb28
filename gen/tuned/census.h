/* Counts states, patterns and boards by solution length, and finds the hardest boards. */
#ifndef TT_GEN_TUNED_CENSUS_H
#define TT_GEN_TUNED_CENSUS_H

#include "db/tables/tuned/layout.h"

/* Fills the totals and the hardest boards of an index from its clocks and patterns. */
bool take_census(tt_index *index, const tt_ranker *ranker, tt_error *error);

#endif
