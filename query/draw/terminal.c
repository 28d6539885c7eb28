/* Lays a story's frames side by side, as text. Colour only repeats what the marks show. */
#include "query/draw/draw.h"

#include <assert.h>
#include <stdlib.h>

/* East Asian scripts and emoji take two columns. */
static int width_of_character(uint32_t code) {
    static const uint32_t wide[][2] = {
        {0x1100, 0x115F},   {0x26AA, 0x26AB},   {0x2B1B, 0x2B1C}, {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},   {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6},
        {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD},
    };
    for (size_t i = 0; i < TT_COUNT(wide); i++)
        if (code >= wide[i][0] && code <= wide[i][1])
            return 2;
    return 1;
}

int width_of(tt_span text) {
    int width = 0;
    while (text.start < text.end)
        width += width_of_character(tt_take_character(&text));
    return width;
}

void put_span(panel *panel, int row, int column, ink ink, tt_span text) {
    while (text.start < text.end) {
        const char *start = text.start;
        int width = width_of_character(tt_take_character(&text));
        if (row >= panel->rows || column + width > panel->columns)
            return;
        glyph *at = &panel->glyphs[row * panel->columns + column];
        *at = (glyph){"", (uint8_t)width, (uint8_t)ink};
        if (*start != ' ')
            memcpy(at->text, start, (size_t)(text.start - start));
        column += width;
    }
}

void put_text(panel *panel, int row, int column, ink ink, const char *text) {
    put_span(panel, row, column, ink, tt_span_of(text));
}

tt_span take_wrapped_line(tt_span *text, int columns) {
    tt_span line = {text->start, text->start};
    const char *last_space = NULL;
    for (int used = 0; line.end < text->end && *line.end != '\n';) {
        tt_span rest = {line.end, text->end};
        last_space = *line.end == ' ' ? line.end : last_space;
        used += width_of_character(tt_take_character(&rest));
        if (used > columns && line.end > line.start) {
            line.end = last_space ? last_space : line.end;
            break;
        }
        line.end = rest.start;
    }
    text->start = line.end < text->end && tt_is_space(*line.end) ? line.end + 1 : line.end;
    return line;
}

int count_wrapped_lines(tt_span text, int columns) {
    int count = 0;
    for (; text.start < text.end; count++)
        take_wrapped_line(&text, columns);
    return count;
}

int most_lines(const frame *frames, size_t count, bool of_titles, int columns) {
    int most = 0;
    for (const frame *frame = frames; frame < frames + count; frame++) {
        tt_span text = of_titles ? tt_span_of(frame->title.text) : tt_built(&frame->caption);
        int lines = count_wrapped_lines(text, columns);
        most = lines > most ? lines : most;
    }
    return most;
}

/* A frame is at least this wide, for its words. Three fit in 80 columns. */
enum { LEAST_COLUMNS = 25, GAP = 2, MOST_ACROSS = 8 };

static void put_wrapped(panel *panel, int row, ink ink, tt_span text) {
    while (text.start < text.end)
        put_span(panel, row++, 0, ink, take_wrapped_line(&text, panel->columns));
}

static void add_row(tt_builder *out, const panel *panels, size_t count, int row, bool has_colour) {
    static const char *const escapes[] = {
        [INK_PLAIN] = "\033[0m",        [INK_FAINT] = "\033[0;2m",    [INK_BOLD] = "\033[0;1m",
        [INK_CHANGED] = "\033[0;1;33m", [INK_ALERT] = "\033[0;1;31m",
    };
    ink current = INK_PLAIN;
    int spaces = 0; /* written only before the next character, so that no line ends in one */
    for (const panel *panel = panels; panel < panels + count; panel++, spaces += GAP) {
        for (int column = 0; column < panel->columns; column++) {
            const glyph *glyph = &panel->glyphs[row * panel->columns + column];
            if (!*glyph->text) {
                spaces++;
                continue;
            }
            ink wanted = has_colour ? (ink)glyph->ink : INK_PLAIN;
            tt_add_format(out, "%*s%s%s", spaces, "", wanted == current ? "" : escapes[wanted],
                          glyph->text);
            current = wanted;
            spaces = 0;
            column += glyph->width - 1;
        }
    }
    tt_add_format(out, "%s\n", current == INK_PLAIN ? "" : escapes[INK_PLAIN]);
}

/* Adds frames that stand side by side, each in a panel as wide as `outline`. */
static void add_strip(tt_builder *out, const artist *artist, const story *story,
                      const frame *frames, size_t count, outline outline, bool has_colour) {
    int width = outline.columns;
    int drawing_row = most_lines(frames, count, true, width);
    int caption_row = drawing_row + outline.rows;
    int rows = caption_row + most_lines(frames, count, false, width);
    size_t size = (size_t)rows * (size_t)width;
    glyph *glyphs = calloc(count * size, sizeof *glyphs);
    out->is_cut |= !glyphs;
    panel panels[MOST_ACROSS];
    assert(count <= MOST_ACROSS);
    for (size_t i = 0; glyphs && i < count; i++) {
        panels[i] = (panel){rows, width, glyphs + i * size};
        panel drawing = {outline.rows, width,
                         panels[i].glyphs + (size_t)drawing_row * (size_t)width};
        put_wrapped(&panels[i], 0, is_mistake(&frames[i]) ? INK_ALERT : INK_BOLD,
                    tt_span_of(frames[i].title.text));
        artist->draw_text(&drawing, story, &frames[i]);
        put_wrapped(&panels[i], caption_row, INK_PLAIN, tt_built(&frames[i].caption));
    }
    for (int row = 0; glyphs && row < rows; row++)
        add_row(out, panels, count, row, has_colour);
    free(glyphs);
}

static void add_wrapped(tt_builder *out, tt_span text, int columns) {
    while (text.start < text.end) {
        tt_add_span(out, take_wrapped_line(&text, columns));
        tt_add_char(out, '\n');
    }
}

void draw_as_text(tt_builder *out, const artist *artist, const story *story, int columns,
                  bool has_colour) {
    outline outline = artist->outline_of(story);
    outline.columns = outline.columns > LEAST_COLUMNS ? outline.columns : LEAST_COLUMNS;
    if (story->alone) {
        add_strip(out, artist, story, story->alone, 1, outline, has_colour);
        return;
    }
    int fit = (columns + GAP) / (outline.columns + GAP);
    size_t across = fit < 1 ? 1 : fit > MOST_ACROSS ? MOST_ACROSS : (size_t)fit;
    bool has_words = story->summary.size > 0;
    for (size_t first = 0; first < story->count; first += across) {
        size_t left = story->count - first;
        add_strip(out, artist, story, &story->frames[first], left < across ? left : across, outline,
                  has_colour);
        tt_add(out, has_words ? "\n" : "");
    }
    if (story->count > 1)
        add_wrapped(out, tt_span_of(outline.legend), columns);
    add_wrapped(out, tt_built(&story->summary), columns);
}
