/* Runs a command without a shell, within limits of time and output. Its input is a file, and its
 * output goes to pipes. process.c reads the pipes; launcher.c starts and kills the command. */
#ifndef TT_STRESS_PROCESS_H
#define TT_STRESS_PROCESS_H

#include <sys/types.h>

#include "common/builder.h"
#include "common/memory.h"

/* A program and its arguments. One that is all zero is empty. */
typedef struct command {
    TT_ARRAY(char *) words;
    bool is_out_of_memory; /* a word was left out, so run_process() will fail */
} command;

void add_word(command *command, const char *format, ...) TT_PRINTF(2, 3);
void free_command(command *command);

typedef struct {
    const command *command;
    const char *folder;      /* to run in, or "" for ours */
    const char *temporary;   /* its $TMPDIR, or "" for ours */
    const char *input_file;  /* its stdin */
    const char *output_file; /* if not NULL, this is its output, and stdout is thrown away */
    bool merges_errors;      /* stderr goes where stdout does */
    double seconds;
    size_t most_output;
    /* On a time-out it first gets SIGABRT, so that a sanitizer says where it is. */
    bool aborts_when_late;
} process;

typedef struct {
    int signal, status; /* if `signal` is 0, it exited with `status` */
    double seconds;
    uint64_t peak_bytes;
} ending;

/* Enough for a sanitizer's reports. */
enum { ERRORS_KEPT = 1 << 16 };

/* What a process did. Start with `output` on the heap; each run replaces it. */
typedef struct {
    ending ending;
    bool timed_out;
    bool flooded;           /* it wrote more than most_output */
    bool left_input_unread; /* it read nothing through its stdin */
    tt_builder output;
    size_t errors_size;
    char errors[ERRORS_KEPT + 1]; /* the last bytes of stderr, and a zero byte */
} execution;

static inline tt_span errors_of(const execution *run) {
    return (tt_span){run->errors, run->errors + run->errors_size};
}

/* A small process that starts commands for us. launcher.c says why there is one. */
typedef struct {
    int socket; /* readable once the command has ended */
    pid_t id;
    void (*show_waiting)(void); /* set by the caller, and called often while a command runs */
} launcher;

/* Start it before any table is loaded. Call launcher_stop() even on failure. */
bool launcher_start(launcher *launcher, tt_error *error);
void launcher_stop(const launcher *launcher);

/* Fails if we are interrupted, or if the command cannot start, which is wrong usage. */
bool run_process(const launcher *launcher, const process *process, execution *run, tt_error *error);

/* The limit that commands get on their stack, in KiB; or 0 if they just inherit ours. */
uint64_t raised_stack_limit(void);

/* Seconds since some fixed moment. */
double monotonic_seconds(void);

/* The rest is for process.c. */

/* Starts the process on these three streams. If that succeeds, call launcher_finish() once. */
bool launch(const launcher *launcher, const process *process, int streams[3], pid_t *id,
            tt_error *error);

/* Kills the process if it has not ended, and every process that it started. */
bool launcher_finish(const launcher *launcher, ending *ending, tt_error *error);

/* Both ends close on exec. */
bool open_pipe(int ends[2]);

#endif
