/* turntable-query stress */
#include <stdlib.h>
#include <unistd.h>

#include "common/tool.h"
#include "query/cli/cli.h"
#include "query/cli/stress_report.h"

static const double usual_seconds = 15; /* POJ 2286's limit */
static const double most_seconds = 86400;

/* It starts before the table is loaded, and so before there is a job to hold it. */
static launcher the_launcher;

typedef struct {
    job *job;
    uint64_t runs;
    tt_random after_plan; /* so that each program gets the same random inputs */
    double seconds;
    int name_width; /* of --each's first column; 0 without it */
} session;

static bool timeout_option(const tool_call *call, double *seconds, tt_error *error) {
    const char *text = call->options[OPTION_TIMEOUT];
    char *end = NULL;
    *seconds = text ? strtod(text, &end) : usual_seconds;
    return !text || (!*end && *seconds > 0 && *seconds <= most_seconds) ||
           tt_fail(error, TT_FAULT_USAGE, "--timeout is %s, expected seconds above 0, at most %g",
                   tt_quote(tt_span_of(text)).text, most_seconds);
}

/* With NULL for `text`, it only checks that --save may write its file. */
static bool save(const tool_call *call, const tt_builder *text, tt_error *error) {
    const char *path = call->options[OPTION_SAVE];
    const char *others[] = {call->options[OPTION_INPUT], call->database, getenv("TURNTABLE_DB")};
    write_guard guard = {(const char *const *)call->operands, (size_t)call->operand_count};
    if (!path)
        return true;
    if (!check_may_write(path, &(write_guard){others, TT_COUNT(others)}, error))
        return false;
    return text ? tt_builder_check(text, error) && write_file(path, tt_built(text), &guard, error)
                : check_may_write(path, &guard, error);
}

static bool report(const session *session, const stress_result *result, tt_error *error) {
    tool_call *call = session->job->call;
    tt_builder *text = &session->job->text;
    if (call->options[OPTION_JSON])
        add_json_result(text, result);
    else if (session->name_width)
        add_row(text, result, session->name_width);
    else
        add_report(text, result);
    if (result->finding->kind != FOUND_OK)
        call->status = EXIT_BAD_INPUT;
    bool ok = print_text(session->job, error) && flush_output(error);
    if (ok && result->finding->failure.cases.count > 0) {
        add_failing_input(text, result);
        ok = save(call, text, error);
    }
    tt_builder_rewind(text, 0);
    return ok;
}

/* Among several programs, one that cannot start or be built gets its row like any other. */
static bool record_cannot_start(const session *session, finding *finding, const program *program,
                                const tt_error *error) {
    if (!session->name_width || error->fault != TT_FAULT_USAGE)
        return false;
    finding->kind = program->step_count > 0 ? FOUND_COMPILE : FOUND_CRASH;
    tt_span message = tt_span_of(error->message);
    tt_builder why = tt_builder_in(finding->cannot_start, sizeof finding->cannot_start);
    tt_add_span(&why, tt_take_line(&message));
    return true;
}

static bool test_program(session *session, char *const *words, int count, tt_error *error) {
    const job *job = session->job;
    program program = {NULL};
    finding finding = {.failure = new_test_run()};
    const tt_notation *notation = job->reader.notation ? job->reader.notation : job->notation;
    tester tester = {&program, &session->job->sampler, tt_form_of(job->rules, job->judge, notation),
                     job->call->options[OPTION_ANY_OPTIMAL] != NULL, session->seconds};
    batch given = batch_of(&job->cases, THEME_GIVEN);
    hunt_options options = {&session->job->plan, session->runs, given.count > 0 ? &given : NULL,
                            show_hunt_stage};
    session->job->sampler.random = session->after_plan;

    /* With --each, `*` names the programs in this folder without ./ in front. */
    bool looks_here = session->name_width > 0;
    bool ok = open_program(&program, &the_launcher, (program_name){words, count, looks_here},
                           &finding.failure.execution, error) &&
              (program.is_refused || hunt(&tester, &options, &finding, error));
    finding.kind = !program.is_refused ? finding.kind : FOUND_COMPILE;
    show_progress("");
    ok =
        (ok || record_cannot_start(session, &finding, &program, error)) &&
        report(session,
               &(stress_result){job, &tester, &finding, options.given ? NULL : &session->job->plan},
               error);
    close_program(&program);
    free_test_run(&finding.failure);
    return ok;
}

static bool test_each(session *session, tt_error *error) {
    const tool_call *call = session->job->call;
    session->name_width = (int)strlen("program");
    for (char *const *word = call->operands + 1; *word; word++)
        if ((int)strlen(*word) > session->name_width)
            session->name_width = (int)strlen(*word);
    if (!call->options[OPTION_JSON])
        add_heading(&session->job->text, session->name_width);
    bool ok = print_text(session->job, error);
    for (char *const *word = call->operands + 1; ok && *word; word++)
        ok = test_program(session, word, 1, error);
    return ok;
}

/* `a.c b.c` and `./a ./b` look like two programs, but `/usr/bin/python3 a.py` is one. */
static void note_more_programs(const tool_call *call) {
    char *const *words = call->operands + 1;
    bool are_programs =
        call->operand_count > 2 && (is_source(words[0]) || is_executable_file(words[0]));
    for (char *const *word = words + 1; are_programs && *word; word++)
        are_programs = is_source(*word) ? is_source(words[0]) : is_executable_file(*word);
    if (are_programs)
        print_note(call, "the later words look like more programs, but are given to the first as "
                         "arguments; --each tests every one");
}

static bool choose_inputs(session *session, tt_error *error) {
    job *job = session->job;
    const char *path = job->call->options[OPTION_INPUT];
    if (!path) {
        bool ok = choose_plan(job, false, &session->runs, error);
        session->after_plan = session->job->sampler.random;
        return ok;
    }
    if (!read_cases(job, path, error))
        return false;
    size_t count = job->cases.count;
    session->runs = job->judge->cases == TT_CASES_ONE ? count : 1;
    return count > 0 ||
           tt_fail(error, TT_FAULT_INPUT, "%s has no %s", path, job->rules->state_noun);
}

static bool stress(job *job, tt_error *error) {
    tool_call *call = job->call;
    session session = {job};
    bool ok = timeout_option(call, &session.seconds, error) &&
              start_sampler(job, USUAL_SEED, error) && choose_inputs(&session, error);
    defer_interrupts();
    if (ok && call->options[OPTION_EACH]) {
        ok = test_each(&session, error);
    } else if (ok) {
        note_more_programs(call);
        ok = test_program(&session, call->operands + 1, call->operand_count - 1, error);
    }
    resume_interrupts();
    return ok;
}

static bool run(tool_call *call, tt_error *error) {
    if (call->options[OPTION_EACH] && call->options[OPTION_SAVE])
        return tt_fail(error, TT_FAULT_USAGE,
                       "--save is for one program; --json has each one's input");
    if (call->options[OPTION_INPUT] &&
        (call->options[OPTION_RUNS] || call->options[OPTION_MAX_LENGTH] ||
         call->options[OPTION_SEED]))
        return tt_fail(error, TT_FAULT_USAGE, "--input takes no --runs, --seed or --max-length");
    if (!save(call, NULL, error) || !keep_class_path(error))
        return false;
    bool ok =
        launcher_start(&the_launcher, error) && run_job(call, call->operands[0], stress, error);
    launcher_stop(&the_launcher);
    return ok;
}

const tool_command stress_command = {
    .name = "stress",
    .operands = "PUZZLE (SOURCE | -- COMMAND...)",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .summary = "find the smallest input that your program gets wrong",
    .details = "Runs a program on input that a judge could give: edge cases first, then random\n"
               "ones. Shrinks the first failure, explains it, and exits 1. A C, C++, Java,\n"
               "Python or Pascal source is built as a judge would. A command gets no shell.",
    .example = "turntable-query stress rotation mine.cpp",
    .options =
        {
            JUDGE_HELP,
            NOTATION_HELP,
            {OPTION_USACO, NULL, "the same as --judge usaco"},
            {OPTION_ANY_OPTIMAL, NULL, "accept any shortest solution"},
            {OPTION_TIMEOUT, "SECONDS", "the limit for one run (15)"},
            {OPTION_RUNS, "N", "how many inputs to try"},
            {OPTION_SEED, "S", "which inputs (1)"},
            {OPTION_MAX_LENGTH, "L", "the longest solution (rotation: 11, of at most 13)"},
            {OPTION_INPUT, "FILE", "try that input alone"},
            {OPTION_SAVE, "FILE", "write the failing input there"},
            {OPTION_EACH, NULL, "take every word as a program, and print a table"},
            {OPTION_JSON, NULL, "print a JSON object per program"},
        },
    .run = run,
};
