#include "query/cli/stress_report.h"

#include <inttypes.h>

enum {
    MOST_LINES_SHOWN = 64,
    MOST_LINES_OF_A_FLOOD = 8,
    LONGEST_LINE_SHOWN = 200,
    MOST_TABS_SHOWN = 16
};

#define NO_RECURRENCE                                                                              \
    " It did not recur when run again on the same input: look for memory that is never "           \
    "initialised, or for randomness."

void add_failing_input(tt_builder *out, const stress_result *result) {
    batch cases = batch_in(&result->finding->failure);
    add_batch_input(out, &result->tester->form, &cases);
}

static void add_length(tt_builder *out, int length) {
    tt_add(out, length == TT_NO_LENGTH ? "no known solution"
                                       : tt_counted((uint64_t)length, "move").text);
}

static void add_slowness(tt_builder *out, const stress_result *result) {
    batch cases = batch_in(&result->finding->failure);
    int length = longest_in_batch(result->tester->sampler, &cases);
    tt_add(out, result->finding->coverage.runs > 0 ? "right so far, but too slow " : "too slow ");
    tt_add(out, length == TT_NO_LENGTH ? "on a state with " : "at ");
    add_length(out, length);
}

/* A compiler's first error, or failing that its first line. */
static tt_span first_error(tt_span output) {
    for (tt_span rest = output; rest.start < rest.end;) {
        tt_span line = tt_take_line(&rest);
        if (tt_find(line, "rror") || tt_find(line, "Fatal"))
            return line;
    }
    return tt_take_line(&output);
}

/* Compilers and stack traces indent with tabs. */
static void add_escaped(tt_builder *out, tt_span line) {
    for (int tabs = 0; tabs < MOST_TABS_SHOWN && tt_starts_with(line, "\t"); tabs++, line.start++)
        tt_add_char(out, '\t');
    char escaped[LONGEST_LINE_SHOWN];
    tt_escape(line, false, escaped, sizeof escaped);
    tt_add_format(out, "%s%s", escaped, strlen(escaped) < tt_span_size(line) ? "..." : "");
}

void add_summary(tt_builder *out, const stress_result *result) {
    const finding *finding = result->finding;
    if (*finding->cannot_start) {
        tt_add(out, finding->cannot_start);
    } else if (finding->kind == FOUND_OK) {
        tt_add_format(out, "passed %s", tt_counted(finding->coverage.runs, "run").text);
        tt_add(out, finding->coverage.has_wrong_lines ? ", with tokens on the wrong lines" : "");
    } else if (finding->kind == FOUND_COMPILE) {
        add_escaped(out, first_error(tt_built(&finding->failure.execution.output)));
    } else if (finding->kind == FOUND_SLOW) {
        add_slowness(out, result);
    } else {
        add_diagnosis(out, result->tester, &finding->failure);
        tt_add(out, finding->recurs ? "" : "; it did not recur on a second run");
    }
}

void add_reproduce_command(tt_builder *out, const stress_result *result) {
    tt_builder input = tt_builder_on_heap();
    tt_builder command = tt_builder_on_heap();
    add_failing_input(&input, result);
    add_reproduction(&command, result->tester->program, result->tester->form.judge,
                     tt_built(&input));
    tt_add_span(out, tt_built(&command));
    tt_builder_free(&input);
    tt_builder_free(&command);
}

static void add_option(tt_builder *command, const char *option, const char *value) {
    tt_add_shell_word(command, option);
    tt_add_shell_word(command, value);
}

void add_show_command(tt_builder *out, const stress_result *result) {
    const job *job = result->job;
    const tt_form *form = &result->tester->form;
    const test_run *failure = &result->finding->failure;
    const verdict *verdict = &failure->verdict;
    if (failure->outcome != WRONG_OUTPUT || verdict->case_number == 0)
        return;
    tt_builder command = tt_builder_on_heap();
    tt_builder word = tt_builder_on_heap();
    add_own_command(&command, job->call);
    add_option(&command, "show", job->puzzle);
    if (form->judge != job->rules->judges)
        add_option(&command, "--judge", form->judge->name);
    if (form->notation != tt_form_of(job->rules, form->judge, NULL).notation &&
        form->notation->name)
        add_option(&command, "--notation", form->notation->name);
    tt_add_state(&word, job->rules, form->notation,
                 &batch_in(failure).states[verdict->case_number - 1]);
    tt_add_shell_word(&command, word.text);
    tt_builder_rewind(&word, 0);
    tt_add_moves(&word, job->rules->plain, verdict->moves, verdict->move_count);
    if (verdict->move_count > 0)
        add_option(&command, "--moves", word.text);
    tt_add_span(out, tt_built(&command));
    tt_builder_free(&command);
    tt_builder_free(&word);
}

static void add_block(tt_builder *out, const char *heading, tt_span text, int most_lines) {
    tt_add_format(out, "%s:%s\n", heading, text.start == text.end ? " nothing" : "");
    for (int shown = 0; text.start < text.end && shown < most_lines; shown++) {
        tt_span line = tt_take_line(&text);
        if (tt_ends_with(line, "\r"))
            line.end--;
        tt_add(out, "    ");
        add_escaped(out, line);
        tt_add_char(out, '\n');
    }
    tt_add(out, text.start < text.end ? "    ...\n" : "");
}

static void add_evidence(tt_builder *out, const stress_result *result) {
    const test_run *failure = &result->finding->failure;
    const execution *execution = &failure->execution;
    batch cases = batch_in(failure);
    tt_builder text = tt_builder_on_heap();
    add_failing_input(&text, result);
    add_block(out, "Input", tt_built(&text), MOST_LINES_SHOWN);
    tt_builder_rewind(&text, 0);
    add_batch_answers(&text, result->tester->form.judge, result->tester->sampler, &cases);
    if (failure->outcome != TIMED_OUT && failure->outcome != PASSED) {
        add_block(out, "Expected", tt_built(&text), MOST_LINES_SHOWN);
        add_block(out, "Actual", tt_built(&execution->output),
                  failure->outcome == FLOODED ? MOST_LINES_OF_A_FLOOD : MOST_LINES_SHOWN);
    }
    if (failure->outcome != TIMED_OUT && execution->errors_size > 0)
        add_block(out, "On stderr",
                  (tt_span){execution->errors, execution->errors + execution->errors_size},
                  MOST_LINES_SHOWN);
    tt_builder_free(&text);
}

static void add_headline(tt_builder *out, const stress_result *result) {
    const finding *finding = result->finding;
    if (*finding->hint.text)
        tt_add_format(out, "Hint: %s\n", finding->hint.text);
    if (finding->failure.outcome == PASSED) {
        tt_add_format(out, "No wrong answer found, but the exit status is not 0.%s\n",
                      finding->recurs ? "" : NO_RECURRENCE);
        return;
    }
    if (finding->kind == FOUND_SLOW) {
        tt_add_format(out, "Run %" PRIu64 ": ", finding->coverage.runs + 1);
        add_slowness(out, result);
        tt_add(out, ".\n");
        return;
    }
    tt_add_format(out, "Failed on run %" PRIu64 ".", finding->coverage.runs + 1);
    if (!finding->recurs)
        tt_add(out, NO_RECURRENCE);
    else if (result->plan)
        tt_add_format(out, " This is the smallest failing input found%s.",
                      finding->is_fully_shrunk ? "" : " in the time allowed");
    tt_add_char(out, '\n');
}

static void add_failure(tt_builder *out, const stress_result *result) {
    const test_run *failure = &result->finding->failure;
    add_headline(out, result);
    add_evidence(out, result);
    tt_add(out, "Diagnosis: ");
    add_diagnosis(out, result->tester, failure);
    tt_add(out, "\nReproduce:\n    ");
    add_reproduce_command(out, result);
    tt_add_char(out, '\n');

    tt_builder show = tt_builder_on_heap();
    add_show_command(&show, result);
    if (show.size > 0)
        tt_add_format(out, "See %s:\n    %s\n",
                      failure->verdict.move_count ? "its moves" : "the case", show.text);
    tt_builder_free(&show);
}

static void add_coverage(tt_builder *out, const stress_result *result) {
    static const char *const themes[THEMES] = {
        [THEME_GIVEN] = "given",
        [THEME_SOLVED] = "solved",
        [THEME_MOVES] = "of one move",
        [THEME_LENGTHS] = "of rising length",
        [THEME_TIES] = "with a tie between goals",
        [THEME_UNSOLVABLE] = "unsolvable",
        [THEME_RANDOM] = "random",
    };
    const coverage *coverage = &result->finding->coverage;
    bool is_brief = result->finding->kind == FOUND_SLOW || !result->plan;
    bool has_limit = result->job->rules->limit != TT_NO_LIMIT;
    if (coverage->runs == 0)
        return;
    uint64_t cases = 0;
    for (int theme = 0; theme < THEMES; theme++)
        cases += coverage->cases[theme];
    tt_add_format(out, "Passed %s, with %s of up to %s%s\n", tt_counted(coverage->runs, "run").text,
                  tt_counted(cases, result->job->rules->state_noun).text,
                  tt_counted((uint64_t)coverage->longest, "move").text, is_brief ? "." : ":");
    for (int theme = 0; !is_brief && theme < THEMES; theme++)
        if (coverage->cases[theme])
            tt_add_format(out, "%7s %s\n", tt_grouped(coverage->cases[theme]).text,
                          theme == THEME_UNSOLVABLE && has_limit ? "past the limit"
                                                                 : themes[theme]);
}

static void add_remarks(tt_builder *out, const stress_result *result) {
    const coverage *coverage = &result->finding->coverage;
    if (coverage->slow_batches)
        tt_add_format(out, "%s timed out as a whole, but each case was right and in time alone.\n",
                      tt_counted(coverage->slow_batches, "run").text);
    if (coverage->slow_once)
        tt_add_format(out, "%s timed out, but that did not recur.\n",
                      tt_counted(coverage->slow_once, "run").text);
    if (coverage->has_wrong_lines)
        tt_add(out, "Warning: " WRONG_LINES_WARNING ".\n");
    if (result->finding->failure.outcome != PASSED)
        return;
    int hardest = result->tester->sampler->longest;
    if (result->plan && result->plan->max_length < hardest)
        tt_add_format(out, "The hardest need %d moves: --max-length %d brings them in.\n", hardest,
                      hardest);
    tt_add_format(out, "Slowest run: %.3f s, on %s %s ", coverage->seconds,
                  tt_counted(coverage->slowest_cases, result->job->rules->state_noun).text,
                  coverage->slowest_length == TT_NO_LENGTH ? "with"
                  : coverage->slowest_cases > 1            ? "of up to"
                                                           : "of");
    add_length(out, coverage->slowest_length);
    tt_add_format(out, ". Peak memory: %.1f MiB.\n", (double)coverage->peak_bytes / (1 << 20));
}

void add_report(tt_builder *out, const stress_result *result) {
    const finding *finding = result->finding;
    if (finding->kind == FOUND_COMPILE) {
        add_block(out, "Compile error", tt_built(&finding->failure.execution.output),
                  MOST_LINES_SHOWN);
        return;
    }
    if (finding->kind == FOUND_OK)
        tt_add(out, "No failure found.\n");
    else
        add_failure(out, result);
    add_coverage(out, result);
    add_remarks(out, result);
}
