/* Reads states as people have them, by the rules in docs/input.md, and refuses what it could
 * misread. Every command, the library and the extension read through it.
 *
 *     tt_reader reader;
 *     tt_reader_start(&reader, &options, tt_source_of_text(NULL, tt_span_of("330 222 212")));
 *     for (bool found; (ok = tt_reader_next(&reader, &found, &error)) && found;)
 *         use(&reader.state);
 *     tt_source_close(&reader.source);
 */
#ifndef TT_INPUT_READER_H
#define TT_INPUT_READER_H

#include "query/input/source.h"
#include "query/input/values.h"

/* Share one among the readers of a run, and each kind of note is given once. */
typedef struct {
    void (*give)(void *context, const char *note);
    void *context;
    unsigned given;
} tt_notes;

typedef struct {
    const tt_rules *rules;
    const tt_notation *notation; /* NULL lets the input show it */
    bool strict;
    bool is_terminal; /* so nothing is read past the final 0 */
    tt_notes *notes;  /* or NULL */
} tt_reader_options;

typedef struct {
    tt_state state;              /* the last one read */
    const tt_notation *notation; /* once it is fixed */
    uint64_t state_count;
    bool saw_zero;
    tt_source source;

    tt_reader_options options;
    uint64_t notation_line; /* where the input fixed it */

    /* The values of this line that are still to be taken. */
    size_t values_left;
    tt_span rest;
    tt_token number;
    tt_values values;
    size_t left_in_number;

    /* The state so far. */
    int have;
    int numbers[TT_MAX_CELLS];
    tt_notations candidates;
    uint64_t first_line, last_line;
    size_t last_column;
} tt_reader;

void tt_reader_start(tt_reader *reader, const tt_reader_options *options, tt_source source);

/* Reads reader->state, or clears *found at the end. After either that or a failure, stop. */
bool tt_reader_next(tt_reader *reader, bool *found, tt_error *error);

/* The notations that the next value may be in. */
static inline tt_notations tt_open_notations(const tt_reader *reader) {
    const tt_rules *rules = reader->options.rules;
    if (reader->have > 0)
        return reader->candidates;
    return reader->notation ? 1U << (reader->notation - rules->notations)
                            : (1U << rules->notation_count) - 1;
}

/* For a fast path: the buffered input, if it starts a line and a state in the default notation,
 * and otherwise nothing. tt_reader_skip() then passes over whole states that were taken from it. */
tt_span tt_reader_peek(const tt_reader *reader);
void tt_reader_skip(tt_reader *reader, const char *end, uint64_t lines, uint64_t states);

#endif
