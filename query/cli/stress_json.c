/* stress --json: an object for each program. */
#include "query/cli/cli.h"
#include "query/cli/stress_report.h"

enum { MOST_OUTPUT_IN_JSON = 1 << 16 };

/* The member is left out if its text is empty. */
static void json_part(tt_builder *out, const char *key, part_writer *write, const hunt *hunt) {
    tt_builder part = build_part(out, write, hunt);
    if (part.size > 0)
        json_string(out, key, tt_built(&part));
    tt_builder_free(&part);
}

static void add_json_failure(tt_builder *out, const hunt *hunt) {
    tt_span output = tt_built(&hunt->failure.execution.output);
    if (tt_span_size(output) > MOST_OUTPUT_IN_JSON)
        output.end = output.start + MOST_OUTPUT_IN_JSON;
    json_string(out, "output", output);
    if (hunt->failure.cases.count == 0)
        return;
    json_part(out, "input", add_failing_input, hunt);
    json_part(out, "expected", add_expected, hunt);
    json_part(out, "reproduce", add_reproduce_command, hunt);
    json_part(out, "show", add_show_command, hunt);
    json_word(out, "recurs", hunt->recurs ? "true" : "false");
    if (hunt->kind == FOUND_SLOW)
        json_word(out, "endless", hunt->slowness == ENDLESS ? "true" : "false");
    json_part(out, "cause", add_cause, hunt);
    json_part(out, "hint", add_hint, hunt);
    json_part(out, "options", add_hinted_options, hunt);
}

static void add_json_coverage(tt_builder *out, const coverage *coverage) {
    json_number(out, "runs", coverage->runs);
    json_number(out, "longest", (uint64_t)coverage->longest);
    json_number(out, "slow_batches", coverage->slow_batches);
    json_number(out, "unchecked", coverage->undecided);
    json_word(out, "wrong_lines", coverage->warnings[WARNING_LINES] ? "true" : "false");
    json_open(out, "warnings", '[');
    for (warning warning = 0; warning < WARNINGS; warning++)
        if (coverage->warnings[warning])
            json_string(out, NULL, tt_span_of(warning_wordings[warning].name));
    tt_add_char(out, ']');
    if (coverage->slowest_cases == 0)
        return;
    json_open(out, "slowest", '{');
    json_decimal(out, "seconds", coverage->seconds);
    json_number(out, "cases", coverage->slowest_cases);
    if (coverage->slowest_length == TT_NO_LENGTH)
        json_word(out, "length", "null");
    else
        json_number(out, "length", (uint64_t)coverage->slowest_length);
    tt_add_char(out, '}');
    json_number(out, "peak_bytes", coverage->peak_bytes);
}

void add_json_result(tt_builder *out, const hunt *hunt) {
    const program *program = &hunt->program;
    tt_builder name = tt_builder_on_heap();
    for (int i = 0; i < program->name.count; i++)
        tt_add_format(&name, "%s%s", i ? " " : "", program->name.words[i]);
    json_open(out, NULL, '{');
    json_string(out, "program", tt_built(&name));
    out->is_cut |= name.is_cut;
    tt_builder_free(&name);
    json_string(out, "verdict", tt_span_of(verdict_names[hunt->kind]));
    json_part(out, "diagnosis", add_summary, hunt);
    json_part(out, "built_with", add_dialect, hunt);
    json_word(out, "sanitized", is_sanitized(program) ? "true" : "false");
    add_json_coverage(out, &hunt->coverage);
    if (hunt->kind != FOUND_OK)
        add_json_failure(out, hunt);
    tt_add(out, "}\n");
}
