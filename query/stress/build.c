/* Turns a program as the user named it into a command, which for a source means compiling it. */
#include "query/stress/program.h"

enum { BUILD_SECONDS = 120, MOST_COMPILER_OUTPUT = 1 << 24 };

/* javac's messages name our copy of the source, which will be gone. Name the user's instead. */
static void name_the_source(const program *program, tt_builder *output) {
    tt_builder renamed = tt_builder_on_heap();
    for (tt_span rest = tt_built(output); rest.start < rest.end;) {
        tt_span line = tt_take_line(&rest);
        const char *suffix = tt_find(line, ".java:");
        if (suffix && tt_starts_with(line, program->folder)) {
            tt_add(&renamed, program->name.words[0]);
            line.start = suffix + strlen(".java");
        }
        tt_add_span(&renamed, line);
        tt_add_char(&renamed, '\n');
    }
    tt_builder_free(output);
    *output = renamed;
}

static bool run_build_step(program *program, const command *step, execution *compiler,
                           tt_error *error) {
    process process = {step,
                       .folder = "",
                       .temporary = program->folder, /* so a compiler leaves nothing behind */
                       .input_file = "/dev/null",
                       .merges_errors = true,
                       .seconds = BUILD_SECONDS,
                       .most_output = MOST_COMPILER_OUTPUT};
    if (!run_process(program->launcher, &process, compiler, error)) {
        if (error->fault == TT_FAULT_USAGE)
            tt_set_error(error, TT_FAULT_USAGE,
                         "cannot build %s: %s needs the compiler %s, which is missing here",
                         program->name.words[0], program->language->name, step->words.items[0]);
        return false;
    }
    program->is_refused = compiler->ending.signal != 0 || compiler->ending.status != 0;
    if (compiler->timed_out)
        return tt_fail(error, TT_FAULT_SYSTEM, "cannot build %s: %s was still running after %d s",
                       program->name.words[0], step->words.items[0], BUILD_SECONDS);
    if (!program->is_refused)
        return true;
    if (!check_scratch_has_room(program->folder, error))
        return false;
    if (compiler->ending.signal && !compiler->flooded)
        return tt_fail(error, TT_FAULT_SYSTEM, "cannot build %s: %s died of signal %d",
                       program->name.words[0], step->words.items[0], compiler->ending.signal);
    name_the_source(program, &compiler->output);
    return tt_builder_check(&compiler->output, error);
}

void free_commands(program *program) {
    free_command(&program->run);
    for (; program->step_count > 0; program->step_count--)
        free_command(&program->steps[program->step_count - 1]);
}

static bool add_arguments(program *program, tt_error *error) {
    for (int i = 1; i < program->name.count; i++)
        add_word(&program->run, "%s", program->name.words[i]);
    return !program->run.is_out_of_memory || tt_fail_memory(error);
}

/* One try, in program->dialect. */
static bool compile(program *program, execution *compiler, tt_error *error) {
    const char *name = program->name.words[0];
    char source[TT_PATH_SIZE];
    tt_set_path(source, "%s%s", *name == '-' ? "./" : "", name);
    free_commands(program);
    program->is_refused = false;
    bool ok = find_build_commands(program, source, error) && add_arguments(program, error);
    for (int i = 0; ok && !program->is_refused && i < program->step_count; i++)
        ok = run_build_step(program, &program->steps[i], compiler, error);
    return ok;
}

/* The compiler's messages on these tries would only confuse, so they are dropped. */
static bool try_old_dialects(program *program, tt_error *error) {
    tt_builder text = tt_builder_on_heap();
    execution compiler = {.output = tt_builder_on_heap()};
    source_outline outline;
    bool ok = read_outline(program->name.words[0], &text, &outline, error);
    /* C compilers take `void main` as it is. */
    program->dialect.main = strcmp(program->language->name, "C++") == 0 ? outline.main : INT_MAIN;
    if (ok && program->dialect.main != INT_MAIN)
        ok = compile(program, &compiler, error);
    const char *const *standard = program->language->older_standards;
    for (; ok && program->is_refused && *standard; standard++) {
        program->dialect.standard = *standard;
        ok = compile(program, &compiler, error);
    }
    tt_builder_free(&compiler.output);
    tt_builder_free(&text);
    return ok;
}

bool build_program(program *program, execution *compiler, tt_error *error) {
    const char *name = program->name.words[0];
    program->language = language_of(name);
    if (!program->language) {
        bool is_here = program->name.looks_here && !strchr(name, '/') && is_executable_file(name);
        add_word(&program->run, "%s%s", is_here ? "./" : "", name);
        return add_arguments(program, error);
    }
    if (!compile(program, compiler, error))
        return false;
    return !program->is_refused || !program->language->older_standards || is_sanitized(program) ||
           try_old_dialects(program, error);
}
