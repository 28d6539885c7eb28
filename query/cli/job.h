/* What the commands of turntable-query share: one command's work on one puzzle. */
#ifndef TT_CLI_JOB_H
#define TT_CLI_JOB_H

#include "db/rules/format.h"
#include "db/tables/catalog.h"
#include "query/cli/commands.h"
#include "query/input/reading.h"

#define JUDGE_HELP                                                                                 \
    { OPTION_JUDGE, "NAME", "whose input and output; `puzzles` lists the judges" }
#define NOTATION_HELP                                                                              \
    { OPTION_NOTATION, "NAME", "how values are spelled, such as hours for clocks" }

typedef struct {
    tool_call *call;
    const char *puzzle; /* as it was named */
    tt_table *table;
    const tt_rules *rules;
    const tt_judge *judge;
    const tt_notation *notation; /* from --notation, or NULL */
    tt_lexicon lexicon;
    tt_notes notes;
    tt_phrase depth_label; /* starts a search's line of progress; a command may change it */
} job;

/* A catalog that follows the call's --db. Pass it to tt_catalog_close(). */
tt_catalog catalog_of(tool_call *call);

/* Prints the parser's notes, if `puzzle` is the path of a rules file. */
void print_rules_notes(const tool_call *call, const char *puzzle, const tt_rules *rules);

/* Finds the puzzle, opens its table, and does the work. */
bool run_job(tool_call *call, const char *puzzle, bool (*work)(job *job, tt_error *error),
             tt_error *error);

/* How to write states, given the judge and --notation. */
static inline tt_form form_of(const job *job) {
    return tt_form_of(job->rules, job->judge, job->notation);
}

/* generator.c */

/* Opens the job's table. Under ./run, it first builds one that is missing or stale. */
bool open_or_build_table(const job *job, tt_catalog *catalog, tt_error *error);

/* output.c */

/* Clears any line of progress, writes the text to stdout, and empties the builder. */
bool print_text(tt_builder *text, tt_error *error);

/* If stderr is a terminal, shows the text there in place of the last one. "" clears the line. */
void show_progress(const char *text);

/* The callback in every job's budget. It shows a line such as "depth 12: 1,000,000 nodes". */
bool show_search_progress(void *context, int depth, uint64_t nodes, tt_error *error);

#endif
