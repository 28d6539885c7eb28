/* A scratch folder in which the user's program is given input and its output is collected. It
 * keeps files out of the user's way; it is no protection against a hostile program. */
#ifndef TT_JUDGE_SANDBOX_H
#define TT_JUDGE_SANDBOX_H

#include <stddef.h>

#include "db/store/location.h"
#include "query/judge/process.h"

/* More than this on stdout is endless output: thirty answers need under a kilobyte. */
enum { OUTPUT_LIMIT = 1 << 16 };

typedef struct sandbox {
    char **command; /* our own copy */
    double seconds;
    bool uses_files;
    char folder[TT_PATH_SIZE - 32];
    char input[TT_PATH_SIZE], output[TT_PATH_SIZE], printed[TT_PATH_SIZE], errors[TT_PATH_SIZE];
} sandbox;

typedef struct {
    ending ending;
    size_t output_size, errors_size;
    char output[OUTPUT_LIMIT];
    char errors[1024]; /* the last of stderr */
} execution;

/* With a `task`, the program runs inside the folder and uses TASK.in and TASK.out, as on USACO.
 * Call sandbox_close() even on failure. */
bool sandbox_open(sandbox *sandbox, char *const *command, const char *task, double seconds,
                  tt_error *error);
bool sandbox_run(const sandbox *sandbox, const char *input, execution *run, tt_error *error);
void sandbox_close(sandbox *sandbox);

#endif
