/* What the files of turntable-gen share. A task is the puzzle that the user named. A recipe builds
 * and proves the files of one format, and each has a folder here. */
#ifndef TT_GEN_GENERATOR_H
#define TT_GEN_GENERATOR_H

#include "common/tool.h"
#include "db/store/rows.h"
#include "db/tables/catalog.h"

/* main.c gives their names. */
enum {
    OPTION_FORCE,
    OPTION_GOAL,
    OPTION_JUDGE,
    OPTION_MAX_STATES,
    OPTION_NOTATION,
    OPTION_QUIET,
    OPTION_ROWS,
    OPTION_VALUES
};

/* clang-format off */
#define GOAL_HELP                                                                  \
    {OPTION_GOAL, "STATE", "another goal, which gets a table of its own"},         \
    {OPTION_JUDGE, "NAME", "take the goal and the spelling from that judge"},      \
    {OPTION_NOTATION, "NAME", "how --goal spells values"},                         \
    {OPTION_VALUES, "'V...'", "the same, by a list such as '. #'"}
/* clang-format on */

extern const tool_command build_command;

typedef struct {
    tool_call *call;
    const char *puzzle; /* as it was named */
    tt_catalog catalog;
    tt_table *table; /* with its rules, but not open */
    tt_location location;
} task;

typedef struct {
    int format;

    /* Searches, and writes the whole file into an empty draft. */
    bool (*fill)(const task *task, const tt_draft *draft, tt_error *error);

    /* Says whether the puzzle's existing file is stale, and so must be built again. Fails if the
     * file is damaged. For a stale one it calls keep_additions(), with a draft that may be NULL. */
    bool (*check_file)(const task *task, tt_store *store, const tt_draft *draft, bool *is_stale,
                       tt_error *error);

    /* Proves a file that is open and wholly loaded. */
    bool (*prove)(const task *task, tt_store *store, tt_error *error);

    const char *example; /* the arguments of a query to try, or NULL for "stats PUZZLE" */
} recipe;

extern const recipe tuned_recipe, general_recipe, pdb_recipe, algebra_recipe;

/* Whether a puzzle that would get a full table has too many states, and only turns. */
bool needs_algebra(const tt_rules *rules, uint64_t most_states);

enum { HIGHEST_MOST_STATES = 2000000000 }; /* for --max-states */

const recipe *recipe_for(const tt_table_kind *kind);

/* Finds the puzzle's rules and the place of its file, and then calls `work`. If no
 * puzzle was named, the file is turntable.db. */
bool run_task(tool_call *call, bool (*work)(task *task, tt_error *error), tt_error *error);

/* Prints a line of progress, unless --quiet. Fails if the user has interrupted. */
bool announce(const task *task, tt_error *error, const char *line);

/* Opens a table, given its kind and store, with the rules that the store holds. Close it even on
 * failure. */
bool open_as_stored(tt_table *table, tt_error *error);
void close_as_stored(tt_table *table);

/* A recipe's check_file(), for a table that is stale only if its rules file has changed. `stored`
 * has its kind and store. If it is stale, `keep` gets it open, and calls keep_additions(). */
bool check_as_stored(const task *task, tt_table *stored,
                     bool (*keep)(tt_table *stale, const tt_draft *draft, tt_error *error),
                     const tt_draft *draft, bool *is_stale, tt_error *error);

/* audit.c */

/* Checks that every table and view of the content is there, is well formed, and holds exactly the
 * rows that follow from the index, which must be proved first. It ignores a user's own tables,
 * views, indexes and triggers, and rows of meta that have other keys than ours. */
bool audit_tables(const tt_store *store, const tt_content *content, tt_error *error);

typedef struct {
    const char *name;
    uint64_t rows; /* that the generator wrote */
} table_size;

/* Looks for what the user added to the store's file, before that is replaced. Rows added to
 * meta are copied to the draft, if there is one yet. Nothing else is sure to suit the new rules. So
 * it fails, and advises --force, if the file has more than `schema` makes, or a table has more rows
 * than in `sizes`, a list that ends with one without a name. */
bool keep_additions(const tt_store *store, const char *schema, const table_size *sizes,
                    const tt_draft *draft, tt_error *error);

#endif
