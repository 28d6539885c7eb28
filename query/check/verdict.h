/* Judges a program's output token by token, and says why it is wrong. */
#ifndef TT_CHECK_VERDICT_H
#define TT_CHECK_VERDICT_H

#include "query/sample/plan.h"

/* Numbered as testlib's exit codes. */
typedef enum { VERDICT_ACCEPTED, VERDICT_WRONG, VERDICT_MALFORMED } verdict_kind;

enum { MOST_MOVES_KEPT = 400 };

typedef struct verdict {
    verdict_kind kind;
    char reason[TT_MESSAGE_SIZE / 2];
    bool is_missing;      /* the output ends too soon */
    bool has_wrong_lines; /* the tokens are accepted, but not laid out as the judge's are */
    size_t case_number;   /* of the wrong case, from 1; 0 if no one case is to blame */

    /* The moves that the program gave for that case, up to the first that is unreadable or not
     * possible. */
    size_t move_count;
    uint8_t moves[MOST_MOVES_KEPT];
} verdict;

/* What the output is judged against. */
typedef struct {
    tt_table *table;
    const tt_judge *judge;
    const tt_notation *notation; /* for states in messages */
    bool any_optimal;            /* any shortest solution will do, however its moves are joined */
    const test_case *cases;
    size_t count;
} expectation;

#define WRONG_LINES_WARNING                                                                        \
    "the right tokens are on the wrong lines; a judge that compares lines will refuse that"

/* Wrong output is a verdict, not a failure. */
bool diagnose(const expectation *expected, tt_span output, verdict *verdict, tt_error *error);

#endif
