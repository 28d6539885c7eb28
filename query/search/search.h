/* IDA* as a textbook has it, for any puzzle, with a choice of bound. It is for counting nodes, so
 * it has none of the tricks of the search that answers states. docs/search.md promises these rules:
 *
 * A node is each state whose bound is computed, the root included in every iteration. The limit
 * starts at the root's bound, and rises to the least total that was cut. Moves go in the rules'
 * order, only the bound prunes, and the search stops at the first solution. */
#ifndef TT_SEARCH_SEARCH_H
#define TT_SEARCH_SEARCH_H

#include "db/tables/table.h"

/* The weakest first. */
typedef enum {
    BOUND_MISPLACED, /* the wrong cells, divided by the most that one move changes */
    BOUND_TEXTBOOK,  /* Manhattan distance where different tiles slide, and otherwise the above */
    BOUND_PDB,       /* the table's */
    BOUNDS
} bound_kind;

/* In place of a bound, for a state that is known to have no solution within the horizon. */
enum { HOPELESS = TT_MAX_LENGTH + 1 };

/* Where a puzzle's own textbook search differs. For most puzzles it is all zero. */
typedef struct {
    int cells_mended; /* the most that a move puts right, if that is fewer than it changes */
    bool rises_by_one;
} search_custom;

typedef struct {
    int limit, depth, bound;
    const uint8_t *moves; /* that lead to it */
    bool is_goal;
} search_node;

typedef struct {
    bound_kind bound;
    bool skips_undo; /* it does not try a move that undoes the last */
    search_custom custom;
    /* Optional. It is called for every node with the context in table->budget, and may stop the
     * search by failing. */
    bool (*trace)(void *context, const search_node *node, tt_error *error);
} search_options;

typedef struct {
    uint64_t nodes[TT_MAX_LENGTH + 1]; /* by limit; 0 where there was no iteration */
    uint64_t total;                    /* 0 if it is known at once that there is no solution */
    tt_solution solution;
} search_outcome;

/* Keeps to table->budget, and reports each iteration's limit to it as the depth. Running out of
 * nodes is an outcome, not a failure. */
bool count_search(tt_table *table, const tt_state *state, const search_options *options,
                  search_outcome *outcome, tt_error *error);

/* Whether the textbook bound is Manhattan distance. */
bool do_different_tiles_slide(const tt_rules *rules);

/* The rest is for this folder's own files. */

/* costs.c. The first two bounds are both sums. For each goal, every cell adds a cost that depends
 * on its value. The bound is the least sum, divided by `per_move` and rounded up. */

typedef struct {
    int per_move;
    uint16_t of[TT_MAX_GOALS][TT_MAX_CELLS][TT_MAX_VALUES];
} cost_table;

/* free() it. Returns NULL on failure. */
cost_table *new_costs(const tt_rules *rules, const search_options *options, tt_error *error);

int bound_from_costs(const tt_rules *rules, const cost_table *costs, const tt_state *state);

/* By any one move. A slide counts as one, since the sliding tile costs nothing. */
int most_cells_changed(const tt_rules *rules);

/* search.c */

typedef struct {
    tt_table *table;
    const search_options *options;
    tt_error *error;
    cost_table *costs;             /* NULL for the table's bound */
    struct fast_search *fast_path; /* or NULL */

    int limit, next_limit;
    uint64_t nodes;      /* of this iteration */
    uint64_t most_nodes; /* that are left for it */
    uint64_t next_check; /* when `nodes` gets here, call may_go_on() */
    bool has_failed;
    uint8_t path[TT_MAX_LENGTH + 1];
} search;

/* Reports the progress. Returns false after a failure, or when the nodes have run out. */
bool may_go_on(search *search);

static inline bool is_skipped(const search *search, int last_move, int move) {
    return search->options->skips_undo && tt_undoes(search->table->rules, last_move, move);
}

/* fast_search.c visits the same nodes as search.c does, but updates the sums move by move. */

/* Sets search->fast_path, if the puzzle and the options allow one. free() it. */
bool prepare_fast_search(search *search);

/* Visits all that is below the root, which is `state`. Returns true once the search is over. */
bool descend_fast(search *search, const tt_state *state);

#endif
