/* The list of the kinds of table, their files' names, and where rules come from. */
#include "db/tables/catalog.h"

#include <assert.h>

#include "db/tables/general/general.h"
#include "db/tables/tuned/tuned.h"

static const char file_prefix[] = "turntable-";
static const char file_suffix[] = ".db";

const tt_table_kind *const tt_kinds[] = {&tt_clocks_table, &tt_rotation_table, &tt_general_table,
                                         NULL};

/* The first that serves it. The last kind serves any puzzle. */
const tt_table_kind *tt_kind_for(const char *puzzle) {
    const tt_table_kind *const *kind = tt_kinds;
    while (kind[1] && (*kind)->puzzle && strcmp((*kind)->puzzle, puzzle) != 0)
        kind++;
    return *kind;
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
    const tt_table_kind *own = tt_kind_for(puzzle);
    if (own->puzzle && own->format->number == store->index.format)
        *kind = own;
    return true;
}

tt_phrase tt_file_name_of(const char *puzzle) {
    const char *shared = tt_kind_for(puzzle)->format->shared_name;
    return shared ? tt_phrase_of("%s", shared)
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

const char *tt_shipped_source(const char *puzzle) {
    const tt_shipped_puzzle *shipped = tt_shipped_puzzles;
    while (shipped->name && strcmp(shipped->name, puzzle) != 0)
        shipped++;
    return shipped->source;
}

bool tt_is_rules_path(const char *puzzle) {
    return strchr(puzzle, '/') || tt_ends_with(tt_span_of(puzzle), ".puzzle");
}

tt_rules *tt_shipped_rules(const char *puzzle, tt_error *error) {
    return tt_parse_rules(puzzle, tt_span_of(tt_shipped_source(puzzle)), error);
}

static bool check_name_is_free(const char *path, const tt_rules *rules, tt_error *error) {
    if (!tt_shipped_source(rules->name))
        return true;
    tt_rules *shipped = tt_shipped_rules(rules->name, error);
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
