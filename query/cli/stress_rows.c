#include "query/cli/stress_rows.h"

#include <inttypes.h>

static const char *const verdict_names[] = {
    [FOUND_OK] = "ok",       [FOUND_WRONG] = "wrong",     [FOUND_SLOW] = "slow",
    [FOUND_CRASH] = "crash", [FOUND_COMPILE] = "compile",
};

void add_heading(tt_builder *out, int width) {
    tt_add_format(out, "%-*s  %-7s  %9s  %s\n", width, "program", "verdict", "slowest",
                  "diagnosis");
}

void add_row(tt_builder *out, const stress_result *result, int width) {
    const finding *finding = result->finding;
    char name[TT_PATH_SIZE];
    tt_escape(tt_span_of(result->tester->program->words[0]), false, name, sizeof name);
    tt_add_format(out, "%-*s  %-7s  ", width, name, verdict_names[finding->kind]);
    if (finding->coverage.slowest_cases > 0)
        tt_add_format(out, "%7.3f s  ", finding->coverage.seconds);
    else
        tt_add_format(out, "%9s  ", "-");
    if (*finding->hint.options)
        tt_add_format(out, "written for other input or output: try %s", finding->hint.options);
    else if (*finding->hint.text)
        tt_add(out, finding->hint.text);
    else
        add_summary(out, result);
    tt_add_char(out, '\n');
}

static void add_member(tt_builder *out, const char *key, tt_span text) {
    tt_add_format(out, ",\"%s\":", key);
    tt_add_json_string(out, text);
}

/* Left out if `add` adds nothing. */
static void add_built_member(tt_builder *out, const char *key, const stress_result *result,
                             void (*add)(tt_builder *out, const stress_result *result)) {
    tt_builder text = tt_builder_on_heap();
    add(&text, result);
    if (text.size > 0)
        add_member(out, key, tt_built(&text));
    out->is_cut |= text.is_cut;
    tt_builder_free(&text);
}

static void add_expected(tt_builder *out, const stress_result *result) {
    batch cases = batch_in(&result->finding->failure);
    add_batch_answers(out, result->tester->form.judge, result->tester->sampler, &cases);
}

static void add_failure(tt_builder *out, const stress_result *result) {
    enum { MOST_OUTPUT_KEPT = 1 << 16 };
    const finding *finding = result->finding;
    tt_span output = tt_built(&finding->failure.execution.output);
    if (tt_span_size(output) > MOST_OUTPUT_KEPT)
        output.end = output.start + MOST_OUTPUT_KEPT;
    add_member(out, "output", output);
    if (finding->failure.states.size == 0)
        return;
    add_built_member(out, "input", result, add_failing_input);
    add_built_member(out, "expected", result, add_expected);
    add_built_member(out, "reproduce", result, add_reproduce_command);
    add_built_member(out, "show", result, add_show_command);
    tt_add_format(out, ",\"recurs\":%s", finding->recurs ? "true" : "false");
    if (*finding->hint.text)
        add_member(out, "hint", tt_span_of(finding->hint.text));
    if (*finding->hint.options)
        add_member(out, "options", tt_span_of(finding->hint.options));
}

static void add_coverage(tt_builder *out, const coverage *coverage) {
    tt_add_format(
        out, ",\"runs\":%" PRIu64 ",\"longest\":%d,\"slow_batches\":%" PRIu64 ",\"wrong_lines\":%s",
        coverage->runs, coverage->longest, coverage->slow_batches,
        coverage->has_wrong_lines ? "true" : "false");
    if (coverage->slowest_cases == 0)
        return;
    tt_add_format(out,
                  ",\"slowest\":{\"seconds\":%.6f,\"cases\":%zu,\"length\":", coverage->seconds,
                  coverage->slowest_cases);
    if (coverage->slowest_length == TT_NO_LENGTH)
        tt_add(out, "null");
    else
        tt_add_number(out, (uint64_t)coverage->slowest_length);
    tt_add_format(out, "},\"peak_bytes\":%" PRIu64, coverage->peak_bytes);
}

void add_json_result(tt_builder *out, const stress_result *result) {
    const program *program = result->tester->program;
    tt_builder name = tt_builder_on_heap();
    for (int i = 0; i < program->word_count; i++)
        tt_add_format(&name, "%s%s", i ? " " : "", program->words[i]);
    tt_add(out, "{\"program\":");
    tt_add_json_string(out, tt_built(&name));
    tt_builder_free(&name);
    add_member(out, "verdict", tt_span_of(verdict_names[result->finding->kind]));
    add_built_member(out, "diagnosis", result, add_summary);
    add_coverage(out, &result->finding->coverage);
    if (result->finding->kind != FOUND_OK)
        add_failure(out, result);
    tt_add(out, "}\n");
}
