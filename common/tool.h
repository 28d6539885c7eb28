/* What turntable-gen and turntable-query share: commands and their options, help, messages, exit
 * codes and signals. A tool describes itself in a `tool`, and its main() calls tool_main(). */
#ifndef TT_COMMON_TOOL_H
#define TT_COMMON_TOOL_H

#include <stdint.h>

#include "common/paths.h"

enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2, EXIT_TROUBLE = 3 };

enum { MOST_OPTIONS = 40, MOST_OPTIONS_OF_A_COMMAND = 20, ANY_NUMBER = 1 << 30 };

/* An option as one command takes it. Each tool numbers its options in an enum. */
typedef struct {
    int number;
    const char *value; /* "S" as in "--seed S", or NULL for a flag */
    const char *help;  /* may have several lines */
    /* Optional, and ended by NULL: the values that it may have. It may then be repeated. */
    const char *const *choices;
} tool_option;

typedef struct tool_call tool_call;

typedef struct {
    const char *name;     /* "" for the usual command, which runs if no other is named */
    const char *operands; /* for the help: "[PUZZLE]" */
    int least_operands, most_operands;
    const char *summary, *details, *example;
    tool_option options[MOST_OPTIONS_OF_A_COMMAND + 1]; /* ended by one without help */
    /* If set, an unknown option after the first operand is no error, but becomes an operand. */
    bool keeps_unknown_options;
    bool (*run)(tool_call *call, tt_error *error);
    /* Optional. Prints a failure and returns the exit status, in place of tool_main(). */
    int (*report_failure)(const tool_call *call, const tt_error *error);
} tool_command;

typedef struct {
    const char *name;
    const char *summary;
    const char *const *option_names;     /* by number: "--seed" */
    const tool_command *const *commands; /* ended by NULL */
    const tool_command *usual_command;   /* for a call whose first operand names no command */
} tool;

/* One run of a tool, with its command line parsed. */
struct tool_call {
    const tool *tool;
    const tool_command *command;
    const char *invoked_as; /* what the user types to run this tool */
    const char *path;       /* argv[0], which differs from that under ./run */
    const char *database;   /* --db, or NULL */
    /* By number: the option's value, "" for a flag, or NULL if it was not given. */
    const char *options[MOST_OPTIONS];
    /* Likewise, for an option with choices: bit i is set if choice i was given. */
    uint32_t chosen[MOST_OPTIONS];
    char **operands; /* ended by NULL */
    int operand_count;
    int operands_among_options; /* how many of them came before any "--" */
    bool wants_help, wants_version;
    bool is_parsed;             /* the options and the number of operands are right */
    int status;                 /* the exit status if the command succeeds */
    char sibling[TT_PATH_SIZE]; /* holds what sibling_tool() returns */
};

static inline bool is_run_by_script(const tool_call *call) {
    return call->invoked_as != call->path;
}

static inline const char *name_in_messages(const tool_call *call) {
    return is_run_by_script(call) ? call->invoked_as : call->tool->name;
}

/* Whether it has one or two dashes and then a letter. Other arguments that start with a dash are
 * operands: "-" is stdin, "-1" is a wrong value, and "--+-" may be a row of a state. */
bool looks_like_option(const char *argument);
bool fail_unknown_option(const char *argument, tt_error *error);

/* Reads an option's value as a whole number. Leaves *number alone if the option was not given. */
bool option_number(const tool_call *call, int option, uint64_t least, uint64_t most,
                   uint64_t *number, tt_error *error);

/* The path of the tool `name`, in the same folder as this one. It is valid until the next call. */
const char *sibling_tool(tool_call *call, const char *name);

/* Starts a command line that runs this tool again, on the same database. */
void add_own_command(tt_builder *command, const tool_call *call);

/* `kind` is "note" or "warning". */
void print_remark(const tool_call *call, const char *kind, const char *text);

/* Prints the message. After wrong usage, it also says how to get help. */
void print_failure(const tool_call *call, const tt_error *error);

/* Both fail if any write to stdout has failed. */
bool output_ok(tt_error *error);
bool flush_output(tt_error *error);

/* Whether the write failed because the reader closed the pipe, as `head` does. */
bool is_output_closed(void);

/* Holds back Ctrl-C and similar signals while there is something to clean up.
 *
 *     defer_interrupts();
 *     while (not_interrupted(error) && work_remains())
 *         work();
 *     clean_up();
 *     resume_interrupts();    the process ends here if a signal came
 */
void defer_interrupts(void);
bool not_interrupted(tt_error *error);
void resume_interrupts(void);

/* Runs a tool, and returns its exit status. If a script runs the tool, `script` is what the user
 * typed for it, such as "./run". Otherwise it is NULL. */
int tool_main(const tool *tool, const char *script, int argc, char **argv);

/* For tool_main(). Fills in `call` and reorders `arguments`. Always sets call->command. */
bool parse_arguments(tool_call *call, char **arguments, tt_error *error);

/* Prints the help of the command that was named, or else of the whole tool. */
void print_help(const tool_call *call);

/* guard.c keeps the tools from overwriting a file by mistake. Every write to a user's path is
 * checked here.
 *
 *     write_guard guard = {.reads = inputs, .read_count = 2};
 *     bool ok = check_may_write(path, &guard, error) && work() &&
 *               write_file(path, text, &guard, error);
 */

typedef struct {
    /* The files that the call reads. "-" is stdin, and NULL is skipped. */
    const char *const *reads;
    size_t read_count;
    /* Optional. Given the first bytes of an existing file, says whether we may replace it. */
    bool (*is_ours)(const char *start);
    const char *ours;     /* describes such a file, for the message: "an earlier report" */
    bool adds_to_others;  /* a file that is not ours is added to, and not refused */
    bool may_be_database; /* then the content is not checked at all */
} write_guard;

/* Fails, naming the file, if writing `path` would destroy a database, a file that the call reads,
 * or content that is not ours. */
bool check_may_write(const char *path, const write_guard *guard, tt_error *error);

/* Creates or replaces a file, if the guard lets it. */
bool write_file(const char *path, tt_span content, const write_guard *guard, tt_error *error);

#endif
