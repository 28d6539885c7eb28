/* The artists of the two puzzles that have pictures of their own. */
#ifndef TT_DRAW_CLOCKS_ROTATION_H
#define TT_DRAW_CLOCKS_ROTATION_H

#include "query/draw/draw.h"

extern const artist clocks_artist, rotation_artist;

#endif
