/* Cuts a stream or a string into lines of UTF-8, in constant memory. */
#ifndef TT_INPUT_SOURCE_H
#define TT_INPUT_SOURCE_H

#include "common/error.h"

enum { TT_LONGEST_LINE = 1 << 20 };

/* Reads up to *size bytes and sets *size to how many, 0 at the end. */
typedef bool tt_read_function(void *context, char *bytes, size_t *size, tt_error *error);

typedef struct {
    uint64_t number; /* from 1 */
    tt_span text;    /* valid until the next line is read */
    bool ends_in_cr; /* with or without an LF after it */
    bool is_decoded; /* the reader works on other text, made from this, so places have no column */
} tt_line;

typedef struct {
    const char *name; /* for messages, or NULL */
    tt_line line;
    tt_span unread;
    bool exhausted; /* nothing will follow `unread` */
    bool after_cr;  /* an LF that comes next belongs to the line before */

    /* While looking ahead: the line to go back to. */
    const char *mark;
    uint64_t marked_number;

    tt_read_function *read;
    void *context;
    char *buffer;      /* free() it */
    const char *utf16; /* the name of the encoding, or NULL for UTF-8 */
    size_t undecoded;  /* bytes after `unread` that are not a whole character yet */
} tt_source;

tt_source tt_source_of_text(const char *name, tt_span text);
tt_source tt_source_of_stream(const char *name, tt_read_function *read, void *context);

/* Moves source->line on, or clears *found at the end. Reads only when no whole line is waiting. */
bool tt_source_next_line(tt_source *source, bool *found, tt_error *error);

/* After tt_source_mark(), lines may be read for up to TT_LONGEST_LINE bytes in all. Then
 * tt_source_go_back() makes the marked line the next one. */
void tt_source_mark(tt_source *source);
void tt_source_go_back(tt_source *source);

/* Prefixes a message with "NAME: line N, column C: ". The column is that of `at`, a place in the
 * current line. NULL leaves out the column, and a line of 0 the line. */
void tt_source_explain(const tt_source *source, uint64_t line, const char *at, tt_error *error,
                       const char *what);

#define tt_fail_at_line(source, line, error, ...)                                                  \
    (tt_source_explain(source, line, NULL, error, tt_sentence_of(__VA_ARGS__).text), false)
#define tt_source_fail(source, at, error, ...)                                                     \
    (tt_source_explain(source, (source)->line.number, at, error,                                   \
                       tt_sentence_of(__VA_ARGS__).text),                                          \
     false)

#endif
