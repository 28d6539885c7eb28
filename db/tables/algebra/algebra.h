/* The table of a puzzle whose moves only turn cells. Such a puzzle is a system of linear equations
 * modulo the number of values, and the table holds that system, solved. docs/format.md specifies
 * the file, as format 4.
 *
 * A row says how far each cell is turned, and then how often each move is made to do that. The
 * moves themselves are rows, and so is any sum of rows. The table has a row for each column, with
 * only zeros before that column (Howell's form). For three lamps, where a switches the first two, b
 * the last two, and c the outer two:
 *
 *     cells    a b c
 *     1 0 1    0 0 1     A cell's row turns it as little as can be, and no earlier cell.
 *     0 1 1    0 1 0     So a state is solved one cell after another.
 *     0 0 0    0 0 0     Nothing turns only the last cell: if that is then wrong, it stays so.
 *     0 0 0    1 1 1     A move's row is idle. Adding it to a solution gives another.
 *     0 0 0    0 0 0
 *     0 0 0    0 0 0
 */
#ifndef TT_TABLES_ALGEBRA_ALGEBRA_H
#define TT_TABLES_ALGEBRA_ALGEBRA_H

#include "db/tables/header.h"

enum {
    TT_ALGEBRA_FORMAT = 4,
    TT_MOST_IDLE_ROWS = 16, /* each at least doubles a state's solutions */
    TT_MOST_COMPARED = 1 << TT_MOST_IDLE_ROWS,
    TT_LONGEST_ROW = TT_MAX_CELLS + TT_MAX_MOVES,
};

typedef struct {
    uint8_t at[TT_LONGEST_ROW]; /* zero past the last column */
} tt_vector;

typedef struct {
    const tt_rules *rules;
    int size; /* the number of columns, and of rows: the cells, and then the moves */
    /* By column: the number of values, or how often a move is made before it has done nothing. */
    tt_vector moduli;
    tt_vector rows[TT_LONGEST_ROW];
} tt_system;

/* system.c */

/* Sets up a system whose rows are all zero. */
void tt_start_system(tt_system *system, const tt_rules *rules);

/* The least that any sum of rows can change a column by, while it leaves the earlier ones alone. */
static inline int tt_step_of(const tt_system *system, int column) {
    int lead = system->rows[column].at[column];
    return lead ? lead : system->moduli.at[column];
}

/* How many multiples of a row differ in its own column. It is 1 for a row of zeros. */
static inline int tt_order_of(const tt_system *system, int column) {
    return system->moduli.at[column] / tt_step_of(system, column);
}

/* `times` may be negative. */
void tt_add_multiple(const tt_system *system, tt_vector *sum, int times, const tt_vector *row);

/* Subtracts rows until each column from `first` up to `end` is less than its step. */
void tt_reduce(const tt_system *system, tt_vector *vector, int first, int end);

/* Goals that moves lead between are in one class, and the same states reach them. */
typedef struct {
    int count, largest;
    uint8_t firsts[TT_MAX_GOALS]; /* the first goal of each */
} tt_goal_classes;

tt_goal_classes tt_classes_of(const tt_system *system);

/* The number of solvable states, in decimal. */
tt_phrase tt_count_solvable(const tt_system *system);

/* Why the system is too hard to answer from, such as "a state may need 280 moves..."; or "". */
tt_sentence tt_obstacle_to_algebra(const tt_system *system);

/* Where the rows start in the index. They take `size` bytes each. */
static inline size_t tt_rows_offset(size_t rules_size) {
    return tt_header_chunks(rules_size) * TT_CHUNK_SIZE;
}

static inline size_t tt_algebra_chunks(const tt_system *system, size_t rules_size) {
    return TT_CHUNKS_FOR(tt_rows_offset(rules_size) + (size_t)system->size * (size_t)system->size);
}

/* solver.c finds a state's solutions, and compares them. */

typedef struct {
    tt_system system;
    tt_goal_classes classes;
    size_t width; /* of a row, rounded up to whole blocks */

    /* By a group of cells and their values: the sum of rows that makes them zero, if one does. */
    int group_size;
    uint8_t *corrections;

    /* The moves' rows that are not zero, the last first. */
    uint8_t idle_columns[TT_MOST_IDLE_ROWS], idle_orders[TT_MOST_IDLE_ROWS];
    uint64_t solution_count; /* for each goal that a state can reach */
} tt_algebra;

/* Fills in all but `system`, which must have no obstacle. free() `corrections`. */
bool tt_prepare_algebra(tt_algebra *algebra, tt_error *error);

/* Takes at most TT_BATCH_SIZE states. */
void tt_solve_by_algebra(const tt_algebra *algebra, const tt_state *states, size_t count,
                         tt_solution *solutions);

/* As tt_solver's next_solution(). */
uint64_t tt_next_by_algebra(const tt_algebra *algebra, const tt_state *state,
                            tt_solution *solution);

/* table.c. The table's `data` is a tt_algebra. */
extern const tt_table_kind tt_algebra_table;

/* db/algebra.sql, embedded by the build. */
extern const char tt_algebra_schema[];

/* rows.c: the SQL rows of a file whose index is wholly loaded. */
tt_content tt_algebra_content(const tt_index *index, tt_system *system);

#endif
