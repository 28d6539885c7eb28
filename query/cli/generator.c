/* ./run, the script that runs this tool in a clone, promises to build a table that is missing or
 * stale. Only this tool knows which table a command needs, so it starts turntable-gen. The script
 * hands over the generator's options in two environment variables. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "query/cli/cli.h"

static bool wants_rows(void) {
    return getenv("TURNTABLE_RUN_ROWS") != NULL;
}

/* --quiet also keeps the generator from repeating the notes on the rules. */
static _Noreturn void exec_generator(const job *job) {
    const tt_catalog *catalog = &job->catalog;
    const char *max_states = getenv("TURNTABLE_RUN_MAX_STATES");
    const char *arguments[12] = {catalog->generator, "--quiet"};
    size_t count = 2;
    if (catalog->named) {
        arguments[count++] = "--db";
        arguments[count++] = catalog->named;
    }
    if (max_states) {
        arguments[count++] = "--max-states";
        arguments[count++] = max_states;
    }
    tt_sentence goal = tt_state_text(job->rules, NULL, job->rules->goals);
    if (job->rules != job->named_rules) {
        arguments[count++] = "--goal";
        arguments[count++] = goal.text;
    }
    if (wants_rows())
        arguments[count++] = "--rows";
    arguments[count++] = "--";
    arguments[count] = job->puzzle;
    execv(catalog->generator, (char *const *)arguments);
    perror(catalog->generator);
    _exit(EXIT_TROUBLE);
}

static bool build_table(job *job, tt_error *error) {
    fprintf(stderr, "%s: building the table of %s%s\n", job->call->invoked_as, job->rules->name,
            wants_rows() ? ", unless it is there with its rows" : "");
    tt_catalog_forget_files(&job->catalog);
    pid_t child = fork();
    if (child < 0)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "start", job->catalog.generator);
    if (child == 0)
        exec_generator(job);
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    int exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_TROUBLE;
    tt_fault fault = exit_status == EXIT_BAD_INPUT ? TT_FAULT_INPUT
                     : exit_status == EXIT_USAGE   ? TT_FAULT_USAGE
                                                   : TT_FAULT_DATABASE;
    return exit_status == 0 ||
           tt_fail(error, fault, "cannot build the table of %s", job->rules->name);
}

bool open_or_build_table(job *job, tt_error *error) {
    bool may_build = is_run_by_script(job->call) && treatment_of(job->table)->is_built_on_demand;
    /* Only the generator knows whether a table has its rows. It keeps one that does. */
    bool must_build = may_build && wants_rows();
    if (!must_build && tt_open_table(&job->catalog, job->table, error))
        return true;
    tt_finding finding = job->catalog.finding;
    return (must_build || (may_build && (finding == TT_MISSING || finding == TT_STALE))) &&
           build_table(job, error) && tt_open_table(&job->catalog, job->table, error);
}
