/* Proves a solved system from the rules, without solving it again.
 *
 * Each row is played, to see that its moves turn the cells as it says. Rows start in different
 * columns, so all their sums differ. If those are as many as there are ways to make the moves, then
 * every way is such a sum: no solvable state is missed, and no solution. */
#include "gen/algebra/steps.h"

static bool is_true_row(const tt_rules *rules, const tt_vector *row) {
    tt_state state = {{0}};
    for (int move = 0; move < rules->move_count; move++)
        for (int made = 0; made < row->at[rules->cell_count + move]; made++)
            tt_make_move(rules, &state, move);
    return memcmp(state.cells, row->at, (size_t)rules->cell_count) == 0;
}

/* Both numbers are products of factors up to 32, so it is enough to count their primes. */
static void count_primes(int number, int sign, int *exponents) {
    for (int prime = 2; number > 1; prime++)
        for (; number % prime == 0; number /= prime)
            exponents[prime] += sign;
}

static bool has_every_sum(const tt_system *system) {
    int exponents[TT_MAX_VALUES + 1] = {0};
    for (int column = 0; column < system->size; column++) {
        count_primes(tt_order_of(system, column), 1, exponents);
        if (column >= system->rules->cell_count)
            count_primes(system->moduli.at[column], -1, exponents);
    }
    return memcmp(exponents, (int[TT_COUNT(exponents)]){0}, sizeof exponents) == 0;
}

bool prove_system(const tt_table *table, tt_error *error) {
    const tt_system *system = &((const tt_algebra *)table->data)->system;
    for (int row = 0; row < system->size; row++)
        if (!is_true_row(table->rules, &system->rows[row]))
            return tt_store_damaged(table->store, error,
                                    "the moves of row %d do not turn the cells as it says",
                                    row + 1);
    return has_every_sum(system) || tt_store_damaged(table->store, error, "a row is missing");
}
