/* Runs a program under limits, with pipes for its streams, as a shell's pipeline would give it. */
#ifndef TT_STRESS_PROCESS_H
#define TT_STRESS_PROCESS_H

#include <sys/types.h>

#include "common/builder.h"

typedef struct {
    int socket; /* readable once the program has ended */
    pid_t id;
} launcher;

/* Call launcher_stop() even on failure. */
bool launcher_start(launcher *launcher, tt_error *error);
void launcher_stop(launcher *launcher);

/* A command is words in a builder, each followed by a NUL. */
void add_word(tt_builder *command, const char *word);

static inline const char *word_after(const char *word) {
    return word + tt_span_size(tt_span_of(word)) + 1;
}

/* Runs a command without a shell, in `folder` and with `temporary` for $TMPDIR, each unless it is
 * "". If it cannot start, that is wrong usage. Otherwise, call launcher_finish() once. */
bool launch(const launcher *launcher, const tt_builder *command, const char *folder,
            const char *temporary, const int streams[3], tt_error *error);

typedef struct {
    int signal, status; /* if `signal` is 0, it exited with `status` */
    double seconds;
    uint64_t peak_bytes;
} ending;

/* Kills the program if it has not ended, and all that it started. */
bool launcher_finish(const launcher *launcher, ending *ending, tt_error *error);

/* Both ends close when a program is run. */
bool open_pipe(int ends[2]);

/* Seconds since some fixed moment. */
double monotonic_seconds(void);

typedef struct {
    const tt_builder *command;
    const char *folder; /* to run in, or "" */
    tt_span input;
    const char *temporary;   /* its $TMPDIR, or NULL for ours */
    const char *output_file; /* if not NULL, this is its output, and stdout is thrown away */
    bool merges_errors;      /* into its output */
    double seconds;
    size_t most_output;
} process;

enum { ERRORS_KEPT = 1024 };

/* Start with `output` on the heap; each run replaces it. */
typedef struct {
    ending ending;
    bool timed_out, flooded;
    bool left_input_unread; /* all of it */
    tt_builder output;
    size_t errors_size;
    char errors[ERRORS_KEPT]; /* the last of stderr */
} execution;

/* Fails if the program cannot start, or if we are interrupted. */
bool run_process(const launcher *launcher, const process *process, execution *run, tt_error *error);

#endif
