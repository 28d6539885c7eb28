/* The table of a puzzle with `pattern` lines. It holds a pattern database, or pdb, for each: how
 * many moves that pattern's tiles need from every placing. search.h answers states with them.
 * docs/format.md specifies the file, as format 3. */
#ifndef TT_TABLES_PDB_PDB_H
#define TT_TABLES_PDB_PDB_H

#include "db/tables/header.h"
#include "db/tables/pdb/blocks.h"

enum { TT_PDB_FORMAT = 3, TT_MOST_PDB_ENTRIES = 2000000000 };

/* For cycles, an entry is a byte with its distance. A slide changes a distance by one at most, so
 * there an entry has two bits: the distance modulo 3. In both, all bits are set if the tiles cannot
 * get home within the horizon. */
enum { TT_FAR_BYTE = 255, TT_FAR_RESIDUE = 3, TT_RESIDUES_IN_A_BYTE = 4 };

typedef struct {
    int tile_count;
    uint8_t tiles[TT_MOST_TILES]; /* ascending; also their cells in the goal */
    const tt_blocks *blocks;      /* NULL for cycles */
    size_t entry_count;
    size_t offset; /* in bytes, in the index */
} tt_pdb;

/* Where everything is in the index. It all follows from the rules. */
typedef struct {
    const tt_rules *rules;
    tt_part histograms; /* TT_MAX_LENGTH + 1 totals for each pdb */
    tt_pdb pdbs[TT_MAX_PDBS];
    size_t chunks;
    tt_blocks *blocks[TT_MOST_SLIDING_TILES + 1]; /* by the number of tiles, where needed */
} tt_pdb_layout;

/* `rules_size` is that of the rules file in the index. It fails, with TT_FAULT_INPUT, if a pattern
 * is too large. Free the layout even on failure. */
bool tt_lay_out_pdbs(tt_pdb_layout *layout, const tt_rules *rules, size_t rules_size,
                     tt_error *error);
void tt_free_pdb_layout(tt_pdb_layout *layout);

/* The ways to place so many tiles, or UINT64_MAX if that does not fit. For cycles, a pattern has
 * that many entries. For slides it has more, since an entry also says where the blank is. */
uint64_t tt_least_entries(const tt_rules *rules, int tile_count);

static inline size_t tt_pdb_total_slot(int pdb, int length) {
    return (size_t)pdb * (TT_MAX_LENGTH + 1) + (size_t)length;
}

bool tt_read_pdb_histogram(tt_store *store, const tt_pdb_layout *layout, int pdb,
                           tt_histogram *histogram, tt_error *error);

/* Checks the entries of a store that is wholly loaded against their histograms. */
bool tt_recount_pdbs(tt_store *store, const tt_pdb_layout *layout, tt_error *error);

/* Residues are numbered from the start of the index. */
static inline uint64_t tt_first_residue(const tt_pdb *pdb) {
    return (uint64_t)pdb->offset * TT_RESIDUES_IN_A_BYTE;
}

static inline bool tt_need_residue(tt_store *store, uint64_t number, tt_error *error) {
    return tt_store_need(store, (size_t)(number / TT_RESIDUES_IN_A_BYTE / TT_CHUNK_SIZE), error);
}

static inline unsigned tt_residue_at(const uint8_t *bytes, uint64_t number) {
    return bytes[number / TT_RESIDUES_IN_A_BYTE] >> number % TT_RESIDUES_IN_A_BYTE * 2 & 3;
}

/* descent.c */

/* The distances that were found lately. A caller that asks for the bounds of neighbouring states
 * meets the same entries again and again. It starts as zero. */
typedef struct {
    uint64_t slots[2048]; /* an entry's residue number, and then its distance in the low byte */
} tt_recent_distances;

/* The distance of an entry for slides, or TT_FAR_BYTE if that is past the horizon. */
bool tt_descend(tt_store *store, const tt_rules *rules, const tt_pdb *pdb, tt_spot spot,
                tt_recent_distances *recent, int *distance, tt_error *error);

/* table.c */
extern const tt_table_kind tt_pdb_table;

/* db/pdb.sql, embedded by the build. */
extern const char tt_pdb_schema[];

/* rows.c: the SQL rows of a file whose index is wholly loaded. */
tt_content tt_pdb_content(const tt_index *index, tt_pdb_layout *layout);

#endif
