/* Gaussian elimination, for any number of values. Modulo 4 or 6 a number may have no inverse, so a
 * column is cleared by Euclid's algorithm, which only subtracts. */
#include "gen/algebra/steps.h"

/* Clears `extra` column by column. Each row ends with the greatest common divisor of the two
 * entries. A row of zeros counts as having the modulus there, so the divisor divides that too. */
static void add_equation(tt_system *system, tt_vector extra) {
    for (int column = 0; column < system->size; column++) {
        tt_vector *row = &system->rows[column];
        while (extra.at[column] != 0) {
            tt_vector remainder = *row;
            tt_add_multiple(system, &remainder, -(tt_step_of(system, column) / extra.at[column]),
                            &extra);
            *row = extra;
            extra = remainder;
        }
    }
}

void solve_system(tt_system *system, const tt_rules *rules) {
    tt_start_system(system, rules);
    for (int move = 0; move < rules->move_count; move++) {
        tt_vector once = {{0}};
        memcpy(once.at, rules->moves[move].turns, (size_t)rules->cell_count);
        int column = rules->cell_count + move;
        once.at[column] = 1 % system->moduli.at[column];
        add_equation(system, once);
    }
    /* This makes each row as simple as it can be, and the same whichever way it was found. */
    for (int row = 0; row < system->size; row++)
        tt_reduce(system, &system->rows[row], row + 1, system->size);
}
