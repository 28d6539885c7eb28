/* The query tool's one list of the kinds of table: what it does differently for each. */
#ifndef TT_CLI_KINDS_H
#define TT_CLI_KINDS_H

#include "query/draw/draw.h"
#include "query/sample/plan.h"

typedef struct {
    const tt_table_kind *kind;
    const artist *artist;
    const pacing *pacing;
    bool can_search;
    bool is_built_on_demand; /* by the script that runs this tool in a clone */
} treatment;

const treatment *treatment_of(const tt_table *table);

#endif
