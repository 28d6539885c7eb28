#include "query/draw/plot.h"

#include <math.h>

#include "query/draw/draw.h"

/* In pixels. No text is smaller than TEXT_SIZE, so the back of a room can read it. */
enum { WIDTH = 1280, HEIGHT = 720, MARGIN = 40, TITLE_SIZE = 34, LABEL_SIZE = 26, TEXT_SIZE = 22 };
enum { LINE_HEIGHT = 36, MOST_X_TICKS = 20, MOST_Y_TICKS = 10 };

/* Where the axes are, and what they span. On a log scale, `top` and `step` are exponents. */
typedef struct {
    const plot *plot;
    int left, right, upper, lower; /* in pixels */
    int first, last;               /* in moves */
    double top, step;
} axes;

/* Generous, for any sans-serif font. */
static int text_width(const char *text, int size) {
    return width_of(tt_span_of(text)) * size * 3 / 5;
}

/* It starts at `at`, and is cut short at the right margin. */
static void add_heading(tt_builder *svg, point at, int size, const char *weight, const char *text) {
    tt_span rest = tt_span_of(text);
    tt_add_format(
        svg, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-weight=\"%s\" text-anchor=\"start\">",
        at.x, at.y, size, weight);
    tt_add_xml_text(svg, take_wrapped_line(&rest, (WIDTH - MARGIN - at.x) / text_width("m", size)));
    tt_add(svg, rest.start < rest.end ? "...</text>\n" : "</text>\n");
}

/* These colours stay apart for the colour-blind, and the markers' shapes differ too. */
static const char *colour_of(int style) {
    static const char *const colours[] = {"#d55e00", "#0072b2", "#009e73", "#cc79a7",
                                          "#e69f00", "#56b4e9", "#000000"};
    return colours[(size_t)style % TT_COUNT(colours)];
}

static void add_marker(tt_builder *svg, int style, point at, bool is_hollow) {
    static const char *const shapes[] = {"m-7-7h14v14h-14z", "m0-10l9 16h-18z",
                                         "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
                                         "m0-10l9 10-9 10-9-10z"};
    tt_add_format(
        svg,
        "<path class=\"marker\" d=\"M%d %d%s\" fill=\"%s\" stroke=\"%s\" stroke-width=\"2\"/>\n",
        at.x, at.y, shapes[(size_t)style % TT_COUNT(shapes)],
        is_hollow ? "white" : colour_of(style), colour_of(style));
}

/* Fills as many lines as it needs, from the baseline `y` down. Returns the last one's baseline. */
static int add_legend(tt_builder *svg, const plot *plot, int y) {
    for (int i = 0, x = MARGIN; i < plot->count; i++) {
        const char *name = plot->series[i].name.text;
        int width = LINE_HEIGHT + text_width(name, TEXT_SIZE);
        if (x > MARGIN && x + width > WIDTH - MARGIN) {
            x = MARGIN;
            y += LINE_HEIGHT;
        }
        add_marker(svg, plot->series[i].style, (point){x + 9, y - 7}, false);
        add_heading(svg, (point){x + 26, y}, TEXT_SIZE, "normal", name);
        x += width;
    }
    return y;
}

/* How high a count stands, in the units of the y axis. */
static double value_of(const plot *plot, const series *series, int moves) {
    double count = (double)series->counts[moves];
    double total = 0;
    for (int other = 0; other <= TT_MAX_LENGTH; other++)
        total += (double)series->counts[other];
    return plot->kind == PLOT_LOGARITHMS ? log10(count)
           : plot->kind == PLOT_SHARES   ? 100 * count / total
                                         : count;
}

/* The least of 1, 2, 5, 10, 20... that covers `span` in `most` steps. */
static double round_step(double span, int most) {
    static const int factors[] = {1, 2, 5};
    uint64_t power = 1;
    for (;; power *= 10)
        for (size_t i = 0; i < TT_COUNT(factors); i++)
            if ((double)power * factors[i] * most >= span)
                return (double)power * factors[i];
}

static tt_phrase tick_text(const axes *axes, double value) {
    plot_kind kind = axes->plot->kind;
    tt_phrase digits = tt_phrase_of("%.0f", kind == PLOT_LOGARITHMS ? pow(10, value) : value);
    return tt_phrase_of("%s%s", tt_grouped_digits(digits.text).text,
                        kind == PLOT_SHARES ? "%" : "");
}

static axes fit_axes(const plot *plot, int upper) {
    axes axes = {plot,         .right = WIDTH - MARGIN, upper,
                 HEIGHT - 100, .first = TT_MAX_LENGTH,  .top = 1};
    for (const series *series = plot->series; series < plot->series + plot->count; series++) {
        for (int moves = 0; moves <= TT_MAX_LENGTH; moves++) {
            if (series->counts[moves] == 0)
                continue;
            axes.first = moves < axes.first ? moves : axes.first;
            axes.last = moves > axes.last ? moves : axes.last;
            axes.top = fmax(axes.top, value_of(plot, series, moves));
        }
    }
    axes.step = round_step(axes.top, MOST_Y_TICKS);
    axes.top = ceil(axes.top / axes.step) * axes.step;
    axes.left = MARGIN + LINE_HEIGHT + text_width(tick_text(&axes, axes.top).text, TEXT_SIZE);
    return axes;
}

/* Each number of moves has a slot of this width, and stands in its middle. */
static double slot_of(const axes *axes) {
    return (double)(axes->right - axes->left) / (axes->last - axes->first + 1);
}

static point place_of(const axes *axes, int moves, double value) {
    return (point){axes->left + (int)lround((moves - axes->first + 0.5) * slot_of(axes)),
                   axes->lower - (int)lround(value / axes->top * (axes->lower - axes->upper))};
}

static void add_axes(tt_builder *svg, const axes *axes) {
    for (int tick = 0; tick * axes->step <= axes->top; tick++) {
        int y = place_of(axes, 0, tick * axes->step).y;
        tt_add_format(svg,
                      "<path d=\"M%d %dH%d\" stroke=\"%s\"/>"
                      "<text class=\"y\" x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>\n",
                      axes->left, y, axes->right, tick == 0 ? SVG_INK : "#d9dee3", axes->left - 12,
                      y + 8, tick_text(axes, tick * axes->step).text);
    }
    int every = (int)round_step(axes->last - axes->first, MOST_X_TICKS);
    for (int moves = axes->first; moves <= axes->last; moves++)
        if (moves % every == 0)
            tt_add_format(svg, "<text class=\"x\" x=\"%d\" y=\"%d\">%d</text>\n",
                          place_of(axes, moves, 0).x, axes->lower + LINE_HEIGHT, moves);
    add_label(svg, (point){(axes->left + axes->right) / 2, HEIGHT - 32}, LABEL_SIZE, SVG_INK,
              axes->plot->x_label);
    tt_add(svg, "<g transform=\"rotate(-90)\">");
    add_label(svg, (point){-(axes->upper + axes->lower) / 2, MARGIN}, LABEL_SIZE, SVG_INK,
              axes->plot->y_label);
    tt_add(svg, "</g>\n");
}

/* A count too small to see still gets a sliver. */
static void add_bars(tt_builder *svg, const axes *axes) {
    const series *series = axes->plot->series;
    double width = fmin(0.8 * slot_of(axes), 120);
    for (int moves = axes->first; moves <= axes->last; moves++) {
        point top = place_of(axes, moves, value_of(axes->plot, series, moves));
        int height = axes->lower - top.y > 2 ? axes->lower - top.y : 2;
        if (series->counts[moves] > 0)
            tt_add_format(svg,
                          "<rect class=\"bar\" x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" "
                          "fill=\"%s\"><title>%d: %s</title></rect>\n",
                          top.x - width / 2, axes->lower - height, width, height, colour_of(1),
                          moves, tt_grouped(series->counts[moves]).text);
    }
}

static void add_line(tt_builder *svg, const axes *axes, const series *series) {
    point points[TT_MAX_LENGTH + 1];
    int count = 0;
    for (int moves = axes->first; moves <= axes->last; moves++)
        if (series->counts[moves] > 0)
            points[count++] = place_of(axes, moves, value_of(axes->plot, series, moves));
    tt_add_format(svg, "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"4\" points=\"",
                  colour_of(series->style));
    for (int i = 0; i < (series->is_unfinished ? count - 1 : count); i++)
        tt_add_format(svg, "%s%d,%d", i ? " " : "", points[i].x, points[i].y);
    tt_add(svg, "\"/>\n");
    for (int i = 0; i < count; i++)
        add_marker(svg, series->style, points[i], series->is_unfinished && i == count - 1);
}

void draw_plot(tt_builder *svg, const plot *plot) {
    start_svg(svg, (point){WIDTH, HEIGHT}, plot->title);
    tt_add_format(svg, "<g font-size=\"%d\">\n", TEXT_SIZE);
    int y = MARGIN + TITLE_SIZE / 2;
    add_heading(svg, (point){MARGIN, y}, TITLE_SIZE, "bold", plot->title);
    y += LINE_HEIGHT;
    add_heading(svg, (point){MARGIN, y}, TEXT_SIZE, "normal", plot->subtitle);
    if (plot->kind != PLOT_BARS)
        y = add_legend(svg, plot, y + LINE_HEIGHT);
    axes axes = fit_axes(plot, y + LINE_HEIGHT);
    add_axes(svg, &axes);
    if (plot->kind == PLOT_BARS)
        add_bars(svg, &axes);
    for (int i = 0; plot->kind != PLOT_BARS && i < plot->count; i++)
        add_line(svg, &axes, &plot->series[i]);
    tt_add(svg, "</g>\n</svg>\n");
}
