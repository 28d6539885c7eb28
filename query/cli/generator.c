/* Starts turntable-gen for ./run, the script that runs this tool in a clone. */
#include <errno.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "query/cli/job.h"
#include "query/cli/kinds.h"

/* With --quiet, it does not repeat the notes on the rules. */
static bool run_generator(const job *job, const tt_catalog *catalog, tt_error *error) {
    fprintf(stderr, "%s: building the table of %s\n", job->call->invoked_as, job->rules->name);
    pid_t child = fork();
    if (child == 0) {
        execl(catalog->generator, catalog->generator, "--quiet", catalog->named ? "--db" : "--",
              catalog->named ? catalog->named : job->puzzle, catalog->named ? job->puzzle : NULL,
              (char *)NULL);
        _exit(EXIT_TROUBLE);
    }
    int status = -1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    bool is_input = WIFEXITED(status) && WEXITSTATUS(status) == EXIT_BAD_INPUT;
    return status == 0 || tt_fail(error, is_input ? TT_FAULT_INPUT : TT_FAULT_DATABASE,
                                  "cannot build the table of %s", job->rules->name);
}

/* The script that runs us in a clone promises to build a general table that is missing or stale,
 * and only here is it known which one a command needs. */
bool open_or_build_table(const job *job, tt_catalog *catalog, tt_error *error) {
    if (tt_open_puzzle(catalog, job->puzzle, error))
        return true;
    bool is_lacking = catalog->finding == TT_MISSING || catalog->finding == TT_STALE;
    if (!is_run_by_script(job->call) || !is_lacking ||
        !treatment_of(job->table)->is_built_on_demand)
        return false;
    tt_catalog_forget_files(catalog);
    return run_generator(job, catalog, error) && tt_open_puzzle(catalog, job->puzzle, error);
}
