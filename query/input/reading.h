/* How far the reading of one input has come. reader.h has the functions that users call; the files
 * beside it each take one part in reading, and share this. */
#ifndef TT_INPUT_READING_H
#define TT_INPUT_READING_H

#include "common/array.h"
#include "query/input/source.h"
#include "query/input/tokens.h"

/* Share one among the readers of a run, and each kind of note is given once. */
typedef struct {
    void (*give)(void *context, const char *note);
    void *context;
    unsigned given;
} tt_notes;

typedef struct {
    const tt_rules *rules;
    const tt_judge *judge;       /* NULL for the default */
    const tt_notation *notation; /* NULL for the judge's; without one, the input shows it */
    bool takes_wrong_tiles;      /* with a note */
    bool strict;
    bool is_terminal; /* so it reads no further than it must */
    tt_notes *notes;  /* or NULL */
} tt_reader_options;

/* The current line, once it is lexed. */
typedef struct {
    tt_tokens tokens;
    tt_survey survey;
    TT_ARRAY(tt_token) room;

    /* The values that a form has read, linked in the order of the cells. */
    size_t value_count;
    tt_token *next_value; /* the first that is in no state yet, or NULL */
    tt_token *last_value;
} tt_lexed_line;

/* What a table's header says about its rows. */
typedef struct {
    char delimiter; /* ' ' for any white space; 0 if no header is in force */
    int field_count;
    int state_field; /* or -1 if each cell has a field */
    int field_of[TT_MAX_CELLS];
    bool is_reordered; /* the cells' fields are not in reading order */
} tt_columns;

enum { TT_LINES_LISTED = 20 };

/* Lines to list when the input ends. */
typedef struct {
    uint64_t count, last;
    uint64_t first[TT_LINES_LISTED];
    bool is_noted; /* the last had a note of its own */
} tt_line_list;

typedef enum { TT_LIKE_A_TITLE = 1, TT_LIKE_A_ROW, TT_LIKE_A_STATE } tt_likeness;

/* Of the lines that gave no state, the one that was most likely meant to. */
typedef struct {
    uint64_t line; /* or 0 */
    tt_likeness likeness;
    tt_phrase quote;
} tt_suspect;

typedef struct {
    tt_state state;              /* the last one read */
    const tt_notation *notation; /* once it is fixed */
    uint64_t state_count;
    bool saw_zero;
    tt_source source;

    tt_reader_options options;
    tt_lexicon lexicon;
    uint64_t notation_line; /* where the input fixed it */
    bool may_end_with_zero;

    tt_lexed_line line;
    struct tt_json *json; /* made for the first line that needs it */
    tt_columns columns;
    uint64_t count, count_line; /* the count of cases that the input gave, and where; or 0 */

    /* In the judge's own form: the next line of its `input`, or NULL if it is not followed. */
    const char *form_line;
    int blank_lines_due;

    /* For notes and errors. */
    tt_line_list skipped;     /* held something, but gave no values */
    tt_line_list partly_read; /* gave some values, and had others */
    tt_suspect suspect;
    uint64_t output_line; /* the last that looked like a program's output, or 0 */
    uint64_t header_line; /* of a first state that may be a header, or 0 */

    /* The state so far. */
    size_t have;
    tt_spellings candidates;
    bool is_our_json;
    uint64_t first_line;
    const char *doubt; /* the likely cause, should it stay short */
    tt_token_name values[TT_MAX_CELLS];
} tt_reader;

/* The spellings that the next value may be in. */
static inline tt_spellings tt_open_spellings(const tt_reader *reader) {
    if (reader->have > 0)
        return reader->candidates;
    return reader->notation ? 1U << (reader->notation - reader->options.rules->notations)
                            : reader->lexicon.spellings;
}

#endif
