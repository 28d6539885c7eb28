#include "query/cli/cli.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

/* How long to wait for anything after the final 0. A judge's harness may keep the pipe open until
 * we exit, as it can with any accepted program. */
enum { LEFTOVER_MILLISECONDS = 500 };

typedef struct {
    int descriptor;
    const char *name;
    const tt_reader *reader;
} stream;

/* Whoever is waiting for our answers gets them before we wait for more input. */
static bool read_stream(void *context, char *bytes, size_t *size, tt_error *error) {
    const stream *stream = context;
    if (!flush_output(error))
        return false;
    struct pollfd readable = {.fd = stream->descriptor, .events = POLLIN};
    if (stream->reader->saw_zero && !stream->reader->options.strict &&
        poll(&readable, 1, LEFTOVER_MILLISECONDS) == 0) {
        *size = 0;
        return true;
    }
    return tt_read_some(stream->descriptor, stream->name, bytes, size, error);
}

static void start_reader(job *job, tt_reader *reader, tt_source source, bool is_terminal) {
    tt_reader_options options = {
        .rules = job->rules,
        .judge = job->judge,
        .notation = job->notation,
        .takes_wrong_tiles = job->table->kind->solver->takes_wrong_tiles,
        .strict = job->call->options[OPTION_STRICT] != NULL,
        .is_terminal = is_terminal,
        .notes = &job->notes,
    };
    tt_reader_start(reader, &options, source);
}

static void prompt(const job *job) {
    const tt_rules *rules = job->rules;
    tt_sentence values = tt_values_text(rules, form_of(job).notation);
    fprintf(stderr, "Type each %s's %d %ss (%s); %s ends the input.\n", rules->state_noun,
            rules->cell_count, rules->cell_noun, values.text,
            job->judge->cases == TT_CASES_ZERO ? "a lone 0" : "Ctrl-D");
}

/* One file, whatever its name looks like. "-" is stdin. */
static bool read_states_from(job *job, const char *path, reader_user *use, void *context,
                             tt_error *error) {
    bool is_stdin = strcmp(path, "-") == 0;
    tt_reader reader;
    stream stream = {is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC),
                     is_stdin ? "stdin" : path, &reader};
    if (stream.descriptor < 0)
        return tt_fail_errno(error, TT_FAULT_INPUT, "read", path);

    bool is_terminal = isatty(stream.descriptor);
    if (is_terminal)
        prompt(job);
    start_reader(job, &reader, tt_source_of_stream(stream.name, read_stream, &stream), is_terminal);
    bool ok = use(job, &reader, context, error);
    tt_reader_close(&reader);
    if (!is_stdin)
        close(stream.descriptor);
    return ok;
}

/* The arguments are joined into one line, except that a # comment ends with its argument. */
static const char *separator_after(const char *word) {
    return strchr(word, '#') || strstr(word, "\uFF03") ? "\n" : " ";
}

static bool read_words(job *job, char *const *words, reader_user *use, void *context,
                       tt_error *error) {
    tt_builder text = tt_builder_on_heap();
    for (char *const *word = words; *word; word++) {
        tt_add(&text, word == words ? "" : separator_after(word[-1]));
        tt_add(&text, *word);
    }
    tt_reader reader;
    start_reader(job, &reader, tt_source_of_text("arguments", tt_built(&text)), false);
    bool ok = tt_builder_check(&text, error) && use(job, &reader, context, error);
    tt_reader_close(&reader);
    tt_builder_free(&text);
    return ok;
}

bool names_several_files(const job *job) {
    char *const *operands = job->call->operands + 1;
    return operands[0] && operands[1] && names_a_file(job->call, &job->lexicon, operands[0]) &&
           names_a_file(job->call, &job->lexicon, operands[1]);
}

bool read_operands(job *job, reader_user *use, void *context, tt_error *error) {
    char *const *operands = job->call->operands + 1;
    if (!*operands)
        return read_states_from(job, "-", use, context, error);

    const char *value = NULL;
    const char *real_file = NULL;
    for (char *const *operand = operands; *operand; operand++) {
        if (!names_a_file(job->call, &job->lexicon, *operand))
            value = *operand;
        else if (strcmp(*operand, "-") == 0 || access(*operand, F_OK) == 0)
            real_file = *operand;
    }
    if (value && real_file)
        return tt_fail(error, TT_FAULT_USAGE,
                       "give either a %s or files: %s is a file, but %s is not (write ./ before a "
                       "file's name if it has no letter)",
                       job->rules->state_noun, real_file, tt_quote(tt_span_of(value)).text);
    /* Among values, a name that no file has is a typo, as in "3 3 O", and the reader says so. */
    if (value)
        return read_words(job, operands, use, context, error);

    for (; *operands; operands++)
        if (!read_states_from(job, *operands, use, context, error))
            return false;
    return true;
}

static bool collect_states(job *job, tt_reader *reader, void *context, tt_error *error) {
    (void)job;
    whole_input *input = context;
    for (bool found = true; tt_reader_next(reader, &found, error);) {
        input->notation = reader->notation;
        if (!found)
            return true;
        if (!tt_array_add(&input->cases, (test_case){reader->state}))
            return tt_fail_memory(error);
    }
    return false;
}

/* Solving may be slow, so a mistake anywhere in the file is reported before it starts. */
bool read_cases(job *job, const char *path, whole_input *input, tt_error *error) {
    bool ok = read_states_from(job, path, collect_states, input, error);
    for (size_t i = 0; ok && i < input->cases.count; i++) {
        test_case *given = &input->cases.items[i];
        ok = tt_table_solve(job->table, &given->state, &given->solution, error);
    }
    return ok;
}
