/* The user's program: a command, or a source that we build. Each has a scratch folder, for what is
 * built and for a judge's files. That keeps them out of the user's way; it is no protection against
 * a hostile program. */
#ifndef TT_STRESS_PROGRAM_H
#define TT_STRESS_PROGRAM_H

#include "common/paths.h"
#include "db/rules/rules.h"
#include "query/stress/process.h"

enum { MOST_BUILD_STEPS = 2 };

/* A program as the user named it. */
typedef struct {
    char *const *words;
    int count;
    bool looks_here; /* a program in this folder needs no ./ before its name */
} program_name;

/* In a word of a command, @ stands for the scratch folder. The word % is the source. */
typedef struct language {
    const char *name, *suffixes, *compiler;
    const char *const *options, *const *run;
    const char *variable; /* that may name another compiler, with options, as in make */
    const char *const *older_standards; /* newest first; or NULL */
    bool has_sanitizers;
} language;

typedef enum { INT_MAIN, VOID_MAIN, VOID_MAIN_WITH_ARGUMENTS } main_kind;

/* What an old source needs beyond the usual options. For most sources it is all zero. */
typedef struct {
    const char *standard; /* such as "-std=gnu++11", or NULL */
    main_kind main;
} dialect;

/* After undefined behaviour, a program that goes on may reach a report that says more. */
typedef enum { NOT_SANITIZED, SANITIZED_TO_HALT, SANITIZED_TO_GO_ON } sanitizing;

typedef struct program {
    const launcher *launcher;
    program_name name;
    char folder[TT_PATH_SIZE]; /* its scratch folder */
    command run;

    /* For a source. */
    const language *language; /* NULL for a command */
    dialect dialect;
    sanitizing sanitizing;
    command steps[MOST_BUILD_STEPS];
    int step_count;
    bool is_refused; /* by the compiler */
} program;

static inline bool is_sanitized(const program *program) {
    return program->sanitizing != NOT_SANITIZED;
}

bool is_executable_file(const char *path);

/* Adds the current folder to $CLASSPATH, so that Java finds its classes from the scratch folder.
 * Call it before the launcher starts. */
bool keep_class_path(tt_error *error);

/* Builds the program if it is a source. If the compiler refuses it in every dialect, its first
 * messages are left in compiler->output. `program` starts as zero, but for a sanitized build, set
 * its `sanitizing` and `dialect` first. Call close_program() even on failure. */
bool open_program(program *program, const launcher *launcher, program_name name,
                  execution *compiler, tt_error *error);
void close_program(program *program);

/* Fails if the scratch folder is full, so that the program is not blamed for that. */
bool check_scratch_has_room(const char *folder, tt_error *error);

/* Gives it `input` in the judge's way: on stdin, which is a regular file, or in a file of the
 * judge's naming. */
bool run_program(const program *program, const tt_judge *judge, tt_span input, double seconds,
                 size_t most_output, execution *run, tt_error *error);

/* Whether any file in its command contains this text. For a compiled source that is the binary, so
 * comments and code that ONLINE_JUDGE hides do not count. */
bool program_mentions(const program *program, const char *text);

/* build.c, for open_program() and close_program(). */
bool build_program(program *program, execution *compiler, tt_error *error);
void free_commands(program *program);

/* languages.c */

/* NULL if the file is in no language that we build, or is a script that can run by itself. */
const language *language_of(const char *path);

static inline bool is_source(const char *path) {
    return language_of(path) != NULL;
}

/* Fills in the commands that build a source in the scratch folder, and run the result. */
bool find_build_commands(program *program, const char *source, tt_error *error);

/* For a file that could not start. If it seems to be a source in another language, this replaces
 * the error with one that says how to run it. */
void explain_other_language(const char *path, tt_error *error);

/* outline.c */

typedef struct {
    tt_span package, public_class, main_class; /* each starts at NULL if there is none */
    main_kind main;
} source_outline;

/* The outline points into `text`, which starts empty. */
bool read_outline(const char *source, tt_builder *text, source_outline *outline, tt_error *error);

#endif
