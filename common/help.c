#include "common/arguments.h"

#include <stdio.h>
#include <string.h>

static void print_option(const char *name, const char *value, const char *help) {
    tt_phrase label = tt_phrase_of("%s %s", name, value ? value : "");
    for (tt_span rest = tt_span_of(help); rest.start < rest.end; *label.text = '\0') {
        tt_span line = tt_take_line(&rest);
        printf("  %-19s %.*s\n", label.text, (int)tt_span_size(line), line.start);
    }
}

static void print_options(const tool *tool, const tool_command *command) {
    printf("\nOptions:\n");
    for (const tool_option *option = command->options; option->help; option++)
        print_option(tool->option_names[option->number], option->value, option->help);
    print_option("--db", "FILE",
                 "the table, or one beside it; else $TURNTABLE_DB, else in\n"
                 "this folder, else in $XDG_DATA_HOME/turntable");
    print_option("--help", NULL, "show the help");
    print_option("--version", NULL, "show the version");
}

static void print_commands(const tool *tool) {
    printf("\nCommands (each has its own --help):\n");
    for (const tool_command *const *command = tool->commands; *command; command++)
        printf("  %-10s %s\n", (*command)->name, (*command)->summary);
    printf("  %-10s %s\n", "help", "show this help, or a command's");
}

/* Examples are written with the tool's name, which under a script is not what the user types. */
static void print_example(const char *example, const char *tool_name, const char *typed) {
    const char *name = strstr(example, tool_name);
    printf("\nExample:\n  %.*s%s%s\n", (int)(name - example), example, typed,
           name + strlen(tool_name));
}

void print_help(const tool_call *call) {
    const tool *tool = call->tool;
    const char *name = name_in_messages(call);
    const tool_command *command = call->command;
    if (*command->name) {
        printf("Usage: %s %s [OPTION...]%s%s\n\n%s\n", name, command->name,
               *command->operands ? " " : "", command->operands, command->details);
    } else {
        printf("Usage: %s [OPTION...] %s\n       %s COMMAND ...\n\n%s\n", name, command->operands,
               name, tool->summary);
        print_commands(tool);
    }
    print_options(tool, command);
    print_example(command->example, tool->name, name);
}
