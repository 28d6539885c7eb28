/* What stress prints about one program. */
#ifndef TT_CLI_STRESS_REPORT_H
#define TT_CLI_STRESS_REPORT_H

#include "query/cli/job.h"
#include "query/stress/hunt.h"

typedef struct {
    const job *job;
    const tester *tester;
    const finding *finding;
    const plan *plan; /* NULL if the input was given */
} stress_result;

void add_report(tt_builder *out, const stress_result *result);

/* `width` is that of the longest program's name. */
void add_heading(tt_builder *out, int width);
void add_row(tt_builder *out, const stress_result *result, int width);

void add_json_result(tt_builder *out, const stress_result *result);

/* The parts that the other forms share. Each adds one line, without its end. */
void add_reproduce_command(tt_builder *out, const stress_result *result);

/* Adds nothing unless one case has a wrong answer. */
void add_show_command(tt_builder *out, const stress_result *result);

void add_failing_input(tt_builder *out, const stress_result *result);

#endif
