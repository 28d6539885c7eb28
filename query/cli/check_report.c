#include "query/cli/check_report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/guard.h"
#include "query/cli/commands.h"

enum { OUTCOME_FAIL = VERDICT_MALFORMED + 1, KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43 };

/* testlib's names, on stderr and in XML. */
static const struct {
    const char *words, *xml;
} outcomes[] = {
    [VERDICT_ACCEPTED] = {"ok", "accepted"},
    [VERDICT_WRONG] = {"wrong answer", "wrong-answer"},
    [VERDICT_MALFORMED] = {"wrong output format", "presentation-error"},
    [OUTCOME_FAIL] = {"FAIL", "fail"},
};

static const char xml_start[] =
    "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"";

bool find_check_files(const tool_call *call, check_files *files, tt_error *error) {
    char *const *paths = call->operands + 1;
    int count = call->operand_count - 1;
    bool is_kattis = call->options[OPTION_KATTIS] != NULL;
    if (is_kattis && count != 3)
        return tt_fail(error, TT_FAULT_USAGE, "--kattis needs PUZZLE INPUT ANSWER FEEDBACK_DIR");
    if (call->options[OPTION_APPES] && count != 4)
        return tt_fail(error, TT_FAULT_USAGE, "-appes needs PUZZLE INPUT OUTPUT ANSWER REPORT");

    files->input = paths[0];
    files->output = is_kattis ? "-" : paths[1];
    files->answer = is_kattis ? paths[1] : count > 2 ? paths[2] : NULL;
    const char *report = is_kattis ? paths[2] : count > 3 ? paths[3] : "";
    bool has_slash = (size_t)tt_folder_length(report) == strlen(report);
    return tt_set_path(files->report, "%s%s%s", report, is_kattis && !has_slash ? "/" : "",
                       is_kattis ? "judgemessage.txt" : "") ||
           tt_fail_errno(error, TT_FAULT_USAGE, "write", report);
}

static bool is_report(const char *start) {
    for (size_t i = 0; i < TT_COUNT(outcomes); i++) {
        size_t length = strlen(outcomes[i].words);
        if (strncmp(start, outcomes[i].words, length) == 0 && strncmp(start + length, ": ", 2) == 0)
            return true;
    }
    return tt_starts_with(tt_span_of(start), xml_start);
}

/* With no text, only asks the guard. */
static bool put_report(const tool_call *call, const tt_builder *text, tt_error *error) {
    check_files files;
    if (!find_check_files(call, &files, error))
        return false;
    const char *reads[] = {call->operands[0], files.input,    files.output,
                           files.answer,      call->database, getenv("TURNTABLE_DB")};
    write_guard guard = {reads, TT_COUNT(reads), is_report, "an earlier report"};
    if (!*files.report)
        return true;
    return text ? write_file(files.report, tt_built(text), &guard, error)
                : check_may_write(files.report, &guard, error);
}

bool check_report_is_safe(const tool_call *call, tt_error *error) {
    return put_report(call, NULL, error);
}

static bool write_report(const tool_call *call, int outcome, const char *reason, tt_error *error) {
    tt_builder text = tt_builder_on_heap();
    if (call->options[OPTION_APPES]) {
        tt_add_format(&text, "%s%s\">", xml_start, outcomes[outcome].xml);
        tt_add_xml_text(&text, reason);
        tt_add(&text, "</result>\n");
    } else {
        tt_add_format(&text, "%s: %s\n", outcomes[outcome].words, reason);
    }
    bool ok = tt_builder_check(&text, error) && put_report(call, &text, error);
    tt_builder_free(&text);
    return ok;
}

static bool streams_are_merged(void) {
    struct stat out;
    struct stat err;
    return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &err) == 0 &&
           tt_is_same_file(&out, &err);
}

bool report_verdict(tool_call *call, verdict_kind kind, const char *reason, tt_error *error) {
    if (!write_report(call, (int)kind, reason, error))
        return false;
    printf("%s: %s\n", outcomes[kind].words, reason);
    if (!flush_output(error) && !is_output_closed())
        return false;
    if (!streams_are_merged())
        fprintf(stderr, "%s %s\n", outcomes[kind].words, reason);
    call->status = (int)kind;
    if (call->options[OPTION_KATTIS])
        call->status = kind == VERDICT_ACCEPTED ? KATTIS_ACCEPTED : KATTIS_REJECTED;
    return true;
}

int report_check_failure(const tool_call *call, const tt_error *error) {
    tt_error less_important;
    if (call->is_parsed)
        write_report(call, OUTCOME_FAIL, error->message, &less_important);
    fprintf(stderr, "%s ", outcomes[OUTCOME_FAIL].words);
    print_failure(call, error);
    return EXIT_TROUBLE;
}
