#include "query/cli/cli.h"

#include <string.h>

#include "db/tables/catalog.h"

static void give_note(void *call, const char *note) {
    print_note(call, note);
}

tt_catalog catalog_of(tool_call *call) {
    return (tt_catalog){.named = call->database,
                        .generator = sibling_tool(call, "turntable-gen"),
                        .takes_paths = true};
}

void print_rules_notes(const tool_call *call, const char *puzzle, const tt_rules *rules) {
    for (int i = 0; i < rules->note_count && tt_is_rules_path(puzzle); i++)
        print_note(call, rules->notes[i]);
}

/* A puzzle's name means the rules stored in its table. Someone who has edited NAME.puzzle since may
 * expect the new rules, so they get a note. */
static void note_edited_rules(const job *job) {
    char path[TT_PATH_SIZE];
    if (strcmp(job->puzzle, job->rules->name) != 0 || !tt_set_path(path, "%s.puzzle", job->puzzle))
        return;
    tt_builder text = tt_builder_on_heap();
    tt_error unreadable; /* then there is nothing to compare, and no note */
    if (tt_read_rules_file(path, &text, &unreadable) &&
        !tt_span_is(tt_built(&text), job->rules->source)) {
        tt_builder_rewind(&text, 0);
        tt_add_format(&text, "%s in this folder differs from the rules in use; to use it, name it",
                      path);
        print_note(job->call, text.text);
    }
    tt_builder_free(&text);
}

/* A judge reads the verdict of `check` at the start of stderr, so notes must come after it. */
static bool must_hold_notes(const job *job) {
    return job->call->command->report_failure != NULL;
}

static void give_held_notes(const job *job, bool has_succeeded, tt_error *error) {
    if (has_succeeded)
        print_rules_notes(job->call, job->puzzle, job->rules);
    else if (tt_is_rules_path(job->puzzle))
        tt_add_notes_to_error(job->rules, error);
}

static bool start_job(job *job, tt_catalog *catalog, tt_error *error) {
    const tool_call *call = job->call;
    job->table = tt_find_puzzle(catalog, job->puzzle, error);
    if (!job->table)
        return false;
    job->rules = job->table->rules;
    job->table->budget = (tt_budget){.show_progress = show_search_progress, .context = job};
    if (!must_hold_notes(job))
        print_rules_notes(call, job->puzzle, job->rules);
    note_edited_rules(job);
    const char *judge = call->options[OPTION_JUDGE];
    if (call->options[OPTION_USACO] && judge)
        return tt_fail(error, TT_FAULT_USAGE, "give either --usaco or --judge");
    if (!tt_find_judge(job->rules, call->options[OPTION_USACO] ? "usaco" : judge, &job->judge,
                       error))
        return false;
    job->lexicon = tt_lexicon_of(job->rules, job->judge);
    return tt_find_notation(job->rules, call->options[OPTION_NOTATION], &job->notation, error) &&
           check_options_are_known(call, &job->lexicon, error) &&
           open_or_build_table(job, catalog, error);
}

bool run_job(tool_call *call, const char *puzzle, bool (*work)(job *job, tt_error *error),
             tt_error *error) {
    tt_catalog catalog = catalog_of(call);
    job job = {call, puzzle, .notes = {.give = give_note, .context = call},
               .depth_label = {"depth"}};
    bool ok = start_job(&job, &catalog, error) && work(&job, error);
    show_progress("");
    if (job.rules && must_hold_notes(&job))
        give_held_notes(&job, ok, error);
    tt_catalog_close(&catalog);
    return ok;
}
