/* The reader's notes: on input that it accepts, but that may not be what the user meant. */
#ifndef TT_INPUT_NOTES_H
#define TT_INPUT_NOTES_H

#include "query/input/reading.h"

typedef enum {
    TT_NOTE_TITLE,
    TT_NOTE_DOUBTFUL_TITLE,
    TT_NOTE_DOUBTFUL_HEADER,
    TT_NOTE_MISSING_VALUE,
    TT_NOTE_COMMENT,
    TT_NOTE_UNREAD,
    TT_NOTE_BLANK,
    TT_NOTE_AMBIGUOUS,
    TT_NOTE_SPELLING_OF_JSON,
    TT_NOTE_WRONG_TILES,
    TT_NOTE_AFTER_ZERO,
    TT_NOTE_EACH_TIME, /* an input's own account, given for every input */
} tt_note_kind;

/* Whether someone is listening, and has not had a note of this kind. */
bool tt_wants_note(const tt_reader *reader, tt_note_kind kind);

void tt_note(tt_reader *reader, tt_note_kind kind, uint64_t line, const char *format, ...)
    TT_PRINTF(4, 5);

/* Remembers the current line, in case the input turns out to have no state. */
void tt_suspect_line(tt_reader *reader, tt_likeness likeness);

/* Each skips the current line. `kind` is one of the first five, and says why. */
void tt_skip_line(tt_reader *reader, tt_note_kind kind);
void tt_skip_title(tt_reader *reader);

/* For a line with nothing but separators and a comment. Most need no note. */
void tt_note_blank_line(tt_reader *reader);

/* For a run of values on the current line that was not read. */
void tt_note_unread(tt_reader *reader, tt_tokens run, bool is_in_comment);

/* "0,1,2,3,4,5,6,7,8" is a state of the 8-puzzle, and also how pandas heads nine columns. */
void tt_check_first_state(tt_reader *reader);

/* At the end of the input: which lines were not wholly read, and whether its count was right. */
void tt_give_account(tt_reader *reader);

#endif
