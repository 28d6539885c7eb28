/* turntable-query info */
#include <sys/stat.h>

#include "query/cli/job.h"

static bool print_info(tt_store *store, tt_error *error) {
    struct stat status;
    if (stat(store->real_path, &status) != 0)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "read", store->real_path);
    if (!tt_store_need(store, tt_generator_part, 0, error))
        return false;
    printf("path:      %s\n", store->real_path);
    printf("chosen:    %s\n", store->location.reason);
    printf("format:    version %d\n", TT_FORMAT_VERSION);
    printf("generator: version %s\n", tt_generator_version(&store->index).text);
    printf("size:      %s (%.1f MiB)\n", tt_counted((uint64_t)status.st_size, "byte").text,
           (double)status.st_size / (1 << 20));
    return true;
}

static bool run(tool_call *call, tt_error *error) {
    tt_store *store = open_database(call, error);
    bool ok = store != NULL;
    if (ok && option_text(call, "--path"))
        puts(store->real_path);
    else if (ok)
        ok = print_info(store, error);
    tt_store_close(store);
    return ok;
}

const tool_command info_command = {
    .name = "info",
    .operands = "",
    .summary = "say which database is in use",
    .details = "Prints the database's path and why it was chosen, its format version and its\n"
               "size.",
    .example = "sqlite3 \"$(turntable-query info --path)\"",
    .options = {{"--path", NULL, "print the path alone"}},
    .run = run,
};
