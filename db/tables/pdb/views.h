/* A view is one way to get a lower bound from the pattern databases: look at the state through a
 * symmetry, and add up its distances in some of them. The greatest bound of any view counts.
 *
 * A symmetry renumbers the cells so that every move becomes a move. Renumbering the tiles in the
 * same way keeps the goal, so the state that is seen needs as many moves as the real one. For the
 * 15-puzzle, it is the board mirrored in its diagonal. */
#ifndef TT_TABLES_PDB_VIEWS_H
#define TT_TABLES_PDB_VIEWS_H

#include "db/tables/pdb/pdb.h"

/* Enough for each pdb to have a view of its own. */
enum { TT_MOST_VIEWS = TT_MAX_PDBS };

typedef struct {
    tt_permutation symmetry;
    int first_pdb, pdb_count;
} tt_view;

typedef struct {
    int count;
    tt_view items[TT_MOST_VIEWS];
} tt_views;

/* No two views give the same bound for every state. */
void tt_find_views(const tt_pdb_layout *layout, tt_views *views);

/* The real tiles that a view takes for those of a pdb. */
static inline void tt_tiles_in_view(const tt_view *view, const tt_pdb *pdb, uint8_t *tiles) {
    tt_permutation back = tt_inverse(&view->symmetry);
    for (int i = 0; i < pdb->tile_count; i++)
        tiles[i] = back.of[pdb->tiles[i]];
}

#endif
