/* Answers states from a solved system. The cells' rows give one solution for each goal, and adding
 * the moves' rows to it in every way gives the others. The best of them is the answer. */
#include "db/tables/algebra/algebra.h"

/* Rows are added a block at a time, in loops that compilers make vector code of. */
enum { BLOCK = 16 };

/* Cells are cleared a group at a time, by looking up all their values at once. A group has as many
 * cells as keep it to this many corrections: five cells of two values, or one of six. */
enum { MOST_CORRECTIONS = TT_MAX_VALUES };

/* A sum that is below its modulus wraps around when that is subtracted, and so is the lesser. */
static inline void add_row(uint8_t *restrict sum, const uint8_t *restrict row,
                           const uint8_t *restrict moduli, size_t first, size_t end) {
    for (size_t block = first / BLOCK * BLOCK; block < end; block += BLOCK) {
        for (size_t i = 0; i < BLOCK; i++) {
            uint8_t whole = (uint8_t)(sum[block + i] + row[block + i]);
            uint8_t less = (uint8_t)(whole - moduli[block + i]);
            sum[block + i] = less < whole ? less : whole;
        }
    }
}

static int end_of_group(const tt_algebra *algebra, int first) {
    int end = first + algebra->group_size;
    return end < algebra->system.rules->cell_count ? end : algebra->system.rules->cell_count;
}

static uint8_t *corrections_of_group(const tt_algebra *algebra, int first) {
    return algebra->corrections +
           (size_t)(first / algebra->group_size) * MOST_CORRECTIONS * algebra->width;
}

/* A group's values are the digits of a correction's number, the first cell's highest. */
static void list_corrections(const tt_algebra *algebra, int first) {
    const tt_system *system = &algebra->system;
    const int end = end_of_group(algebra, first);
    for (int number = 0;; number++) {
        tt_vector before = {{0}};
        int digits = number;
        for (int cell = end - 1; cell >= first; cell--, digits /= system->rules->value_count)
            before.at[cell] = (uint8_t)(digits % system->rules->value_count);
        if (digits > 0)
            return;
        tt_vector change = before;
        tt_reduce(system, &change, first, end);
        tt_add_multiple(system, &change, -1, &before);
        memcpy(corrections_of_group(algebra, first) + (size_t)number * algebra->width, change.at,
               algebra->width);
    }
}

bool tt_prepare_algebra(tt_algebra *algebra, tt_error *error) {
    const tt_system *system = &algebra->system;
    const tt_rules *rules = system->rules;
    algebra->width = ((size_t)system->size + BLOCK - 1) / BLOCK * BLOCK;
    for (int ways = rules->value_count; ways <= MOST_CORRECTIONS; ways *= rules->value_count)
        algebra->group_size++;
    size_t groups = (size_t)(rules->cell_count / algebra->group_size) + 1;
    algebra->corrections = tt_allocate(groups * MOST_CORRECTIONS, algebra->width, error);
    if (!algebra->corrections)
        return false;
    for (int first = 0; first < rules->cell_count; first += algebra->group_size)
        list_corrections(algebra, first);
    algebra->classes = tt_classes_of(system);
    algebra->solution_count = 1;
    for (int column = system->size - 1, wheel = 0; column >= rules->cell_count; column--) {
        algebra->solution_count *= (uint64_t)tt_order_of(system, column);
        if (tt_order_of(system, column) == 1)
            continue;
        algebra->idle_columns[wheel] = (uint8_t)column;
        algebra->idle_orders[wheel++] = (uint8_t)tt_order_of(system, column);
    }
    return true;
}

/* Starts each vector as how far its state is past the goal, and clears its cells in order. If
 * they all end as zero, the rest of the vector is a solution. Each step needs the one before, so
 * the states take turns, which lets the processor overlap them. */
static void clear_cells(const tt_algebra *algebra, const tt_state *goal, const tt_state *states,
                        size_t count, tt_vector *vectors) {
    const tt_rules *rules = algebra->system.rules;
    const tt_vector moduli = algebra->system.moduli;
    const size_t width = algebra->width;
    const size_t values = (size_t)rules->value_count;
    tt_vector undone = {{0}};
    for (int cell = 0; cell < rules->cell_count; cell++)
        undone.at[cell] = (uint8_t)((rules->value_count - goal->cells[cell]) % rules->value_count);
    for (size_t i = 0; i < count; i++) {
        vectors[i] = undone;
        add_row(vectors[i].at, states[i].cells, moduli.at, 0, TT_MAX_CELLS);
    }
    for (int first = 0; first < rules->cell_count; first += algebra->group_size) {
        const uint8_t *corrections = corrections_of_group(algebra, first);
        const int end = end_of_group(algebra, first);
        for (tt_vector *vector = vectors; vector < vectors + count; vector++) {
            size_t number = 0;
            for (int cell = first; cell < end; cell++)
                number = number * values + vector->at[cell];
            add_row(vector->at, corrections + number * width, moduli.at, (size_t)first, width);
        }
    }
}

/* The number of moves in a vector whose cells are zero. */
static inline int length_of(const tt_algebra *algebra, const tt_vector *vector) {
    uint16_t sums[BLOCK] = {0};
    for (size_t block = 0; block < algebra->width; block += BLOCK)
        for (size_t i = 0; i < BLOCK; i++)
            sums[i] += vector->at[block + i];
    uint16_t length = 0;
    for (size_t i = 0; i < BLOCK; i++)
        length += sums[i];
    return length;
}

/* A solution lists its moves in ascending order. So of two that are equally long, the one that
 * makes the earlier moves more often comes first. */
static inline bool comes_before(const tt_vector *first, const tt_vector *second) {
    return memcmp(first, second, sizeof *first) > 0;
}

/* Keeps the best of the solutions that are considered. To find the next shortest solution, set
 * `after` to the last one and `length` to its length. Then `count` ends as the number that come
 * later. */
typedef struct {
    const tt_vector *after; /* or NULL */
    int length, goal;       /* of the best so far; no longer solution is taken */
    tt_vector best;
    uint64_t count; /* how many were taken */
} selection;

static inline void consider(selection *selection, const tt_vector *solution, int length, int goal) {
    if (length > selection->length)
        return;
    if (selection->after && !comes_before(selection->after, solution))
        return;
    if (selection->count++ == 0 || length < selection->length ||
        comes_before(solution, &selection->best)) {
        selection->best = *solution;
        selection->length = length;
        selection->goal = goal;
    }
}

/* Counts through the multiples of the moves' rows like an odometer. A wheel that has gone round has
 * added a sum of the faster wheels' rows, and they go round again anyway. So it need not be set
 * back, and each further solution takes one addition. */
static void consider_all(const tt_algebra *algebra, tt_vector *solution, int goal,
                         selection *selection) {
    const tt_system *system = &algebra->system;
    static const tt_vector zero;
    if (memcmp(solution, &zero, (size_t)system->rules->cell_count) != 0)
        return;
    uint8_t turned[TT_MOST_IDLE_ROWS] = {0};
    for (uint64_t number = 1;; number++) {
        consider(selection, solution, length_of(algebra, solution), goal);
        if (number == algebra->solution_count)
            return;
        int wheel = 0;
        while (++turned[wheel] == algebra->idle_orders[wheel])
            turned[wheel++] = 0;
        size_t column = algebra->idle_columns[wheel];
        add_row(solution->at, system->rows[column].at, system->moduli.at, column, algebra->width);
    }
}

/* A goal that repeats an earlier one has no solutions of its own. */
static bool is_new_goal(const tt_rules *rules, int goal) {
    return goal == 0 || tt_goal_met(rules, &rules->goals[goal]) == goal;
}

static void compare_solutions(const tt_algebra *algebra, const tt_state *states, size_t count,
                              selection *selections) {
    const tt_rules *rules = algebra->system.rules;
    tt_vector vectors[TT_BATCH_SIZE];
    for (int goal = 0; goal < rules->goal_count; goal++) {
        if (!is_new_goal(rules, goal))
            continue;
        clear_cells(algebra, &rules->goals[goal], states, count, vectors);
        for (size_t i = 0; i < count; i++)
            consider_all(algebra, &vectors[i], goal, &selections[i]);
    }
}

/* Each move is written whether or not it is made, since a branch would often be mispredicted. */
static void write_best(const tt_rules *rules, const selection *selection, tt_solution *solution) {
    tt_set_length(rules, solution, selection->count > 0 ? selection->length : TT_NO_LENGTH);
    solution->goal = selection->goal;
    if (selection->count == 0)
        return;
    const uint8_t *counts = selection->best.at + rules->cell_count;
    uint8_t *next = solution->moves;
    for (int move = 0, end = rules->move_count; move < end; move++) {
        *next = (uint8_t)move;
        if (counts[move] > 1)
            memset(next, move, counts[move]);
        next += counts[move];
    }
}

void tt_solve_by_algebra(const tt_algebra *algebra, const tt_state *states, size_t count,
                         tt_solution *solutions) {
    selection selections[TT_BATCH_SIZE];
    for (size_t i = 0; i < count; i++)
        selections[i] = (selection){.length = TT_MAX_LENGTH};
    compare_solutions(algebra, states, count, selections);
    for (size_t i = 0; i < count; i++)
        write_best(algebra->system.rules, &selections[i], &solutions[i]);
}

uint64_t tt_next_by_algebra(const tt_algebra *algebra, const tt_state *state,
                            tt_solution *solution) {
    const tt_rules *rules = algebra->system.rules;
    tt_vector last = {{0}};
    for (int step = 0; step < solution->length; step++)
        last.at[rules->cell_count + solution->moves[step]]++;
    selection selection = {&last, solution->length};
    compare_solutions(algebra, state, 1, &selection);
    if (selection.count > 0)
        write_best(rules, &selection, solution);
    return selection.count;
}
