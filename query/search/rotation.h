/* IDA* for The Rotation Game, as a textbook has it, with a choice of bound.
 *
 * A node is each board whose bound is computed, the root included in every iteration. The limit
 * starts at the root's bound and rises by one. Moves go A to H, only the bound prunes, and the
 * search stops at the first solution. */
#ifndef TT_SEARCH_ROTATION_H
#define TT_SEARCH_ROTATION_H

#include "db/tables/table.h"

typedef enum {
    BOUND_TEXTBOOK, /* the cells missing from the centre, for the best symbol */
    BOUND_PDB,      /* the distance in the pattern database */
    BOUNDS
} bound_kind;

enum { MOST_ITERATIONS = 32 };

typedef struct {
    int first_limit, iteration_count;
    uint64_t nodes[MOST_ITERATIONS]; /* in each iteration */
    uint64_t total;
    tt_solution solution;
} search_outcome;

typedef struct {
    int limit, depth, bound;
    const uint8_t *moves; /* that lead to it */
} search_node;

/* It is given the context in table->budget, and may stop the search by failing. */
typedef bool node_tracer(void *context, const search_node *node, tt_error *error);

/* Reports its progress through table->budget, with each iteration's limit as the depth. Unless
 * `tracer` is NULL, it is called for every node. */
bool search_board(tt_table *table, const tt_state *state, bound_kind kind, node_tracer *tracer,
                  search_outcome *outcome, tt_error *error);

#endif
