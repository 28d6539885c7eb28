/* The rows that the table-valued functions give for a state. */
#include "query/sql/extension.h"

static bool find_solution(sql_scan *scan, bool *found, tt_error *error) {
    return (scan->row > 1 ||
            tt_list_solutions(&scan->solutions, scan->table, &scan->state, error)) &&
           tt_next_solution(&scan->solutions, found, error);
}

static void give_solution_column(const sql_scan *scan, int column, sqlite3_context *context) {
    give_part(context, scan->table->rules, &scan->solutions.solution, (answer_part)column);
}

const sql_rows solution_rows = {PART_GOAL + 1, find_solution, give_solution_column};

enum { MOVE_NAME, MOVE_STATE, MOVE_LENGTH, MOVE_COLUMNS };

static bool find_move(sql_scan *scan, bool *found, tt_error *error) {
    const tt_rules *rules = scan->table->rules;
    scan->after = scan->state;
    scan->move = scan->row > 1 ? scan->move + 1 : 0;
    while (scan->move < rules->move_count && !tt_make_move(rules, &scan->after, scan->move))
        scan->move++;
    *found = scan->move < rules->move_count;
    return !*found ||
           tt_table_distance(scan->table, &scan->after, TT_MAX_LENGTH, &scan->length, error);
}

static void give_move_column(const sql_scan *scan, int column, sqlite3_context *context) {
    const tt_rules *rules = scan->table->rules;
    if (column == MOVE_NAME)
        sqlite3_result_text(context, rules->moves[scan->move].name, -1, SQLITE_TRANSIENT);
    else if (column == MOVE_STATE)
        sqlite3_result_text(context, tt_state_text(rules, NULL, &scan->after).text, -1,
                            SQLITE_TRANSIENT);
    else if (scan->length != TT_NO_LENGTH)
        sqlite3_result_int(context, scan->length);
}

const sql_rows move_rows = {MOVE_COLUMNS, find_move, give_move_column};
