/* Draws any puzzle's board as it lies, with each cell's value. */
#include "query/draw/draw.h"

#include <stdlib.h>

/* In pixels. The pitch is the distance from the centre of one cell to that of the next. */
enum { LARGEST_PITCH = 60, SMALLEST_PITCH = 34, GLYPH_WIDTH = 10 };

/* The axes are a grid's row numbers and column letters. This is the room that they take. */
static const point text_axes = {3, 1};
static const point svg_axes = {16, 16};

/* To find the cell of "move c3", a reader needs axes. So there are axes if the cells are named as
 * in a grid, and some move is named after a cell. */
static bool has_axes(const tt_rules *rules) {
    bool names_a_cell = false;
    for (const tt_cell *cell = rules->cells; cell < rules->cells + rules->cell_count; cell++) {
        if (strcmp(tt_phrase_of("%c%d", 'a' + cell->column, cell->row + 1).text, cell->name) != 0)
            return false;
        for (int move = 0; move < rules->move_count; move++)
            names_a_cell |= strstr(rules->moves[move].name, cell->name) != NULL;
    }
    return names_a_cell;
}

/* Where the cells start, past the axes. A single row needs no number. */
static point margin_of(const tt_rules *rules, point axes) {
    return has_axes(rules) ? (point){rules->rows > 1 ? axes.x : 0, axes.y} : (point){0, 0};
}

static int widest_value(const story *story) {
    int widest = 1;
    for (int value = 0; value < story->rules->value_count; value++) {
        int width = width_of(tt_span_of(story->notation->values[value]));
        widest = width > widest ? width : widest;
    }
    return widest;
}

static int pitch_of(const story *story) {
    const tt_rules *rules = story->rules;
    int pitch = SVG_SIDE / (rules->rows > rules->columns ? rules->rows : rules->columns);
    int least = SMALLEST_PITCH + (widest_value(story) - 1) * GLYPH_WIDTH;
    pitch = pitch > LARGEST_PITCH ? LARGEST_PITCH : pitch;
    return pitch < least ? least : pitch;
}

/* In the terminal, a value has a mark on either side, and then a space. */
static int columns_per_cell(const story *story) {
    return widest_value(story) + 3;
}

/* Explains only the marks that were drawn. */
static const char *legend(const story *story) {
    bool has_arrows = false;
    bool has_brackets = false;
    for (const frame *frame = story->frames; frame < story->frames + story->count; frame++)
        for (int cell = 0; cell < story->rules->cell_count; cell++) {
            has_arrows |= frame->origin[cell] != cell;
            has_brackets |= frame->origin[cell] == cell && tt_has(frame->changed, cell);
        }
    if (!has_arrows)
        return "[ ] marks the cells that a move turned.";
    return has_brackets ? "^ v < > show which way a tile went, and [ ] marks any other change."
                        : "^ v < > show which way a tile went.";
}

static outline outline_of(const story *story) {
    const tt_rules *rules = story->rules;
    point text = margin_of(rules, text_axes);
    point svg = margin_of(rules, svg_axes);
    return (outline){text.y + rules->rows, text.x + rules->columns * columns_per_cell(story) - 1,
                     svg.x + rules->columns * pitch_of(story),
                     svg.y + rules->rows * pitch_of(story), legend(story)};
}

static int sign_of(int number) {
    return (number > 0) - (number < 0);
}

/* Two marks for the way that a cell's tile went, or brackets for any other change. */
static const char *marks_of(const tt_rules *rules, const frame *frame, int cell) {
    static const char *const marks[3][3] = {
        {"<^", "^^", "^>"},
        {"<<", "[]", ">>"},
        {"<v", "vv", "v>"},
    };
    if (!tt_has(frame->changed, cell))
        return "  ";
    const tt_cell *to = &rules->cells[cell];
    const tt_cell *from = &rules->cells[frame->origin[cell]];
    return marks[1 + sign_of(to->row - from->row)][1 + sign_of(to->column - from->column)];
}

static void draw_text_axes(panel *panel, const story *story, point margin) {
    for (int column = 0; margin.y > 0 && column < story->rules->columns; column++)
        put_text(panel, 0, margin.x + column * columns_per_cell(story) + widest_value(story),
                 INK_FAINT, (char[]){(char)('a' + column), '\0'});
    for (int row = 0; margin.x > 0 && row < story->rules->rows; row++)
        put_text(panel, margin.y + row, 0, INK_FAINT, tt_phrase_of("%d:", row + 1).text);
}

static void draw_text(panel *panel, const story *story, const frame *frame) {
    const tt_rules *rules = story->rules;
    int widest = widest_value(story);
    point margin = margin_of(rules, text_axes);
    draw_text_axes(panel, story, margin);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const char *value = story->notation->values[frame->state.cells[cell]];
        const char *marks = marks_of(rules, frame, cell);
        int row = margin.y + rules->cells[cell].row;
        int left = margin.x + rules->cells[cell].column * columns_per_cell(story);
        ink ink = tt_has(frame->changed, cell) ? INK_CHANGED : INK_PLAIN;
        put_span(panel, row, left, ink, (tt_span){marks, marks + 1});
        put_text(panel, row, left + 1 + widest - width_of(tt_span_of(value)), ink, value);
        put_text(panel, row, left + 1 + widest, ink, marks + 1);
    }
}

static point centre_of(const story *story, int cell) {
    int pitch = pitch_of(story);
    const tt_cell *at = &story->rules->cells[cell];
    return (point){at->column * pitch + pitch / 2, at->row * pitch + pitch / 2};
}

/* The tile that slides, such as the blank of the 8-puzzle, is drawn as a gap. */
static void draw_svg_tile(tt_builder *svg, const story *story, const frame *frame, int cell) {
    int side = pitch_of(story) - 4;
    int value = frame->state.cells[cell];
    bool is_gap = tt_is_sliding_tile(story->rules, value);
    point centre = centre_of(story, cell);
    tt_add_format(svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"5\" fill=\"%s\"",
                  centre.x - side / 2, centre.y - side / 2, side, side,
                  is_gap ? "white" : fill_of(value));
    if (tt_has(frame->changed, cell))
        add_changed_stroke(svg, frame, 2);
    else if (is_gap)
        tt_add(svg, " stroke=\"#e5e7eb\"");
    tt_add(svg, "/>");
    add_label(svg, centre, side >= 50 ? 22 : 15, is_gap ? SVG_FAINT : SVG_INK,
              story->notation->values[value]);
}

/* The cells start at (0, 0), so the axes have negative coordinates. */
static void draw_svg_axes(tt_builder *svg, const story *story, point margin) {
    int pitch = pitch_of(story);
    for (int column = 0; margin.y > 0 && column < story->rules->columns; column++)
        add_label(svg, (point){column * pitch + pitch / 2, -margin.y / 2}, 12, SVG_FAINT,
                  (char[]){(char)('a' + column), '\0'});
    for (int row = 0; margin.x > 0 && row < story->rules->rows; row++)
        add_label(svg, (point){-margin.x / 2, row * pitch + pitch / 2}, 12, SVG_FAINT,
                  tt_grouped((uint64_t)row + 1).text);
}

/* Draws the way that a tile came to its cell. If more than two cells changed, long arrows would
 * hide the values, so they are cut to one cell's length. An arrow that may meet another head-on is
 * moved to its right. */
static void draw_svg_arrow(tt_builder *svg, const story *story, const frame *frame, int cell) {
    int pitch = pitch_of(story);
    int origin = frame->origin[cell];
    point to = centre_of(story, cell);
    point way = {to.x - centre_of(story, origin).x, to.y - centre_of(story, origin).y};
    int cells = (abs(way.x) > abs(way.y) ? abs(way.x) : abs(way.y)) / pitch;
    bool is_cut = cells > 1 && tt_set_size(frame->changed) > 2;
    if (is_cut)
        way = (point){way.x / cells, way.y / cells};
    if (is_cut || frame->origin[origin] == cell)
        to = (point){to.x - sign_of(way.y) * pitch / 6, to.y + sign_of(way.x) * pitch / 6};
    add_arrow(svg, frame, (point){to.x - way.x, to.y - way.y}, to, pitch / 4);
}

static void draw_svg(tt_builder *svg, const story *story, const frame *frame) {
    const tt_rules *rules = story->rules;
    int pitch = pitch_of(story);
    point margin = margin_of(rules, svg_axes);
    tt_add_format(svg, "<g transform=\"translate(%d %d)\">\n", margin.x, margin.y);
    draw_svg_axes(svg, story, margin);
    for (int cell = 0; cell < rules->cell_count; cell++)
        draw_svg_tile(svg, story, frame, cell);
    for (int cell = 0; frame->move != NO_MOVE && cell < rules->cell_count; cell++) {
        point centre = centre_of(story, cell);
        if (frame->origin[cell] != cell)
            draw_svg_arrow(svg, story, frame, cell);
        /* With only two values, a turn has no direction to show. */
        if (rules->moves[frame->move].turns[cell] && rules->value_count > 2)
            add_turn_arrow(svg, frame,
                           (point){centre.x + pitch / 2 - 17, centre.y - pitch / 2 + 16}, 10);
    }
    tt_add(svg, "</g>\n");
}

const artist board_artist = {outline_of, draw_text, draw_svg};
