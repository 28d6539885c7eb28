/* All that stress prints about a program: a report, a row of a table, or a line of JSON. */
#ifndef TT_CLI_STRESS_REPORT_H
#define TT_CLI_STRESS_REPORT_H

#include "query/stress/hunt.h"

void add_report(tt_builder *out, const hunt *hunt);

/* `width` is that of the longest program's name. */
void add_heading(tt_builder *out, int width);
void add_row(tt_builder *out, const hunt *hunt, int width);

/* By finding_kind. */
extern const char *const verdict_names[];

/* Parts of a report. One that does not apply adds nothing. */
typedef void part_writer(tt_builder *out, const hunt *hunt);
part_writer add_summary, add_cause, add_hint;
part_writer add_dialect; /* what an old source needed: "-std=gnu++11" */

/* Builds a part of `out` by itself, for the caller to add and then free. If memory runs out, `out`
 * remembers that. */
tt_builder build_part(tt_builder *out, part_writer *write, const hunt *hunt);

/* stress_json.c */

void add_json_result(tt_builder *out, const hunt *hunt);

/* stress_progress.c has the callbacks of a hunt and of its launcher. */

void show_hunt_stage(const hunt *hunt, hunt_stage stage);
void show_hunt_time(void);

/* stress_replay.c */

void add_failing_input(tt_builder *out, const hunt *hunt);
void add_expected(tt_builder *out, const hunt *hunt);

/* A shell command that builds the program and gives it the failing input. `out` starts empty. */
void add_reproduce_command(tt_builder *out, const hunt *hunt);

/* A `show` command that draws the wrong answer. Adds nothing unless one case is to blame. `out`
 * starts empty. */
void add_show_command(tt_builder *out, const hunt *hunt);

/* The --judge and --notation under which the program passes, if its hint names them. */
void add_hinted_options(tt_builder *out, const hunt *hunt);

#endif
