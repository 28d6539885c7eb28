/* Draws counts by the number of moves as an SVG chart, at the size of a slide. */
#ifndef TT_DRAW_PLOT_H
#define TT_DRAW_PLOT_H

#include "common/builder.h"
#include "db/rules/rules.h"

typedef enum {
    PLOT_BARS,       /* one series */
    PLOT_SHARES,     /* a line for each series, in percent of its own total */
    PLOT_LOGARITHMS, /* a line for each series, on a log scale */
} plot_kind;

typedef struct {
    tt_phrase name;         /* for the legend, which bars do not have */
    const uint64_t *counts; /* for 0 to TT_MAX_LENGTH moves. A 0 is not drawn */
    int style;              /* picks a line's colour and markers */
    /* Its last count was cut short, so that point is hollow, and off the line. */
    bool is_unfinished;
} series;

/* Some count must be above 0. */
typedef struct {
    plot_kind kind;
    const char *title, *subtitle, *x_label, *y_label;
    int count;
    series series[TT_MAX_PDBS];
} plot;

void draw_plot(tt_builder *svg, const plot *plot);

#endif
