#include "db/rules/clocks.h"

static const char *const turned_by[TT_CLOCK_MOVES] = {
    "ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI",
};

static const tt_notation notations[] = {
    {"quarters", "0, 1, 2 or 3", .step = 1, .first = 0, .last = 3},
    {"hours", "3, 6, 9 or 12", .step = 3, .first = 1, .last = 4},
    {"degrees", "0, 90, 180 or 270", .step = 90, .first = 0, .last = 3},
};

const char *tt_clocks_turned_by(int move) {
    return turned_by[move];
}

static void turn(tt_state *state, int move, int quarters) {
    for (const char *clock = turned_by[move]; *clock; clock++) {
        uint8_t *value = &state->cells[*clock - 'A'];
        *value = (uint8_t)((*value + quarters) % 4);
    }
}

static void apply(tt_state *state, int move) {
    turn(state, move, 1);
}

static void undo(tt_state *state, int move) {
    turn(state, move, 3);
}

static tt_cells touched_by(int move) {
    tt_state state = {{0}};
    apply(&state, move);
    return tt_cells_holding(&state, 1);
}

static bool is_solved(const tt_state *state) {
    return tt_state_number(&tt_clocks_rules, state) == 0;
}

static int no_winner(const tt_state *solved) {
    (void)solved;
    return 0;
}

const tt_rules tt_clocks_rules = {
    .name = "clocks",
    .state_noun = "state",
    .cell_noun = "clock",
    .cell_count = TT_CLOCKS,
    .row_length = 3,
    .spaces_moves = true,
    .no_moves = "",
    .notations = notations,
    .notation_count = sizeof notations / sizeof *notations,
    .first_move = '1',
    .move_count = TT_CLOCK_MOVES,
    .apply = apply,
    .undo = undo,
    .touched_by = touched_by,
    .is_solved = is_solved,
    .winner = no_winner,
};
