/* Pictures of a story, for the terminal and as SVG. Each puzzle draws one frame's state; the
 * titles, captions and layout are common. */
#ifndef TT_DRAW_PICTURE_H
#define TT_DRAW_PICTURE_H

#include <stdio.h>

#include "query/draw/story.h"

/* A terminal panel is this many characters across. Three fit in 80 columns. */
enum { PANEL_COLUMNS = 25, PANEL_ROWS = 16 };

typedef enum { INK_PLAIN, INK_FAINT, INK_BOLD, INK_CHANGED, INK_ALERT } ink;

typedef struct {
    char glyphs[PANEL_ROWS][PANEL_COLUMNS]; /* 0 where nothing is drawn */
    ink inks[PANEL_ROWS][PANEL_COLUMNS];
} panel;

/* An SVG drawing is a square of this many pixels. */
enum { SVG_SIDE = 216 };
#define SVG_INK "#1f2933"
#define SVG_FAINT "#7b8794"
#define SVG_CHANGED "#c2410c"

typedef struct {
    int rows; /* that `sketch` uses, from row 1 on; row 0 is the title */
    void (*sketch)(panel *panel, const frame *frame);
    void (*paint)(FILE *svg, const frame *frame);
    const char *legend; /* for the terminal */
} artist;

extern const artist clocks_artist, rotation_artist;

/* Clips at the panel's right edge. */
void put_text(panel *panel, int row, int column, ink ink, const char *text);

void draw_for_terminal(FILE *out, const artist *artist, const story *story, int columns,
                       bool colour);
void draw_svg(FILE *out, const artist *artist, const story *story);

#endif
