#include "db/tables/table.h"
#include "db/rules/format.h"

#include <assert.h>

void tt_table_close(tt_table *table) {
    if (table->data && table->kind->close)
        table->kind->close(table);
    free(table->data);
    free(table->cache);
    *table = (tt_table){table->rules, table->kind, table->budget, table->notation};
}

/* The message names the state, which may be one of many, or a step on the way from the user's. */
static bool search(tt_table *table, const tt_state *state, int most, tt_solution *solution,
                   tt_error *error) {
    const tt_rules *rules = table->rules;
    if (!table->kind->solver->search(table, state, most, solution, error))
        return false;
    bool is_too_long =
        solution->outcome == TT_PAST_LIMIT && most == TT_MAX_LENGTH && rules->limit == TT_NO_LIMIT;
    if (solution->outcome != TT_SEARCH_GAVE_UP && !is_too_long)
        return true;
    solution->outcome = TT_SEARCH_GAVE_UP;
    return tt_fail(error, TT_FAULT_GAVE_UP, "gave up after %s: %s needs at least %s",
                   is_too_long ? tt_counted(TT_MAX_LENGTH, "move").text
                               : tt_counted(table->budget.most_nodes, "node").text,
                   tt_state_text(rules, table->notation, state).text,
                   tt_counted((uint64_t)solution->at_least, "move").text);
}

bool tt_table_solve_within(tt_table *table, const tt_state *state, int most, tt_solution *solution,
                           tt_error *error) {
    assert(table->store || !table->kind->format);
    const tt_solver *solver = table->kind->solver;
    if (!solver->search)
        return solver->solve(table, state, solution, error);
    return search(table, state, most < TT_MAX_LENGTH ? most : TT_MAX_LENGTH, solution, error);
}

size_t tt_table_solve_batch(tt_table *table, const tt_state *states, size_t count, bool wants_moves,
                            tt_solution *solutions) {
    assert(table->store && count <= TT_BATCH_SIZE);
    const tt_solver *solver = table->kind->solver;
    if (!solver->solve_batch)
        return 0;
    /* A full batch suggests many more, which pay for moving the index to large pages. */
    if (count == TT_BATCH_SIZE && !table->has_had_full_batch) {
        tt_store_make_dense(table->store);
        table->has_had_full_batch = true;
    }
    return solver->solve_batch(table, states, count, wants_moves, solutions);
}

bool tt_table_least_bound(tt_table *table, const tt_state *state, int most, int *bound,
                          tt_error *error) {
    *bound = TT_NO_LENGTH;
    for (int kind = 0; kind < table->rules->kind_count && most >= 0; kind++) {
        int of_kind = TT_NO_LENGTH;
        if (!tt_table_bound(table, state, kind, most, &of_kind, error))
            return false;
        if (of_kind != TT_NO_LENGTH && of_kind <= most) {
            *bound = of_kind;
            most = of_kind - 1;
        }
    }
    return true;
}

bool tt_table_distance(tt_table *table, const tt_state *state, int most, int *distance,
                       tt_error *error) {
    if (!table->kind->solver->search)
        return tt_table_least_bound(table, state, most, distance, error);
    tt_solution solution;
    bool ok = search(table, state, most, &solution, error);
    *distance = ok ? solution.length : TT_NO_LENGTH;
    return ok;
}

bool tt_table_count(tt_table *table, tt_histogram *states, tt_histogram *patterns,
                    tt_error *error) {
    *states = *patterns = (tt_histogram){{0}};
    if (!table->kind->listing)
        return tt_fail(error, TT_FAULT_USAGE, "the table of %s does not list its %ss",
                       table->rules->name, table->rules->state_noun);
    return table->kind->listing->count(table, states, patterns, error);
}

bool tt_table_damaged(const tt_table *table, tt_error *error, const char *what) {
    return tt_store_damaged(table->store, error, "%s", what);
}

tt_file_facts tt_file_of(const tt_table *table) {
    const tt_format *format = table->kind->format;
    return (tt_file_facts){table->store->real_path, tt_reason_for(table->store->location.origin),
                           format->number, format->shared_name != NULL};
}

bool tt_generator_version(const tt_table *table, tt_phrase *version, tt_error *error) {
    const tt_format *format = table->kind->format;
    bool ok = tt_store_need(table->store, format->version_part->first_chunk, error);
    *version = tt_version_in(&table->store->index, *format->version_part, format->version_slot);
    return ok;
}

bool tt_is_better(const tt_solution *solution, const tt_solution *other) {
    if (solution->outcome != TT_SOLVED || other->outcome != TT_SOLVED)
        return solution->outcome == TT_SOLVED;
    if (solution->length != other->length)
        return solution->length < other->length;
    return memcmp(solution->moves, other->moves, (size_t)solution->length) < 0;
}

int tt_histogram_longest(const tt_histogram *histogram) {
    int length = TT_MAX_LENGTH;
    while (length >= 0 && histogram->totals[length] == 0)
        length--;
    return length;
}

uint64_t tt_histogram_total(const tt_histogram *histogram) {
    uint64_t total = 0;
    for (int length = 0; length <= TT_MAX_LENGTH; length++)
        total += histogram->totals[length];
    return total;
}

double tt_histogram_mean(const tt_histogram *histogram) {
    uint64_t moves = 0;
    for (int length = 0; length <= TT_MAX_LENGTH; length++)
        moves += histogram->totals[length] * (uint64_t)length;
    return moves > 0 ? (double)moves / (double)tt_histogram_total(histogram) : 0;
}
