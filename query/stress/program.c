#include "query/stress/program.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/tool.h"

enum { MOST_BYTES_SEARCHED = 1 << 22 };

/* The free space that is checked for: more than a compiler's or a program's files are likely to
 * need at once. */
enum { ROOM = 1 << 20 };

/* Makes it under $TMPDIR, and gives its absolute path; or "" on failure. */
static bool make_scratch(char folder[TT_PATH_SIZE], tt_error *error) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char *absolute = realpath(parent, NULL);
    bool ok =
        (absolute && tt_set_path(folder, "%s/turntable-XXXXXX", absolute) && mkdtemp(folder)) ||
        tt_fail_errno(error, TT_FAULT_SYSTEM, "make a scratch folder in", parent);
    free(absolute);
    if (!ok)
        *folder = '\0';
    return ok;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

bool check_scratch_has_room(const char *folder, tt_error *error) {
    char path[TT_PATH_SIZE];
    tt_set_path(path, "%s/.room", folder);
    FILE *file = fopen(path, "w");
    bool ok = file && fprintf(file, "%*s", ROOM, "") == ROOM;
    if ((file && fclose(file) != 0) || !ok)
        ok = tt_fail_errno(error, TT_FAULT_SYSTEM, "write in the scratch folder", folder);
    unlink(path);
    return ok;
}

bool is_executable_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

bool keep_class_path(tt_error *error) {
    char here[TT_PATH_SIZE];
    if (!getcwd(here, sizeof here))
        return true; /* a folder that was deleted has no classes */
    const char *given = getenv("CLASSPATH");
    tt_builder path = tt_builder_on_heap();
    tt_add_format(&path, "%s%s%s", given ? given : "", given ? ":" : "", here);
    bool ok = (!path.is_cut && setenv("CLASSPATH", path.text, true) == 0) || tt_fail_memory(error);
    tt_builder_free(&path);
    return ok;
}

static bool has_class_file(const char *folder, const char *word) {
    char path[TT_PATH_SIZE];
    return tt_set_path(path, "%s/%s.class", folder, word) && access(path, F_OK) == 0;
}

/* A first word without a slash is looked for in $PATH. A later word that has a class file is the
 * name of that Java class. */
static bool is_relative_path(const program *program, const char *word, bool is_first) {
    if (*word == '/' || access(word, F_OK) != 0)
        return false;
    if (is_first)
        return strchr(word, '/') != NULL;
    return !has_class_file(".", word) && !has_class_file(program->folder, word);
}

/* The program's command with its paths made absolute, so that it works from the scratch folder.
 * The judge's input and output files stay relative, since they are in that folder. */
static command with_absolute_paths(const program *program, const tt_judge *judge) {
    const command *given = &program->run;
    command absolute = {0};
    char here[TT_PATH_SIZE];
    bool knows_here = getcwd(here, sizeof here) != NULL;
    for (size_t i = 0; i < given->words.count; i++) {
        const char *word = given->words.items[i];
        bool is_judges = judge->input_file && (strcmp(word, judge->input_file) == 0 ||
                                               strcmp(word, judge->output_file) == 0);
        if (knows_here && !is_judges && is_relative_path(program, word, i == 0))
            add_word(&absolute, "%s/%s", here, word);
        else
            add_word(&absolute, "%s", word);
    }
    return absolute;
}

bool open_program(program *program, const launcher *launcher, program_name name,
                  execution *compiler, tt_error *error) {
    program->launcher = launcher;
    program->name = name;
    return make_scratch(program->folder, error) && build_program(program, compiler, error);
}

void close_program(program *program) {
    if (*program->folder)
        nftw(program->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free_commands(program);
}

/* New files are quicker than truncated ones, which some file systems flush. */
static bool write_input(const char *path, tt_span input, tt_error *error) {
    unlink(path);
    return write_file(path, input, &(write_guard){0}, error);
}

static void explain_failed_start(const program *program, tt_error *error) {
    if (!program->language)
        explain_other_language(program->name.words[0], error);
    else if (tt_starts_with(tt_span_of(program->run.words.items[0]), program->folder))
        tt_set_error(error, TT_FAULT_SYSTEM,
                     "cannot run what was built in %s; set TMPDIR to a folder that allows programs",
                     program->folder);
}

/* It runs in the scratch folder if the judge uses files, or if we built it. */
bool run_program(const program *program, const tt_judge *judge, tt_span input, double seconds,
                 size_t most_output, execution *run, tt_error *error) {
    char folder[TT_PATH_SIZE];
    char input_path[TT_PATH_SIZE];
    char output_path[TT_PATH_SIZE];
    process process = {&program->run,
                       .folder = "",
                       .temporary = "",
                       .input_file = input_path,
                       .seconds = seconds,
                       .most_output = most_output,
                       .aborts_when_late = is_sanitized(program)};
    tt_set_path(folder, "%s/run", program->folder);
    if (mkdir(folder, S_IRWXU) != 0 && access(folder, F_OK) != 0)
        return tt_fail(error, TT_FAULT_SYSTEM, "cannot make the folder %s", folder);
    if (judge->input_file) {
        tt_set_path(input_path, "%s/%s", folder, judge->input_file);
        tt_set_path(output_path, "%s/%s", folder, judge->output_file);
        unlink(output_path); /* the last run's output must not pass for this one's */
        process.input_file = "/dev/null";
        process.output_file = output_path;
    } else {
        tt_set_path(input_path, "%s/input", program->folder);
    }
    if (!write_input(input_path, input, error))
        return false;

    command absolute = {0};
    if (judge->input_file || program->language) {
        absolute = with_absolute_paths(program, judge);
        process.command = &absolute;
        process.folder = folder;
    }
    bool ok = run_process(program->launcher, &process, run, error);
    if (!ok && error->fault == TT_FAULT_USAGE)
        explain_failed_start(program, error);
    free_command(&absolute);
    return ok;
}

bool program_mentions(const program *program, const char *text) {
    bool is_found = false;
    const command *command = &program->run;
    for (size_t i = 0; !is_found && i < command->words.count; i++) {
        const char *word = command->words.items[i];
        struct stat status;
        tt_builder content = tt_builder_on_heap();
        tt_error unreadable; /* a program may be executable but not readable */
        is_found = stat(word, &status) == 0 && S_ISREG(status.st_mode) && strcmp(word, "-") != 0 &&
                   tt_read_file(word, MOST_BYTES_SEARCHED, &content, &unreadable) &&
                   tt_find(tt_built(&content), text);
        tt_builder_free(&content);
    }
    return is_found;
}
