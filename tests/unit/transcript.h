/* Runs the reader over bytes that arrive in pieces, and writes down all that it says. */
#ifndef TESTS_UNIT_TRANSCRIPT_H
#define TESTS_UNIT_TRANSCRIPT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "db/rules/format.h"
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

/* Each state as "DIGITS;", each note as "[note]", and a failure as "!message". free() it. */
static inline char *transcribe(tt_reader_options options, tt_span input, size_t piece) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    tt_notes notes = {.give = write_note, .context = out};
    options.notes = &notes;
    trickle trickle = {input, piece};
    tt_reader reader;
    tt_reader_start(&reader, &options, tt_source_of_stream(NULL, read_trickle, &trickle));

    tt_error error;
    bool found = true;
    bool ok = true;
    while ((ok = tt_reader_next(&reader, &found, &error)) && found) {
        char digits[TT_TEXT_SIZE];
        tt_format_digits(digits, options.rules, &reader.state);
        fprintf(out, "%s;", digits);
    }
    if (!ok)
        fprintf(out, "!%s", error.message);
    tt_source_close(&reader.source);
    fclose(out);
    return text;
}

#endif
