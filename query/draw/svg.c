/* Lays drawings out in a grid. All text is our own, so none of it needs escaping. */
#include "query/draw/picture.h"

enum {
    MOST_ACROSS = 5,
    MARGIN = 20,
    LINE_HEIGHT = 18,
    TITLE_HEIGHT = 26,
    CELL_WIDTH = SVG_SIDE + MARGIN,
    CELL_HEIGHT = TITLE_HEIGHT + SVG_SIDE + CAPTION_LINES * LINE_HEIGHT + MARGIN,
    SUMMARY_GLYPH_WIDTH = 8, /* generous, for any sans-serif font at 14 pixels */
};

static void paint_frame(FILE *out, const artist *artist, const frame *frame, size_t x, size_t y) {
    fprintf(out, "<g transform=\"translate(%zu %zu)\">\n", x, y + TITLE_HEIGHT);
    fprintf(
        out,
        "<text x=\"%d\" y=\"-10\" font-size=\"15\" font-weight=\"bold\" fill=\"%s\">%s</text>\n",
        SVG_SIDE / 2, frame->is_first_waste ? "#b91c1c" : SVG_INK, frame->title);
    artist->paint(out, frame);
    for (int line = 0; line < CAPTION_LINES && *frame->captions[line]; line++)
        fprintf(out, "<text x=\"%d\" y=\"%d\" font-size=\"13\" xml:space=\"preserve\">%s</text>\n",
                SVG_SIDE / 2, SVG_SIDE + (line + 1) * LINE_HEIGHT, frame->captions[line]);
    fprintf(out, "</g>\n");
}

void draw_svg(FILE *out, const artist *artist, const story *story) {
    size_t rows = (story->count + MOST_ACROSS - 1) / MOST_ACROSS;
    size_t across = (story->count + rows - 1) / rows;
    size_t grid_width = across * CELL_WIDTH - MARGIN;
    size_t summary_width = strlen(story->summary) * SUMMARY_GLYPH_WIDTH;
    size_t width = (grid_width > summary_width ? grid_width : summary_width) + (size_t)2 * MARGIN;
    size_t height = rows * CELL_HEIGHT + (size_t)2 * MARGIN + LINE_HEIGHT / 2;

    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
            "viewBox=\"0 0 %zu %zu\" font-family=\"Helvetica, Arial, sans-serif\" "
            "text-anchor=\"middle\" fill=\"" SVG_INK "\">\n",
            width, height, width, height);
    fprintf(out, "<title>%s</title>\n", story->summary);
    fprintf(out, "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n");
    for (size_t i = 0; i < story->count; i++)
        paint_frame(out, artist, &story->frames[i],
                    (width - grid_width) / 2 + i % across * CELL_WIDTH,
                    MARGIN + i / across * CELL_HEIGHT);
    fprintf(out, "<text x=\"%zu\" y=\"%zu\" font-size=\"14\">%s</text>\n</svg>\n", width / 2,
            height - MARGIN, story->summary);
}
