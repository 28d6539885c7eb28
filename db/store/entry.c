#include "db/store/entry.h"

#include "db/rules/rotation.h"

int tt_counts_length(tt_counts counts) {
    int length = 0;
    for (int move = 0; move < TT_CLOCK_MOVES; move++)
        length += tt_count_of(counts, move);
    return length;
}

tt_solution tt_counts_solution(tt_counts counts) {
    tt_solution solution = {0};
    for (int move = 0; move < TT_CLOCK_MOVES; move++)
        for (int left = tt_count_of(counts, move); left > 0; left--)
            solution.moves[solution.length++] = tt_move_name(&tt_clocks_rules, move);
    return solution;
}

tt_solution tt_route_solution(tt_route route, int symbol) {
    tt_solution solution = {.length = tt_route_distance(route), .symbol = symbol};
    for (int step = 0; step < solution.length; step++)
        solution.moves[step] = tt_move_name(&tt_rotation_rules, tt_route_move(route, step));
    return solution;
}
