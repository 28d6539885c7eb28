/* The cases of one input file that a judge could give. */
#ifndef TT_SAMPLE_BATCH_H
#define TT_SAMPLE_BATCH_H

#include "db/rules/format.h"
#include "db/tables/sampler.h"

typedef enum {
    THEME_SOLVED,
    THEME_MOVES,
    THEME_LENGTHS,
    THEME_TIES,
    THEME_UNSOLVABLE,
    THEME_RANDOM,
    THEME_GIVEN,
    THEMES
} theme;

/* The states are someone else's. */
typedef struct batch {
    theme theme;
    size_t count;
    const tt_state *states;
} batch;

/* A list of states is a builder on the heap, used as an array that grows. */
static inline void append_state(tt_builder *list, const tt_state *state) {
    tt_add_span(list, (tt_span){(const char *)state, (const char *)(state + 1)});
}

static inline batch batch_of(const tt_builder *list, theme theme) {
    return (batch){theme, list->size / sizeof(tt_state), (const tt_state *)list->text};
}

tt_solution sampler_solve(const tt_sampler *sampler, const tt_state *state);

void add_batch_input(tt_builder *out, const tt_form *form, const batch *batch);
void add_batch_answers(tt_builder *out, const tt_judge *judge, const tt_sampler *sampler,
                       const batch *batch);

/* The length of its longest solution; TT_NO_LENGTH only if it has none. */
int longest_in_batch(const tt_sampler *sampler, const batch *batch);

/* Whether a judge's input may have a state of this length, or with TT_NO_LENGTH an unsolvable one.
 */
bool judge_gives(const tt_judge *judge, int length);

#endif
