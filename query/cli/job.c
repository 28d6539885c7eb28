#include "query/cli/job.h"

#include "db/rules/format.h"

/* In the order of tt_solvers. */
static const puzzle puzzles[TT_PUZZLES] = {
    {&clocks_judge, &clocks_artist},
    {&rotation_judge, &rotation_artist},
};

static void give_note(void *call, const char *note) {
    print_note(call, note);
}

bool run_job(tool_call *call, const char *puzzle_name, bool (*work)(job *job, tt_error *error),
             tt_error *error) {
    size_t place = 0;
    if (!tt_find_puzzle(puzzle_name, &place, error))
        return false;
    job job = {
        .call = call,
        .puzzle = &puzzles[place],
        .solver = tt_solvers[place],
        .rules = tt_solvers[place]->rules,
        .notes = {.give = give_note, .context = call},
    };
    if (!tt_find_notation(job.rules, option_text(call, "--notation"), &job.notation, error))
        return false;
    job.store = open_database(call, error);
    bool ok = job.store && work(&job, error);
    tt_store_close(job.store);
    return ok;
}

const tt_notation *writing_notation(const job *job) {
    return job->notation ? job->notation : job->rules->notations;
}

void print_json_answer(const tt_rules *rules, const tt_state *state, const tt_solution *solution) {
    char digits[TT_TEXT_SIZE];
    tt_format_digits(digits, rules, state);
    char moves[sizeof ",\"A\"" * TT_LENGTH_LIMIT] = "";
    char *end = moves;
    for (int i = 0; i < solution->length; i++)
        end = stpcpy(end, (char[]){',', '"', solution->moves[i], '"', '\0'} + (i == 0));
    printf("{\"state\":\"%s\",\"length\":%d,\"moves\":[%s]", digits, solution->length, moves);
    if (rules->symbol_count)
        printf(",\"symbol\":%d", solution->symbol);
    putchar('}');
}
