/* The recipe for a file that is solved by algebra. */
#include "gen/algebra/steps.h"

static bool write_system(const task *task, tt_system *system, const tt_draft *draft,
                         tt_error *error) {
    size_t rules_size = strlen(system->rules->source);
    tt_store *store = tt_store_create(&task->location, TT_ALGEBRA_FORMAT,
                                      tt_algebra_chunks(system, rules_size), error);
    if (!store)
        return false;
    uint8_t *bytes = store->index.bytes + tt_rows_offset(rules_size);
    for (int row = 0; row < system->size; row++, bytes += system->size)
        memcpy(bytes, system->rows[row].at, (size_t)system->size);
    tt_write_header(&store->index, system->rules);
    tt_content content = tt_algebra_content(&store->index, system);
    bool ok = tt_write_database(draft, &content, error);
    tt_store_close(store);
    return ok;
}

bool needs_algebra(const tt_rules *rules, uint64_t most_states) {
    if (rules->limit != TT_NO_LIMIT || !tt_only_turns(rules))
        return false;
    tt_system system;
    solve_system(&system, rules);
    return strtod(tt_count_solvable(&system).text, NULL) > (double)most_states;
}

static bool fill(const task *task, const tt_draft *draft, tt_error *error) {
    const tt_rules *rules = task->table->rules;
    tt_system system;
    solve_system(&system, rules);
    tt_phrase digits = tt_count_solvable(&system);
    tt_phrase count = tt_grouped_digits(digits.text);
    tt_sentence obstacle = tt_obstacle_to_algebra(&system);
    if (*obstacle.text)
        return tt_fail(error, TT_FAULT_INPUT,
                       "gave up on %s: its %s solvable states are too many to list, and by algebra "
                       "%.200s\nAdd \"limit N\" to its rules, to stop at N moves%s.",
                       rules->name, count.text, obstacle.text,
                       strtod(digits.text, NULL) <= (double)HIGHEST_MOST_STATES
                           ? ", or raise --max-states"
                           : "");
    tt_sentence line = tt_sentence_of(
        "Solving %s by algebra, since its %s solvable states are too many to list...", rules->name,
        count.text);
    return announce(task, error, line.text) && write_system(task, &system, draft, error);
}

static uint64_t count_rows(const tt_system *system, int first, int end) {
    uint64_t count = 0;
    for (int row = first; row < end; row++)
        count += tt_order_of(system, row) > 1;
    return count;
}

static bool keep_additions_of(tt_table *stale, const tt_draft *draft, tt_error *error) {
    const tt_system *system = &((const tt_algebra *)stale->data)->system;
    const table_size sizes[] = {
        {"packed_index", tt_header_word(&stale->store->index, TT_CHUNKS_WORD)},
        {"moves", (uint64_t)stale->rules->move_count},
        {"cell_moves", count_rows(system, 0, stale->rules->cell_count)},
        {"idle_moves", count_rows(system, stale->rules->cell_count, system->size)},
        {NULL},
    };
    return keep_additions(stale->store, tt_algebra_schema, sizes, draft, error);
}

static bool check_file(const task *task, tt_store *store, const tt_draft *draft, bool *is_stale,
                       tt_error *error) {
    tt_table stored = {.kind = &tt_algebra_table, .store = store};
    return check_as_stored(task, &stored, keep_additions_of, draft, is_stale, error);
}

/* The rows quote the stored rules file, whose comments may differ from the named one's. */
static bool prove(const task *task, tt_store *store, tt_error *error) {
    tt_table stored = {.kind = &tt_algebra_table, .store = store};
    bool ok = open_as_stored(&stored, error) &&
              announce(task, error, "Proving every equation, and none missing...") &&
              prove_system(&stored, error) &&
              announce(task, error, "Comparing the tables with the packed index...");
    if (ok) {
        tt_content content =
            tt_algebra_content(&store->index, &((tt_algebra *)stored.data)->system);
        ok = audit_tables(store, &content, error);
    }
    close_as_stored(&stored);
    return ok;
}

const recipe algebra_recipe = {TT_ALGEBRA_FORMAT, fill, check_file, prove};
