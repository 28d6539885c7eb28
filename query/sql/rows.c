/* The rows that the table-valued functions give for a state. */
#include "query/sql/extension.h"

#include "db/rules/rules.h"
#include "query/lib/solutions.h"

enum { SOLUTION_MOVES, SOLUTION_GOAL, SOLUTION_COLUMNS };

static bool start_solutions(void *scan, tt_table *table, const tt_state *state, tt_error *error) {
    return tt_list_solutions(scan, table, state, error);
}

static bool next_solution(void *scan, bool *found, tt_error *error) {
    return tt_next_solution(scan, found, error);
}

static void give_solution_column(const void *scan, int column, sqlite3_context *context) {
    const tt_solution_list *list = scan;
    if (column == SOLUTION_MOVES)
        give_moves(context, list->table->rules, &list->solution);
    else
        sqlite3_result_int(context, list->solution.goal + 1);
}

const sql_rows solution_rows = {SOLUTION_COLUMNS, sizeof(tt_solution_list), start_solutions,
                                next_solution, give_solution_column};

enum { MOVE_NAME, MOVE_STATE, MOVE_LENGTH, MOVE_COLUMNS };

typedef struct {
    tt_table *table;
    tt_state before, after;
    int move;
    int length; /* of the answer for `after` */
} move_scan;

static bool start_moves(void *scan, tt_table *table, const tt_state *state, tt_error *error) {
    (void)error;
    *(move_scan *)scan = (move_scan){table, .before = *state, .move = -1};
    return true;
}

static bool next_move(void *scan, bool *found, tt_error *error) {
    move_scan *self = scan;
    const tt_rules *rules = self->table->rules;
    self->after = self->before;
    *found = false;
    while (!*found && ++self->move < rules->move_count)
        *found = tt_make_move(rules, &self->after, self->move);
    return !*found ||
           tt_table_distance(self->table, &self->after, TT_MAX_LENGTH, &self->length, error);
}

static void give_move_column(const void *scan, int column, sqlite3_context *context) {
    const move_scan *self = scan;
    const tt_rules *rules = self->table->rules;
    if (column == MOVE_NAME)
        sqlite3_result_text(context, rules->moves[self->move].name, -1, SQLITE_TRANSIENT);
    else if (column == MOVE_STATE)
        give_state(context, rules, NULL, &self->after);
    else if (self->length != TT_NO_LENGTH)
        sqlite3_result_int(context, self->length);
}

const sql_rows move_rows = {MOVE_COLUMNS, sizeof(move_scan), start_moves, next_move,
                            give_move_column};
