/* A state and each step after it, with what the pictures say about them. */
#ifndef TT_DRAW_STORY_H
#define TT_DRAW_STORY_H

#include "query/lib/solver.h"

enum { CAPTION_LINES = 3, CAPTION_SIZE = 48 };

typedef struct {
    tt_state state;
    char move;        /* that led here; 0 at the start */
    tt_cells changed; /* the cells that it moved or turned */
    int moves_left;
    bool is_first_waste; /* the first move that did not bring the goal closer */
    char title[CAPTION_SIZE];
    char captions[CAPTION_LINES][CAPTION_SIZE];
} frame;

typedef struct {
    frame *frames; /* free() this, even on failure */
    size_t count;
    char summary[256];
} story;

/* Follows `moves`, a string of move names, or with NULL the optimal solution. */
bool tell_story(story *story, const tt_solver *solver, tt_store *store, const tt_state *start,
                const char *moves, tt_error *error);

#endif
