/* The recipe for a general table's file. */
#include <assert.h>
#include <stdlib.h>

#include "db/tables/general/general.h"
#include "db/tables/pdb/group.h"
#include "gen/general/steps.h"

enum { USUAL_MOST_STATES = 20000000, MOST_ROWS = 2500000 };

/* Where all tiles differ, the states can be counted without a search. */
static bool is_known_to_exceed(const tt_rules *rules, uint64_t most) {
    if (rules->limit != TT_NO_LIMIT || *tt_obstacle_to_pdbs(rules).text)
        return false;
    tt_group group;
    tt_make_group(&group, rules);
    return strtod(tt_group_size(&group).text, NULL) > (double)most;
}

static bool search_kinds(const task *task, uint64_t most, tt_section *sections,
                         search_result *results, uint64_t *total, tt_error *error) {
    const tt_rules *rules = task->table->rules;
    if (is_known_to_exceed(rules, most))
        return refuse_size(rules, most, error);
    for (int kind = 0; kind < rules->kind_count; kind++) {
        tt_phrase part = tt_phrase_of("'s patterns, %d of %d", kind + 1, rules->kind_count);
        tt_sentence line = tt_sentence_of("Searching %s%s, by distance...", rules->name,
                                          rules->kind_count > 1 ? part.text : "");
        if (!announce(task, error, line.text) ||
            !search_kind(task, &sections[kind].packing, kind, *total, most, &results[kind], error))
            return false;
        *total += results[kind].keys.count;
        tt_size_section(&sections[kind], results[kind].keys.count);
    }
    return true;
}

static void place_batch(tt_store *store, const tt_section *shared, const uint8_t *listed,
                        size_t count, key_group group) {
    /* A copy, so that the compiler knows that writing to a slot cannot change it. */
    const tt_section section = *shared;
    tt_key keys[KEY_BATCH];
    tt_place homes[KEY_BATCH];
    for (size_t i = 0; i < count; i++) {
        keys[i] = tt_load_key(&section.packing, listed + i * section.packing.key_size);
        homes[i] = tt_home_of(&section, keys[i]);
        __builtin_prefetch(store->index.bytes + homes[i].offset);
        if (!tt_is_direct(&section))
            __builtin_prefetch(store->index.bytes + homes[i].offset + 64);
    }
    for (size_t i = 0; i < count; i++) {
        tt_error impossible;
        uint8_t *slot = tt_find_slot(store, &section, keys[i], homes[i], &impossible);
        assert(slot); /* every chunk is in memory, and the section was sized to have room */
        slot[TT_SLOT_STEPS] = (uint8_t)(group.distance + 1);
        slot[TT_SLOT_MOVE] = group.move;
        if (!tt_is_direct(&section))
            tt_store_key(&section.packing, slot + TT_SLOT_KEY, keys[i]);
    }
}

static void place_entries(tt_store *store, const tt_section *section, const search_result *result) {
    size_t start = 0;
    for (size_t i = 0; i < result->group_count; i++) {
        const key_group *group = &result->groups[i];
        size_t word = TT_HISTOGRAM_WORDS + (size_t)group->distance;
        tt_index_set(&store->index, tt_header_part, word,
                     tt_header_word(&store->index, word) + group->end - start);
        for (size_t place = start; place < group->end; place += KEY_BATCH)
            place_batch(store, section, listed_key(&result->keys, place),
                        group->end - place < KEY_BATCH ? group->end - place : KEY_BATCH, *group);
        start = group->end;
    }
}

/* Returns NULL on failure. */
static tt_store *build_index(const task *task, uint64_t most, tt_section *sections,
                             tt_error *error) {
    const tt_rules *rules = task->table->rules;
    search_result results[TT_MAX_GOALS] = {{.group_count = 0}};
    uint64_t total = 0;
    tt_store *store = NULL;
    if (search_kinds(task, most, sections, results, &total, error))
        store = tt_store_create(
            &task->location, TT_GENERAL_FORMAT,
            tt_place_sections(sections, rules->kind_count, strlen(rules->source)), error);
    if (store)
        tt_advise_dense(store->index.bytes, store->index.chunks * TT_CHUNK_SIZE);
    for (int kind = 0; kind < rules->kind_count; kind++) {
        if (store)
            place_entries(store, &sections[kind], &results[kind]);
        free(results[kind].keys.list.items);
        free(results[kind].groups);
    }
    if (store)
        tt_write_general_header(&store->index, rules, sections,
                                total <= MOST_ROWS || task->call->options[OPTION_ROWS]);
    return store;
}

static bool write_table(const task *task, tt_table *table, const tt_draft *draft, tt_error *error) {
    tt_content content = {.context = NULL};
    tt_phrase without_rows =
        tt_phrase_of("Writing the tables, with `solutions` left empty: there are more than "
                     "%s rows. --rows writes them.",
                     tt_grouped(MOST_ROWS).text);
    bool has_rows = tt_header_word(&table->store->index, TT_HAS_ROWS_WORD);
    bool ok = announce(task, error, has_rows ? "Writing the tables..." : without_rows.text);
    ok = ok && tt_general_content(table, &content, error) &&
         tt_write_database(draft, &content, error);
    free(content.context);
    return ok;
}

static bool fill(const task *task, const tt_draft *draft, tt_error *error) {
    uint64_t most = USUAL_MOST_STATES;
    if (!option_number(task->call, OPTION_MAX_STATES, 1, HIGHEST_MOST_STATES, &most, error))
        return false;
    if (needs_algebra(task->table->rules, most))
        return algebra_recipe.fill(task, draft, error);
    tt_table table = {task->table->rules, &tt_general_table};
    table.data = tt_new_sections(table.rules, error);
    table.store = table.data ? build_index(task, most, table.data, error) : NULL;
    bool ok = table.store && write_table(task, &table, draft, error);
    tt_store_close(table.store);
    tt_table_close(&table);
    return ok;
}

static bool keep_additions_of(tt_store *stale, const tt_draft *draft, tt_error *error) {
    tt_rules *rules = tt_stored_rules(tt_general_table.format, stale, error);
    if (!rules)
        return false;
    tt_histogram histogram = tt_stored_histogram(&stale->index);
    bool has_rows = tt_header_word(&stale->index, TT_HAS_ROWS_WORD);
    const table_size sizes[] = {
        {"packed_index", tt_header_word(&stale->index, TT_CHUNKS_WORD)},
        {"histogram", (uint64_t)tt_histogram_longest(&histogram) + 1},
        {"moves", (uint64_t)rules->move_count},
        {"solutions", has_rows ? tt_histogram_total(&histogram) : 0},
        {NULL},
    };
    tt_rules_free(rules);
    return keep_additions(stale, tt_general_schema, sizes, draft, error);
}

/* A shipped puzzle may have gained a judge since its table was built. Queries take its judges from
 * the shipped rules, so that is no reason to build the table again. */
static bool is_as_shipped(const task *task, tt_store *store) {
    const tt_rules *rules = task->table->rules;
    const tt_table_kind *kind = NULL;
    tt_error difference;
    return tt_shipped_named(rules->name) && !tt_is_rules_path(task->puzzle) &&
           tt_probe(store, rules->name, rules, &kind, &difference) == TT_FOUND;
}

static bool check_file(const task *task, tt_store *store, const tt_draft *draft, bool *is_stale,
                       tt_error *error) {
    tt_span stored;
    if (!tt_read_rules_text(store, &stored, error))
        return false;
    bool lacks_rows =
        task->call->options[OPTION_ROWS] && !tt_header_word(&store->index, TT_HAS_ROWS_WORD);
    *is_stale = lacks_rows ||
                !(tt_span_is(stored, task->table->rules->source) || is_as_shipped(task, store));
    if (*is_stale)
        return keep_additions_of(store, draft, error);
    tt_table table = {task->table->rules, &tt_general_table, .store = store};
    bool ok = tt_general_table.open(&table, error) && tt_store_load_all(store, error);
    tt_table_close(&table);
    return ok;
}

/* The rows quote the stored rules file, whose comments may differ from the named one's. */
static bool prove(const task *task, tt_store *store, tt_error *error) {
    tt_table table = *task->table;
    tt_rules *stored = tt_stored_rules(table.kind->format, store, error);
    table.rules = stored;
    tt_content content = {.context = NULL};
    bool ok = stored && announce(task, error, "Proving every entry optimal, and none missing...") &&
              prove_general(&table, error) &&
              announce(task, error, "Comparing the tables with the packed index...") &&
              tt_general_content(&table, &content, error) && audit_tables(store, &content, error);
    free(content.context);
    tt_rules_free(stored);
    return ok;
}

const recipe general_recipe = {TT_GENERAL_FORMAT, fill, check_file, prove};
