/* The frame of both tools: commands declared with their help, options, messages and exit codes. */
#ifndef TT_TOOL_TOOL_H
#define TT_TOOL_TOOL_H

#include <stdint.h>

#include "db/base/error.h"
#include "db/store/store.h"

enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2, EXIT_TROUBLE = 3 };

enum { MOST_OPTIONS = 12, ANY_NUMBER = 1 << 30 };

typedef struct {
    const char *name;  /* "--seed" */
    const char *value; /* "S", or NULL for a flag */
    const char *help;
} tool_option;

typedef struct tool_call tool_call;

typedef struct {
    const char *name; /* "" for what the tool does without a command */
    const char *operands;
    int least_operands, most_operands;
    const char *summary, *details, *example;
    tool_option options[MOST_OPTIONS];
    bool (*run)(tool_call *call, tt_error *error);
    int failure_status; /* if not 0, the exit status of every failure */
} tool_command;

typedef struct {
    const char *name;
    const char *summary;
    const tool_command *const *commands; /* ended by NULL */
} tool;

struct tool_call {
    const tool *tool;
    const tool_command *command;
    const char *invoked_as;
    const char *database;             /* --db, or NULL */
    const char *values[MOST_OPTIONS]; /* of the command's options; "" for a flag that is given */
    char **operands;                  /* ended by NULL */
    int operand_count;
    bool wants_help, wants_version;
    int status; /* the exit status if the command succeeds */
    char sibling[TT_PATH_SIZE];
};

int tool_main(const tool *tool, int argc, char **argv);

/* An option's value, or NULL if it was not given or the command has no such option. */
const char *option_text(const tool_call *call, const char *name);

/* Leaves *number alone if the option was not given. */
bool option_number(const tool_call *call, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number, tt_error *error);

/* How to run the tool `name`, given how this one was run. Valid until the next call. */
const char *sibling_tool(tool_call *call, const char *name);

bool locate_database(tool_call *call, tt_location *location, tt_error *error);

/* Returns NULL on failure. */
tt_store *open_database(tool_call *call, tt_error *error);

void print_note(const tool_call *call, const char *note);

/* Fails if a write to stdout has. */
bool output_ok(tt_error *error);
bool flush_output(tt_error *error);

/* Fails if writing `path` would destroy one of `count` files that the command uses. */
bool check_is_not_among(const char *path, char *const *inputs, int count, tt_error *error);

/* Creates or replaces a file. */
bool write_text_file(const char *path, const char *text, tt_error *error);

#endif
