/* Reads a command line, and prints the help that explains it. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/tool.h"

static const tool_command *find_command(const tool *tool, const char *name) {
    for (const tool_command *const *command = tool->commands; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

/* Case is ignored in an option with one dash and several letters. Such an option is copied from
 * another program: testlib takes both -appes and -APPES. */
static bool is_named(tt_span text, const char *name) {
    if (strlen(name) > 2 && name[1] != '-')
        return tt_span_size(text) == strlen(name) && !strncasecmp(text.start, name, strlen(name));
    return tt_span_is(text, name);
}

static const tool_option *find_option(const tool *tool, const tool_command *command, tt_span name) {
    for (const tool_option *option = command->options; option->help; option++)
        if (is_named(name, tool->option_names[option->number]))
            return option;
    return NULL;
}

bool looks_like_option(const char *argument) {
    if (argument[0] != '-')
        return false;
    const char *name = argument[1] == '-' ? argument + 2 : argument + 1;
    return tt_is_ascii_letter(*name);
}

bool fail_unknown_option(const char *argument, tt_error *error) {
    return tt_fail(error, TT_FAULT_USAGE, "unknown option %s", tt_quote(tt_span_of(argument)).text);
}

/* Finds the first operand, which may name a command. Until the command is known, only --db and the
 * usual command's options are taken to have a value. */
static char **find_first_operand(const tool *tool, char **arguments) {
    for (; *arguments && strcmp(*arguments, "--") != 0; arguments++) {
        if (!looks_like_option(*arguments))
            return arguments;
        const tool_option *option = find_option(tool, tool->usual_command, tt_span_of(*arguments));
        bool takes_value = option ? option->value != NULL : strcmp(*arguments, "--db") == 0;
        if (takes_value && arguments[1])
            arguments++;
    }
    return NULL;
}

/* In "--seed 1 sample", the 1 looks like the first operand, so `sample` and its options are not
 * recognised. That mistake gets a message of its own. */
static bool fail_option(const tool_call *call, char **option, tt_error *error) {
    if (call->command == call->tool->usual_command && option[1] && option[2] &&
        find_command(call->tool, option[2]))
        return tt_fail(error, TT_FAULT_USAGE, "put the command before %s",
                       tt_quote(tt_span_of(*option)).text);
    return fail_unknown_option(*option, error);
}

static bool take_choice(tool_call *call, const tool_option *option, tt_error *error) {
    const char *value = call->options[option->number];
    int count = 0;
    for (; option->choices[count]; count++) {
        if (strcmp(value, option->choices[count]) == 0) {
            call->chosen[option->number] |= 1U << count;
            return true;
        }
    }
    return tt_fail(error, TT_FAULT_USAGE, "%s is %s, expected %s",
                   call->tool->option_names[option->number], tt_quote(tt_span_of(value)).text,
                   tt_list_of(option->choices, count, " or ").text);
}

/* Takes the option at **next, as "--name", "--name VALUE", "--name=VALUE" or "-nVALUE". */
static bool take_option(tool_call *call, char ***next, tt_error *error) {
    const char *argument = **next;
    tt_span name = {argument, argument + strcspn(argument, "=")};
    if (argument[1] != '-' && !find_option(call->tool, call->command, name))
        name.end = argument + 2;
    const char *attached = NULL;
    if (*name.end)
        attached = *name.end == '=' ? name.end + 1 : name.end;
    const tool_option *option = find_option(call->tool, call->command, name);
    if (!option && !tt_span_is(name, "--db")) {
        if (!call->command->keeps_unknown_options || call->operand_count == 0)
            return fail_option(call, *next, error);
        call->operands[call->operand_count++] = **next;
        return true;
    }

    const char **value = option ? &call->options[option->number] : &call->database;
    if (option && !option->value) {
        *value = "";
        return !attached || tt_fail(error, TT_FAULT_USAGE, "%s takes no value",
                                    call->tool->option_names[option->number]);
    }
    if (!attached)
        ++*next;
    *value = attached ? attached : **next;
    if (!*value)
        return tt_fail(error, TT_FAULT_USAGE, "%s needs a value", argument);
    return !option || !option->choices || take_choice(call, option, error);
}

static bool check_operands(const tool_call *call, tt_error *error) {
    const tool_command *command = call->command;
    if (call->operand_count < command->least_operands && !*command->name)
        return tt_fail(error, TT_FAULT_USAGE, "name a command or a puzzle");
    if (call->operand_count < command->least_operands)
        return tt_fail(error, TT_FAULT_USAGE, "%s needs %s", command->name, command->operands);
    if (call->operand_count > command->most_operands)
        return tt_fail(error, TT_FAULT_USAGE, "unexpected argument %s",
                       tt_quote(tt_span_of(call->operands[command->most_operands])).text);
    return true;
}

bool parse_arguments(tool_call *call, char **arguments, tt_error *error) {
    static char help_option[] = "--help";
    char **word = find_first_operand(call->tool, arguments);
    if (word && strcmp(*word, "help") == 0) {
        *word = help_option;
        word = find_first_operand(call->tool, arguments);
    }
    call->command = word ? find_command(call->tool, *word) : NULL;
    if (!call->command) {
        call->command = call->tool->usual_command;
        word = NULL;
    }

    call->operands = arguments;
    bool options_ended = false;
    for (char **next = arguments; *next; next++) {
        if (next == word)
            continue;
        if (!options_ended && strcmp(*next, "--") == 0)
            options_ended = true;
        else if (options_ended || !looks_like_option(*next))
            call->operands[call->operand_count++] = *next;
        else if (strcmp(*next, "--help") == 0 || strcmp(*next, "-h") == 0)
            call->wants_help = true;
        else if (strcmp(*next, "--version") == 0)
            call->wants_version = true;
        else if (!take_option(call, &next, error))
            return false;
        if (!options_ended)
            call->operands_among_options = call->operand_count;
    }
    call->operands[call->operand_count] = NULL;
    return call->wants_help || call->wants_version || check_operands(call, error);
}

bool option_number(const tool_call *call, int option, uint64_t least, uint64_t most,
                   uint64_t *number, tt_error *error) {
    const char *name = call->tool->option_names[option];
    const char *text = call->options[option];
    if (!text)
        return true;
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    if (isdigit((unsigned char)*text) && !*end && !errno && *number >= least && *number <= most)
        return true;
    tt_phrase found = tt_quote(tt_span_of(text));
    if (most == UINT64_MAX && !errno)
        return tt_fail(error, TT_FAULT_USAGE, "%s is %s, expected a whole number from %" PRIu64,
                       name, found.text, least);
    return tt_fail(error, TT_FAULT_USAGE,
                   "%s is %s, expected a whole number from %" PRIu64 " to %" PRIu64, name,
                   found.text, least, most);
}

static void print_option(const char *name, const char *value, const char *help) {
    tt_phrase label = tt_phrase_of("%s %s", name, value ? value : "");
    for (tt_span rest = tt_span_of(help); rest.start < rest.end;) {
        tt_span line = tt_take_line(&rest);
        printf("  %-19s %.*s\n", label.text, (int)tt_span_size(line), line.start);
        *label.text = '\0'; /* only the first line has the label */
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

/* An example has the tool's name. That is replaced by what the user typed, such as ./run. */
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
