/* What the two puzzles have in common: a state, a solution, and a description of the rules that
 * lets the reader and the commands serve either. */
#ifndef TT_RULES_RULES_H
#define TT_RULES_RULES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TT_MAX_CELLS = 24,
    TT_LENGTH_LIMIT = 32 /* every shortest solution is shorter than this */
};

/* A value from 0 to 3 per cell, in input order: a clock's quarter turns, or a tile's symbol.
 * Cells that a puzzle does not have are 0. */
typedef struct {
    uint8_t cells[TT_MAX_CELLS];
} tt_state;

/* A set of cells: bit i is cell i. */
typedef uint32_t tt_cells;

typedef struct {
    int length;
    int symbol;                  /* left in the centre; 0 in a puzzle without symbols */
    char moves[TT_LENGTH_LIMIT]; /* a string of move names: "4589", "AC" */
} tt_solution;

/* A way to write cell values: the numbers first * step ... last * step, where n * step stands for
 * the value n mod 4. */
typedef struct {
    const char *name;
    const char *values; /* for messages */
    int step, first, last;
} tt_notation;

typedef struct {
    const char *name;
    const char *state_noun, *cell_noun;
    int cell_count;

    /* The judges' input and output. */
    int row_length;               /* values on a line */
    bool ends_with_zero;          /* many states and a 0, rather than a single state */
    bool spaces_moves;            /* "4 5 8 9" rather than "AC" */
    const char *no_moves;         /* what is printed in place of an empty solution */
    const tt_notation *notations; /* the first is the default, and writes one digit per cell */
    int notation_count;

    /* Moves are numbered from 0, and named by consecutive characters. */
    char first_move;
    int move_count;
    void (*apply)(tt_state *state, int move);
    void (*undo)(tt_state *state, int move);
    tt_cells (*touched_by)(int move);
    bool (*is_solved)(const tt_state *state);

    /* In a puzzle with symbols, each is a goal of its own and judges give equally many of each. */
    int symbol_count;
    int (*winner)(const tt_state *solved); /* the symbol in the centre, or 0 */
} tt_rules;

static inline int tt_cells_count(tt_cells cells) {
    return __builtin_popcount(cells);
}

static inline bool tt_cells_has(tt_cells cells, int cell) {
    return cells >> cell & 1;
}

static inline char tt_move_name(const tt_rules *rules, int move) {
    return (char)(rules->first_move + move);
}

/* The cells that hold `value`. */
tt_cells tt_cells_holding(const tt_state *state, int value);

/* Whether each symbol has as many tiles as the judges promise. */
bool tt_is_even(const tt_rules *rules, const tt_state *state);

/* Plays a string of valid move names. */
void tt_play(const tt_rules *rules, tt_state *state, const char *moves);

/* A state's cells as the digits of a base-4 number, first cell highest, and back. */
uint64_t tt_state_number(const tt_rules *rules, const tt_state *state);
tt_state tt_state_numbered(const tt_rules *rules, uint64_t number);

#endif
