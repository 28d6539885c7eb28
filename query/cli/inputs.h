/* Turns a command's operands into readers: a state on the command line, files, or stdin. */
#ifndef TT_CLI_INPUTS_H
#define TT_CLI_INPUTS_H

#include "query/cli/job.h"

typedef bool reader_user(job *job, tt_reader *reader, void *context, tt_error *error);

/* An operand with a letter, or starting / (but for / alone) or ., or "-". Any other is part of a
 * state. */
bool names_a_file(const char *operand);

/* Calls `use` with a reader for each input. `operands` ends with NULL. */
bool read_operands(job *job, char *const *operands, reader_user *use, void *context,
                   tt_error *error);

/* The same for one file, whatever its name looks like. "-" is stdin. */
bool read_file(job *job, const char *path, reader_user *use, void *context, tt_error *error);

#endif
