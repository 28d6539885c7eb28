#include "query/lib/solver.h"

const tt_solver *const tt_solvers[TT_PUZZLES] = {&tt_clocks_solver, &tt_rotation_solver};

bool tt_find_puzzle(const char *name, size_t *place, tt_error *error) {
    for (*place = 0; *place < TT_PUZZLES; ++*place)
        if (strcmp(name, tt_solvers[*place]->rules->name) == 0)
            return true;
    return tt_fail(error, TT_FAULT_USAGE, "unknown puzzle %s, expected clocks or rotation",
                   tt_quote(tt_span_of(name)).text);
}
