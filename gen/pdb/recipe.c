/* The recipe for a file of pattern databases. */
#include <unistd.h>

#include "db/rules/format.h"
#include "gen/pdb/steps.h"

/* An index that is built in memory. Start with one that is zero. */
typedef struct {
    tt_pdb_layout layout;
    tt_store *store;
    uint8_t *scratch; /* for slides: a byte for each entry of any one pdb, and for each block */
} build;

static void free_build(build *build) {
    tt_free_pdb_layout(&build->layout);
    tt_store_close(build->store);
    free(build->scratch);
}

static uint64_t scratch_size(const tt_pdb_layout *layout) {
    uint64_t most = 0;
    for (const tt_pdb *pdb = layout->pdbs; pdb->blocks && pdb < layout->pdbs + TT_MAX_PDBS; pdb++)
        if ((uint64_t)pdb->entry_count + pdb->blocks->block_count > most)
            most = (uint64_t)pdb->entry_count + pdb->blocks->block_count;
    return most;
}

static tt_phrase in_mebibytes(uint64_t bytes) {
    return tt_phrase_of("%s MiB", tt_grouped((bytes + (1 << 20) - 1) >> 20).text);
}

/* Takes all the memory first. An allocation may succeed though the machine cannot back it, so the
 * size is also held against the machine's. */
static bool reserve_memory(const task *task, build *build, tt_error *error) {
    const tt_pdb_layout *layout = &build->layout;
    uint64_t index_size = (uint64_t)layout->chunks * TT_CHUNK_SIZE;
    uint64_t needed = index_size + scratch_size(layout);
    uint64_t memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    if (needed <= memory && needed < SIZE_MAX) {
        build->store = tt_store_create(&task->location, TT_PDB_FORMAT, layout->chunks, error);
        build->scratch = tt_reserve_dense((size_t)scratch_size(layout) + 1);
    }
    if (!build->store || !build->scratch)
        return tt_fail(error, TT_FAULT_INPUT,
                       "the patterns of %s are too large: they take %s to build, and there is not "
                       "that much memory\nSplit them into patterns of fewer tiles.",
                       layout->rules->name, in_mebibytes(needed).text);
    tt_advise_dense(build->store->index.bytes, (size_t)index_size);
    tt_sentence line = tt_sentence_of("The patterns of %s take %s, and %s of memory to build.",
                                      layout->rules->name, in_mebibytes(index_size).text,
                                      in_mebibytes(needed).text);
    return announce(task, error, line.text);
}

static void pack_residues(const uint8_t *distances, size_t count, uint8_t *packed) {
    for (size_t entry = 0; entry < count; entry++) {
        unsigned residue = distances[entry] == TT_FAR_BYTE ? TT_FAR_RESIDUE : distances[entry] % 3;
        packed[entry / TT_RESIDUES_IN_A_BYTE] |=
            (uint8_t)(residue << entry % TT_RESIDUES_IN_A_BYTE * 2);
    }
}

static bool search_pdb(const task *task, const build *build, int number, tt_error *error) {
    const tt_rules *rules = build->layout.rules;
    const tt_pdb *pdb = &build->layout.pdbs[number];
    tt_index *index = &build->store->index;
    const level_searcher *searcher = pdb->blocks ? &slide_searcher : &cycle_searcher;
    pdb_search search = {rules, pdb, index->bytes + pdb->offset};
    if (pdb->blocks)
        search = (pdb_search){rules, pdb, build->scratch, build->scratch + pdb->entry_count};
    memset(search.distances, TT_FAR_BYTE, pdb->entry_count);
    searcher->start(&search);

    tt_sentence title = tt_sentence_of("Searching the pattern %.500s, by distance...",
                                       tt_pattern_text(rules, rules->pdb_tiles[number]).text);
    if (!announce(task, error, title.text))
        return false;
    for (int distance = 0; distance <= tt_horizon_of(rules); distance++) {
        uint64_t count = 0;
        if (!searcher->search_level(&search, distance, &count, error))
            return false;
        if (count == 0)
            break;
        tt_index_set(index, build->layout.histograms, tt_pdb_total_slot(number, distance), count);
        tt_phrase line = tt_phrase_of("%4d  %s", distance, tt_counted(count, "placing").text);
        if (!announce(task, error, line.text))
            return false;
    }
    if (pdb->blocks)
        pack_residues(search.distances, pdb->entry_count, index->bytes + pdb->offset);
    return true;
}

/* Fills in all of the index but its header. */
static bool build_index(const task *task, const tt_rules *rules, build *build, tt_error *error) {
    bool ok = tt_lay_out_pdbs(&build->layout, rules, strlen(rules->source), error) &&
              reserve_memory(task, build, error);
    for (int number = 0; ok && number < rules->pdb_count; number++)
        ok = search_pdb(task, build, number, error);
    return ok;
}

static bool fill(const task *task, const tt_draft *draft, tt_error *error) {
    build build = {.store = NULL};
    bool ok = build_index(task, task->table->rules, &build, error) &&
              announce(task, error, "Writing the tables...");
    if (ok) {
        tt_write_header(&build.store->index, task->table->rules);
        tt_content content = tt_pdb_content(&build.store->index, &build.layout);
        ok = tt_write_database(draft, &content, error);
    }
    free_build(&build);
    return ok;
}

static bool keep_additions_of(tt_table *stale, const tt_draft *draft, tt_error *error) {
    uint64_t lengths = 0;
    for (int pdb = 0; pdb < stale->rules->pdb_count; pdb++) {
        tt_histogram histogram;
        if (!tt_table_count_pdb(stale, pdb, &histogram, error))
            return false;
        lengths += (uint64_t)tt_histogram_longest(&histogram) + 1;
    }
    const table_size sizes[] = {
        {"packed_index", tt_header_word(&stale->store->index, TT_CHUNKS_WORD)},
        {"moves", (uint64_t)stale->rules->move_count},
        {"patterns", (uint64_t)stale->rules->pdb_count},
        {"pattern_histogram", lengths},
        {NULL},
    };
    return keep_additions(stale->store, tt_pdb_schema, sizes, draft, error);
}

static bool check_file(const task *task, tt_store *store, const tt_draft *draft, bool *is_stale,
                       tt_error *error) {
    tt_table stored = {.kind = &tt_pdb_table, .store = store};
    return check_as_stored(task, &stored, keep_additions_of, draft, is_stale, error);
}

/* The header is ours but for the version, which may be another generator's. */
static bool compare_indexes(const tt_store *store, const build *build, tt_error *error) {
    const tt_rules *rules = build->layout.rules;
    tt_index *right = &build->store->index;
    tt_write_header(right, rules);
    for (size_t word = TT_VERSION_WORDS; word < TT_VERSION_WORDS + 3; word++)
        tt_index_set(right, tt_header_part, word, tt_header_word(&store->index, word));
    tt_index_set(right, tt_header_part, TT_STAMP_WORD, tt_stamp_of(right));

    size_t end = right->chunks * TT_CHUNK_SIZE;
    for (int pdb = rules->pdb_count - 1; pdb >= 0; end = build->layout.pdbs[pdb--].offset) {
        size_t start = build->layout.pdbs[pdb].offset;
        if (memcmp(store->index.bytes + start, right->bytes + start, end - start) != 0)
            return tt_store_damaged(store, error, "an entry of the pattern %.500s is wrong",
                                    tt_pattern_text(rules, rules->pdb_tiles[pdb]).text);
    }
    return memcmp(store->index.bytes, right->bytes, end) == 0 ||
           tt_store_damaged(store, error, "its header or a histogram is wrong");
}

/* An entry for slides holds too little to be checked against its neighbours. So the proof finds
 * every distance again, from the rules that the file stores. */
static bool prove(const task *task, tt_store *store, tt_error *error) {
    tt_rules *stored = tt_stored_rules(tt_pdb_table.format, store, error);
    build build = {.store = NULL};
    bool ok = stored && announce(task, error, "Finding every entry again, from the rules...") &&
              build_index(task, stored, &build, error) && compare_indexes(store, &build, error) &&
              announce(task, error, "Comparing the tables with the packed index...");
    if (ok) {
        tt_content content = tt_pdb_content(&store->index, &build.layout);
        ok = audit_tables(store, &content, error);
    }
    free_build(&build);
    tt_rules_free(stored);
    return ok;
}

const recipe pdb_recipe = {TT_PDB_FORMAT, fill, check_file, prove};
