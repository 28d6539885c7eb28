/* Answers as JSON. The form is one more judge's, so that the same formatters write it. */
#ifndef TT_CLI_JSON_H
#define TT_CLI_JSON_H

#include "db/rules/format.h"
#include "db/tables/table.h"

/* Each adds a member to the object that `out` ends in, after a comma if it needs one. With a NULL
 * key, it adds an element to the array that `out` ends in, or starts a line. */
void json_open(tt_builder *out, const char *key, char bracket); /* close it with tt_add_char() */
void json_string(tt_builder *out, const char *key, tt_span text);
void json_number(tt_builder *out, const char *key, uint64_t number);
void json_decimal(tt_builder *out, const char *key, double number); /* to six places */
void json_word(tt_builder *out, const char *key, const char *word); /* null, true or false */

/* A value needs no escaping, so the state follows this as it is. */
#define JSON_BEFORE_STATE "{\"state\":\""

typedef struct {
    const tt_rules *rules;
    tt_judge judge; /* writes all that follows the state */
    const char *names[TT_MAX_MOVES];
    char texts[TT_MAX_MOVES * (2 * TT_MAX_NAME + 3) + 256];
} json_form;

/* `form` must not be copied afterwards. */
void make_json_form(json_form *form, const tt_table *table);

/* {"state":"330222212","length":4,"moves":["4","5","8","9"]}, with no line end. */
void add_json_answer(tt_builder *out, const json_form *form, const tt_state *state,
                     const tt_solution *solution);

#endif
