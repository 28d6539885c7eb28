/* IDA*, guided by pattern databases. search.c has the search, and slides.c and cycles.c know how to
 * make nodes for the two sorts of move.
 *
 * Most of the time goes in waiting for entries that are not in the processor's cache. So the search
 * expands a batch of nodes at once, and starts to fetch all their entries before it reads any.
 * Children keep the order of their parents and of the moves, so the first solution is found first.
 */
#ifndef TT_TABLES_PDB_SEARCH_H
#define TT_TABLES_PDB_SEARCH_H

#include "db/tables/pdb/sequences.h"
#include "db/tables/pdb/views.h"

/* How every node starts. Each sort of move keeps more after it. */
typedef struct tt_node {
    const struct tt_node *parent; /* NULL at the root */
    tt_permutation board;         /* the identity at the goal */
    uint8_t move;                 /* that led here */
    tt_history history;
} tt_node;

/* The most children that the nodes of a batch may have, before any is cut. */
enum { TT_MOST_CHILDREN = 512 };

typedef struct {
    tt_node *const *parents;
    size_t parent_count;
    int moves_left; /* after a child's move. A child with a greater bound is cut */

    uint8_t *room; /* for a node for every move of every parent */
    tt_node **children;
    size_t child_count, nodes; /* the children that are kept, and all that were looked at */
} tt_batch;

/* Removes the items that are not marked, and returns how many are left. It has no branch to be
 * mispredicted. Marking them in an earlier loop lets that loop's reads overlap. */
static inline size_t tt_keep_marked(uint16_t *items, const bool *is_marked, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        items[kept] = items[i];
        kept += is_marked[i];
    }
    return kept;
}

typedef struct tt_search tt_search;

/* All members are required. */
typedef struct {
    /* Sets the search's `guide`, `node_size` and `batch_size`. */
    bool (*prepare)(tt_search *search, tt_error *error);
    /* Fills in the root. A bound past the horizon means that there is no solution within it. */
    bool (*make_root)(tt_search *search, const tt_permutation *state, tt_node *root, int *bound,
                      tt_error *error);
    bool (*expand)(tt_search *search, tt_batch *batch, tt_error *error);
} tt_mover;

extern const tt_mover tt_slide_mover, tt_cycle_mover;

/* What lasts from one state to the next. */
struct tt_search {
    tt_table *table;
    const tt_pdb_layout *layout;
    tt_views views;
    tt_history *next_history; /* by history and move */
    bool is_every_move_odd;
    bool has_long_sequences, is_recounted;
    bool is_loaded; /* the whole index is in memory. Until then, movers load each chunk they need */

    tt_recent_distances recent;
    const tt_mover *mover;
    void *guide; /* the mover's own, in one allocation */
    size_t node_size, batch_size;

    uint8_t *stack; /* the root, and then a batch of children for each depth */
    size_t stack_size;
};

/* Call tt_end_search() even on failure. */
bool tt_start_search(tt_search *search, tt_table *table, const tt_pdb_layout *layout,
                     tt_error *error);
void tt_end_search(tt_search *search);

/* Both take a solvable state. The second is as tt_solver's search(). */
bool tt_search_bound(tt_search *search, const tt_permutation *state, int *bound, tt_error *error);
bool tt_search_for(tt_search *search, const tt_permutation *state, int most, tt_solution *solution,
                   tt_error *error);

#endif
