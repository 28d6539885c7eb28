/* How a judge builds and runs a source file: optimised, and with ONLINE_JUDGE defined. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "query/stress/program.h"

static const char *const c_options[] = {"-O2", "-DONLINE_JUDGE", "-o", "@/program", "%", "-lm",
                                        NULL};
static const char *const pascal_options[] = {"-O2",  "-dONLINE_JUDGE", "-l-", "-v0e",
                                             "-FE@", "-o@/program",    "%",   NULL};
static const char *const delphi_options[] = {
    "-Mdelphi", "-O2", "-dONLINE_JUDGE", "-l-", "-v0e", "-FE@", "-o@/program", "%", NULL};
static const char *const java_options[] = {"-encoding", "UTF-8", "-d", "@", "%", NULL};
/* Compiling Python first shows a syntax error as a compile error. */
static const char python_check[] = "import sys; sys.tracebacklimit = 0; "
                                   "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
static const char *const python_options[] = {"-c", python_check, "%", NULL};

static const char *const run_native[] = {"@/program", NULL};
static const char *const run_java[] = {"java", "-Xss64m", "-DONLINE_JUDGE=true", "-cp", "@", NULL};
static const char *const run_python[] = {"python3", "-B", "%", NULL};

/* Each newer standard breaks some old programs. C++17 took the names data and sample, C++14 dropped
 * gets(), and C++11 took hash, move and next. */
static const char *const older_cpp[] = {"-std=gnu++14", "-std=gnu++11", "-std=gnu++98", NULL};
static const char *const older_c[] = {"-std=gnu11", "-std=gnu89", NULL};

static const language languages[] = {
    {"C", ".c", "cc", c_options, run_native, "CC", older_c, .has_sanitizers = true},
    {"C++", ".cpp .cc .cxx .c++ .C", "c++", c_options, run_native, "CXX", older_cpp,
     .has_sanitizers = true},
    {"Java", ".java", "javac", java_options, run_java},
    {"Python", ".py", "python3", python_options, run_python},
    {"Pascal", ".pas .pp", "fpc", pascal_options, run_native},
    {"Delphi", ".dpr", "fpc", delphi_options, run_native},
};

/* Visual C++ allows `void main`, and no standard does. These macros rename it, and put an `int
 * main` that calls it in front. A plain change of type would break its `return;`. */
static const char *const main_macros[] = {
    [VOID_MAIN] = "-Dmain(...)=old_main();int main(){old_main();}void old_main()",
    [VOID_MAIN_WITH_ARGUMENTS] =
        "-Dmain(...)=old_main(__VA_ARGS__);"
        "int main(int n,char**v){old_main(n,v);}void old_main(__VA_ARGS__)",
};

/* These come after the usual options, so -O1 counts. findings.c reads the messages in English. */
static const char *const in_english[] = {"env", "LC_ALL=C", NULL};
static const char *const sanitizer_options[] = {
    "-O1", "-g", "-Wall", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS", NULL};

/* No judge minds a leak, or delete for delete[]. */
static const char address_options[] = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1";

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

static void add_commands(program *program, const char *source) {
    const language *language = program->language;
    assert(program->step_count < MOST_BUILD_STEPS);
    command *step = &program->steps[program->step_count++];
    if (is_sanitized(program)) {
        add_words(step, in_english, program->folder, source);
        add_word(&program->run, "env");
        add_word(&program->run, "ASAN_OPTIONS=%s", address_options);
        add_word(&program->run, "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=%d",
                 program->sanitizing == SANITIZED_TO_HALT);
    }
    const char *chosen = language->variable ? getenv(language->variable) : NULL;
    tt_span rest = tt_trimmed(tt_span_of(chosen ? chosen : ""));
    if (rest.start == rest.end)
        rest = tt_span_of(language->compiler);
    for (tt_span word = tt_take_word(&rest); word.start < word.end; word = tt_take_word(&rest))
        add_word(step, "%.*s", (int)tt_span_size(word), word.start);
    if (program->dialect.standard)
        add_word(step, "%s", program->dialect.standard);
    if (program->dialect.main != INT_MAIN)
        add_word(step, "%s", main_macros[program->dialect.main]);
    add_words(step, language->options, program->folder, source);
    if (is_sanitized(program))
        add_words(step, sanitizer_options, program->folder, source);
    add_words(&program->run, language->run, program->folder, source);
}

/* A solution's public class is often Main, whatever its file is called. javac refuses that, so such
 * a source is copied to a file of the right name. With no public class and no main(), the class is
 * taken to be Main, and Java will say what is wrong. */
static bool add_java_commands(program *program, const char *source, tt_error *error) {
    tt_builder text = tt_builder_on_heap();
    source_outline outline;
    bool ok = read_outline(source, &text, &outline, error);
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
    add_commands(program, needs_copy ? copy : source);
    add_word(&program->run, "%.*s%s%.*s", (int)tt_span_size(package), package.start,
             outline.package.start ? "." : "", (int)tt_span_size(main_class), main_class.start);
    tt_builder_free(&text);
    return ok;
}

/* On some file systems every file is executable, so that alone does not make one a script. */
static bool runs_by_itself(const char *path) {
    tt_builder start = tt_builder_on_stack(sizeof "#!");
    tt_error unreadable; /* then it counts as a source, and its compiler will say why */
    return strchr(path, '/') && tt_read_file(path, start.capacity - 1, &start, &unreadable) &&
           strcmp(start.text, "#!") == 0 && access(path, X_OK) == 0;
}

/* Gives NULL unless it is a regular file with a suffix. */
static const char *suffix_of(const char *path) {
    struct stat status;
    bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return is_file ? strrchr(path + tt_folder_length(path), '.') : NULL;
}

const language *language_of(const char *path) {
    const char *suffix = suffix_of(path);
    for (size_t i = 0; suffix && i < TT_COUNT(languages); i++)
        for (tt_span rest = tt_span_of(languages[i].suffixes); rest.start < rest.end;)
            if (tt_span_is(tt_take_word(&rest), suffix))
                return runs_by_itself(path) ? NULL : &languages[i];
    return NULL;
}

bool find_build_commands(program *program, const char *source, tt_error *error) {
    if (program->language->run == run_java)
        return add_java_commands(program, source, error);
    add_commands(program, source);
    return true;
}

void explain_other_language(const char *path, tt_error *error) {
    static const struct {
        const char *suffix, *command;
    } interpreters[] = {{".js", "node"}, {".rb", "ruby"}, {".pl", "perl"},  {".php", "php"},
                        {".lua", "lua"}, {".sh", "sh"},   {".go", "go run"}};
    const char *suffix = suffix_of(path);
    tt_builder advice = tt_builder_on_stack(TT_MESSAGE_SIZE);
    for (size_t i = 0; suffix && i < TT_COUNT(interpreters); i++) {
        if (strcmp(suffix, interpreters[i].suffix) == 0) {
            tt_add_format(&advice, "give its command after --, as in: -- %s",
                          interpreters[i].command);
            tt_add_shell_word(&advice, path);
        }
    }
    if (advice.size == 0 && suffix && !is_executable_file(path))
        tt_add(&advice, "build it yourself, and give the command that runs it after --");
    if (advice.size > 0)
        tt_set_error(error, TT_FAULT_USAGE,
                     "cannot start %s: stress builds only C, C++, Java, Python and Pascal, so %s",
                     path, advice.text);
}
