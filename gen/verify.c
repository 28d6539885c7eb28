/* turntable-gen verify [PUZZLE] */
#include <stdio.h>

#include "gen/commands.h"
#include "gen/task.h"

static bool verify(task *task, const recipe *recipe, tt_error *error) {
    if (!tt_open_puzzle(&task->catalog, task->puzzle, error))
        return false;
    tt_store *store = task->table->store;
    if (!announce(task, error, "Checking the checksums...") || !tt_store_load_all(store, error) ||
        !recipe->prove(task, store, error))
        return false;
    if (!task->call->options[OPTION_QUIET])
        printf("%s is verified: every entry is optimal and every row agrees\n",
               store->location.path);
    return true;
}

static bool run(tool_call *call, tt_error *error) {
    return run_task(call, verify, error);
}

const tool_command verify_command = {
    .name = "verify",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "prove a table right",
    .details = "Proves a table right: its structure and checksums, every entry optimal by the\n"
               "rules, no solvable state missing, and every row equal to the packed index.\n"
               "Without PUZZLE, it proves turntable.db. Exit 3 names what is wrong.",
    .example = "turntable-gen verify eight",
    .options = {{OPTION_QUIET, NULL, "print only errors"}},
    .run = run,
};
