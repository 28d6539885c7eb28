/* The tuned table of The Rotation Game. Other tiles play no part in bringing eight of one symbol to
 * the centre, so a board's answer is the best of its patterns' answers, and one pattern database
 * serves all three symbols. */
#ifndef TT_TABLES_TUNED_ROTATION_H
#define TT_TABLES_TUNED_ROTATION_H

#include "db/tables/tuned/layout.h"

extern const tt_table_kind tt_rotation_table;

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

/* The route that makes `move` and then follows `rest`. */
static inline tt_route tt_route_after(int move, tt_route rest) {
    tt_route moves = (tt_route)move << TT_DISTANCE_SHIFT | rest % tt_route_of_distance(1);
    return tt_route_of_distance(tt_route_distance(rest) + 1) | moves >> TT_MOVE_BITS;
}

/* Sets the solution's length and moves. */
void tt_route_solution(tt_route route, tt_solution *solution);

static inline uint64_t tt_board_number(const tt_state *board) {
    return tt_state_number(board, TT_TILES, 1);
}

/* Both need an open table of this kind, and the second needs its store wholly loaded. */
const tt_ranker *tt_ranker_of(const tt_table *table);
tt_state tt_hardest_board(const tt_table *table, size_t which);

#endif
