#include "db/tool/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/tool/arguments.h"

/* Why a write to stdout first failed. Like stdout itself, there is one per process. */
static int output_errno;

bool output_ok(tt_error *error) {
    if (!ferror(stdout))
        return true;
    if (!output_errno)
        output_errno = errno ? errno : EIO;
    errno = output_errno;
    return tt_fail_errno(error, TT_FAULT_SYSTEM, "write to", "standard output");
}

bool flush_output(tt_error *error) {
    fflush(stdout);
    return output_ok(error);
}

bool check_is_not_among(const char *path, char *const *inputs, int count, tt_error *error) {
    struct stat target;
    if (stat(path, &target) != 0 || !S_ISREG(target.st_mode))
        return true;
    for (int i = 0; i < count; i++) {
        struct stat input;
        if (stat(inputs[i], &input) == 0 && tt_is_same_file(&input, &target))
            return tt_fail(error, TT_FAULT_USAGE, "writing %s would destroy one of the inputs",
                           path);
    }
    return true;
}

bool write_text_file(const char *path, const char *text, tt_error *error) {
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text, file) >= 0;
    if ((file && fclose(file) != 0) || !written)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "write", path);
    return true;
}

void print_note(const tool_call *call, const char *note) {
    tt_error later;
    flush_output(&later); /* keeps the order on a terminal; a failure is still there at the end */
    fprintf(stderr, "%s: note: %s\n", call->tool->name, note);
}

const char *sibling_tool(tool_call *call, const char *name) {
    const char *slash = strrchr(call->invoked_as, '/');
    int folder_length = slash ? (int)(slash - call->invoked_as) + 1 : 0;
    snprintf(call->sibling, sizeof call->sibling, "%.*s%s", folder_length, call->invoked_as, name);
    return call->sibling;
}

bool locate_database(tool_call *call, tt_location *location, tt_error *error) {
    if (!tt_locate(call->database, location, error))
        return false;
    location->generator = sibling_tool(call, location->generator);
    return true;
}

tt_store *open_database(tool_call *call, tt_error *error) {
    tt_location location;
    return locate_database(call, &location, error) ? tt_store_open(&location, error) : NULL;
}

static bool dispatch(tool_call *call, tt_error *error) {
    if (call->wants_help)
        print_help(call);
    else if (call->wants_version)
        printf("%s %s\n", call->tool->name, TT_VERSION);
    else
        return call->command->run(call, error);
    return true;
}

static int report(const tool_call *call, const tt_error *error) {
    const tool_command *command = call->command;
    const char *name = call->tool->name;
    fprintf(stderr, "%s: %s\n", name, error->message);
    if (error->fault == TT_FAULT_USAGE && command && *command->name)
        fprintf(stderr, "See: %s %s --help\n", name, command->name);
    else if (error->fault == TT_FAULT_USAGE)
        fprintf(stderr, "See: %s --help\n", name);

    if (command && command->failure_status)
        return command->failure_status;
    if (error->fault == TT_FAULT_INPUT)
        return EXIT_BAD_INPUT;
    return error->fault == TT_FAULT_USAGE ? EXIT_USAGE : EXIT_TROUBLE;
}

/* A file of ours must not take the number of a closed stream, or messages would be written into it.
 * The stand-in is read-only, so that writing to a closed stdout still fails. */
static void occupy_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

int tool_main(const tool *tool, int argc, char **argv) {
    occupy_closed_streams();
    /* A write that fails should return an error, not end the process before it can clean up. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    tool_call call = {.tool = tool, .invoked_as = argc > 0 ? argv[0] : tool->name};
    tt_error error;
    bool ok = parse_arguments(&call, argv + (argc > 0), &error) && dispatch(&call, &error);

    bool failed_before_output = !ok && !output_errno;
    tt_error output_error;
    bool written = flush_output(&output_error);
    if (failed_before_output)
        call.status = report(&call, &error);
    /* A reader that closes the pipe has had all that it wants. */
    if (!written && output_errno != EPIPE)
        return report(&call, &output_error);
    return call.status;
}
