/* The query tool's one list of the kinds of table: what it does differently for each. */
#ifndef TT_CLI_KINDS_H
#define TT_CLI_KINDS_H

#include "query/draw/draw.h"
#include "query/sample/plan.h"

typedef struct {
    const tt_table_kind *kind;
    const artist *artist;
    const pacing *pacing;    /* how many test inputs of each length to make */
    bool can_search;         /* the command `search` takes it */
    bool is_built_on_demand; /* under ./run, when a command needs it */
} treatment;

const treatment *treatment_of(const tt_table *table);

#endif
