/* Runs a tool: its exit status, its messages, its writes to stdout and its signals. */
#include "common/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* The errno of the first write to stdout that failed, or 0. */
static int output_errno;

bool output_ok(tt_error *error) {
    if (!ferror(stdout))
        return true;
    if (!output_errno)
        output_errno = errno ? errno : EIO;
    errno = output_errno;
    return tt_fail_errno(error, TT_FAULT_SYSTEM, "write to", "standard output");
}

bool is_output_closed(void) {
    return output_errno == EPIPE;
}

bool flush_output(tt_error *error) {
    fflush(stdout);
    return output_ok(error);
}

void print_remark(const tool_call *call, const char *kind, const char *text) {
    /* Flushing keeps the two streams in order on a terminal. tool_main() reports a failure. */
    tt_error reported_later;
    flush_output(&reported_later);
    fprintf(stderr, "%s: %s: %s\n", name_in_messages(call), kind, text);
}

const char *sibling_tool(tool_call *call, const char *name) {
    tt_set_path(call->sibling, "%.*s%s", tt_folder_length(call->path), call->path, name);
    return call->sibling;
}

void add_own_command(tt_builder *command, const tool_call *call) {
    tt_add_shell_word(command, call->invoked_as);
    if (call->database) {
        tt_add_shell_word(command, "--db");
        tt_add_shell_word(command, call->database);
    }
}

void print_failure(const tool_call *call, const tt_error *error) {
    fprintf(stderr, "%s: %s\n", name_in_messages(call), error->message);
    if (error->fault != TT_FAULT_USAGE)
        return;
    tt_builder help = tt_builder_on_stack(TT_MESSAGE_SIZE);
    tt_add_shell_word(&help, call->invoked_as);
    if (*call->command->name)
        tt_add_shell_word(&help, call->command->name);
    fprintf(stderr, "See: %s --help\n", help.text);
}

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static volatile sig_atomic_t pending_signal;

static void remember_signal(int number) {
    pending_signal = number;
}

/* SA_RESTART is left off, so that a signal interrupts a system call that is waiting. A signal that
 * is being ignored, as under nohup, stays ignored. */
static void handle_interrupts_with(void (*handler)(int)) {
    for (size_t i = 0; i < TT_COUNT(interrupts); i++) {
        struct sigaction action;
        if (sigaction(interrupts[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = 0;
        sigaction(interrupts[i], &action, NULL);
    }
}

void defer_interrupts(void) {
    handle_interrupts_with(remember_signal);
}

bool not_interrupted(tt_error *error) {
    return !pending_signal || tt_fail(error, TT_FAULT_SYSTEM, "interrupted");
}

void resume_interrupts(void) {
    handle_interrupts_with(SIG_DFL);
    if (pending_signal)
        raise((int)pending_signal);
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
    if (call->command->report_failure)
        return call->command->report_failure(call, error);
    print_failure(call, error);
    if (error->fault == TT_FAULT_INPUT || error->fault == TT_FAULT_GAVE_UP)
        return EXIT_BAD_INPUT;
    return error->fault == TT_FAULT_USAGE ? EXIT_USAGE : EXIT_TROUBLE;
}

/* If stderr is closed, the next file that we open gets its descriptor, and messages would be
 * written into that file. So /dev/null takes the place of any closed stream. It is opened
 * read-only, so that writing to a closed stdout still fails. */
static void occupy_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

int tool_main(const tool *tool, const char *script, int argc, char **argv) {
    occupy_closed_streams();
    /* A write that fails should return an error, not end the process before it can clean up. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    tool_call call = {.tool = tool, .path = argc > 0 ? argv[0] : tool->name};
    call.invoked_as = script && *script ? script : call.path;
    tt_error error;
    call.is_parsed = parse_arguments(&call, argc > 0 ? argv + 1 : argv, &error);
    bool ok = call.is_parsed && dispatch(&call, &error);

    bool failed_before_output = !ok && output_errno == 0;
    tt_error output_error;
    bool written = flush_output(&output_error);
    if (failed_before_output)
        call.status = report(&call, &error);
    if (!written && !is_output_closed())
        return report(&call, &output_error);
    return call.status;
}
