/* turntable-query info */
#include <stdio.h>

#include "db/tables/kinds.h"
#include "query/cli/commands.h"
#include "query/cli/job.h"

static bool print_info(job *job, tt_error *error) {
    tt_file_facts file = tt_file_of(job->table);
    if (job->call->options[OPTION_PATH]) {
        puts(file.path);
        return true;
    }
    struct stat status;
    tt_phrase version;
    if (stat(file.path, &status) != 0)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "read", file.path);
    if (!tt_generator_version(job->table, &version, error))
        return false;
    printf("path:      %s\n", file.path);
    printf("chosen:    %s\n", file.reason);
    if (!file.is_shared)
        printf("puzzle:    %s\n", job->rules->name);
    printf("format:    version %d\n", file.format);
    printf("generator: version %s\n", version.text);
    printf("size:      %s (%.1f MiB)\n", tt_counted((uint64_t)status.st_size, "byte").text,
           (double)status.st_size / (1 << 20));
    return true;
}

/* Without a puzzle, it is about whatever the first file holds. */
static bool run(tool_call *call, tt_error *error) {
    if (call->operand_count > 0)
        return run_job(call, call->operands[0], print_info, error);
    tt_catalog catalog = catalog_of(call);
    tt_store *store = tt_open_first_file(&catalog, error);
    const char *name = NULL;
    bool ok = store && tt_puzzle_in(store, &name, error) && run_job(call, name, print_info, error);
    tt_catalog_close(&catalog);
    return ok;
}

const tool_command info_command = {
    .name = "info",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "say which file is in use",
    .details = "Prints the path of turntable.db, or of a puzzle's table, and why it was chosen,\n"
               "its format version and its size.",
    .example = "sqlite3 \"$(turntable-query info --path)\"",
    .options = {{OPTION_PATH, NULL, "print the path alone"}},
    .run = run,
};
