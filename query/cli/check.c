/* turntable-query check, with the arguments and exit codes of a testlib checker. */
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "query/cli/inputs.h"
#include "query/judge/diagnosis.h"

enum { PUZZLE, INPUT, OUTPUT, ANSWER, REPORT };

enum { LONGEST_OUTPUT = 1 << 28 };

typedef struct {
    char *bytes;
    size_t size, capacity;
} buffer;

static bool make_room(buffer *buffer, size_t room, tt_error *error) {
    if (buffer->capacity - buffer->size >= room)
        return true;
    size_t capacity = 2 * buffer->capacity + room;
    char *grown = realloc(buffer->bytes, capacity);
    if (!grown)
        return tt_fail_memory(error);
    buffer->bytes = grown;
    buffer->capacity = capacity;
    return true;
}

static bool collect_states(job *job, tt_reader *reader, void *context, tt_error *error) {
    (void)job;
    buffer *states = context;
    for (bool found = true;;) {
        if (!tt_reader_next(reader, &found, error) || !make_room(states, sizeof(tt_state), error))
            return false;
        if (!found)
            return true;
        memcpy(states->bytes + states->size, &reader->state, sizeof(tt_state));
        states->size += sizeof(tt_state);
    }
}

static bool load(FILE *file, const char *path, buffer *content, tt_error *error) {
    while (!feof(file) && content->size <= LONGEST_OUTPUT) {
        if (!make_room(content, BUFSIZ, error))
            return false;
        content->size += fread(content->bytes + content->size, 1, BUFSIZ, file);
        if (ferror(file))
            return tt_fail_errno(error, TT_FAULT_SYSTEM, "read", path);
    }
    return true;
}

/* Output saved by PowerShell or Notepad has a byte order mark, which the program did not print. */
static bool decode(buffer *content, tt_span *text, tt_error *error) {
    size_t size = content->size;
    if (!make_room(content, 2 * size + 4, error))
        return false;
    char *end = content->bytes + size;
    *text = (tt_span){content->bytes, end};
    tt_utf16 decoder = {0};
    if (tt_utf16_take_mark(&decoder, text))
        *text = (tt_span){end, tt_utf16_convert(&decoder, *text, end)};
    else if (size >= 3 && memcmp(text->start, "\xEF\xBB\xBF", 3) == 0)
        text->start += 3;
    return true;
}

static bool judge_file(const job *job, const exam *exam, const char *path, verdict *verdict,
                       tt_error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    *verdict = (struct verdict){VERDICT_MALFORMED, "the output is longer than 256 MiB"};
    if (!file && errno == ENOENT) { /* testlib too blames the contestant for this */
        tt_set_errno_error(error, TT_FAULT_INPUT, "read", path);
        snprintf(verdict->reason, sizeof verdict->reason, "%.500s", error->message);
        return true;
    }
    if (!file)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "read", path);

    buffer content = {0};
    tt_span text;
    bool ok = load(file, path, &content, error);
    if (ok && content.size <= LONGEST_OUTPUT)
        ok = decode(&content, &text, error) && diagnose(exam, job->store, text, verdict, error);
    free(content.bytes);
    if (file != stdin)
        fclose(file);
    return ok;
}

static bool streams_are_merged(void) {
    struct stat out;
    struct stat err;
    return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &err) == 0 &&
           tt_is_same_file(&out, &err);
}

static bool announce(tool_call *call, const exam *exam, const verdict *verdict, tt_error *error) {
    static const char *const testlib_words[] = {"ok", "wrong answer", "wrong output format"};
    char line[TT_MESSAGE_SIZE];
    snprintf(line, sizeof line, "%s: %s\n", testlib_words[verdict->kind],
             verdict->kind ? verdict->reason : tt_counted(exam->count, "case").text);
    fputs(line, stdout);
    if (!streams_are_merged())
        fputs(line, stderr); /* where judges that use testlib look for it */
    call->status = (int)verdict->kind;
    return call->operand_count <= REPORT || write_text_file(call->operands[REPORT], line, error);
}

static bool check_answer(const job *job, const exam *exam, tt_error *error) {
    if (job->call->operand_count <= ANSWER)
        return true;
    const char *path = job->call->operands[ANSWER];
    verdict verdict;
    return judge_file(job, exam, path, &verdict, error) &&
           (verdict.kind == VERDICT_ACCEPTED ||
            tt_fail(error, TT_FAULT_INPUT, "the ANSWER file %s is itself wrong: %s", path,
                    verdict.reason));
}

static bool check(job *job, tt_error *error) {
    char *const *paths = job->call->operands;
    buffer states = {0};
    bool ok = read_file(job, paths[INPUT], collect_states, &states, error);
    exam exam = {
        .judge = job->puzzle->judge,
        .states = (const tt_state *)states.bytes,
        .count = states.size / sizeof(tt_state),
        .any_optimal = option_text(job->call, "--any-optimal") != NULL,
    };
    verdict verdict;
    ok = ok && check_answer(job, &exam, error) &&
         judge_file(job, &exam, paths[OUTPUT], &verdict, error) &&
         announce(job->call, &exam, &verdict, error);
    free(states.bytes);
    return ok;
}

/* When the call itself is wrong, as in "check rotation *", REPORT may be any file of the user's. */
static bool is_report_or_empty(const char *path) {
    char start[8] = "";
    struct stat status;
    FILE *file = stat(path, &status) == 0 && status.st_size > 0 ? fopen(path, "r") : NULL;
    if (!file)
        return true;
    bool has_start = fgets(start, sizeof start, file) != NULL;
    fclose(file);
    return has_start && (strncmp(start, "ok: ", 4) == 0 || strncmp(start, "wrong ", 6) == 0 ||
                         strncmp(start, "FAIL: ", 6) == 0);
}

static bool run(tool_call *call, tt_error *error) {
    if (call->operand_count > REPORT &&
        !check_is_not_among(call->operands[REPORT], call->operands + INPUT, REPORT - INPUT, error))
        return false;
    if (run_job(call, call->operands[PUZZLE], check, error))
        return true;
    char line[TT_MESSAGE_SIZE + sizeof "FAIL: \n"];
    snprintf(line, sizeof line, "FAIL: %s\n", error->message);
    tt_error less_important;
    if (call->operand_count > REPORT && is_report_or_empty(call->operands[REPORT]))
        write_text_file(call->operands[REPORT], line, &less_important);
    return false;
}

const tool_command check_command = {
    .name = "check",
    .operands = "PUZZLE INPUT OUTPUT [ANSWER [REPORT]]",
    .least_operands = OUTPUT + 1,
    .most_operands = REPORT + 1,
    .summary = "judge a program's output, and say why it is wrong",
    .details = "Judges OUTPUT token by token. Exits as a testlib checker does: 0 accepted, 1\n"
               "wrong, 2 malformed, 3 not the contestant's fault. An ANSWER is checked, not\n"
               "trusted. The verdict is also written to REPORT.",
    .example = "turntable-query check rotation 01.in mine.out",
    .options =
        {
            {"--any-optimal", NULL, "accept any shortest solution"},
            NOTATION_OPTION,
        },
    .run = run,
    .failure_status = EXIT_TROUBLE,
};
