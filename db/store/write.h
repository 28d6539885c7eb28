/* Writes a packed index, and the rows that follow from it, as a SQLite database. */
#ifndef TT_STORE_WRITE_H
#define TT_STORE_WRITE_H

#include "db/store/draft.h"
#include "db/store/index.h"

/* Fills an empty draft. There is no journal and no sync: a draft that fails is thrown away, and
 * one that succeeds is synced when it is published. */
bool tt_write_database(const tt_draft *draft, const tt_index *index, const tt_ranker *ranker,
                       tt_error *error);

#endif
