/* Runs the reader over bytes that arrive in pieces, and writes down all that it says. */
#ifndef TESTS_UNIT_TRANSCRIPT_H
#define TESTS_UNIT_TRANSCRIPT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "db/rules/format.h"
#include "db/rules/rules.h"
#include "query/input/fast_path.h"
#include "query/input/reader.h"

typedef struct {
    tt_span rest;
    size_t piece;
} trickle;

static inline bool read_trickle(void *context, char *bytes, size_t *size, tt_error *error) {
    (void)error;
    trickle *input = context;
    size_t left = tt_span_size(input->rest);
    *size = *size < input->piece ? *size : input->piece;
    *size = *size < left ? *size : left;
    memcpy(bytes, input->rest.start, *size);
    input->rest.start += *size;
    return true;
}

static inline void write_note(void *out, const char *note) {
    fprintf(out, "[%s]", note);
}

typedef enum { READER_ALONE, FAST_PORTABLE, FAST_VECTORS } reading_path;

typedef struct {
    reading_path path;
    size_t piece;      /* the most bytes in one read */
    size_t fast_count; /* out: the states that the fast path took */
} reading;

static inline void write_state(FILE *out, const tt_rules *rules, const tt_state *state) {
    char buffer[TT_STATE_TEXT_SIZE];
    tt_builder text = tt_builder_in(buffer, sizeof buffer);
    tt_add_state(&text, rules, NULL, state);
    fprintf(out, "%s;", buffer);
}

/* As a table does, leaves a state with the wrong tiles to the reader. */
static inline size_t take_fast(tt_fast_path *fast, tt_reader *reader, FILE *out) {
    enum { MOST = 19 };
    const tt_rules *rules = reader->options.rules;
    tt_state states[MOST] = {{{0}}};
    size_t total = 0;
    for (size_t taken = MOST; taken == MOST; total += taken) {
        size_t count = tt_fast_peek(fast, reader, states, MOST);
        for (taken = 0; taken < count && tt_has_right_tiles(rules, &states[taken]); taken++)
            write_state(out, rules, &states[taken]);
        tt_fast_take(fast, reader, states, taken);
    }
    return total;
}

/* Each state as "STATE;", each note as "[note]", and a failure as "!message". free() it. */
static inline char *transcribe(tt_reader_options options, tt_span input, reading *how) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    tt_notes notes = {.give = write_note, .context = out};
    options.notes = &notes;
    trickle trickle = {input, how->piece};
    tt_reader reader;
    tt_reader_start(&reader, &options, tt_source_of_stream(NULL, read_trickle, &trickle));

    tt_fast_path *fast = NULL;
    tt_error error;
    bool found = true;
    bool ok = true;
    while ((ok = tt_reader_next(&reader, &found, &error)) && found) {
        write_state(out, options.rules, &reader.state);
        if (how->path == READER_ALONE || !tt_fast_path_may_start(&reader))
            continue;
        fast = fast ? fast : tt_fast_path_new(&reader, how->path == FAST_VECTORS);
        how->fast_count += take_fast(fast, &reader, out);
    }
    if (!ok)
        fprintf(out, "!%s", error.message);
    free(fast);
    tt_reader_close(&reader);
    fclose(out);
    return text;
}

#endif
