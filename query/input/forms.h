/* The forms that a line of input may have. forms.c tries them in order, and then checks that the
 * one that took the line left no values behind. */
#ifndef TT_INPUT_FORMS_H
#define TT_INPUT_FORMS_H

#include "query/input/reading.h"

/* Moves on to the next line and lexes it, or clears *found at the end. */
bool tt_next_line(tt_reader *reader, bool *found, tt_error *error);

/* Reads the values of that line. It gives whole states or part of one, and its values are counted
 * before any is used. */
bool tt_read_line(tt_reader *reader, tt_error *error);

typedef enum { TT_DECLINED, TT_TAKEN, TT_FAILED } tt_fit;
typedef tt_fit tt_line_form(tt_reader *reader, tt_error *error);

static inline tt_fit tt_taken_if(bool ok) {
    return ok ? TT_TAKEN : TT_FAILED;
}

/* Makes reader->line of the text, with none of it read. */
bool tt_lex_line(tt_reader *reader, tt_span text, tt_error *error);

/* Reads some of the line's tokens as its next values. */
void tt_read_values(tt_reader *reader, tt_tokens values);

/* Reads a field, of a table or of JSON, that should hold exactly one state. */
bool tt_read_state_field(tt_reader *reader, tt_tokens field, tt_error *error);

/* count.c */
tt_line_form tt_try_count;

/* columns.c */
tt_line_form tt_try_header, tt_try_row;

/* json.c */
tt_line_form tt_try_json;
void tt_close_json(struct tt_json *json);

/* judge_form.c */
tt_line_form tt_try_judges_form;

/* Whether the judge's input has anything but lines of cells and separators, or runs values together
 * as no other input may. Without --strict, only such a form is followed. */
bool tt_has_own_text(const tt_lexicon *lexicon, const tt_judge *judge);

/* Whether the current line is just as the judge writes the first line of a case. */
bool tt_starts_judges_case(const tt_reader *reader);

/* Each fails unless --strict allows the current line, or the end of the input, here. */
bool tt_read_strict_line(tt_reader *reader, tt_error *error);
bool tt_check_strict_end(const tt_reader *reader, tt_error *error);

#endif
