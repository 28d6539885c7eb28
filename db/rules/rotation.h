/* The Rotation Game (POJ 2286): bring eight equal tiles to the centre of a board shaped like #.
 *
 *              A     B
 *              0     1
 *              2     3
 *     H  4  5  6  7  8  9 10  C
 *             11    12
 *     G 13 14 15 16 17 18 19  D
 *             20    21
 *             22    23
 *              F     E
 */
#ifndef TT_RULES_ROTATION_H
#define TT_RULES_ROTATION_H

#include "db/rules/rules.h"

enum {
    TT_TILES = 24,
    TT_SYMBOLS = 3,
    TT_ROTATION_MOVES = 8,
    TT_LINE_LENGTH = 7,
    TT_ALL_TILES = (1 << TT_TILES) - 1,
    TT_CENTRE = 1 << 6 | 1 << 7 | 1 << 8 | 1 << 11 | 1 << 12 | 1 << 15 | 1 << 16 | 1 << 17,
};

extern const tt_rules tt_rotation_rules;

/* The cells of a move's line, from the end at its letter to the far end. */
const uint8_t *tt_rotation_line(int move);

/* Where the tiles on some cells are after a move, and where they were before it. */
tt_cells tt_cells_after(tt_cells cells, int move);
tt_cells tt_cells_before(tt_cells cells, int move);

#endif
