#include "db/rules/rules.h"

tt_cells tt_cells_holding(const tt_state *state, int value) {
    tt_cells cells = 0;
    for (int cell = 0; cell < TT_MAX_CELLS; cell++)
        cells |= (tt_cells)(state->cells[cell] == value) << cell;
    return cells;
}

bool tt_is_even(const tt_rules *rules, const tt_state *state) {
    for (int symbol = 1; symbol <= rules->symbol_count; symbol++) {
        int tiles = tt_cells_count(tt_cells_holding(state, symbol));
        if (tiles * rules->symbol_count != rules->cell_count)
            return false;
    }
    return true;
}

void tt_play(const tt_rules *rules, tt_state *state, const char *moves) {
    for (; *moves; moves++)
        rules->apply(state, *moves - rules->first_move);
}

uint64_t tt_state_number(const tt_rules *rules, const tt_state *state) {
    uint64_t number = 0;
    for (int cell = 0; cell < rules->cell_count; cell++)
        number = number * 4 + state->cells[cell];
    return number;
}

tt_state tt_state_numbered(const tt_rules *rules, uint64_t number) {
    tt_state state = {{0}};
    for (int cell = rules->cell_count - 1; cell >= 0; cell--, number /= 4)
        state.cells[cell] = (uint8_t)(number % 4);
    return state;
}
