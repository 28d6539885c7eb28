#include "query/lib/solver.h"

const tt_solver *tt_find_solver(const char *name, tt_error *error) {
    static const tt_solver *const solvers[] = {&tt_clocks_solver, &tt_rotation_solver};
    for (size_t i = 0; i < TT_COUNT(solvers); i++)
        if (strcmp(name, solvers[i]->rules->name) == 0)
            return solvers[i];
    tt_set_error(error, TT_FAULT_USAGE, "unknown puzzle %s, expected clocks or rotation",
                 tt_quote(tt_span_of(name)).text);
    return NULL;
}
