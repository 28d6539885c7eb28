#include "query/cli/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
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
    for (;;) {
        ssize_t count = read(stream->descriptor, bytes, *size);
        if (count >= 0) {
            *size = (size_t)count;
            return true;
        }
        if (errno == EAGAIN) /* someone made our stdin non-blocking */
            poll(&readable, 1, -1);
        else if (errno != EINTR)
            return tt_fail_errno(error, errno == EISDIR ? TT_FAULT_INPUT : TT_FAULT_SYSTEM, "read",
                                 stream->name);
    }
}

static void start_reader(job *job, tt_reader *reader, tt_source source, bool is_terminal) {
    tt_reader_options options = {
        .rules = job->rules,
        .notation = job->notation,
        .strict = option_text(job->call, "--strict") != NULL,
        .is_terminal = is_terminal,
        .notes = &job->notes,
    };
    tt_reader_start(reader, &options, source);
}

bool read_file(job *job, const char *path, reader_user *use, void *context, tt_error *error) {
    bool is_stdin = strcmp(path, "-") == 0;
    tt_reader reader;
    stream stream = {is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC),
                     is_stdin ? "stdin" : path, &reader};
    if (stream.descriptor < 0)
        return tt_fail_errno(error, TT_FAULT_INPUT, "read", path);

    const tt_rules *rules = job->rules;
    bool is_terminal = isatty(stream.descriptor);
    if (is_terminal)
        fprintf(stderr, "Type each %s's %d %ss (%s); %s ends the input.\n", rules->state_noun,
                rules->cell_count, rules->cell_noun, writing_notation(job)->values,
                rules->ends_with_zero ? "a lone 0" : "Ctrl-D");
    start_reader(job, &reader, tt_source_of_stream(stream.name, read_stream, &stream), is_terminal);
    bool ok = use(job, &reader, context, error);
    tt_source_close(&reader.source);
    if (!is_stdin)
        close(stream.descriptor);
    return ok;
}

/* Arguments make one line, but a comment ends with its argument. */
static const char *separator_after(const char *word) {
    return strchr(word, '#') || strstr(word, "\uFF03") ? "\n" : " ";
}

static bool read_words(job *job, char *const *words, reader_user *use, void *context,
                       tt_error *error) {
    size_t size = 1;
    for (char *const *word = words; *word; word++)
        size += strlen(*word) + 1;
    char *text = malloc(size);
    if (!text)
        return tt_fail_memory(error);
    char *end = text;
    for (char *const *word = words; *word; word++)
        end = stpcpy(stpcpy(end, word == words ? "" : separator_after(word[-1])), *word);
    tt_reader reader;
    start_reader(job, &reader, tt_source_of_text("arguments", (tt_span){text, end}), false);
    bool ok = use(job, &reader, context, error);
    free(text);
    return ok;
}

bool names_a_file(const char *operand) {
    if ((*operand == '/' && operand[1]) || *operand == '.' || strcmp(operand, "-") == 0)
        return true;
    return tt_has_letter(tt_span_of(operand));
}

bool read_operands(job *job, char *const *operands, reader_user *use, void *context,
                   tt_error *error) {
    if (!*operands)
        return read_file(job, "-", use, context, error);

    const char *value = NULL;
    const char *real_file = NULL;
    for (char *const *operand = operands; *operand; operand++) {
        if (!names_a_file(*operand))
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
        if (!read_file(job, *operands, use, context, error))
            return false;
    return true;
}
