/* The frame of both tools: commands declared with their help, options, messages and exit codes. */
#ifndef TT_COMMON_TOOL_H
#define TT_COMMON_TOOL_H

#include <stdint.h>

#include "common/paths.h"

enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2, EXIT_TROUBLE = 3 };

enum { MOST_OPTIONS = 40, MOST_OPTIONS_OF_A_COMMAND = 14, ANY_NUMBER = 1 << 30 };

/* An option as one command takes it. Each tool numbers its options in an enum. */
typedef struct {
    int number;
    const char *value; /* "S" as in "--seed S", or NULL for a flag */
    const char *help;  /* may have several lines */
} tool_option;

typedef struct tool_call tool_call;

typedef struct {
    const char *name; /* "" for the usual command */
    const char *operands;
    int least_operands, most_operands;
    const char *summary, *details, *example;
    tool_option options[MOST_OPTIONS_OF_A_COMMAND + 1]; /* ended by one without help */
    /* An unknown option after the first operand is kept as an operand, for the command to judge. */
    bool keeps_unknown_options;
    bool (*run)(tool_call *call, tt_error *error);
    /* Prints a failure of any kind and gives the exit status, in place of the usual way. */
    int (*report_failure)(const tool_call *call, const tt_error *error);
} tool_command;

typedef struct {
    const char *name;
    const char *summary;
    const char *const *option_names;     /* by number: "--seed" */
    const tool_command *const *commands; /* ended by NULL */
    const tool_command *usual_command;   /* for a call whose first operand names no command */
} tool;

struct tool_call {
    const tool *tool;
    const tool_command *command;
    const char *invoked_as; /* what the user types to run this tool */
    const char *path;       /* how it was really run: through ./run, the two differ */
    const char *database;   /* --db, or NULL */
    const char
        *options[MOST_OPTIONS]; /* by number: its value, "" for a flag, or NULL if not given */
    char **operands;            /* ended by NULL */
    int operand_count;
    int operands_among_options; /* how many of them came before any "--" */
    bool wants_help, wants_version;
    bool is_parsed; /* the options and the number of operands are right */
    int status;     /* the exit status if the command succeeds */
    char sibling[TT_PATH_SIZE];
};

static inline bool is_run_by_script(const tool_call *call) {
    return call->invoked_as != call->path;
}

static inline const char *name_in_messages(const tool_call *call) {
    return is_run_by_script(call) ? call->invoked_as : call->tool->name;
}

/* "-" is stdin, "-1" a bad value for the reader to explain, and "--+-" may be a row. */
bool looks_like_option(const char *argument);
bool fail_unknown_option(const char *argument, tt_error *error);

/* Leaves *number alone if the option was not given. */
bool option_number(const tool_call *call, int option, uint64_t least, uint64_t most,
                   uint64_t *number, tt_error *error);

/* How to run the tool `name`, given how this one was run. Valid until the next call. */
const char *sibling_tool(tool_call *call, const char *name);

/* Starts a command line that runs this tool again, on the same database. */
void add_own_command(tt_builder *command, const tool_call *call);

void print_note(const tool_call *call, const char *note);
void print_warning(const tool_call *call, const char *warning);

/* Prints the message, and for wrong usage where the help is. */
void print_failure(const tool_call *call, const tt_error *error);

/* Fails if a write to stdout has. */
bool output_ok(tt_error *error);
bool flush_output(tt_error *error);
bool has_output_failed(void);

/* Whether that failure was only a reader that has had all it wants. */
bool is_output_closed(void);

/* Holds back Ctrl-C and its kin while there is something to clean up.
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

/* `script` is how the user called the script that runs this tool, or NULL. */
int tool_main(const tool *tool, const char *script, int argc, char **argv);

/* Fills in `call`, reordering `arguments`. Sets call->command even on failure. */
bool parse_arguments(tool_call *call, char **arguments, tt_error *error);

/* Of the command that was named, or else of the whole tool. */
void print_help(const tool_call *call);

#endif
