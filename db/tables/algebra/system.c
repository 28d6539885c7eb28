/* Arithmetic on rows, and what a solved system says about its puzzle. */
#include "db/tables/algebra/algebra.h"

static uint8_t period_of(const tt_rules *rules, const tt_move *move) {
    uint8_t period = 1;
    for (int cell = 0; cell < rules->cell_count; cell++)
        for (uint8_t step = period; period * move->turns[cell] % rules->value_count != 0;)
            period += step;
    return period;
}

void tt_start_system(tt_system *system, const tt_rules *rules) {
    system->rules = rules;
    system->size = rules->cell_count + rules->move_count;
    memset(&system->moduli, rules->value_count, sizeof system->moduli);
    for (int move = 0; move < rules->move_count; move++)
        system->moduli.at[rules->cell_count + move] = period_of(rules, &rules->moves[move]);
    memset(system->rows, 0, (size_t)system->size * sizeof *system->rows);
}

/* Every modulus divides the number of values, so `times` may be taken modulo that. */
void tt_add_multiple(const tt_system *system, tt_vector *sum, int times, const tt_vector *row) {
    int values = system->rules->value_count;
    times = (times % values + values) % values;
    for (int column = 0; times > 0 && column < system->size; column++)
        sum->at[column] =
            (uint8_t)((sum->at[column] + times * row->at[column]) % system->moduli.at[column]);
}

void tt_reduce(const tt_system *system, tt_vector *vector, int first, int end) {
    for (int column = first; column < end; column++)
        tt_add_multiple(system, vector, -(vector->at[column] / tt_step_of(system, column)),
                        &system->rows[column]);
}

/* Goals are in one class if the same is left of them when they are reduced. */
tt_goal_classes tt_classes_of(const tt_system *system) {
    const tt_rules *rules = system->rules;
    const size_t cells = (size_t)rules->cell_count;
    tt_goal_classes classes = {0};
    tt_vector rests[TT_MAX_GOALS];
    int sizes[TT_MAX_GOALS] = {0};
    for (int goal = 0; goal < rules->goal_count; goal++) {
        tt_vector *rest = &rests[classes.count];
        *rest = (tt_vector){{0}};
        memcpy(rest->at, rules->goals[goal].cells, cells);
        tt_reduce(system, rest, 0, rules->cell_count);
        int which = 0;
        while (memcmp(rests[which].at, rest->at, cells) != 0)
            which++;
        if (which == classes.count)
            classes.firsts[classes.count++] = (uint8_t)goal;
        if (++sizes[which] > classes.largest)
            classes.largest++;
    }
    return classes;
}

tt_phrase tt_count_solvable(const tt_system *system) {
    tt_phrase count = tt_phrase_of("%d", tt_classes_of(system).count);
    for (int cell = 0; cell < system->rules->cell_count; cell++)
        count = tt_multiplied(count.text, tt_order_of(system, cell));
    return count;
}

/* Reducing a solution leaves each move's count below its step, which bounds the shortest. */
tt_sentence tt_obstacle_to_algebra(const tt_system *system) {
    double solutions = tt_classes_of(system).largest;
    int longest = 0;
    for (int column = system->rules->cell_count; column < system->size; column++) {
        solutions *= tt_order_of(system, column);
        longest += tt_step_of(system, column) - 1;
    }
    if (solutions > (double)TT_MOST_COMPARED)
        return tt_sentence_of("a state has more than %s solutions to compare",
                              tt_grouped(TT_MOST_COMPARED).text);
    if (longest > TT_MAX_LENGTH)
        return tt_sentence_of("a state may need %d moves, and the most is %d", longest,
                              TT_MAX_LENGTH);
    return (tt_sentence){""};
}
