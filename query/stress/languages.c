/* How a judge builds and runs a source file: optimised, and with ONLINE_JUDGE defined. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "query/stress/program.h"

/* In a word of these commands, @ stands for the scratch folder. The word % is the source. */
static const char *const c_options[] = {"-O2", "-DONLINE_JUDGE", "-o", "@/program", "%", "-lm",
                                        NULL};
static const char *const pascal_options[] = {"-O2",  "-dONLINE_JUDGE", "-l-", "-v0e",
                                             "-FE@", "-o@/program",    "%",   NULL};
static const char *const java_options[] = {"-encoding", "UTF-8", "-d", "@", "%", NULL};
/* Compiling Python first shows a syntax error as a compile error. */
static const char python_check[] = "import sys; sys.tracebacklimit = 0; "
                                   "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
static const char *const python_options[] = {"-c", python_check, "%", NULL};

static const char *const run_native[] = {"@/program", NULL};
static const char *const run_java[] = {"java", "-Xss64m", "-DONLINE_JUDGE=true", "-cp", "@", NULL};
static const char *const run_python[] = {"python3", "-B", "%", NULL};

typedef struct {
    const char *name, *suffixes, *compiler;
    const char *const *options, *const *run;
    const char *variable; /* that may name another compiler, with options, as in make */
} language;

static const language languages[] = {
    {"C", ".c", "cc", c_options, run_native, "CC"},
    {"C++", ".cpp .cc .cxx .c++ .C", "c++", c_options, run_native, "CXX"},
    {"Java", ".java", "javac", java_options, run_java},
    {"Python", ".py", "python3", python_options, run_python},
    {"Pascal", ".pas .pp .dpr", "fpc", pascal_options, run_native},
};

enum { LONGEST_SOURCE = 1 << 24 };

static void add_words(command *command, const char *const *words, const char *folder,
                      const char *source) {
    for (; *words; words++) {
        const char *at = strchr(*words, '@');
        if (at)
            add_word(command, "%.*s%s%s", (int)(at - *words), *words, folder, at + 1);
        else
            add_word(command, "%s", strcmp(*words, "%") == 0 ? source : *words);
    }
}

static void add_commands(program *program, const language *language, const char *source) {
    assert(program->step_count < MOST_BUILD_STEPS);
    command *step = &program->steps[program->step_count++];
    const char *chosen = language->variable ? getenv(language->variable) : NULL;
    tt_span rest = tt_trimmed(tt_span_of(chosen ? chosen : ""));
    if (rest.start == rest.end)
        rest = tt_span_of(language->compiler);
    for (tt_span word = tt_take_word(&rest); word.start < word.end; word = tt_take_word(&rest))
        add_word(step, "%.*s", (int)tt_span_size(word), word.start);
    add_words(step, language->options, program->folder, source);
    add_words(&program->run, language->run, program->folder, source);
}

/* A solution's public class is often Main, whatever its file is called. javac refuses that, so such
 * a source is copied to a file of the right name. With no public class and no main(), the class is
 * taken to be Main, and Java will say what is wrong. */
static bool add_java_commands(program *program, const language *java, const char *source,
                              tt_error *error) {
    tt_builder text = tt_builder_on_heap();
    bool ok = tt_read_file(source, LONGEST_SOURCE, &text, error);
    source_outline outline = outline_of(tt_built(&text));
    tt_span package = outline.package.start ? outline.package : tt_span_of("");
    tt_span main_class = outline.main_class.start ? outline.main_class : tt_span_of("Main");
    tt_span file = outline.public_class.start ? outline.public_class : main_class;
    char copy[TT_PATH_SIZE];
    tt_set_path(copy, "%s/%.*s.java", program->folder, (int)tt_span_size(file), file.start);
    bool needs_copy = strcmp(source + tt_folder_length(source), copy + tt_folder_length(copy)) != 0;
    if (needs_copy) {
        command *step = &program->steps[program->step_count++];
        add_word(step, "cp");
        add_word(step, "%s", source);
        add_word(step, "%s", copy);
    }
    add_commands(program, java, needs_copy ? copy : source);
    add_word(&program->run, "%.*s%s%.*s", (int)tt_span_size(package), package.start,
             outline.package.start ? "." : "", (int)tt_span_size(main_class), main_class.start);
    tt_builder_free(&text);
    return ok;
}

static const language *language_of(const char *path) {
    const char *suffix = strrchr(path, '.');
    for (size_t i = 0; suffix && i < TT_COUNT(languages); i++)
        for (tt_span rest = tt_span_of(languages[i].suffixes); rest.start < rest.end;)
            if (tt_span_is(tt_take_word(&rest), suffix))
                return &languages[i];
    return NULL;
}

/* On some file systems every file is executable, so that alone does not make one a script. */
bool is_source(const char *path) {
    struct stat status;
    if (!language_of(path) || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    tt_builder start = tt_builder_on_stack(sizeof "#!");
    tt_error unreadable; /* then it counts as a source, and its compiler will say why */
    bool is_script = tt_read_file(path, start.capacity - 1, &start, &unreadable) &&
                     strcmp(start.text, "#!") == 0 && access(path, X_OK) == 0;
    return !is_script || !strchr(path, '/');
}

bool find_build_commands(program *program, const char *source, tt_error *error) {
    const language *language = language_of(source);
    assert(language);
    program->language = language->name;
    if (language->run == run_java)
        return add_java_commands(program, language, source, error);
    add_commands(program, language, source);
    return true;
}
