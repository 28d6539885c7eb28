/* turntable-query PUZZLE: the answers. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "db/rules/format.h"
#include "query/cli/cli.h"
#include "query/cli/json.h"
#include "query/input/fast_path.h"
#include "query/lib/solutions.h"

/* Answers are printed OUTPUT_SIZE bytes at a time. With a much smaller buffer for stdout, most of
 * that text is written directly, and is not copied into the buffer first. */
enum { OUTPUT_SIZE = 1 << 16, STREAM_BUFFER_SIZE = 1 << 12 };

/* What the fast path needs. It is allocated only if more input follows the first state. */
typedef struct {
    tt_fast_path *input;
    tt_state states[TT_BATCH_SIZE];
    tt_solution solutions[TT_BATCH_SIZE];
} batcher;

typedef struct {
    job *job;
    bool is_json, lists, counts;
    tt_answer_style style;
    tt_builder text;
    tt_formatter *formatter; /* NULL until it is needed */
    batcher *batcher;        /* the same */
} printer;

static bool prepare_formatter(printer *printer, tt_error *error) {
    if (!printer->formatter)
        printer->formatter = tt_formatter_new(printer->job->rules, &printer->style);
    return printer->formatter || tt_fail_memory(error);
}

/* The formatter escapes each move's name only once, so it is the faster way for one answer too. */
static bool print_json_answer(printer *printer, const tt_state *state, const tt_solution *solution,
                              tt_error *error) {
    if (!prepare_formatter(printer, error))
        return false;
    tt_add_answers(&printer->text, printer->formatter, state, solution, 1);
    return print_text(&printer->text, error);
}

static bool print_line(printer *printer, tt_error *error) {
    tt_add_char(&printer->text, '\n');
    return print_text(&printer->text, error);
}

/* "DDHH 2", or a JSON object. */
static bool print_listed_solution(printer *printer, const tt_state *state,
                                  const tt_solution *solution, tt_error *error) {
    if (printer->is_json)
        return print_json_answer(printer, state, solution, error);
    const tt_table *table = printer->job->table;
    tt_add(&printer->text, solution->length == 0 ? tt_wording_of(table)->no_moves : "");
    tt_add_moves(&printer->text, table->rules->plain, solution->moves, (size_t)solution->length);
    if (table->rules->goal_count > 1)
        tt_add_format(&printer->text, " %d", solution->goal + 1);
    return print_line(printer, error);
}

/* Except in JSON, an empty line ends each state's list. */
static bool list_solutions(printer *printer, const tt_state *state, tt_error *error) {
    tt_solution_list list;
    if (!tt_list_solutions(&list, printer->job->table, state, error))
        return false;
    if (printer->is_json && list.solution.outcome != TT_SOLVED)
        return print_json_answer(printer, state, &list.solution, error);
    for (bool found = false; tt_next_solution(&list, &found, error);) {
        if (!found)
            return printer->is_json || print_line(printer, error);
        if (!print_listed_solution(printer, state, &list.solution, error))
            return false;
    }
    return false;
}

static bool count_solutions(printer *printer, const tt_state *state, tt_error *error) {
    tt_builder *text = &printer->text;
    if (printer->is_json) {
        json_open(text, NULL, '{');
        json_state(text, printer->job->rules, state);
        json_word(text, "count", ""); /* its digits follow, and may pass 64 bits */
    }
    if (!tt_count_solutions(printer->job->table, state, text, error))
        return false;
    tt_add(text, printer->is_json ? "}" : "");
    return print_line(printer, error);
}

static bool answer_state(printer *printer, const tt_state *state, tt_error *error) {
    if (printer->lists)
        return list_solutions(printer, state, error);
    if (printer->counts)
        return count_solutions(printer, state, error);
    tt_solution solution;
    solution.goal = 0;
    if (!tt_table_solve(printer->job->table, state, &solution, error))
        return false;
    if (printer->is_json)
        return print_json_answer(printer, state, &solution, error);
    tt_add_answer(&printer->text, printer->job->judge, &solution);
    return print_text(&printer->text, error);
}

static bool prepare_batcher(printer *printer, const tt_reader *reader, tt_error *error) {
    if (!printer->batcher)
        printer->batcher = calloc(1, sizeof *printer->batcher);
    batcher *batcher = printer->batcher;
    if (batcher && !batcher->input)
        batcher->input = tt_fast_path_new(reader, true);
    return (batcher && batcher->input) || tt_fail_memory(error);
}

/* Answers for as long as the fast path takes the buffered input. */
static bool answer_in_batches(printer *printer, tt_reader *reader, tt_error *error) {
    if (printer->lists || printer->counts || !tt_fast_path_may_start(reader))
        return true;
    if (!prepare_formatter(printer, error) || !prepare_batcher(printer, reader, error))
        return false;
    tt_table *table = printer->job->table;
    batcher *batcher = printer->batcher;
    bool wants_moves = printer->style.needs_moves;
    for (size_t count = TT_BATCH_SIZE; count == TT_BATCH_SIZE;) {
        count = tt_fast_peek(batcher->input, reader, batcher->states, TT_BATCH_SIZE);
        if (count == 0)
            break;
        count =
            tt_table_solve_batch(table, batcher->states, count, wants_moves, batcher->solutions);
        tt_fast_take(batcher->input, reader, batcher->states, count);
        tt_add_answers(&printer->text, printer->formatter, batcher->states, batcher->solutions,
                       count);
        if (printer->text.size >= OUTPUT_SIZE && !print_text(&printer->text, error))
            return false;
    }
    return print_text(&printer->text, error);
}

static bool answer_input(job *job, tt_reader *reader, void *context, tt_error *error) {
    (void)job;
    printer *printer = context;
    /* The fast path learns the form of one input, so each input gets a new one. */
    if (printer->batcher) {
        free(printer->batcher->input);
        printer->batcher->input = NULL;
    }
    for (bool found = false;
         answer_in_batches(printer, reader, error) && tt_reader_next(reader, &found, error);) {
        if (!found)
            return true;
        if (!answer_state(printer, &reader->state, error))
            return false;
    }
    return false;
}

static bool answer_all(job *job, tt_error *error) {
    static char output_buffer[STREAM_BUFFER_SIZE];
    if (!isatty(STDOUT_FILENO))
        setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);

    printer printer = {
        .job = job,
        .is_json = job->call->options[OPTION_JSON] != NULL,
        .lists = job->call->options[OPTION_ALL] != NULL,
        .counts = job->call->options[OPTION_COUNT] != NULL,
        .text = tt_builder_on_heap(),
    };
    printer.style = printer.is_json ? json_answer_style(job->table) : tt_style_of_judge(job->judge);
    bool ok = read_operands(job, answer_input, &printer, error);
    tt_formatter_free(printer.formatter);
    if (printer.batcher)
        free(printer.batcher->input);
    free(printer.batcher);
    tt_builder_free(&printer.text);
    return ok;
}

static bool run(tool_call *call, tt_error *error) {
    if (call->options[OPTION_ALL] && call->options[OPTION_COUNT])
        return tt_fail(error, TT_FAULT_USAGE, "give either --all or --count");
    return run_job(call, call->operands[0], answer_all, error);
}

const tool_command answer_command = {
    .name = "",
    .operands = "PUZZLE [STATE | FILE...]",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .example = "turntable-query clocks 3 3 0 2 2 2 2 1 2",
    .options =
        {
            JUDGE_HELP,
            NOTATION_HELP,
            {OPTION_JSON, NULL, "print a JSON object per state"},
            {OPTION_STRICT, NULL, "refuse anything but the judge's exact form"},
            {OPTION_ALL, NULL, "list every shortest solution"},
            {OPTION_COUNT, NULL, "count the shortest solutions"},
        },
    .keeps_unknown_options = true,
    .run = run,
};
