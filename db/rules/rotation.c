#include "db/rules/rotation.h"

/* Each tile steps toward the front of its row here, and the front tile goes to the back. */
static const uint8_t lines[TT_ROTATION_MOVES][TT_LINE_LENGTH] = {
    {0, 2, 6, 11, 15, 20, 22},    /* A */
    {1, 3, 8, 12, 17, 21, 23},    /* B */
    {10, 9, 8, 7, 6, 5, 4},       /* C */
    {19, 18, 17, 16, 15, 14, 13}, /* D */
    {23, 21, 17, 12, 8, 3, 1},    /* E */
    {22, 20, 15, 11, 6, 2, 0},    /* F */
    {13, 14, 15, 16, 17, 18, 19}, /* G */
    {4, 5, 6, 7, 8, 9, 10},       /* H */
};

static const tt_notation symbols = {"symbols", "1, 2 or 3", .step = 1, .first = 1, .last = 3};

const uint8_t *tt_rotation_line(int move) {
    return lines[move];
}

static void apply(tt_state *board, int move) {
    const uint8_t *line = lines[move];
    uint8_t front = board->cells[line[0]];
    for (int i = 1; i < TT_LINE_LENGTH; i++)
        board->cells[line[i - 1]] = board->cells[line[i]];
    board->cells[line[TT_LINE_LENGTH - 1]] = front;
}

static void undo(tt_state *board, int move) {
    for (int i = 1; i < TT_LINE_LENGTH; i++)
        apply(board, move);
}

static inline tt_cells shift(tt_cells cells, int move, int steps) {
    const uint8_t *line = lines[move];
    tt_cells shifted = cells;
    for (int i = 0; i < TT_LINE_LENGTH; i++) {
        tt_cells arriving = tt_cells_has(cells, line[(i + steps) % TT_LINE_LENGTH]);
        shifted = (shifted & ~(1U << line[i])) | arriving << line[i];
    }
    return shifted;
}

tt_cells tt_cells_after(tt_cells cells, int move) {
    return shift(cells, move, 1);
}

tt_cells tt_cells_before(tt_cells cells, int move) {
    return shift(cells, move, TT_LINE_LENGTH - 1);
}

static tt_cells touched_by(int move) {
    tt_cells cells = 0;
    for (int i = 0; i < TT_LINE_LENGTH; i++)
        cells |= 1U << lines[move][i];
    return cells;
}

static int winner(const tt_state *board) {
    for (int symbol = 1; symbol <= TT_SYMBOLS; symbol++)
        if ((tt_cells_holding(board, symbol) & TT_CENTRE) == TT_CENTRE)
            return symbol;
    return 0;
}

static bool is_solved(const tt_state *board) {
    return winner(board) != 0;
}

const tt_rules tt_rotation_rules = {
    .name = "rotation",
    .state_noun = "board",
    .cell_noun = "tile",
    .cell_count = TT_TILES,
    .row_length = TT_TILES,
    .ends_with_zero = true,
    .no_moves = "No moves needed",
    .notations = &symbols,
    .notation_count = 1,
    .first_move = 'A',
    .move_count = TT_ROTATION_MOVES,
    .apply = apply,
    .undo = undo,
    .touched_by = touched_by,
    .is_solved = is_solved,
    .symbol_count = TT_SYMBOLS,
    .winner = winner,
};
