/* A state and each step after it, with what the pictures say about them. */
#ifndef TT_DRAW_STORY_H
#define TT_DRAW_STORY_H

#include "db/tables/table.h"

enum { NO_MOVE = -1 };

typedef struct {
    tt_state state;
    int move;         /* that led here, or NO_MOVE */
    tt_cells changed; /* the cells that it moved or turned */

    /* Where each cell's tile was. After a slide, only the sliding tile's is set. */
    uint8_t origin[TT_MAX_CELLS];

    int moves_left;            /* or TT_NO_LENGTH */
    bool is_first_waste;       /* the first move that did not bring the goal closer */
    tt_builder title, caption; /* the caption's lines end in LF */
} frame;

/* Set the first two, and the rest to zero. Pass it to free_story() even on failure. */
typedef struct {
    const tt_rules *rules;
    const tt_notation *notation;
    frame *frames;
    size_t count;
    tt_builder summary;
} story;

/* Follows `moves`, each a byte and all possible, or with NULL the optimal solution. */
bool tell_story(story *story, tt_table *table, const tt_state *start, const tt_builder *moves,
                tt_error *error);

/* One frame, with nothing that gives the answer away. */
bool pose_problem(story *story, const tt_state *state, tt_error *error);

void free_story(story *story);

#endif
