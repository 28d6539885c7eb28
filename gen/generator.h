/* What the files of turntable-gen share. A task is the puzzle that the user named. A recipe builds
 * and proves the files of one format, and each has a folder here. */
#ifndef TT_GEN_GENERATOR_H
#define TT_GEN_GENERATOR_H

#include "common/tool.h"
#include "db/store/rows.h"
#include "db/tables/catalog.h"

/* main.c gives their names. */
enum { OPTION_FORCE, OPTION_MAX_STATES, OPTION_QUIET, OPTION_ROWS };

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
     * file is damaged, or if it is stale and has a table of the user's that would be lost. */
    bool (*check_file)(const task *task, tt_store *store, bool *is_stale, tt_error *error);

    /* Calls keep_additions() for a stale file, before the draft replaces it. NULL if files of this
     * format are never stale. */
    bool (*carry_over)(const task *task, tt_store *stale, const tt_draft *draft, tt_error *error);

    /* Proves a file that is open and wholly loaded. */
    bool (*prove)(const task *task, tt_store *store, tt_error *error);

    /* Adds the arguments of a query to try. */
    void (*add_example)(tt_builder *command, const task *task);
} recipe;

extern const recipe tuned_recipe, general_recipe;

/* Finds the puzzle's rules, the place of its file and its recipe, and then calls `work`. If no
 * puzzle was named, the file is turntable.db. */
bool run_task(tool_call *call, bool (*work)(task *task, const recipe *recipe, tt_error *error),
              tt_error *error);

/* Prints a line of progress, unless --quiet. Fails if the user has interrupted. */
bool announce(const task *task, tt_error *error, const char *line);

/* audit.c */

/* Checks that every table and view of the content is there, is well formed, and holds exactly the
 * rows that follow from the index, which must be proved first. It ignores a user's own tables,
 * views, indexes and triggers, and rows of meta that have other keys than ours. */
bool audit_tables(const tt_store *store, const tt_content *content, tt_error *error);

/* Fails, and advises --force, if the file has a table, column, view, index or trigger that `schema`
 * does not make. */
bool check_schema_is_ours(const tt_store *store, const char *schema, tt_error *error);

/* Makes sure that nothing of the user's is lost when the draft replaces the store's file, into
 * which the generator wrote `content`. Rows added to meta are copied to the draft. Any other
 * addition, or a changed row, may not suit the new rules, so then it fails and advises --force. */
bool keep_additions(const tt_store *store, const tt_content *content, const tt_draft *draft,
                    tt_error *error);

#endif
