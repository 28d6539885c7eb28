#include "query/sql/rows.h"

#include "query/lib/solutions.h"

enum { SOLUTION_MOVES, SOLUTION_GOAL, SOLUTION_COLUMNS };

static bool start_solutions(void *scan, tt_table *table, const tt_state *state, tt_error *error) {
    return tt_listing_start(scan, table, state, error);
}

static bool next_solution(void *scan, bool *found, tt_error *error) {
    return tt_listing_next(scan, found, error);
}

static void give_solution_column(const void *scan, int column, sqlite3_context *context) {
    const tt_listing *listing = scan;
    if (column == SOLUTION_MOVES)
        give_moves(context, listing->table->rules, &listing->solution);
    else
        sqlite3_result_int(context, listing->solution.goal + 1);
}

const sql_rows solution_rows = {SOLUTION_COLUMNS, sizeof(tt_listing), start_solutions,
                                next_solution, give_solution_column};
