/* The bounds that need no table: misplaced tiles, and Manhattan distance. */
#include "query/search/search.h"

bool do_different_tiles_slide(const tt_rules *rules) {
    for (int move = 0; move < rules->move_count; move++)
        if (!rules->moves[move].is_slide)
            return false;
    for (int value = 0; value < rules->value_count; value++)
        if (rules->tiles[value] > 1)
            return false;
    return true;
}

int most_cells_changed(const tt_rules *rules) {
    int most = 1;
    for (int move = 0; move < rules->move_count; move++)
        most = rules->moves[move].touched_count > most ? rules->moves[move].touched_count : most;
    return most;
}

static void cost_misplaced(const tt_rules *rules, const tt_state *goal,
                           uint16_t costs[TT_MAX_CELLS][TT_MAX_VALUES]) {
    for (int value = 0; value < rules->value_count; value++) {
        bool counts = !tt_is_sliding_tile(rules, value);
        for (int cell = 0; counts && cell < rules->cell_count; cell++)
            costs[cell][value] = goal->cells[cell] != TT_ANY && goal->cells[cell] != value;
    }
}

/* A breadth-first search from the tile's home. A tile comes to a cell when the blank leaves it. */
static void cost_journeys(const tt_rules *rules, int value, int home,
                          uint16_t costs[TT_MAX_CELLS][TT_MAX_VALUES]) {
    for (int cell = 0; cell < rules->cell_count; cell++)
        costs[cell][value] = cell == home ? 0 : HOPELESS;
    int queue[TT_MAX_CELLS] = {home};
    for (int next = 0, count = 1; next < count; next++) {
        for (int move = 0; move < rules->move_count; move++) {
            int before = rules->moves[move].from[queue[next]];
            if (costs[before][value] == HOPELESS) {
                costs[before][value] = (uint16_t)(costs[queue[next]][value] + 1);
                queue[count++] = before;
            }
        }
    }
}

static void cost_manhattan(const tt_rules *rules, const tt_state *goal,
                           uint16_t costs[TT_MAX_CELLS][TT_MAX_VALUES]) {
    for (int home = 0; home < rules->cell_count; home++)
        if (goal->cells[home] != TT_ANY && !tt_is_sliding_tile(rules, goal->cells[home]))
            cost_journeys(rules, goal->cells[home], home, costs);
}

cost_table *new_costs(const tt_rules *rules, const search_options *options, tt_error *error) {
    cost_table *costs = tt_allocate(1, sizeof *costs, error);
    if (!costs)
        return NULL;
    bool is_textbook = options->bound == BOUND_TEXTBOOK;
    bool is_manhattan = is_textbook && do_different_tiles_slide(rules);
    costs->per_move = is_textbook && options->custom.cells_mended ? options->custom.cells_mended
                                                                  : most_cells_changed(rules);
    for (int goal = 0; goal < rules->goal_count; goal++)
        (is_manhattan ? cost_manhattan : cost_misplaced)(rules, &rules->goals[goal],
                                                         costs->of[goal]);
    return costs;
}

int bound_from_costs(const tt_rules *rules, const cost_table *costs, const tt_state *state) {
    int least = HOPELESS;
    for (int goal = 0; goal < rules->goal_count; goal++) {
        int sum = 0;
        for (int cell = 0; cell < rules->cell_count; cell++)
            sum += costs->of[goal][cell][state->cells[cell]];
        int bound = (sum + costs->per_move - 1) / costs->per_move;
        least = bound < least ? bound : least;
    }
    return least;
}
