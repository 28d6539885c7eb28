/* Proves a general table from its rules. Nothing here searches, or shares the search's moves. */
#ifndef TT_GEN_GENERAL_PROOF_H
#define TT_GEN_GENERAL_PROOF_H

#include "db/tables/table.h"

/* The table is open, and its store wholly loaded. */
bool prove_general(const tt_table *table, tt_error *error);

#endif
