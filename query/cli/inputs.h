/* Turns a command's operands into readers: a state on the command line, files, or stdin. */
#ifndef TT_CLI_INPUTS_H
#define TT_CLI_INPUTS_H

#include "query/cli/job.h"
#include "query/input/reader.h"
#include "query/sample/plan.h"

typedef bool reader_user(job *job, tt_reader *reader, void *context, tt_error *error);

/* Whether the operands after the puzzle are several files. */
bool names_several_files(const job *job);

/* Calls `use` with a reader for each input that the operands after the puzzle give. */
bool read_operands(job *job, reader_user *use, void *context, tt_error *error);

typedef struct {
    case_list cases;
    const tt_notation *notation; /* that the file uses, or NULL if its states do not show which */
} whole_input;

/* Reads and solves all of a file. `input` starts as zero; free its cases even on failure. */
bool read_cases(job *job, const char *path, whole_input *input, tt_error *error);

#endif
