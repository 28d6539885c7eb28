/* turntable-query show */
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "query/cli/inputs.h"
#include "query/input/moves.h"

enum { USUAL_COLUMNS = 80, MOST_COLUMNS = 10000 };

typedef struct {
    uint64_t number;
    tt_state state;
} choice;

/* Reads on past the chosen state: a fault further down may mean that it was misread. A terminal
 * is not kept waiting for that. */
static bool choose_state(job *job, tt_reader *reader, void *context, tt_error *error) {
    choice *choice = context;
    for (bool found = true; found;) {
        if (!tt_reader_next(reader, &found, error))
            return false;
        if (found && reader->state_count == choice->number) {
            choice->state = reader->state;
            found = !reader->options.is_terminal;
        }
    }
    tt_phrase total = tt_counted(reader->state_count, job->rules->state_noun);
    if (reader->state_count < choice->number)
        return tt_fail(error, TT_FAULT_INPUT, "there is no case %s: the input has %s",
                       tt_grouped(choice->number).text, total.text);
    if (reader->state_count > 1 && !option_text(job->call, "--case")) {
        char note[256];
        snprintf(note, sizeof note, "showing the first of %s; --case N picks another", total.text);
        print_note(job->call, note);
    }
    return true;
}

static int terminal_columns(void) {
    const char *variable = getenv("COLUMNS");
    long columns = variable ? strtol(variable, NULL, 10) : 0;
    if (columns > 0 && columns <= MOST_COLUMNS)
        return (int)columns;
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col
                                                                       : USUAL_COLUMNS;
}

static bool wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool draw(const job *job, const tt_state *state, const char *moves, tt_error *error) {
    story story;
    bool ok = tell_story(&story, job->solver, job->store, state, moves, error);
    if (ok && option_text(job->call, "--svg"))
        draw_svg(stdout, job->puzzle->artist, &story);
    else if (ok)
        draw_for_terminal(stdout, job->puzzle->artist, &story, terminal_columns(), wants_colour());
    free(story.frames);
    return ok;
}

static bool show(job *job, tt_error *error) {
    char *const *operands = job->call->operands + 1;
    if (operands[0] && operands[1] && names_a_file(operands[0]) && names_a_file(operands[1]))
        return tt_fail(error, TT_FAULT_USAGE, "show reads one file");
    const char *moves_text = option_text(job->call, "--moves");
    char *moves = moves_text ? tt_read_moves(job->rules, moves_text, error) : NULL;
    choice choice = {.number = 1};
    bool ok = (moves || !moves_text) &&
              option_number(job->call, "--case", 1, UINT64_MAX, &choice.number, error) &&
              read_operands(job, operands, choose_state, &choice, error) &&
              draw(job, &choice.state, moves, error);
    free(moves);
    return ok;
}

static bool run(tool_call *call, tt_error *error) {
    return run_job(call, call->operands[0], show, error);
}

const tool_command show_command = {
    .name = "show",
    .operands = "PUZZLE [STATE | FILE]",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "draw a solution, or your own moves, step by step",
    .details = "Draws a state and each step of its solution, with the moves left and the best\n"
               "next moves. PUZZLE is clocks or rotation.",
    .example = "turntable-query show rotation 111132323132231222312133 --moves ABC",
    .options =
        {
            {"--moves", "M", "replay moves (AC, 4589) and mark the first wasted one"},
            {"--case", "N", "pick the Nth state of the input"},
            {"--svg", NULL, "write an SVG picture"},
            NOTATION_OPTION,
        },
    .run = run,
};
