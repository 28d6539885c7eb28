/* The commands of turntable-gen. */
#ifndef TT_GEN_COMMANDS_H
#define TT_GEN_COMMANDS_H

#include "common/tool.h"

/* Their options, which main.c names. */
enum { OPTION_FORCE, OPTION_MAX_STATES, OPTION_QUIET, OPTION_ROWS };

extern const tool_command build_command, verify_command;

#endif
