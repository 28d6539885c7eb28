/* The commands of turntable-query. */
#ifndef TT_CLI_COMMANDS_H
#define TT_CLI_COMMANDS_H

#include "common/tool.h"

/* Their options, which main.c names. */
enum {
    OPTION_ALL,
    OPTION_ANY_OPTIMAL,
    OPTION_APPES,
    OPTION_BOUND,
    OPTION_CASE,
    OPTION_COUNT,
    OPTION_EACH,
    OPTION_GROUP,
    OPTION_INPUT,
    OPTION_JSON,
    OPTION_JUDGE,
    OPTION_KATTIS,
    OPTION_LENGTH,
    OPTION_MAX_LENGTH,
    OPTION_MOVES,
    OPTION_NOTATION,
    OPTION_NUMBER,
    OPTION_PATH,
    OPTION_PROBLEM,
    OPTION_RUNS,
    OPTION_SAVE,
    OPTION_SEED,
    OPTION_STRICT,
    OPTION_SUITE,
    OPTION_SVG,
    OPTION_TESTSET,
    OPTION_TIMEOUT,
    OPTION_TRACE,
    OPTION_USACO
};

extern const tool_command answer_command, show_command, stress_command, check_command,
    sample_command, stats_command, search_command, puzzles_command, info_command;

#endif
