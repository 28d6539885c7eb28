/* Sizes the pattern databases of a puzzle, places them in the index, and counts their entries. */
#include "db/tables/pdb/pdb.h"

#include "db/rules/format.h"

uint64_t tt_least_entries(const tt_rules *rules, int tile_count) {
    uint64_t entries = 1;
    for (int tile = 0; tile < tile_count; tile++)
        if (__builtin_mul_overflow(entries, (uint64_t)(rules->cell_count - tile), &entries))
            return UINT64_MAX;
    return entries;
}

static bool check_size(const tt_rules *rules, int number, uint64_t entries, tt_error *error) {
    tt_sentence tiles = tt_pattern_text(rules, rules->pdb_tiles[number]);
    int tile_count = tt_set_size(rules->pdb_tiles[number]);
    if (entries > TT_MOST_PDB_ENTRIES)
        return tt_fail(error, TT_FAULT_INPUT,
                       "the pattern %s is too large: it has at least %s entries, and the most is "
                       "%s\nSplit it into patterns of fewer tiles.",
                       tiles.text, tt_grouped(entries).text, tt_grouped(TT_MOST_PDB_ENTRIES).text);
    return !tt_has_slides(rules) || tile_count <= TT_MOST_SLIDING_TILES ||
           tt_fail(
               error, TT_FAULT_INPUT,
               "the pattern %s is too large: it has %d tiles, and where tiles slide the most is "
               "%d\nSplit it into patterns of fewer tiles.",
               tiles.text, tile_count, TT_MOST_SLIDING_TILES);
}

static bool size_pdb(tt_pdb_layout *layout, int number, tt_error *error) {
    const tt_rules *rules = layout->rules;
    tt_pdb *pdb = &layout->pdbs[number];
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (tt_has(rules->pdb_tiles[number], rules->goals->cells[cell]))
            pdb->tiles[pdb->tile_count++] = (uint8_t)cell;
    uint64_t entries = tt_least_entries(rules, pdb->tile_count);
    if (!check_size(rules, number, entries, error))
        return false;
    if (tt_has_slides(rules)) {
        tt_blocks **blocks = &layout->blocks[pdb->tile_count];
        pdb->blocks = *blocks = *blocks ? *blocks : tt_new_blocks(rules, pdb->tile_count, error);
        if (!pdb->blocks)
            return false;
        entries = (uint64_t)pdb->blocks->block_count * pdb->blocks->orders;
    }
    pdb->entry_count = (size_t)entries;
    return check_size(rules, number, entries, error);
}

bool tt_lay_out_pdbs(tt_pdb_layout *layout, const tt_rules *rules, size_t rules_size,
                     tt_error *error) {
    tt_part histograms = {tt_header_chunks(rules_size), 4, tt_pdb_total_slot(rules->pdb_count, 0)};
    *layout = (tt_pdb_layout){rules, histograms};
    layout->chunks = histograms.first_chunk + TT_CHUNKS_FOR(histograms.width * histograms.capacity);
    size_t in_a_byte = tt_has_slides(rules) ? TT_RESIDUES_IN_A_BYTE : 1;
    for (int number = 0; number < rules->pdb_count; number++) {
        tt_pdb *pdb = &layout->pdbs[number];
        if (!size_pdb(layout, number, error))
            return false;
        pdb->offset = layout->chunks * TT_CHUNK_SIZE;
        layout->chunks += TT_CHUNKS_FOR((pdb->entry_count + in_a_byte - 1) / in_a_byte);
    }
    return true;
}

void tt_free_pdb_layout(tt_pdb_layout *layout) {
    for (size_t i = 0; i < TT_COUNT(layout->blocks); i++)
        free(layout->blocks[i]);
}

bool tt_read_pdb_histogram(tt_store *store, const tt_pdb_layout *layout, int pdb,
                           tt_histogram *histogram, tt_error *error) {
    for (int length = 0; length <= TT_MAX_LENGTH; length++)
        if (!tt_store_get(store, layout->histograms, tt_pdb_total_slot(pdb, length),
                          &histogram->totals[length], error))
            return false;
    return true;
}

/* How many entries have each stored value: a distance, or for slides a residue. */
static void count_values(const uint8_t *bytes, const tt_pdb *pdb, uint64_t *counts) {
    if (pdb->blocks)
        for (size_t entry = 0; entry < pdb->entry_count; entry++)
            counts[tt_residue_at(bytes + pdb->offset, entry)]++;
    else
        for (size_t entry = 0; entry < pdb->entry_count; entry++)
            counts[bytes[pdb->offset + entry]]++;
}

bool tt_recount_pdbs(tt_store *store, const tt_pdb_layout *layout, tt_error *error) {
    for (int number = 0; number < layout->rules->pdb_count; number++) {
        const tt_pdb *pdb = &layout->pdbs[number];
        tt_histogram histogram;
        if (!tt_read_pdb_histogram(store, layout, number, &histogram, error))
            return false;
        uint64_t expected[TT_FAR_BYTE + 1] = {0};
        for (int length = 0; length <= TT_MAX_LENGTH; length++)
            expected[pdb->blocks ? length % 3 : length] += histogram.totals[length];
        expected[pdb->blocks ? TT_FAR_RESIDUE : TT_FAR_BYTE] =
            pdb->entry_count - tt_histogram_total(&histogram);
        uint64_t counts[TT_FAR_BYTE + 1] = {0};
        count_values(store->index.bytes, pdb, counts);
        if (memcmp(counts, expected, sizeof counts) != 0)
            return tt_store_damaged(store, error, "a histogram does not fit its entries");
    }
    return true;
}
