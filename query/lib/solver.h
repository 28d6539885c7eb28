/* The solvers: a state in, its judged answer out, from the packed index. */
#ifndef TT_LIB_SOLVER_H
#define TT_LIB_SOLVER_H

#include "db/store/store.h"
#include "query/lib/bulk.h"

/* Returns false to stop a listing early. */
typedef bool tt_visit_function(void *context, const tt_solution *solution);

typedef struct {
    const tt_rules *rules;
    /* The shortest solution, and of those the first in dictionary order. */
    bool (*solve)(tt_store *store, const tt_state *state, tt_solution *solution, tt_error *error);
    /* Every shortest solution, in dictionary order. A clock state has one: order does not count. */
    bool (*list)(tt_store *store, const tt_state *state, tt_visit_function *visit, void *context,
                 tt_error *error);
    tt_bulk_function *answer_in_bulk;
} tt_solver;

extern const tt_solver tt_clocks_solver, tt_rotation_solver;

enum { TT_PUZZLES = 2 };
extern const tt_solver *const tt_solvers[TT_PUZZLES];

/* Finds a puzzle's place in tt_solvers. */
bool tt_find_puzzle(const char *name, size_t *place, tt_error *error);

/* The length of the shortest way to bring one symbol to the centre; -1 if it has too few tiles. */
bool tt_symbol_distance(tt_store *store, const tt_state *board, int symbol, int *distance,
                        tt_error *error);

#endif
