/* The steps that build pattern databases. recipe.c puts them together. */
#ifndef TT_GEN_PDB_STEPS_H
#define TT_GEN_PDB_STEPS_H

#include "db/tables/pdb/pdb.h"
#include "gen/generator.h"

/* A breadth-first search of one pattern, backward from the goal. */
typedef struct {
    const tt_rules *rules;
    const tt_pdb *pdb;
    uint8_t *distances; /* by entry; all are TT_FAR_BYTE at first */
    uint8_t *marks;     /* for slides, by block: the greatest distance that it may have */
} pdb_search;

/* All members are required. */
typedef struct {
    /* Gives the goal's entry the distance 0. */
    void (*start)(const pdb_search *search);
    /* Counts the entries at `distance`. Below the horizon, it gives their new neighbours the next
     * distance. An interrupt stops it. */
    bool (*search_level)(const pdb_search *search, int distance, uint64_t *count, tt_error *error);
} level_searcher;

extern const level_searcher slide_searcher, cycle_searcher;

/* advice.c */

/* Adds `pattern` lines that build within seconds. The rules must allow patterns. */
void suggest_patterns(tt_builder *out, const tt_rules *rules);

#endif
