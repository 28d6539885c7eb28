/* turntable-query clocks and turntable-query rotation: one command under two names. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "db/rules/format.h"
#include "query/cli/inputs.h"

typedef struct {
    const tt_rules *rules;
    bool json, all, count;
    const tt_state *state;
    uint64_t solutions;
    tt_bulk bulk;
} printer;

static bool print_solution(void *context, const tt_solution *solution) {
    printer *printer = context;
    const tt_rules *rules = printer->rules;
    char text[TT_TEXT_SIZE];
    printer->solutions++;
    if (printer->count)
        return true;
    if (printer->json) {
        print_json_answer(rules, printer->state, solution);
        putchar('\n');
    } else if (printer->all) {
        printf("%s %d\n", solution->length ? solution->moves : rules->no_moves, solution->symbol);
    } else {
        fwrite(text, 1, (size_t)(tt_format_answer(text, rules, solution) - text), stdout);
    }
    return !ferror(stdout);
}

static bool list_solutions(const job *job, printer *printer, tt_error *error) {
    printer->solutions = 0;
    if (!job->solver->list(job->store, printer->state, print_solution, printer, error))
        return false;
    char digits[TT_TEXT_SIZE];
    tt_format_digits(digits, job->rules, printer->state);
    if (printer->count && printer->json)
        printf("{\"state\":\"%s\",\"count\":%" PRIu64 "}\n", digits, printer->solutions);
    else if (printer->count)
        printf("%" PRIu64 "\n", printer->solutions);
    else if (!printer->json)
        putchar('\n');
    return true;
}

static bool answer_state(const job *job, printer *printer, tt_error *error) {
    if (printer->all || printer->count)
        return list_solutions(job, printer, error);
    tt_solution solution;
    if (!job->solver->solve(job->store, printer->state, &solution, error))
        return false;
    print_solution(printer, &solution);
    return true;
}

/* Answers for as long as the buffered input is in the judges' exact form. */
static void answer_in_bulk(const job *job, tt_reader *reader, tt_bulk *bulk) {
    do {
        bulk->input = tt_reader_peek(reader);
        job->solver->answer_in_bulk(job->store, bulk);
        if (bulk->states == 0)
            return;
        tt_reader_skip(reader, bulk->input.start, bulk->lines, bulk->states);
        fwrite(bulk->output, 1, bulk->output_size, stdout);
    } while (bulk->states == TT_BULK_STATES);
}

static bool answer_input(job *job, tt_reader *reader, void *context, tt_error *error) {
    printer *printer = context;
    printer->state = &reader->state;
    for (;;) {
        if (!printer->json && !printer->all && !printer->count)
            answer_in_bulk(job, reader, &printer->bulk);
        bool found = false;
        if (!output_ok(error) || !tt_reader_next(reader, &found, error))
            return false;
        if (!found)
            return true;
        if (!answer_state(job, printer, error))
            return false;
    }
}

static bool answer_all(job *job, tt_error *error) {
    static char output_buffer[1 << 16];
    if (!isatty(STDOUT_FILENO))
        setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);

    printer *printer = calloc(1, sizeof *printer);
    if (!printer)
        return tt_fail_memory(error);
    printer->rules = job->rules;
    printer->json = option_text(job->call, "--json") != NULL;
    printer->all = option_text(job->call, "--all") != NULL;
    printer->count = option_text(job->call, "--count") != NULL;
    bool ok = read_operands(job, job->call->operands, answer_input, printer, error);
    free(printer);
    return ok;
}

static bool run(tool_call *call, tt_error *error) {
    if (option_text(call, "--all") && option_text(call, "--count"))
        return tt_fail(error, TT_FAULT_USAGE, "give either --all or --count");
    return run_job(call, call->command->name, answer_all, error);
}

const tool_command clocks_command = {
    .name = "clocks",
    .operands = "[STATE | FILE...]",
    .most_operands = ANY_NUMBER,
    .summary = "answer states of The Clocks",
    .details = "Prints each state's shortest moves, ascending, on a line. A state is nine\n"
               "clocks, row by row. With no state or file, reads stdin.",
    .example = "turntable-query clocks 3 3 0 2 2 2 2 1 2",
    .options =
        {
            {"--json", NULL, "print a JSON object per state"},
            {"--strict", NULL, "refuse anything but the judges' exact form"},
            NOTATION_OPTION,
        },
    .run = run,
};

const tool_command rotation_command = {
    .name = "rotation",
    .operands = "[BOARD | FILE...]",
    .most_operands = ANY_NUMBER,
    .summary = "answer boards of The Rotation Game",
    .details = "Prints each board's first shortest solution, and on the next line the symbol\n"
               "left in the centre. A board is 24 tiles, row by row. With no board or file,\n"
               "reads stdin.",
    .example = "turntable-query rotation 111132323132231222312133",
    .options =
        {
            {"--json", NULL, "print a JSON object per board"},
            {"--strict", NULL, "refuse anything but the judges' exact form"},
            {"--all", NULL, "list every shortest solution"},
            {"--count", NULL, "count the shortest solutions"},
        },
    .run = run,
};
