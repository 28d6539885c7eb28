/* What building and verifying share: the puzzle that was named, and the recipe for its file. */
#ifndef TT_GEN_GENERATOR_H
#define TT_GEN_GENERATOR_H

#include "common/tool.h"
#include "db/store/rows.h"
#include "db/tables/catalog.h"

/* Their options, which main.c names. */
enum { OPTION_FORCE, OPTION_MAX_STATES, OPTION_QUIET, OPTION_ROWS };

extern const tool_command build_command, verify_command;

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

    /* Of a file that holds the puzzle: clears *is_current if it should be built again. Fails if it
     * should, but that would lose something of the user's. */
    bool (*weigh)(const task *task, tt_store *store, bool *is_current, tt_error *error);

    /* Proves a file that is open and wholly loaded. */
    bool (*prove)(const task *task, tt_store *store, tt_error *error);

    /* Adds the arguments of a query to try. */
    void (*add_example)(tt_builder *command, const task *task);
} recipe;

extern const recipe tuned_recipe, general_recipe;

/* Finds the puzzle and its file's place, and does the work. Without a puzzle, it is the tuned
 * tables' file. */
bool run_task(tool_call *call, bool (*work)(task *task, const recipe *recipe, tt_error *error),
              tt_error *error);

/* Tells the user, unless --quiet, what is happening. Fails if they have interrupted. */
bool announce(const task *task, tt_error *error, const char *format, ...) TT_PRINTF(3, 4);

/* Every table and view of the content is there, well formed, and holds exactly the rows that follow
 * from the index, which is already proved. Whatever else a user has added is not looked at. */
bool audit_tables(const tt_store *store, const tt_content *content, tt_error *error);

/* Names a table, column, view, index or trigger that `schema` does not make; or sets "". */
bool find_addition(const tt_store *store, const char *schema, tt_phrase *name, tt_error *error);

#endif
