/* The recipe for turntable.db. */
#include <stdlib.h>

#include "gen/generator.h"
#include "gen/tuned/steps.h"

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
           tt_write_database(draft, &content, error);
}

/* The rules of these two puzzles never change, so their file is never stale. */
static bool check_file(const task *task, tt_store *store, const tt_draft *draft, bool *is_stale,
                       tt_error *error) {
    (void)task, (void)draft;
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

/* Opens both tables on a store. Then it builds them into the draft, or without one proves them. */
static bool work_on_both(const task *task, tt_store *store, const tt_draft *draft,
                         tt_error *error) {
    tt_rules *clocks = tt_shipped_rules(tt_shipped_named(tt_clocks_table.puzzle), error);
    tt_rules *rotation = tt_shipped_rules(tt_shipped_named(tt_rotation_table.puzzle), error);
    tt_tuned_tables tables = {{clocks, &tt_clocks_table, .store = store},
                              {rotation, &tt_rotation_table, .store = store}};
    bool ok =
        clocks && rotation && tt_clocks_table.open(&tables.clocks, error) &&
        tt_rotation_table.open(&tables.rotation, error) &&
        (draft ? search_and_write(task, &tables, draft, error) : prove_both(task, &tables, error));
    free(tables.clocks.data);
    free(tables.rotation.data);
    tt_rules_free(clocks);
    tt_rules_free(rotation);
    return ok;
}

static bool fill(const task *task, const tt_draft *draft, tt_error *error) {
    tt_store *store = tt_store_create(&task->location, TT_TUNED_FORMAT, TT_TUNED_CHUNKS, error);
    bool ok = store && work_on_both(task, store, draft, error);
    tt_store_close(store);
    return ok;
}

static bool prove(const task *task, tt_store *store, tt_error *error) {
    return work_on_both(task, store, NULL, error);
}

const recipe tuned_recipe = {TT_TUNED_FORMAT, fill, check_file, prove, "clocks 3 3 0 2 2 2 2 1 2"};
