/* What building and verifying share: the puzzle that was named, and the recipe for its file. */
#ifndef TT_GEN_TASK_H
#define TT_GEN_TASK_H

#include "db/store/draft.h"
#include "db/tables/catalog.h"
#include "gen/commands.h"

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

#endif
