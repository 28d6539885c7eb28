/* turntable-gen: builds a puzzle's table, or proves one right.
 *
 *     turntable-gen eight && turntable-gen verify eight
 */
#include "common/tool_main.h"
#include "gen/commands.h"

static const char *const option_names[MOST_OPTIONS] = {
    [OPTION_FORCE] = "--force",
    [OPTION_MAX_STATES] = "--max-states",
    [OPTION_QUIET] = "--quiet",
    [OPTION_ROWS] = "--rows",
};

int main(int argc, char **argv) {
    static const tool_command *const commands[] = {&verify_command, NULL};
    static const tool generator = {
        .name = "turntable-gen",
        .summary = "Builds a table that turntable-query answers from. PUZZLE is a name or a rules\n"
                   "file; without one, it builds turntable.db, for The Clocks and The Rotation\n"
                   "Game. A good table is kept, and one whose rules file has changed is rebuilt.\n"
                   "No other file is replaced without --force.",
        .option_names = option_names,
        .commands = commands,
        .usual_command = &build_command,
    };
    return tool_main(&generator, NULL, argc, argv);
}
