/* Lays panels side by side. They are plain ASCII, and colour only repeats what brackets show. */
#include "query/draw/picture.h"

enum { GAP = 2, MOST_ACROSS = 8 };

void put_text(panel *panel, int row, int column, ink ink, const char *text) {
    for (; *text && column < PANEL_COLUMNS; text++, column++) {
        panel->glyphs[row][column] = *text;
        panel->inks[row][column] = ink;
    }
}

/* Returns how many rows it used. */
static int sketch_frame(panel *panel, const artist *artist, const frame *frame) {
    memset(panel, 0, sizeof *panel);
    put_text(panel, 0, 0, frame->is_first_waste ? INK_ALERT : INK_BOLD, frame->title);
    artist->sketch(panel, frame);
    int row = 1 + artist->rows;
    for (int line = 0; line < CAPTION_LINES && *frame->captions[line]; line++)
        put_text(panel, row++, 0, INK_PLAIN, frame->captions[line]);
    return row;
}

static void print_row(FILE *out, const panel *panels, size_t count, int row, bool colour) {
    static const char *const escapes[] = {
        [INK_PLAIN] = "\033[0m",        [INK_FAINT] = "\033[0;2m",    [INK_BOLD] = "\033[0;1m",
        [INK_CHANGED] = "\033[0;1;33m", [INK_ALERT] = "\033[0;1;31m",
    };
    ink current = INK_PLAIN;
    int spaces = 0; /* held back, so that none end a line */
    for (const panel *panel = panels; panel < panels + count; panel++, spaces += GAP) {
        for (int column = 0; column < PANEL_COLUMNS; column++) {
            char glyph = panel->glyphs[row][column];
            if (glyph == '\0' || glyph == ' ') {
                spaces++;
                continue;
            }
            ink wanted = colour ? panel->inks[row][column] : INK_PLAIN;
            fprintf(out, "%*s%s%c", spaces, "", wanted == current ? "" : escapes[wanted], glyph);
            current = wanted;
            spaces = 0;
        }
    }
    fprintf(out, "%s\n", current == INK_PLAIN ? "" : escapes[INK_PLAIN]);
}

static void print_wrapped(FILE *out, const char *text, int columns) {
    for (int used = 0; *text; text += strspn(text, " ")) {
        int length = (int)strcspn(text, " ");
        bool wraps = used > 0 && used + 1 + length > columns;
        fprintf(out, "%s%.*s", wraps ? "\n" : used ? " " : "", length, text);
        used = wraps || !used ? length : used + 1 + length;
        text += length;
    }
    fputc('\n', out);
}

void draw_for_terminal(FILE *out, const artist *artist, const story *story, int columns,
                       bool colour) {
    int fit = (columns + GAP) / (PANEL_COLUMNS + GAP);
    size_t across = fit < 1 ? 1 : fit > MOST_ACROSS ? MOST_ACROSS : (size_t)fit;
    for (size_t first = 0; first < story->count; first += across) {
        panel panels[MOST_ACROSS];
        size_t count = 0;
        int rows = 0;
        for (; count < across && first + count < story->count; count++) {
            int used = sketch_frame(&panels[count], artist, &story->frames[first + count]);
            rows = used > rows ? used : rows;
        }
        for (int row = 0; row < rows; row++)
            print_row(out, panels, count, row, colour);
        fputc('\n', out);
    }
    print_wrapped(out, artist->legend, columns);
    print_wrapped(out, story->summary, columns);
}
