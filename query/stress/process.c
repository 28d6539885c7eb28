#include "query/stress/process.h"

#include <assert.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "common/tool.h"
#include "db/store/sqlite.h"

/* Each tick checks for interrupts, and checks the output file's size. */
enum { TICK_MILLISECONDS = 20, READ_SIZE = 1 << 16, SECONDS_TO_ABORT = 3 };

/* SQLite's printf allocates its result, which C's does not. */
void add_word(command *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *word = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    if (!word || !tt_array_add(&command->words, word)) {
        sqlite3_free(word);
        command->is_out_of_memory = true;
    }
}

void free_command(command *command) {
    for (size_t i = 0; i < command->words.count; i++)
        sqlite3_free(command->words.items[i]);
    free(command->words.items);
    *command = (struct command){0};
}

/* The program's three streams, and our ends of the two that are pipes. -1 if closed. */
typedef struct {
    const process *process;
    execution *run;
    int theirs[3], ours[3];
} pipe_set;

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static bool open_streams(pipe_set *pipes) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        int ends[2] = {-1, -1};
        bool ok = open_pipe(ends);
        pipes->ours[stream] = ends[0];
        pipes->theirs[stream] = ends[1];
        if (!ok || fcntl(pipes->ours[stream], F_SETFL, O_NONBLOCK) != 0)
            return false;
    }
    pipes->theirs[STDIN_FILENO] = open(pipes->process->input_file, O_RDONLY | O_CLOEXEC);
    return pipes->theirs[STDIN_FILENO] >= 0;
}

static void keep_last_errors(execution *run, const char *bytes, size_t size) {
    size_t taken = size < ERRORS_KEPT ? size : ERRORS_KEPT;
    size_t kept = run->errors_size < ERRORS_KEPT - taken ? run->errors_size : ERRORS_KEPT - taken;
    memmove(run->errors, run->errors + run->errors_size - kept, kept);
    memcpy(run->errors + kept, bytes + size - taken, taken);
    run->errors_size = kept + taken;
    run->errors[run->errors_size] = '\0';
}

/* Returns whether anything came. */
static bool read_output(pipe_set *pipes, int stream) {
    char bytes[READ_SIZE];
    ssize_t count = pipes->ours[stream] >= 0 ? read(pipes->ours[stream], bytes, sizeof bytes) : 0;
    if (count == 0)
        close_end(&pipes->ours[stream]);
    if (count <= 0)
        return false;
    if (stream == STDERR_FILENO)
        keep_last_errors(pipes->run, bytes, (size_t)count);
    else if (!pipes->process->output_file)
        tt_add_span(&pipes->run->output, (tt_span){bytes, bytes + count});
    return true;
}

static bool has_flooded(const pipe_set *pipes) {
    const process *process = pipes->process;
    struct stat status;
    if (process->output_file)
        return stat(process->output_file, &status) == 0 &&
               (uint64_t)status.st_size > process->most_output;
    return pipes->run->output.size > process->most_output;
}

/* Reads output until the program ends, times out or writes too much. */
static bool watch_program(pipe_set *pipes, const launcher *launcher, double seconds,
                          tt_error *error) {
    execution *run = pipes->run;
    double deadline = monotonic_seconds() + seconds;
    while (not_interrupted(error) && tt_builder_check(&run->output, error)) {
        struct pollfd waits[] = {{launcher->socket, POLLIN},
                                 [STDOUT_FILENO] = {pipes->ours[STDOUT_FILENO], POLLIN},
                                 [STDERR_FILENO] = {pipes->ours[STDERR_FILENO], POLLIN}};
        launcher->show_waiting();
        poll(waits, TT_COUNT(waits), TICK_MILLISECONDS);
        for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
            if (waits[stream].revents)
                read_output(pipes, stream);
        bool has_ended = waits[0].revents != 0;
        run->timed_out = !has_ended && monotonic_seconds() >= deadline;
        if (has_ended || run->timed_out || has_flooded(pipes))
            return true;
    }
    return false;
}

/* A process that escaped may write for ever, so this takes only what a pipe can hold. */
static bool read_remaining_output(pipe_set *pipes, tt_error *error) {
    enum { MOST_READS = 64 };
    const process *process = pipes->process;
    execution *run = pipes->run;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
        for (int reads = 0; reads < MOST_READS && read_output(pipes, stream); reads++)
            continue;
    run->flooded = has_flooded(pipes);
    run->left_input_unread = lseek(pipes->theirs[STDIN_FILENO], 0, SEEK_CUR) == 0;
    /* A file that the program did not write reads as empty. */
    struct stat status;
    if (process->output_file && stat(process->output_file, &status) == 0 && S_ISREG(status.st_mode))
        return tt_read_file(process->output_file, process->most_output, &run->output, error);
    return tt_builder_check(&run->output, error);
}

static bool run_on_pipes(pipe_set *pipes, const launcher *launcher, tt_error *error) {
    const process *process = pipes->process;
    if (!open_streams(pipes))
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "open streams for",
                             process->command->words.items[0]);
    const int *theirs = pipes->theirs;
    int streams[] = {theirs[0], theirs[1], theirs[process->merges_errors ? 1 : 2]};
    pid_t id = 0;
    if (!launch(launcher, process, streams, &id, error))
        return false;
    /* We keep the input open, and its position will show whether they read it. */
    close_end(&pipes->theirs[STDOUT_FILENO]);
    close_end(&pipes->theirs[STDERR_FILENO]);
    bool ok = watch_program(pipes, launcher, process->seconds, error);
    if (ok && pipes->run->timed_out && process->aborts_when_late && kill(id, SIGABRT) == 0) {
        ok = watch_program(pipes, launcher, (double)SECONDS_TO_ABORT, error);
        pipes->run->timed_out = true;
    }
    tt_error second; /* only the first failure is shown */
    return launcher_finish(launcher, &pipes->run->ending, ok ? error : &second) && ok &&
           read_remaining_output(pipes, error);
}

bool run_process(const launcher *launcher, const process *process, execution *run,
                 tt_error *error) {
    if (process->command->is_out_of_memory)
        return tt_fail_memory(error);
    assert(process->command->words.count > 0);
    tt_builder_rewind(&run->output, 0);
    run->errors_size = 0;
    pipe_set pipes = {process, run, {-1, -1, -1}, {-1, -1, -1}};
    bool ok = run_on_pipes(&pipes, launcher, error);
    for (int stream = 0; stream < 3; stream++) {
        close_end(&pipes.theirs[stream]);
        close_end(&pipes.ours[stream]);
    }
    return ok;
}
