#include "db/tables/catalog.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

#include "db/rules/parse.h"
#include "db/rules/shipped.h"
#include "db/tables/general/layout.h"
#include "db/tables/kinds.h"

typedef struct tt_open_file {
    struct tt_open_file *next;
    tt_store *store;
} open_file;

typedef struct tt_known_puzzle {
    tt_table table; /* first, so that a table leads back here */
    struct tt_known_puzzle *next;
    tt_rules *rules;
    char called[]; /* the name or path that found it */
} known_puzzle;

void tt_catalog_forget_files(tt_catalog *catalog) {
    while (catalog->files) {
        open_file *file = catalog->files;
        catalog->files = file->next;
        tt_store_close(file->store);
        free(file);
    }
}

static void free_puzzle(known_puzzle *puzzle) {
    free(puzzle->table.data);
    free(puzzle->table.cache);
    tt_rules_free(puzzle->rules);
    free(puzzle);
}

void tt_catalog_close(tt_catalog *catalog) {
    while (catalog->puzzles) {
        known_puzzle *puzzle = catalog->puzzles;
        catalog->puzzles = puzzle->next;
        free_puzzle(puzzle);
    }
    tt_catalog_forget_files(catalog);
    tt_store_close(catalog->host_store);
}

static tt_store *open_at(tt_catalog *catalog, const tt_location *location, tt_error *error) {
    for (const open_file *file = catalog->files; file; file = file->next)
        if (strcmp(file->store->location.path, location->path) == 0)
            return file->store;
    open_file *file = malloc(sizeof *file);
    tt_store *store = file || tt_fail_memory(error) ? tt_store_open(location, error) : NULL;
    if (!store) {
        free(file);
        return NULL;
    }
    *file = (open_file){catalog->files, store};
    catalog->files = file;
    return store;
}

bool tt_puzzle_in(tt_store *store, const char **name, tt_error *error) {
    *name = NULL;
    return store->index.format != TT_GENERAL_FORMAT || tt_read_puzzle_name(store, name, error);
}

typedef enum { HOLDS_IT, HOLDS_ANOTHER, UNREADABLE } holding;

static holding find_holding(tt_store *store, const char *puzzle, tt_error *error) {
    const char *name = NULL;
    if (!store || !tt_puzzle_in(store, &name, error))
        return UNREADABLE;
    bool holds_it = name ? strcmp(name, puzzle) == 0 : tt_table_type_of(puzzle)->puzzle != NULL;
    return holds_it ? HOLDS_IT : HOLDS_ANOTHER;
}

bool tt_check_holds(tt_store *store, const char *puzzle, tt_error *error) {
    holding holding = find_holding(store, puzzle, error);
    return holding == HOLDS_ANOTHER
               ? tt_fail_with_advice(error, &store->location, "holds another puzzle",
                                     "Move it away, or replace it with", "--force")
               : holding == HOLDS_IT;
}

static bool locate_file(const tt_catalog *catalog, const char *named, const char *file_name,
                        tt_location *location, tt_error *error) {
    bool ok = tt_locate(named, file_name, location, error);
    if (catalog->generator)
        location->generator = catalog->generator;
    return ok;
}

tt_store *tt_open_first_file(tt_catalog *catalog, tt_error *error) {
    tt_location location;
    if (!locate_file(catalog, catalog->named, TT_TUNED_FILE_NAME, &location, error))
        return NULL;
    catalog->lacks_table = !tt_has_content(location.path);
    tt_store *store = open_at(catalog, &location, error);
    /* Without a puzzle, the advised command would put the tuned tables in its place. */
    if (store && store->index.format == TT_GENERAL_FORMAT)
        tt_set_advised_puzzle(&store->location, "PUZZLE");
    return store;
}

/* A file that was named gives way to one beside it if it holds another puzzle. $TURNTABLE_DB
 * stands for the tuned tables' file, so for any other puzzle it gives way unless it holds it. */
static bool locate(tt_catalog *catalog, const char *name, const char *called, tt_location *location,
                   tt_error *error) {
    bool is_tuned = tt_table_type_of(name)->puzzle != NULL;
    tt_phrase file_name = tt_file_name_of(name);
    if (!locate_file(catalog, catalog->named, file_name.text, location, error))
        return false;
    tt_set_advised_puzzle(location, is_tuned ? "" : called);
    if (location->origin != TT_BY_OPTION && location->origin != TT_BY_VARIABLE)
        return true;
    tt_error explained_later;
    holding holding =
        find_holding(open_at(catalog, location, &explained_later), name, &explained_later);
    bool gives_way = holding == HOLDS_ANOTHER ||
                     (holding == UNREADABLE && location->origin == TT_BY_VARIABLE && !is_tuned);
    return !gives_way || tt_locate_beside(location, file_name.text, error);
}

bool tt_locate_table(tt_catalog *catalog, const tt_table *table, tt_location *location,
                     tt_error *error) {
    return locate(catalog, table->rules->name, ((const known_puzzle *)table)->called, location,
                  error);
}

/* Sets *store to the host's database if it holds the puzzle, else to a file beside it that is named
 * for the puzzle, else to NULL. */
static bool ask_host(tt_catalog *catalog, const char *name, tt_store **store, tt_error *error) {
    *store = NULL;
    if (!catalog->has_asked_host && !tt_store_borrow(catalog->host, &catalog->host_store, error))
        return false;
    catalog->has_asked_host = true;
    if (!catalog->host_store)
        return true;
    holding holding = find_holding(catalog->host_store, name, error);
    if (holding != HOLDS_ANOTHER) {
        *store = catalog->host_store;
        return holding == HOLDS_IT;
    }
    tt_location location = catalog->host_store->location;
    if (!tt_locate_beside(&location, tt_file_name_of(name).text, error))
        return false;
    if (!tt_has_content(location.path))
        return true;
    *store = open_at(catalog, &location, error);
    return *store != NULL;
}

static tt_store *open_store(tt_catalog *catalog, const char *name, const char *called,
                            tt_error *error) {
    tt_store *store = NULL;
    tt_location location;
    if (catalog->host && !ask_host(catalog, name, &store, error))
        return NULL;
    if (!store) {
        if (!locate(catalog, name, called, &location, error))
            return NULL;
        store = open_at(catalog, &location, error);
        catalog->lacks_table = !store && !tt_has_content(location.path);
    }
    /* The file may have been opened first on another puzzle's behalf. */
    if (store)
        tt_set_advised_puzzle(&store->location, tt_table_type_of(name)->puzzle ? "" : called);
    return store && tt_check_holds(store, name, error) ? store : NULL;
}

tt_rules *tt_stored_rules(tt_store *store, tt_error *error) {
    tt_span text;
    if (!tt_read_rules_text(store, &text, error))
        return NULL;
    tt_error mistake;
    tt_rules *rules = tt_parse_rules("its rules", text, &mistake);
    if (!rules && mistake.fault == TT_FAULT_INPUT)
        tt_store_set_damage(store, error, "%s", mistake.message);
    else if (!rules)
        *error = mistake;
    return rules;
}

static bool check_is_current(tt_catalog *catalog, tt_store *store, const tt_rules *rules,
                             tt_error *error) {
    tt_span text;
    if (store->index.format != TT_GENERAL_FORMAT)
        return true;
    if (!tt_read_rules_text(store, &text, error))
        return false;
    if (tt_span_is(text, rules->source))
        return true;
    tt_rules *stored = tt_stored_rules(store, error);
    catalog->lacks_table = stored && !tt_is_same_puzzle(stored, rules);
    bool ok = stored && (!catalog->lacks_table ||
                         tt_fail_with_advice(error, &store->location, "was built from other rules",
                                             "Rebuild it with", NULL));
    tt_rules_free(stored);
    return ok;
}

/* "mine.puzzle.txt" is taken for a name, since it has no / and does not end in ".puzzle". */
static void add_path_hint(tt_builder *hint, const char *name) {
    char path[TT_PATH_SIZE];
    struct stat status;
    if (!tt_set_path(path, "./%s", name) || stat(path, &status) != 0 || S_ISDIR(status.st_mode))
        return;
    tt_add(hint, "\nIf that is your rules file, write");
    tt_add_shell_word(hint, path);
}

static tt_rules *fail_unknown(const tt_catalog *catalog, const char *name, tt_error *error) {
    char buffer[TT_MESSAGE_SIZE / 2];
    tt_builder advice = tt_builder_in(buffer, sizeof buffer);
    for (const tt_shipped_puzzle *shipped = tt_shipped_puzzles; shipped->name; shipped++)
        tt_add_format(&advice, "%s, ", shipped->name);
    tt_add(&advice, "or one whose table you have built");
    if (catalog->takes_paths)
        add_path_hint(&advice, name);
    tt_set_error(error, TT_FAULT_USAGE, "unknown puzzle %s, expected %s",
                 tt_quote(tt_span_of(name)).text, advice.text);
    return NULL;
}

static tt_rules *find_rules(tt_catalog *catalog, const char *called, tt_error *error) {
    if (catalog->takes_paths && tt_is_rules_path(called))
        return tt_rules_in_file(called, error);
    if (tt_shipped_source(called))
        return tt_shipped_rules(called, error);
    if (!tt_is_puzzle_name(called))
        return fail_unknown(catalog, called, error);
    /* If the table cannot give its rules, its name is not enough to rebuild it. */
    char rules_file[TT_MAX_NAME + sizeof ".puzzle"];
    snprintf(rules_file, sizeof rules_file, "%s.puzzle", called);
    tt_store *store = open_store(catalog, called, rules_file, error);
    if (store)
        return tt_stored_rules(store, error);
    bool is_unknown = catalog->lacks_table;
    catalog->lacks_table = false; /* without rules, there is nothing to build it from */
    return is_unknown ? fail_unknown(catalog, called, error) : NULL;
}

tt_table *tt_find_puzzle(tt_catalog *catalog, const char *puzzle, tt_error *error) {
    catalog->lacks_table = false;
    for (known_puzzle *known = catalog->puzzles; known; known = known->next)
        if (strcmp(known->called, puzzle) == 0)
            return &known->table;
    known_puzzle *known = calloc(1, sizeof *known + strlen(puzzle) + 1);
    if (!known) {
        (void)tt_fail_memory(error);
        return NULL;
    }
    memcpy(known->called, puzzle, strlen(puzzle) + 1);
    known->rules = find_rules(catalog, known->called, error);
    if (!known->rules) {
        free_puzzle(known);
        return NULL;
    }
    known->table = (tt_table){known->rules, tt_table_type_of(known->rules->name)};
    known->next = catalog->puzzles;
    catalog->puzzles = known;
    return &known->table;
}

tt_table *tt_open_puzzle(tt_catalog *catalog, const char *puzzle, tt_error *error) {
    tt_table *table = tt_find_puzzle(catalog, puzzle, error);
    if (!table || table->store)
        return table;
    table->store = open_store(catalog, table->rules->name, ((known_puzzle *)table)->called, error);
    if (table->store && check_is_current(catalog, table->store, table->rules, error) &&
        table->type->open(table, error))
        return table;
    free(table->data);
    *table = (tt_table){table->rules, table->type};
    return NULL;
}

static void list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context) {
    char folder[TT_PATH_SIZE];
    DIR *listing =
        tt_set_path(folder, "%.*s.", tt_folder_length(path), path) ? opendir(folder) : NULL;
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        tt_phrase name = tt_puzzle_of_file(entry->d_name);
        if (*name.text)
            visit(context, name.text);
    }
    closedir(listing);
}

void tt_list_built(tt_catalog *catalog, void (*visit)(void *context, const char *name),
                   void *context) {
    tt_location location;
    tt_error ignored;
    /* No file has an empty name, so this is a file that was named, or else the default folder. */
    bool is_located = locate_file(catalog, catalog->named, "", &location, &ignored);
    if (is_located)
        list_folder(location.path, visit, context);
    if (!is_located || location.origin == TT_BY_DEFAULT) {
        list_folder("", visit, context);
        return;
    }
    tt_store *store = open_at(catalog, &location, &ignored);
    const char *name = NULL;
    if (store && tt_puzzle_in(store, &name, &ignored) && name)
        visit(context, name);
}
