/* All that stress prints about a program: a report, a row of a table, or a line of JSON. */
#ifndef TT_CLI_STRESS_REPORT_H
#define TT_CLI_STRESS_REPORT_H

#include "query/cli/cli.h"
#include "query/stress/hunt.h"

typedef struct {
    const job *job;
    const tester *tester;
    const finding *finding;
    const plan *plan; /* NULL if the input was given */
} stress_result;

void add_report(tt_builder *out, const stress_result *result);
void add_json_result(tt_builder *out, const stress_result *result);

/* `width` is that of the longest program's name. */
void add_heading(tt_builder *out, int width);
void add_row(tt_builder *out, const stress_result *result, int width);

void show_hunt_stage(hunt_stage stage, uint64_t run, uint64_t runs);

/* The rest is in stress_replay.c. */

void add_failing_input(tt_builder *out, const stress_result *result);
void add_expected(tt_builder *out, const stress_result *result);

/* A shell command that builds the program and gives it the failing input. `out` starts empty. */
void add_reproduce_command(tt_builder *out, const stress_result *result);

/* A `show` command that draws the wrong answer. Adds nothing unless one case is to blame. `out`
 * starts empty. */
void add_show_command(tt_builder *out, const stress_result *result);

/* The --judge and --notation under which the program passes, if its hint names them. */
void add_hinted_options(tt_builder *out, const stress_result *result);

#endif
