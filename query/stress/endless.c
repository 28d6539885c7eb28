/* Tells a likely endless loop from a program that is slow. */
#include "query/stress/hunt.h"

enum { STATES_DRAWN = 8 };

/* A run is quick if it takes this much more than the fastest, which shows the time to start up. */
static const double quick_seconds = 0.05;

/* A time-out means little unless the time allowed is this many quick runs. */
static const double least_ratio = 10;

bool are_others_quick(hunt *hunt) {
    const test_case slow = hunt->failure.cases.items[0];
    const double usual_seconds = hunt->seconds;
    double quick = hunt->coverage.fastest_seconds + quick_seconds;
    if (slow.solution.outcome != TT_SOLVED || usual_seconds < least_ratio * quick)
        return false;
    hunt->seconds = quick;
    int lead = 0; /* of the quick runs over the others */
    test_case other;
    for (int i = 0; i < STATES_DRAWN && !hunt->is_aborted &&
                    tt_draw_of_length(hunt->sampler, slow.solution.length, &other.state);
         i++) {
        if (memcmp(&other.state, &slow.state, sizeof slow.state) == 0)
            continue;
        hunt->is_aborted = !tt_table_solve(hunt->table, &other.state, &other.solution, hunt->error);
        lead += try_batch(hunt, (batch){THEME_LENGTHS, 1, &other}) == TIMED_OUT ? -1 : 1;
    }
    hunt->seconds = usual_seconds;
    hunt->is_aborted = hunt->is_aborted || !tt_sampler_check(hunt->sampler, hunt->error);
    return lead > 0;
}
