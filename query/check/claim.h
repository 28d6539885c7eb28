/* Reads what a program claims for one case, by the judge's `output`, `solved` and `none`. White
 * space matters only where nothing else shows where a case's moves end. */
#ifndef TT_CHECK_CLAIM_H
#define TT_CHECK_CLAIM_H

#include "query/check/verdict.h"

enum { NOT_STATED = -1 };

typedef struct claim {
    const expectation *expected;
    const tt_solution *right;
    verdict *verdict;
    tt_span output; /* what is still unread */

    tt_span text; /* of the whole answer */
    bool says_none;
    bool has_moves; /* it states its moves; "already solved" states that there are none */
    int64_t length; /* as stated, or NOT_STATED */
    int64_t goal;   /* as stated, from 1, or NOT_STATED */
    bool has_wrong_lines;

    tt_span moves_text;
    size_t move_count;
    bool lacks_joins;       /* the judge's separator is missing between two moves */
    bool is_right_so_far;   /* the moves are those of `right` */
    size_t impossible_step; /* the first move that is not possible, from 1; or 0 */
    int impossible_move;
    tt_state end; /* starts as the case's state */
} claim;

/* The reason gets "case N: " in front. reject() formats it, and gives false. */
void set_verdict(verdict *verdict, verdict_kind kind, const char *reason);
#define reject(verdict, kind, ...)                                                                 \
    (set_verdict(verdict, kind, tt_sentence_of(__VA_ARGS__).text), false)

/* Returns false, with a verdict, if the output has no answer here in the judge's form. */
bool read_claim(claim *claim);

/* If `output` starts with the same words as `words`, removes them and returns true. It then sets
 * *has_wrong_lines if the two break their lines in different places. */
bool take_words(tt_span *output, tt_span words, bool *has_wrong_lines);

bool has_words(tt_span text);

/* For a message, with " / " between the lines. */
tt_phrase quote_lines(tt_span text);

#endif
