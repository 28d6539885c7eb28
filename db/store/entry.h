/* What an entry of the packed index holds: a whole solution, as one integer. */
#ifndef TT_STORE_ENTRY_H
#define TT_STORE_ENTRY_H

#include "db/rules/clocks.h"

/* A multiset of clock moves: nine base-4 digits, the count of move 1 highest. */
typedef uint64_t tt_counts;

static inline tt_counts tt_counts_of_one(int move) {
    return UINT64_C(1) << 2 * (TT_CLOCK_MOVES - 1 - move);
}

static inline int tt_count_of(tt_counts counts, int move) {
    return (int)(counts / tt_counts_of_one(move) % 4);
}

int tt_counts_length(tt_counts counts);
tt_solution tt_counts_solution(tt_counts counts);

/* A pattern's way to the centre: its distance above fourteen three-bit moves, the first highest
 * and the unused ones zero. So routes compare as the judges compare answers, by length and then in
 * dictionary order. */
typedef uint64_t tt_route;

enum { TT_MOVE_BITS = 3, TT_ROUTE_MOVES = 14, TT_DISTANCE_SHIFT = TT_MOVE_BITS * TT_ROUTE_MOVES };

/* The least route of a distance. */
static inline tt_route tt_route_of_distance(int distance) {
    return (tt_route)distance << TT_DISTANCE_SHIFT;
}

/* Within the room for moves, even in a forged entry. */
static inline int tt_route_distance(tt_route route) {
    tt_route distance = route >> TT_DISTANCE_SHIFT;
    return distance < TT_ROUTE_MOVES ? (int)distance : TT_ROUTE_MOVES;
}

static inline int tt_route_move(tt_route route, int step) {
    return (int)(route >> TT_MOVE_BITS * (TT_ROUTE_MOVES - 1 - step) & ((1 << TT_MOVE_BITS) - 1));
}

/* The route that makes `move` and then follows `rest`. */
static inline tt_route tt_route_after(int move, tt_route rest) {
    tt_route moves = (tt_route)move << TT_DISTANCE_SHIFT | rest % tt_route_of_distance(1);
    return tt_route_of_distance(tt_route_distance(rest) + 1) | moves >> TT_MOVE_BITS;
}

tt_solution tt_route_solution(tt_route route, int symbol);

#endif
