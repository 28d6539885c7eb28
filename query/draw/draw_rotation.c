/* The board as its #, with a letter at the end of each line and the centre marked. */
#include "query/draw/picture.h"

/* On a grid of nine by nine: the board with a border for the letters. */
typedef struct {
    int row, column;
} place;

enum { GRID = 9, PITCH = SVG_SIDE / GRID };

static place place_of_cell(int cell) {
    int seen = 0;
    for (int row = 1; row < GRID - 1; row++)
        for (int column = 1; column < GRID - 1; column++)
            if ((row == 3 || row == 5 || column == 3 || column == 5) && seen++ == cell)
                return (place){row, column};
    return (place){0, 0};
}

/* One step beyond the front of the move's line. */
static place place_of_letter(int move) {
    place front = place_of_cell(tt_rotation_line(move)[0]);
    place second = place_of_cell(tt_rotation_line(move)[1]);
    return (place){2 * front.row - second.row, 2 * front.column - second.column};
}

static void put_at(panel *panel, place place, ink ink, char glyph, bool bracketed) {
    static const int rows[GRID] = {1, 2, 3, 5, 6, 7, 9, 10, 11};
    static const int columns[GRID] = {0, 2, 5, 9, 12, 15, 19, 22, 24};
    char text[] = {'[', glyph, ']', '\0'};
    put_text(panel, rows[place.row], columns[place.column] - bracketed, ink,
             bracketed ? text : (char[]){glyph, '\0'});
}

static void sketch(panel *panel, const frame *frame) {
    for (int row = 4; row <= 8; row++)
        put_text(panel, row, 7, INK_FAINT, row == 4 || row == 8 ? "+---------+" : "|         |");
    for (int move = 0; move < TT_ROTATION_MOVES; move++) {
        char name = tt_move_name(&tt_rotation_rules, move);
        put_at(panel, place_of_letter(move), name == frame->move ? INK_CHANGED : INK_FAINT, name,
               false);
    }
    for (int cell = 0; cell < TT_TILES; cell++) {
        bool moved = tt_cells_has(frame->changed, cell);
        ink resting = tt_cells_has(TT_CENTRE, cell) ? INK_BOLD : INK_PLAIN;
        put_at(panel, place_of_cell(cell), moved ? INK_CHANGED : resting,
               (char)('0' + frame->state.cells[cell]), moved);
    }
}

static void paint_letter(FILE *svg, int move, bool was_made) {
    place at = place_of_letter(move);
    int x = at.column * PITCH + PITCH / 2;
    int y = at.row * PITCH + PITCH / 2;
    if (was_made)
        fprintf(svg, "<circle cx=\"%d\" cy=\"%d\" r=\"10\" fill=\"" SVG_CHANGED "\"/>\n", x, y);
    fprintf(svg, "<text x=\"%d\" y=\"%d\" font-size=\"12\" fill=\"%s\">%c</text>\n", x, y + 4,
            was_made ? "white" : SVG_FAINT, tt_move_name(&tt_rotation_rules, move));
}

static void paint(FILE *svg, const frame *frame) {
    static const char *const fills[] = {"", "#bfdbfe", "#fde68a", "#bbe5c8"};
    fprintf(svg,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"5\" fill=\"" SVG_INK "\"/>\n",
            3 * PITCH - 1, 3 * PITCH - 1, 3 * PITCH + 2, 3 * PITCH + 2);
    for (int move = 0; move < TT_ROTATION_MOVES; move++)
        paint_letter(svg, move, tt_move_name(&tt_rotation_rules, move) == frame->move);
    for (int cell = 0; cell < TT_TILES; cell++) {
        place at = place_of_cell(cell);
        int symbol = frame->state.cells[cell];
        fprintf(svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" fill=\"%s\"%s/>",
                at.column * PITCH + 2, at.row * PITCH + 2, PITCH - 4, PITCH - 4, fills[symbol],
                tt_cells_has(frame->changed, cell) ? " stroke=\"" SVG_CHANGED
                                                     "\" stroke-width=\"2\""
                                                   : "");
        fprintf(svg, "<text x=\"%d\" y=\"%d\" font-size=\"14\">%d</text>\n",
                at.column * PITCH + PITCH / 2, at.row * PITCH + PITCH / 2 + 5, symbol);
    }
}

const artist rotation_artist = {
    .rows = GRID + 2,
    .sketch = sketch,
    .paint = paint,
    .legend = "[ ] marks the line that moved. \"2s: 5\" means 5 moves to fill the centre with 2s.",
};
