/* The recipe for turntable.db. */
#include <stdlib.h>

#include "common/tool.h"
#include "db/store/rows.h"
#include "db/tables/catalog.h"
#include "db/tables/tuned/tuned.h"
#include "gen/generator.h"
#include "gen/tuned/steps.h"

typedef struct {
    tt_tuned_tables tables;
    tt_rules *clocks_rules, *rotation_rules;
} both_puzzles;

static bool open_one(tt_table *table, tt_rules **rules, const tt_table_kind *kind, tt_store *store,
                     tt_error *error) {
    *rules = tt_shipped_rules(kind->puzzle, error);
    *table = (tt_table){*rules, kind, .store = store};
    return *rules && kind->open(table, error);
}

/* `both` starts as zero. Call close_both() even on failure. */
static bool open_both(both_puzzles *both, tt_store *store, tt_error *error) {
    return open_one(&both->tables.clocks, &both->clocks_rules, &tt_clocks_table, store, error) &&
           open_one(&both->tables.rotation, &both->rotation_rules, &tt_rotation_table, store,
                    error);
}

static void close_both(both_puzzles *both) {
    free(both->tables.clocks.data);
    free(both->tables.rotation.data);
    tt_rules_free(both->clocks_rules);
    tt_rules_free(both->rotation_rules);
}

static bool search_and_write(const task *task, tt_tuned_tables *tables, const tt_draft *draft,
                             tt_error *error) {
    tt_index *index = &tables->clocks.store->index;
    tt_set_version(index, tt_generator_part, 0);
    tt_content content = tt_tuned_content(tables);
    return announce(task, error, "Searching every clock state...") &&
           search_clocks(&tables->clocks, error) &&
           announce(task, error, "Searching every rotation pattern...") &&
           search_patterns(&tables->rotation, error) &&
           announce(task, error, "Counting every board by solution length...") &&
           take_census(index, tt_ranker_of(&tables->rotation), error) &&
           announce(task, error, "Writing the tables...") &&
           tt_write_database(draft, &content, not_interrupted, error);
}

static bool fill(const task *task, const tt_draft *draft, tt_error *error) {
    tt_store *store = tt_store_create(&task->location, TT_TUNED_FORMAT, TT_TUNED_CHUNKS, error);
    both_puzzles both = {.clocks_rules = NULL};
    bool ok = store && open_both(&both, store, error) &&
              search_and_write(task, &both.tables, draft, error);
    close_both(&both);
    tt_store_close(store);
    return ok;
}

/* The rules of these two puzzles never change, so their file is never stale. */
static bool check_file(const task *task, tt_store *store, bool *is_stale, tt_error *error) {
    (void)task;
    *is_stale = false;
    return tt_store_expect(store, TT_TUNED_CHUNKS, error) && tt_store_load_all(store, error);
}

static bool prove_both(const task *task, tt_tuned_tables *tables, tt_error *error) {
    tt_content content = tt_tuned_content(tables);
    return announce(task, error, "Proving every clock entry optimal...") &&
           prove_clocks(&tables->clocks, error) &&
           announce(task, error, "Proving every pattern entry optimal...") &&
           prove_patterns(&tables->rotation, error) &&
           announce(task, error, "Recounting the histograms and the hardest boards...") &&
           prove_census(&tables->rotation, error) &&
           announce(task, error, "Comparing the tables with the packed index...") &&
           audit_tables(tables->clocks.store, &content, error);
}

static bool prove(const task *task, tt_store *store, tt_error *error) {
    both_puzzles both = {.clocks_rules = NULL};
    bool ok = open_both(&both, store, error) && prove_both(task, &both.tables, error);
    close_both(&both);
    return ok;
}

static void add_example(tt_builder *command, const task *task) {
    (void)task;
    tt_add(command, " clocks 3 3 0 2 2 2 2 1 2");
}

const recipe tuned_recipe = {TT_TUNED_FORMAT, fill, check_file, NULL, prove, add_example};
