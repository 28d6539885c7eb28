/* Lays a story's frames out in a grid, as SVG. */
#include "query/draw/draw.h"

#include <math.h>

void start_svg(tt_builder *svg, point size, const char *title) {
    tt_add_format(svg,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" "
                  "text-anchor=\"middle\" fill=\"" SVG_INK "\">\n<title>",
                  size.x, size.y, size.x, size.y);
    tt_add_xml_text(svg, tt_span_of(title));
    tt_add(svg, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n");
}

const char *colour_of_move(const frame *frame) {
    return is_mistake(frame) ? "#dc2626" : "#1d4ed8";
}

void add_changed_stroke(tt_builder *svg, const frame *frame, int width) {
    tt_add_format(svg, " stroke=\"%s\" stroke-width=\"%d\"%s", colour_of_move(frame), width,
                  is_mistake(frame) ? " stroke-dasharray=\"4 3\"" : "");
}

/* Where all tiles differ, those of one row in the goal share a colour, so the goal shows. */
static int shade_of(const tt_rules *rules, int value) {
    if (rules->turns || rules->value_count != rules->cell_count)
        return value;
    tt_cells home = tt_cells_holding(rules, rules->goals, value);
    return home ? rules->cells[tt_first_of(home)].row : rules->rows;
}

const char *fill_of(const tt_rules *rules, int value) {
    static const char *const fills[] = {"#dbeafe", "#fde68a", "#bbe5c8", "#fbcfe8", "#ddd6fe",
                                        "#fed7aa", "#a5f3fc", "#e5e7eb", "#d9f99d"};
    return rules->colors[value] ? rules->colors[value]
                                : fills[(size_t)shade_of(rules, value) % TT_COUNT(fills)];
}

const char *ink_on(const tt_rules *rules, int value) {
    return tt_has(rules->dark_values, value) ? "white" : SVG_INK;
}

/* It is drawn pointing right, with a white edge, and the matrix turns it. */
void add_arrow(tt_builder *svg, const frame *frame, point from, point to, int tail_gap,
               int head_gap) {
    int across = to.x - from.x;
    int down = to.y - from.y;
    int length = (int)fmax(1, sqrt(across * across + down * down));
    double cosine = (double)across / length;
    double sine = (double)down / length;
    tt_add_format(svg,
                  "<path class=\"arrow\" transform=\"matrix(%.2f %.2f %.2f %.2f %d %d)\" "
                  "d=\"M%d -1.5H%dv-4l9 5.5l-9 5.5v-4H%dz\" fill=\"%s\" stroke=\"white\" "
                  "stroke-width=\"2\" paint-order=\"stroke\"/>\n",
                  cosine, sine, 0 - sine /* never -0.00 */, cosine, from.x, from.y, tail_gap,
                  length - head_gap - 9, tail_gap, colour_of_move(frame));
}

void add_arc_arrow(tt_builder *svg, const frame *frame, point from, point to, int rise) {
    int head = rise > 0 ? -7 : 7; /* from its tip to its base */
    tt_add_format(
        svg,
        "<g class=\"arc\"><path d=\"M%d %dC%d %d %d %d %d %d\" fill=\"none\" stroke=\"%s\" "
        "stroke-width=\"1.5\"/><path d=\"M%d %dl-4 %dh8z\" fill=\"%s\"/></g>\n",
        from.x, from.y, from.x, from.y - rise * 4 / 3, to.x, to.y - rise * 4 / 3, to.x,
        to.y + head / 2, colour_of_move(frame), to.x, to.y, head, colour_of_move(frame));
}

void add_turn_arrow(tt_builder *svg, const char *colour, point centre, int radius) {
    tt_add_format(
        svg,
        "<path class=\"arrow\" d=\"M%d %da%d %d 0 0 1 %d %dm-4 -5l4 5l3 -5.5\" fill=\"none\" "
        "stroke=\"%s\" stroke-width=\"1.5\"/>\n",
        centre.x, centre.y - radius, radius, radius, radius, radius, colour);
}

void add_label(tt_builder *svg, point centre, int size, const char *colour, const char *text) {
    tt_add_format(svg, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">", centre.x,
                  centre.y + size * 9 / 25, size, colour);
    tt_add_xml_text(svg, tt_span_of(text));
    tt_add(svg, "</text>\n");
}

enum {
    MOST_WIDTH = 1200,
    MARGIN = 20,
    LINE_HEIGHT = 18,
    /* Generous, for any sans-serif font at 14 pixels. */
    GLYPH_WIDTH = 8,
    BOLD_GLYPH_WIDTH = 9,
};

typedef struct {
    outline drawing;
    int width; /* of a frame, with its words */
    int title_height, caption_height;
} layout;

static void add_lines(tt_builder *out, tt_span text, point top, int columns,
                      const char *attributes) {
    while (text.start < text.end) {
        top.y += LINE_HEIGHT;
        tt_add_format(out, "<text x=\"%d\" y=\"%d\" %s>", top.x, top.y, attributes);
        tt_add_xml_text(out, take_wrapped_line(&text, columns));
        tt_add(out, "</text>\n");
    }
}

static int height_of(tt_span text, int columns) {
    return count_wrapped_lines(text, columns) * LINE_HEIGHT;
}

/* The narrowest width at which the text takes no more lines, so that no word is left alone. */
static int balanced_columns(tt_span text, int most) {
    int columns = most;
    while (columns > most / 2 && height_of(text, columns - 1) == height_of(text, most))
        columns--;
    return columns;
}

static layout lay_out(const artist *artist, const story *story) {
    layout layout = {artist->outline_of(story)};
    bool has_words = story->summary.size > 0;
    layout.width = has_words && layout.drawing.width < SVG_SIDE ? SVG_SIDE : layout.drawing.width;
    int titles = most_lines(story->frames, story->count, true, layout.width / BOLD_GLYPH_WIDTH);
    int captions = most_lines(story->frames, story->count, false, layout.width / GLYPH_WIDTH);
    layout.title_height = titles * LINE_HEIGHT + (has_words ? LINE_HEIGHT / 2 : 0);
    layout.caption_height = captions * LINE_HEIGHT;
    return layout;
}

static int frame_height(const layout *layout) {
    return layout->title_height + layout->drawing.height + layout->caption_height;
}

/* Draws a dashed box around the frame, with a cross in its corner. */
static void mark_as_mistake(tt_builder *out, const layout *layout, const frame *frame) {
    tt_add_format(out, "<rect x=\"-6\" y=\"-2\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"none\"",
                  layout->width + 12, frame_height(layout) + 12);
    add_changed_stroke(out, frame, 2);
    tt_add_format(out,
                  "/>\n<circle cx=\"-4\" r=\"10\" fill=\"%s\"/>"
                  "<path d=\"M-8-4l8 8m0-8l-8 8\" stroke=\"white\" stroke-width=\"2\"/>\n",
                  colour_of_move(frame));
}

static void draw_svg_frame(tt_builder *out, const layout *layout, const artist *artist,
                           const story *story, const frame *frame, point corner) {
    tt_add_format(out, "<g transform=\"translate(%d %d)\">\n", corner.x, corner.y);
    if (is_mistake(frame))
        mark_as_mistake(out, layout, frame);
    add_lines(out, tt_span_of(frame->title.text), (point){layout->width / 2, 0},
              layout->width / BOLD_GLYPH_WIDTH, "font-size=\"14\" font-weight=\"bold\"");
    tt_add_format(out, "<g transform=\"translate(%d %d)\">\n",
                  (layout->width - layout->drawing.width) / 2, layout->title_height);
    artist->draw_svg(out, story, frame);
    tt_add(out, "</g>\n");
    add_lines(out, tt_built(&frame->caption),
              (point){layout->width / 2, layout->title_height + layout->drawing.height},
              layout->width / GLYPH_WIDTH, "font-size=\"13\"");
    tt_add(out, "</g>\n");
}

void draw_as_svg(tt_builder *out, const artist *artist, const story *story) {
    layout layout = lay_out(artist, story);
    point pitch = {layout.width + MARGIN, frame_height(&layout) + MARGIN};
    int count = story->alone ? 1 : (int)story->count;
    const frame *frames = story->alone ? story->alone : story->frames;
    tt_span summary = story->alone ? tt_span_of("") : tt_built(&story->summary);
    int most_across = pitch.x < MOST_WIDTH ? MOST_WIDTH / pitch.x : 1;
    int rows = (count + most_across - 1) / most_across;
    int across = (count + rows - 1) / rows;
    int grid_width = across * pitch.x - MARGIN;
    int summary_columns = balanced_columns(summary, grid_width / GLYPH_WIDTH);
    int summary_height = height_of(summary, summary_columns);
    point size = {grid_width + 2 * MARGIN,
                  MARGIN + rows * pitch.y + summary_height + (summary_height ? MARGIN : 0)};

    start_svg(out, size, title_of(story->rules));
    for (int i = 0; i < count; i++)
        draw_svg_frame(out, &layout, artist, story, &frames[i],
                       (point){MARGIN + i % across * pitch.x, MARGIN + i / across * pitch.y});
    add_lines(out, summary, (point){size.x / 2, MARGIN + rows * pitch.y}, summary_columns,
              "font-size=\"14\"");
    tt_add(out, "</svg>\n");
}
