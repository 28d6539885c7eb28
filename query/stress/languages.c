/* How a judge builds and runs a source file: optimised, and with ONLINE_JUDGE defined. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "query/stress/program.h"

typedef struct {
    const char *source, *folder;
    build_commands *commands;
    tt_error *error;
} build_request;

static void add_words(command *command, const char *words) {
    tt_span rest = tt_span_of(words);
    for (tt_span word = tt_take_word(&rest); word.start < word.end; word = tt_take_word(&rest))
        add_word(command, "%.*s", (int)tt_span_size(word), word.start);
}

static command *next_step(const build_request *request) {
    assert(request->commands->step_count < MOST_BUILD_STEPS);
    return &request->commands->steps[request->commands->step_count++];
}

/* As in make, $CC or $CXX may hold options after the compiler's name. */
static bool compile_natively(const build_request *request, const char *variable,
                             const char *usual) {
    const char *compiler = getenv(variable);
    command *step = next_step(request);
    add_words(step, compiler && tt_span_size(tt_trimmed(tt_span_of(compiler))) ? compiler : usual);
    add_words(step, "-O2 -DONLINE_JUDGE -o");
    add_word(step, "%s/program", request->folder);
    add_word(step, "%s", request->source);
    add_word(step, "-lm");
    add_word(&request->commands->run, "%s/program", request->folder);
    return true;
}

static bool for_c(const build_request *request) {
    return compile_natively(request, "CC", "cc");
}

static bool for_cpp(const build_request *request) {
    return compile_natively(request, "CXX", "c++");
}

static bool for_pascal(const build_request *request) {
    command *step = next_step(request);
    add_words(step, "fpc -O2 -dONLINE_JUDGE -l- -v0e");
    add_word(step, "-FE%s", request->folder);
    add_word(step, "-o%s/program", request->folder);
    add_word(step, "%s", request->source);
    add_word(&request->commands->run, "%s/program", request->folder);
    return true;
}

/* Compiling it first shows a syntax error as a compile error. */
static bool for_python(const build_request *request) {
    command *step = next_step(request);
    add_words(step, "python3 -c");
    add_word(step, "import sys; sys.tracebacklimit = 0; "
                   "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')");
    add_word(step, "%s", request->source);
    add_words(&request->commands->run, "python3 -B");
    add_word(&request->commands->run, "%s", request->source);
    return true;
}

typedef struct {
    char file[128];       /* what javac wants its file called, without ".java" */
    char main_class[384]; /* with its package */
} java_names;

enum { LONGEST_SOURCE = 1 << 24 };

static bool is_in_name(char character) {
    return tt_is_ascii_letter(character) || tt_is_digit(character) || character == '_' ||
           character == '$' || character == '.' || (uint8_t)character >= 0x80;
}

static void skip_past(tt_span *text, const char *end, bool has_escapes) {
    while (text->start < text->end && !tt_starts_with(*text, end))
        text->start += has_escapes && *text->start == '\\' && tt_span_size(*text) > 1 ? 2 : 1;
    if (text->start < text->end)
        text->start += strlen(end);
}

/* Removes a name or one other character. A comment or a literal gives an empty token. */
static tt_span take_token(tt_span *text) {
    static const struct {
        const char *start, *end;
    } skipped[] = {{"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"\"", "\""}, {"'", "'"}};
    const char *start = text->start;
    for (size_t i = 0; i < TT_COUNT(skipped); i++) {
        if (tt_starts_with(*text, skipped[i].start)) {
            text->start += strlen(skipped[i].start);
            skip_past(text, skipped[i].end, *start != '/');
            return (tt_span){start, start};
        }
    }
    text->start++;
    while (is_in_name(*start) && text->start < text->end && is_in_name(*text->start))
        text->start++;
    return (tt_span){start, text->start};
}

typedef struct {
    tt_span package, public_class, main_class;
} java_outline;

static java_outline outline_of(tt_span text) {
    java_outline found = {{NULL}};
    tt_span before = {NULL, NULL};
    tt_span top_class = {NULL, NULL};
    bool is_public = false;
    for (int depth = 0; tt_skip_space(&text), text.start < text.end;) {
        tt_span token = take_token(&text);
        if (token.start == token.end)
            continue;
        if (tt_span_is(token, "{"))
            depth++;
        else if (tt_span_is(token, "}"))
            depth--;
        is_public = depth == 0 && (is_public || tt_span_is(token, "public"));
        if (before.start && depth == 0 && tt_span_is(before, "package"))
            found.package = token;
        if (before.start && depth == 0 && tt_span_is(before, "class")) {
            top_class = token;
            found.public_class = is_public ? token : found.public_class;
        }
        bool is_main = before.start && tt_span_is(before, "void") && tt_span_is(token, "main");
        if (is_main && (!found.main_class.start || top_class.start == found.public_class.start))
            found.main_class = top_class;
        before = token;
    }
    return found;
}

/* With no public class and no main(), both names are "Main", and Java will say what is wrong. */
static bool find_java_names(const char *path, java_names *names, tt_error *error) {
    tt_builder source = tt_builder_on_heap();
    bool ok = tt_read_file(path, LONGEST_SOURCE, &source, error);
    java_outline outline = outline_of(tt_built(&source));
    tt_span main_class = outline.main_class.start ? outline.main_class : tt_span_of("Main");
    tt_builder file = tt_builder_in(names->file, sizeof names->file);
    tt_add_span(&file, outline.public_class.start ? outline.public_class : main_class);
    tt_builder name = tt_builder_in(names->main_class, sizeof names->main_class);
    if (outline.package.start) {
        tt_add_span(&name, outline.package);
        tt_add_char(&name, '.');
    }
    tt_add_span(&name, main_class);
    tt_builder_free(&source);
    return ok;
}

/* A solution's public class is often Main, whatever its file is called. javac refuses that, so such
 * a source is copied to a file of the right name. */
static bool for_java(const build_request *request) {
    java_names names;
    if (!find_java_names(request->source, &names, request->error))
        return false;
    char copy[TT_PATH_SIZE];
    tt_set_path(copy, "/%s.java", names.file);
    bool needs_copy = strcmp(request->source + tt_folder_length(request->source), copy + 1) != 0;
    if (needs_copy) {
        command *step = next_step(request);
        add_word(step, "cp");
        add_word(step, "%s", request->source);
        add_word(step, "%s%s", request->folder, copy);
    }
    command *step = next_step(request);
    add_words(step, "javac -encoding UTF-8 -d");
    add_word(step, "%s", request->folder);
    if (needs_copy)
        add_word(step, "%s%s", request->folder, copy);
    else
        add_word(step, "%s", request->source);
    add_words(&request->commands->run, "java -Xss64m -DONLINE_JUDGE=true -cp");
    add_word(&request->commands->run, "%s", request->folder);
    add_word(&request->commands->run, "%s", names.main_class);
    return true;
}

typedef struct {
    const char *suffix, *name;
    bool (*find_commands)(const build_request *request);
} language;

static const language *language_of(const char *path) {
    static const language languages[] = {
        {".c", "C", for_c},
        {".cpp", "C++", for_cpp},
        {".cc", "C++", for_cpp},
        {".cxx", "C++", for_cpp},
        {".c++", "C++", for_cpp},
        {".C", "C++", for_cpp},
        {".java", "Java", for_java},
        {".py", "Python", for_python},
        {".pas", "Pascal", for_pascal},
        {".pp", "Pascal", for_pascal},
        {".dpr", "Pascal", for_pascal},
    };
    for (size_t i = 0; i < TT_COUNT(languages); i++)
        if (tt_ends_with(tt_span_of(path), languages[i].suffix))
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

bool find_build_commands(const char *source, const char *folder, build_commands *commands,
                         tt_error *error) {
    const language *language = language_of(source);
    assert(language);
    commands->language = language->name;
    return language->find_commands(&(build_request){source, folder, commands, error});
}
