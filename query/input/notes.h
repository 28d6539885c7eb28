/* The reader's notes: on input that it accepts, but that may not be what the user meant. */
#ifndef TT_INPUT_NOTES_H
#define TT_INPUT_NOTES_H

#include "query/input/reader.h"

typedef enum {
    TT_NOTE_TITLE,
    TT_NOTE_DOUBTFUL_TITLE,
    TT_NOTE_MISSING_VALUE,
    TT_NOTE_BLANK,
    TT_NOTE_AMBIGUOUS,
    TT_NOTE_UNEVEN,
    TT_NOTE_AFTER_ZERO,
} tt_note_kind;

/* Whether someone is listening, and has not had a note of this kind. */
bool tt_wants_note(const tt_reader *reader, tt_note_kind kind);

void tt_note(tt_reader *reader, tt_note_kind kind, uint64_t line, const char *text,
             const char *detail);

/* For the current line, which gave no values. */
void tt_note_skipped_line(tt_reader *reader, const tt_survey *survey);

/* Notes a board without eight of each symbol. If the reader is strict, that is a failure. */
bool tt_check_evenness(tt_reader *reader, tt_error *error);

#endif
