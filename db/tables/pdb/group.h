/* Which states are solvable, by the Schreier-Sims algorithm. It needs no search and no table.
 *
 * The solvable states are kept as a chain with a level for each tile. A level has one known state
 * for each cell that its tile can reach while the tiles of all earlier levels stay at home. Every
 * solvable state is, in exactly one way, the product of one state from each level.
 *
 * Slides do not form a group, since what a slide does depends on where the blank is. But the walks
 * that bring the blank back home do. So the blank has the first level, and those walks fill the
 * others. */
#ifndef TT_TABLES_PDB_GROUP_H
#define TT_TABLES_PDB_GROUP_H

#include "db/tables/pdb/permutation.h"
#include "db/tables/sampler.h"

/* Each generator of a level makes a larger subgroup. A chain of subgroups on n cells is shorter
 * than 3n/2 (Cameron, Solomon and Turull, 1989). */
enum { TT_MOST_GENERATORS = 3 * TT_MOST_TILES / 2 };

typedef struct {
    int tile;
    uint32_t cells; /* that the tile can reach */
    int generator_count;
    tt_permutation generators[TT_MOST_GENERATORS];
    tt_permutation to_cell[TT_MOST_TILES], from_cell[TT_MOST_TILES]; /* each other's inverses */
} tt_level;

typedef struct {
    int level_count;
    tt_level levels[TT_MOST_TILES];
} tt_group;

/* The rules must allow pattern databases. */
void tt_make_group(tt_group *group, const tt_rules *rules);

bool tt_is_solvable(const tt_group *group, const tt_permutation *state);

/* The number of solvable states, in decimal. It may pass 64 bits. */
tt_phrase tt_group_size(const tt_group *group);

/* Every solvable state is equally likely. */
tt_permutation tt_draw_from_group(const tt_group *group, tt_random *random);

#endif
