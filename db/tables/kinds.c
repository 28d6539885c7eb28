/* The list of the kinds of table, their files' names, and where rules come from. */
#include "db/tables/catalog.h"

#include <assert.h>

#include "db/tables/algebra/algebra.h"
#include "db/tables/general/general.h"
#include "db/tables/pdb/pdb.h"
#include "db/tables/tuned/tuned.h"

static const char file_prefix[] = "turntable-";
static const char file_suffix[] = ".db";

const tt_table_kind *const tt_kinds[] = {&tt_clocks_table, &tt_rotation_table, &tt_general_table,
                                         &tt_pdb_table,    &tt_algebra_table,  NULL};

const tt_table_kind *tt_tuned_kind_for(const char *puzzle) {
    for (const tt_table_kind *const *kind = tt_kinds; (*kind)->puzzle; kind++)
        if (strcmp((*kind)->puzzle, puzzle) == 0)
            return *kind;
    return NULL;
}

const tt_table_kind *tt_kind_for(const tt_rules *rules) {
    const tt_table_kind *tuned = tt_tuned_kind_for(rules->name);
    return tuned ? tuned : rules->pdb_count > 0 ? &tt_pdb_table : &tt_general_table;
}

/* A store opens only the formats that are listed. */
static const tt_table_kind *first_kind_in(const tt_store *store) {
    const tt_table_kind *const *kind = tt_kinds;
    while (kind[1] && (*kind)->format->number != store->index.format)
        kind++;
    assert((*kind)->format->number == store->index.format);
    return *kind;
}

bool tt_puzzle_in(tt_store *store, const char **name, tt_error *error) {
    const tt_table_kind *kind = first_kind_in(store);
    *name = kind->puzzle;
    return kind->puzzle || kind->format->read_name(store, name, error);
}

bool tt_kind_in(tt_store *store, const char *puzzle, const tt_table_kind **kind, tt_error *error) {
    const char *name = NULL;
    if (!tt_puzzle_in(store, &name, error))
        return false;
    *kind = strcmp(name, puzzle) == 0 ? first_kind_in(store) : NULL;
    const tt_table_kind *own = tt_tuned_kind_for(puzzle);
    if (own && own->format->number == store->index.format)
        *kind = own;
    return true;
}

tt_phrase tt_file_name_of(const char *puzzle) {
    const tt_table_kind *tuned = tt_tuned_kind_for(puzzle);
    return tuned ? tt_phrase_of("%s", tuned->format->shared_name)
                 : tt_phrase_of("%s%s%s", file_prefix, puzzle, file_suffix);
}

tt_phrase tt_puzzle_of_file(const char *file_name) {
    tt_span whole = tt_span_of(file_name);
    if (!tt_starts_with(whole, file_prefix) || !tt_ends_with(whole, file_suffix))
        return (tt_phrase){""};
    int length = (int)(tt_span_size(whole) - strlen(file_prefix) - strlen(file_suffix));
    tt_phrase name = tt_phrase_of("%.*s", length, file_name + strlen(file_prefix));
    return tt_is_puzzle_name(name.text) ? name : (tt_phrase){""};
}

const tt_shipped_puzzle *tt_shipped_named(const char *name) {
    for (const tt_shipped_puzzle *shipped = tt_shipped_puzzles; shipped->name; shipped++)
        if (strcmp(shipped->name, name) == 0)
            return shipped;
    return NULL;
}

bool tt_is_rules_path(const char *puzzle) {
    return strchr(puzzle, '/') || tt_ends_with(tt_span_of(puzzle), ".puzzle");
}

tt_rules *tt_shipped_rules(const tt_shipped_puzzle *shipped, tt_error *error) {
    return tt_parse_rules(shipped->name, tt_span_of(shipped->source), error);
}

static bool check_name_is_free(const char *path, const tt_rules *rules, tt_error *error) {
    const tt_shipped_puzzle *owner = tt_shipped_named(rules->name);
    if (!owner || owner->gives_way)
        return true;
    tt_rules *shipped = tt_shipped_rules(owner, error);
    bool ok = shipped && (tt_is_same_puzzle(shipped, rules) ||
                          tt_fail(error, TT_FAULT_INPUT,
                                  "%s: line %d, column %d: found \"%s\", expected a name of its "
                                  "own: a shipped puzzle has that name and other rules",
                                  path, rules->name_line, rules->name_column, rules->name));
    tt_rules_free(shipped);
    return ok;
}

/* Even at two bytes a character, it reads enough to show that a file is too long. */
bool tt_read_rules_file(const char *path, tt_builder *text, tt_error *error) {
    return tt_read_file(path, (size_t)2 * (TT_MAX_RULES_SIZE + 2), text, error) &&
           tt_decode_file(text, error);
}

tt_rules *tt_rules_in_file(const char *path, tt_error *error) {
    tt_builder text = tt_builder_on_heap();
    tt_rules *rules = tt_read_rules_file(path, &text, error)
                          ? tt_parse_rules(path, tt_built(&text), error)
                          : NULL;
    tt_builder_free(&text);
    if (rules && check_name_is_free(path, rules, error))
        return rules;
    tt_rules_free(rules);
    return NULL;
}
