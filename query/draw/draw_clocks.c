/* Nine clock faces, each with its hand. */
#include "query/draw/picture.h"

enum { ACROSS = 3, FACE_ROWS = 3, FACE_COLUMNS = 8, PITCH = SVG_SIDE / ACROSS, RADIUS = 30 };

static void sketch(panel *panel, const frame *frame) {
    static const char *const faces[4][FACE_ROWS] = {
        {" .-|-. ", "(  o  )", " '---' "},
        {" .---. ", "(  o->)", " '---' "},
        {" .---. ", "(  o  )", " '-|-' "},
        {" .---. ", "(<-o  )", " '---' "},
    };
    for (int clock = 0; clock < TT_CLOCKS; clock++) {
        int value = frame->state.cells[clock];
        int top = 1 + clock / ACROSS * FACE_ROWS;
        int left = clock % ACROSS * FACE_COLUMNS;
        bool turned = tt_cells_has(frame->changed, clock);
        ink ink = turned ? INK_CHANGED : value == 0 ? INK_FAINT : INK_PLAIN;
        for (int row = 0; row < FACE_ROWS; row++)
            put_text(panel, top + row, left, ink, faces[value][row]);
        if (turned) {
            put_text(panel, top + 1, left, ink, "[");
            put_text(panel, top + 1, left + FACE_COLUMNS - 2, ink, "]");
        }
    }
}

static void paint(FILE *svg, const frame *frame) {
    for (int clock = 0; clock < TT_CLOCKS; clock++) {
        int value = frame->state.cells[clock];
        bool turned = tt_cells_has(frame->changed, clock);
        const char *colour = turned ? SVG_CHANGED : SVG_INK;
        fprintf(svg, "<g transform=\"translate(%d %d)\" stroke-linecap=\"round\">\n",
                clock % ACROSS * PITCH + PITCH / 2, clock / ACROSS * PITCH + PITCH / 2);
        fprintf(svg, "<circle r=\"%d\" fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\"/>\n", RADIUS,
                value == 0 ? "#dcf3e4" : "white", turned ? SVG_CHANGED : SVG_FAINT, turned ? 3 : 1);
        fprintf(svg, "<path d=\"M0-27v2M27 0h-2M0 27v-2M-27 0h2\" stroke=\"" SVG_FAINT "\"/>\n");
        fprintf(svg,
                "<path d=\"M0 0V-21m-4 6l4-6 4 6\" transform=\"rotate(%d)\" fill=\"none\" "
                "stroke=\"%s\" stroke-width=\"2.5\"/>\n<circle r=\"3\" fill=\"%s\"/>\n",
                90 * value, colour, colour);
        fprintf(svg,
                "<text x=\"-28\" y=\"-24\" font-size=\"10\" fill=\"" SVG_FAINT "\">%c</text></g>\n",
                'A' + clock);
    }
}

const artist clocks_artist = {
    .rows = ACROSS * FACE_ROWS,
    .sketch = sketch,
    .paint = paint,
    .legend = "[ ] marks the clocks that a move turned.",
};
