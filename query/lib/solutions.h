/* Every shortest solution of a state, in the order of the moves. Where moves commute, "4 5" and
 * "5 4" are one solution, which is listed once, in ascending order.
 *
 * This is IDA* with an exact bound: the table shows at once whether a move leads closer.
 *
 *     bool ok = tt_list_solutions(&list, table, &state, &error);
 *     for (bool found; ok && (ok = tt_next_solution(&list, &found, &error)) && found;)
 *         use(&list.solution);
 */
#ifndef TT_LIB_SOLUTIONS_H
#define TT_LIB_SOLUTIONS_H

#include "db/tables/table.h"

typedef struct {
    tt_solution solution;
    tt_table *table;
    int depth; /* -1 once there are no more */
    bool is_at_solution;
    int next_move;
    tt_state states[TT_MAX_LENGTH + 1];
} tt_solution_list;

bool tt_list_solutions(tt_solution_list *list, tt_table *table, const tt_state *state,
                       tt_error *error);

/* Moves on to the next solution, or clears *found at the end. */
bool tt_next_solution(tt_solution_list *list, bool *found, tt_error *error);

/* Counting visits every state on a shortest solution, so it needs a limit on their number. */
enum { TT_MOST_COUNTED_STATES = 500000 };

/* Adds how many solutions there are, in decimal, without listing them. That may pass 64 bits. It
 * fails, with TT_FAULT_INPUT, past the limit above. */
bool tt_count_solutions(tt_table *table, const tt_state *state, tt_builder *count, tt_error *error);

#endif
