/* A small process that starts programs for us, waits for them, and leaves none behind.
 *
 * A program's peak memory, as the system reports it, is never less than that of the process that
 * forked it. Ours holds a whole table, so the launcher is forked before any is loaded. It also
 * outlives us long enough to kill the program, however we end. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "query/stress/process.h"

/* What passes over the socket for each program:
 * 1. We send the size of a request, with the program's three streams attached.
 * 2. We send the request: a folder, a $TMPDIR and the command's words, each followed by a NUL.
 * 3. The launcher sends a start_report. If the program could not start, that is all.
 * 4. We send one byte when we are done with the program, and the launcher sends an `ending` when
 *    the program has ended or been killed. Either may come first. */
typedef struct {
    pid_t id;
    int cause;         /* an errno, or 0 */
    bool is_our_fault; /* we lack memory or descriptors, and the command may be fine */
} start_report;

typedef union {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(3 * sizeof(int))];
} stream_parcel;

double monotonic_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* Judges let the stack grow as far as the memory. With no limit at all, a recursion without end
 * would take all of this machine's. */
enum { STACK_BYTES = 1 << 30 };

static bool find_larger_stack(struct rlimit *limit) {
    if (getrlimit(RLIMIT_STACK, limit) != 0)
        return false;
    rlim_t usual = limit->rlim_cur;
    limit->rlim_cur = limit->rlim_max < STACK_BYTES ? limit->rlim_max : STACK_BYTES;
    return limit->rlim_cur > usual;
}

uint64_t raised_stack_limit(void) {
    struct rlimit limit;
    return find_larger_stack(&limit) ? (uint64_t)limit.rlim_cur / 1024 : 0;
}

static bool receive_all(int descriptor, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = read(descriptor, (char *)bytes + done, size - done);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool send_all(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, (const char *)bytes + done, size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* Sends or receives a size, with three descriptors attached. */
static bool pass_streams(int socket, bool sends, size_t *size, int streams[3]) {
    stream_parcel parcel = {.bytes = {0}};
    struct iovec data = {.iov_len = sizeof *size};
    data.iov_base = size;
    struct msghdr message = {
        .msg_iov = &data, .msg_iovlen = 1, .msg_control = &parcel, .msg_controllen = sizeof parcel};
    if (sends) {
        parcel.header.cmsg_level = SOL_SOCKET;
        parcel.header.cmsg_type = SCM_RIGHTS;
        parcel.header.cmsg_len = CMSG_LEN(3 * sizeof(int));
        memcpy(CMSG_DATA(&parcel.header), streams, 3 * sizeof(int));
        return sendmsg(socket, &message, 0) == (ssize_t)sizeof *size;
    }
    if (recvmsg(socket, &message, 0) != (ssize_t)sizeof *size || message.msg_flags & MSG_CTRUNC)
        return false;
    memcpy(streams, CMSG_DATA(&parcel.header), 3 * sizeof(int));
    return true;
}

/* The rest, down to launcher_start(), runs in the launcher. */

/* Returns 0 if there is none. */
static pid_t first_child(void) {
    char word[64];
    snprintf(word, sizeof word, "/proc/self/task/%ld/children", (long)getpid());
    FILE *list = fopen(word, "r");
    if (!list)
        return 0;
    pid_t child = fscanf(list, "%63s", word) == 1 ? (pid_t)strtol(word, NULL, 10) : 0;
    fclose(list);
    return child;
}

/* Kills every child of ours, until no more turn up. */
static void kill_orphans(void) {
    for (pid_t child = first_child(); child > 0 && kill(child, SIGKILL) == 0; child = first_child())
        while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
            continue;
}

static int child_pipe[2];

static void notice_child(int number) {
    (void)number;
    int saved = errno;
    if (write(child_pipe[1], "", 1) < 0) /* it is full, so the launcher will wake anyway */
        errno = saved;
}

static char *string_after(char *string) {
    return string + strlen(string) + 1;
}

/* Runs in the child. If the program cannot start, errno goes back through `report`. */
static _Noreturn void exec_program(char *request, size_t size, const int streams[3], int report) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* in case the launcher is killed outright */
#endif
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    struct rlimit stack;
    if (find_larger_stack(&stack))
        setrlimit(RLIMIT_STACK, &stack);
    const char *folder = request;
    char *temporary = string_after(request);
    TT_ARRAY(char *) words = {0};
    bool is_ready = !*temporary || setenv("TMPDIR", temporary, true) == 0;
    for (char *word = string_after(temporary); word < request + size; word = string_after(word))
        is_ready = is_ready && tt_array_add(&words, word);
    is_ready = is_ready && words.count > 0 && tt_array_add(&words, NULL);
    for (int stream = 0; is_ready && stream < 3; stream++)
        is_ready = dup2(streams[stream], stream) == stream && close(streams[stream]) == 0;
    if (is_ready && (!*folder || chdir(folder) == 0))
        execvp(words.items[0], words.items);
    int cause = errno;
    _exit(write(report, &cause, sizeof cause) < 0 ? 126 : 127);
}

/* Returns the child, even if it could not start, as it must still be waited for. */
static pid_t start_program(char *request, size_t size, const int streams[3], start_report *report) {
    int ends[2] = {-1, -1};
    pid_t child = open_pipe(ends) ? fork() : -1;
    if (child == 0)
        exec_program(request, size, streams, ends[1]);
    report->id = child;
    report->cause = child < 0 ? errno : 0;
    close(ends[1]);
    if (child > 0)
        receive_all(ends[0], &report->cause, sizeof report->cause);
    close(ends[0]);
    report->is_our_fault =
        child < 0 || report->cause == ENOMEM || report->cause == EMFILE || report->cause == ENFILE;
    return child;
}

/* Waits until the child ends or the socket has news. The child is left unreaped, so that its
 * process group's number cannot be reused meanwhile. */
static void await_program(int socket, pid_t child) {
    for (;;) {
        siginfo_t info = {0};
        waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT);
        struct pollfd waits[] = {{socket, POLLIN}, {child_pipe[0], POLLIN}};
        if (info.si_pid == child || (poll(waits, TT_COUNT(waits), -1) > 0 && waits[0].revents))
            return;
        char wake_ups[64];
        while (read(child_pipe[0], wake_ups, sizeof wake_ups) > 0)
            continue;
    }
}

static void end_program(pid_t child, ending *ending) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    struct rusage usage = {.ru_maxrss = 0};
    while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    kill_orphans();
    ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    ending->peak_bytes = (uint64_t)usage.ru_maxrss;
#ifndef __APPLE__
    ending->peak_bytes *= 1024;
#endif
}

static bool serve_request(int socket) {
    size_t size = 0;
    int streams[3];
    char *request = pass_streams(socket, false, &size, streams) ? malloc(size) : NULL;
    if (!request || !receive_all(socket, request, size)) {
        free(request);
        return false;
    }
    start_report report;
    ending ending;
    memset(&report, 0, sizeof report); /* their padding is sent too */
    memset(&ending, 0, sizeof ending);
    pid_t child = start_program(request, size, streams, &report);
    double start = monotonic_seconds();
    free(request);
    for (int stream = 0; stream < 3; stream++)
        close(streams[stream]);

    bool ok = send_all(socket, &report, sizeof report);
    if (ok && !report.cause)
        await_program(socket, child);
    ending.seconds = monotonic_seconds() - start;
    if (child > 0)
        end_program(child, &ending);
    char done = 0;
    return ok && (report.cause || (send_all(socket, &ending, sizeof ending) &&
                                   receive_all(socket, &done, sizeof done)));
}

static _Noreturn void serve(int socket) {
    setpgid(0, 0); /* out of reach of Ctrl-C, which is for our parent to act on */
#ifdef __linux__
    /* A process may leave its program's process group. This makes it our child once its parent
     * dies, so that kill_orphans() finds it. On other systems it stays free. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_UNBLOCK, &child_signal, NULL);
    struct sigaction action = {.sa_handler = notice_child, .sa_flags = SA_RESTART};
    bool ok = open_pipe(child_pipe) && fcntl(child_pipe[0], F_SETFL, O_NONBLOCK) == 0 &&
              fcntl(child_pipe[1], F_SETFL, O_NONBLOCK) == 0 &&
              sigaction(SIGCHLD, &action, NULL) == 0;
    while (ok)
        ok = serve_request(socket);
    _exit(0);
}

bool launcher_start(launcher *launcher, tt_error *error) {
    int ends[2] = {-1, -1};
    bool has_socket = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
                      fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                      fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
    launcher->socket = ends[0];
    launcher->id = has_socket ? fork() : -1;
    if (launcher->id == 0) {
        close(ends[0]);
        serve(ends[1]);
    }
    bool ok = launcher->id > 0 || tt_fail_errno(error, TT_FAULT_SYSTEM, "start", "a process");
    close(ends[1]);
    return ok;
}

void launcher_stop(const launcher *launcher) {
    close(launcher->socket);
    while (launcher->id > 0 && waitpid(launcher->id, NULL, 0) < 0 && errno == EINTR)
        continue;
}

static bool fail_lost(tt_error *error) {
    return tt_fail(error, TT_FAULT_SYSTEM, "lost the process that starts programs");
}

static const char *hint_for(const char *program, int cause) {
    if (cause == EACCES)
        return "\nMake it executable, or name its interpreter before it.";
    if (cause == ENOENT && !strchr(program, '/') && access(program, F_OK) == 0)
        return "\nFor a program in this folder, write ./ before its name.";
    if (cause == ENOENT && strchr(program, ' '))
        return "\nNo shell is used, so give the words of the command without quotes.";
    return "";
}

bool launch(const launcher *launcher, const process *process, int streams[3], pid_t *id,
            tt_error *error) {
    const command *command = process->command;
    tt_builder request = tt_builder_on_heap();
    tt_add_format(&request, "%s%c%s%c", process->folder, '\0', process->temporary, '\0');
    for (size_t i = 0; i < command->words.count; i++)
        tt_add_format(&request, "%s%c", command->words.items[i], '\0');
    start_report report = {0};
    bool ok = tt_builder_check(&request, error);
    if (ok && !(pass_streams(launcher->socket, true, &request.size, streams) &&
                send_all(launcher->socket, request.text, request.size) &&
                receive_all(launcher->socket, &report, sizeof report)))
        ok = fail_lost(error);
    tt_builder_free(&request);
    *id = report.id;
    if (!ok || !report.cause)
        return ok;
    const char *name = command->words.items[0];
    return tt_fail(error, report.is_our_fault ? TT_FAULT_SYSTEM : TT_FAULT_USAGE,
                   "cannot start %s: %s%s", name, strerror(report.cause),
                   hint_for(name, report.cause));
}

bool launcher_finish(const launcher *launcher, ending *ending, tt_error *error) {
    return (send_all(launcher->socket, "", 1) &&
            receive_all(launcher->socket, ending, sizeof *ending)) ||
           fail_lost(error);
}
