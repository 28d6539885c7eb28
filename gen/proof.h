/* Proves a database right, in steps that each rely on those before. Nothing here searches. */
#ifndef TT_GEN_PROOF_H
#define TT_GEN_PROOF_H

#include "db/store/store.h"

/* The entries of a store that is wholly loaded follow from the rules. */
bool prove_clocks(tt_store *store, tt_error *error);
bool prove_patterns(tt_store *store, tt_error *error);
bool prove_census(tt_store *store, tt_error *error);

#endif
