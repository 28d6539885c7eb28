/* Proves turntable.db right, in steps that each rely on those before. Nothing here searches. */
#ifndef TT_GEN_TUNED_PROOF_H
#define TT_GEN_TUNED_PROOF_H

#include "db/tables/table.h"

/* The entries follow from the rules. The table's store is wholly loaded; the census takes
 * rotation's table. */
bool prove_clocks(const tt_table *table, tt_error *error);
bool prove_patterns(const tt_table *table, tt_error *error);
bool prove_census(const tt_table *table, tt_error *error);

#endif
