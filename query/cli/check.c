/* turntable-query check, with the arguments and exit codes of a testlib checker. */
#include <errno.h>
#include <unistd.h>

#include "common/utf16.h"
#include "query/check/diagnosis.h"
#include "query/cli/check_report.h"
#include "query/cli/commands.h"
#include "query/cli/inputs.h"
#include "query/sample/batch.h"

enum { LONGEST_OUTPUT = 1 << 28 };

/* Output saved by PowerShell or Notepad has a byte order mark, which the program did not print. */
static tt_span without_mark(tt_span text) {
    if (tt_starts_with(text, "\xEF\xBB\xBF"))
        text.start += 3;
    return text;
}

static bool judge_file(const expectation *expected, const char *path, verdict *verdict,
                       tt_error *error) {
    *verdict = (struct verdict){VERDICT_MALFORMED, "the output is longer than 256 MiB"};
    if (strcmp(path, "-") != 0 && access(path, F_OK) != 0 && errno == ENOENT) {
        tt_set_errno_error(error, TT_FAULT_INPUT, "read", path);
        set_verdict(verdict, VERDICT_MALFORMED, "%s", error->message); /* as testlib has it */
        return true;
    }
    tt_builder content = tt_builder_on_heap();
    bool ok = tt_read_file(path, LONGEST_OUTPUT + 1, &content, error);
    if (ok && content.size <= LONGEST_OUTPUT)
        ok = tt_decode_file(&content, error) &&
             diagnose(expected, without_mark(tt_built(&content)), verdict, error);
    tt_builder_free(&content);
    return ok;
}

static bool check_answer(const expectation *expected, const char *path, tt_error *error) {
    verdict verdict;
    return !path || (judge_file(expected, path, &verdict, error) &&
                     (verdict.kind == VERDICT_ACCEPTED ||
                      tt_fail(error, TT_FAULT_INPUT, "the ANSWER file %s is itself wrong: %s", path,
                              verdict.reason)));
}

static bool judge_output(job *job, const check_files *files, const whole_input *input,
                         tt_error *error) {
    batch cases = batch_of(&input->states, THEME_GIVEN);
    expectation expected = {job->table,      job->judge,
                            input->notation, job->call->options[OPTION_ANY_OPTIMAL] != NULL,
                            cases.states,    cases.count};
    verdict verdict;
    if (!check_answer(&expected, files->answer, error) ||
        !judge_file(&expected, files->output, &verdict, error) ||
        !report_verdict(job->call, verdict.kind,
                        verdict.kind ? verdict.reason : tt_counted(cases.count, "case").text,
                        error))
        return false;
    if (verdict.kind == VERDICT_ACCEPTED && verdict.has_wrong_lines)
        print_warning(job->call, WRONG_LINES_WARNING);
    return true;
}

static void hold_note(void *notes, const char *note) {
    tt_add_format(notes, "%s\n", note);
}

/* A judge reads the verdict at the start of stderr, so notes wait until it is out. */
static bool check(job *job, tt_error *error) {
    check_files files;
    tt_builder notes = tt_builder_on_heap();
    job->notes = (tt_notes){.give = hold_note, .context = &notes};
    whole_input input = {tt_builder_on_heap()};
    bool ok = find_check_files(job->call, &files, error) &&
              read_whole_file(job, files.input, &input, error) &&
              judge_output(job, &files, &input, error);
    for (char *note = notes.text, *end = NULL; ok && (end = strchr(note, '\n')); note = end + 1) {
        *end = '\0';
        print_note(job->call, note);
    }
    tt_builder_free(&input.states);
    tt_builder_free(&notes);
    return ok;
}

static bool run(tool_call *call, tt_error *error) {
    return check_report_is_safe(call, error) && run_job(call, call->operands[0], check, error);
}

const tool_command check_command = {
    .name = "check",
    .operands = "PUZZLE INPUT OUTPUT [ANSWER [REPORT]]",
    .least_operands = 3,
    .most_operands = 5,
    .summary = "judge a program's output, and say why it is wrong",
    .details = "Judges OUTPUT token by token. Exits as a testlib checker does: 0 accepted, 1\n"
               "wrong, 2 malformed, 3 not the contestant's fault. An ANSWER is checked, not\n"
               "trusted. The verdict is also written to REPORT.",
    .example = "turntable-query check rotation 01.in mine.out",
    .options =
        {
            {OPTION_ANY_OPTIMAL, NULL, "accept any shortest solution"},
            JUDGE_HELP,
            NOTATION_HELP,
            {OPTION_KATTIS, NULL,
             "take INPUT ANSWER FEEDBACK_DIR, and OUTPUT on stdin;\nexit 42 or 43, for DOMjudge "
             "and Kattis"},
            {OPTION_APPES, NULL, "write REPORT as testlib's XML"},
            {OPTION_TESTSET, "NAME", "ignored; a testlib judge may pass it"},
            {OPTION_GROUP, "NAME", "ignored; a testlib judge may pass it"},
        },
    .run = run,
    .report_failure = report_check_failure,
};
