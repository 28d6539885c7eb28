/* Tells a likely endless loop from a program that is slow, by how long other cases take. */
#include "query/stress/hunt.h"

enum { OTHERS_TRIED = 8 };

/* A run is quick if it takes at most this much more than the program needs to start. */
static const double margin_seconds = 0.1;

/* It must also take no more than this share of the time allowed. */
static const double most_share = 0.1;

typedef struct {
    int quick, slow;
    double seconds; /* of the slowest quick run */
} tally;

/* Without a listing, drawing a state of a given length may take long, so the plan's are used. */
static bool find_case(hunt *hunt, int length, size_t *next_edge, test_case *found) {
    tt_sampler *sampler = hunt->sampler;
    if (tt_is_listed(sampler)) {
        if (length > sampler->longest || !tt_draw_of_length(sampler, length, &found->state))
            return false;
        hunt->is_aborted =
            !tt_table_solve(hunt->table, &found->state, &found->solution, hunt->error);
        return !hunt->is_aborted;
    }
    while (hunt->plan && *next_edge < hunt->plan->edge_cases.count) {
        *found = hunt->plan->edge_cases.items[(*next_edge)++];
        if (found->solution.length == length)
            return true;
    }
    return false;
}

/* Runs up to `count` states of one length, other than the one that failed. */
static tally time_others(hunt *hunt, int length, int count, double seconds) {
    const double usual_seconds = hunt->seconds;
    hunt->seconds = seconds;
    tally tally = {0};
    test_case other;
    size_t next_edge = 0;
    while (count-- > 0 && !hunt->is_aborted && find_case(hunt, length, &next_edge, &other)) {
        if (memcmp(&other.state, &hunt->failure.cases.items->state, sizeof other.state) == 0)
            continue;
        if (try_batch(hunt, (batch){THEME_LENGTHS, 1, &other}) == TIMED_OUT) {
            tally.slow++;
            continue;
        }
        double taken = hunt->attempt.execution.ending.seconds;
        tally.quick++;
        tally.seconds = taken > tally.seconds ? taken : tally.seconds;
    }
    hunt->seconds = usual_seconds;
    hunt->is_aborted = hunt->is_aborted || !tt_sampler_check(hunt->sampler, hunt->error);
    return tally;
}

void examine_time_out(hunt *hunt) {
    const coverage *coverage = &hunt->coverage;
    int length = longest_in_batch(batch_in(&hunt->failure));
    if (length == TT_NO_LENGTH)
        return;
    double most = most_share * hunt->seconds;
    double start =
        coverage->runs > 0 ? coverage->fastest_seconds : time_others(hunt, 1, 1, most).seconds;
    double quick = start + margin_seconds < most ? start + margin_seconds : most;
    tally others = time_others(hunt, length, OTHERS_TRIED, quick);

    /* A slow search may be lucky with a few cases. But then its earlier runs were not all quick. */
    bool was_always_quick = coverage->runs > 0 && coverage->seconds <= quick;
    bool has_quick_equal = others.quick > 0 || coverage->longest >= length;
    if (others.quick > others.slow || (was_always_quick && has_quick_equal))
        hunt->slowness = ENDLESS;
    else if (was_always_quick && coverage->longest == length - 1)
        hunt->slowness = SUDDEN;
    hunt->quick_seconds =
        was_always_quick && coverage->seconds > others.seconds ? coverage->seconds : others.seconds;
}
