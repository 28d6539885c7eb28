/* The fast path of format.h, for batches of answers.
 *
 * In "AC\n2\n", the text before and after the moves depends only on the solution's length and
 * goal. So that text is made once for each length and goal, and then copied in whole blocks. */
#ifndef TT_RULES_FAST_FORMAT_H
#define TT_RULES_FAST_FORMAT_H

#include "db/rules/format.h"

#define TT_SHOWS_NO_MOVES SIZE_MAX

/* How answers are written: as a judge wants them, say, or as JSON. */
typedef struct {
    const void *context; /* for the two functions */

    /* Adds an answer and its line end, but leaves out the state and the moves. Returns the offset
     * in `out` where the moves belong, or TT_SHOWS_NO_MOVES. */
    size_t (*add_frame)(tt_builder *out, const void *context, const tt_solution *solution);
    size_t longest_frame; /* the most bytes that it adds */

    void (*add_move_name)(tt_builder *out, const void *context, int move);
    const char *join; /* goes between two moves */

    const char *before_state; /* if not NULL, each answer starts with this and then the state */
    bool needs_moves;         /* it shows the moves or the goal, and not just the length */
} tt_answer_style;

/* Writes what tt_add_answer() does. */
tt_answer_style tt_style_of_judge(const tt_judge *judge);

typedef struct tt_formatter tt_formatter;

/* Returns NULL when out of memory. */
tt_formatter *tt_formatter_new(const tt_rules *rules, const tt_answer_style *style);
void tt_formatter_free(tt_formatter *formatter);

/* Adds at most TT_BATCH_SIZE answers. `out` is on the heap. Every solution's `goal` must be set,
 * to 0 if it reaches none. */
void tt_add_answers(tt_builder *out, tt_formatter *formatter, const tt_state *states,
                    const tt_solution *solutions, size_t count);

#endif
