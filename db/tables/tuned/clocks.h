/* The tuned table of The Clocks: a state's number leads to its whole solution. */
#ifndef TT_TABLES_TUNED_CLOCKS_H
#define TT_TABLES_TUNED_CLOCKS_H

#include "db/tables/tuned/layout.h"

extern const tt_table_kind tt_clocks_table;

/* A multiset of moves: nine base-4 digits, the count of the first move highest. */
typedef uint64_t tt_counts;

static inline tt_counts tt_counts_of_one(int move) {
    return UINT64_C(1) << 2 * (TT_CLOCKS - 1 - move);
}

static inline int tt_count_of(tt_counts counts, int move) {
    return (int)(counts / tt_counts_of_one(move) % 4);
}

int tt_counts_length(tt_counts counts);
void tt_counts_solution(tt_counts counts, tt_solution *solution);

static inline uint32_t tt_clocks_number(const tt_state *state) {
    return (uint32_t)tt_state_number(state, TT_CLOCKS, 0);
}

static inline tt_state tt_clocks_numbered(uint64_t number) {
    return tt_state_numbered(number, TT_CLOCKS, 0);
}

#endif
