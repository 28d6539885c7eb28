/* Opens a command's puzzle, and cleans up afterwards. */
#include "query/cli/cli.h"

#include <stdio.h>
#include <string.h>

/* A judge reads the verdict of `check` at the start of stderr, so its notes wait until the end. */
static void give_note(void *context, const char *note) {
    job *job = context;
    if (job->call->command->report_failure)
        tt_add_format(&job->held_notes, "%s: note: %s\n", name_in_messages(job->call), note);
    else
        print_remark(job->call, "note", note);
}

tt_catalog catalog_of(tool_call *call) {
    return (tt_catalog){.named = call->database,
                        .generator = sibling_tool(call, "turntable-gen"),
                        .takes_paths = true};
}

/* A puzzle's name means the rules stored in its table. Someone who has edited NAME.puzzle since may
 * expect the new rules, so they get a note. */
static void note_edited_rules(const job *job) {
    tt_phrase path = tt_phrase_of("%s.puzzle", job->rules->name);
    tt_builder text = tt_builder_on_heap();
    tt_error unreadable; /* then there is nothing to compare, and no note */
    if (strcmp(job->puzzle, job->rules->name) == 0 &&
        tt_read_rules_file(path.text, &text, &unreadable) &&
        !tt_span_is(tt_built(&text), job->rules->source)) {
        tt_phrase note = tt_phrase_of(
            "%s in this folder differs from the rules in use; to use it, name it", path.text);
        print_remark(job->call, "note", note.text);
    }
    tt_builder_free(&text);
}

static bool start_job(job *job, tt_error *error) {
    const tool_call *call = job->call;
    job->table = tt_find_puzzle(&job->catalog, job->puzzle, error);
    if (!job->table)
        return false;
    job->rules = job->table->rules;
    job->table->budget = (tt_budget){.show_progress = show_search_progress, .context = job};
    job->notes = (tt_notes){.give = give_note, .context = job};
    for (int i = 0; i < job->rules->note_count; i++)
        give_note(job, job->rules->notes[i]);
    note_edited_rules(job);
    const char *judge = call->options[OPTION_JUDGE];
    if (call->options[OPTION_USACO] && judge)
        return tt_fail(error, TT_FAULT_USAGE, "give either --usaco or --judge");
    if (!tt_find_judge(job->rules, call->options[OPTION_USACO] ? "usaco" : judge, &job->judge,
                       error))
        return false;
    job->lexicon = tt_lexicon_of(job->rules, job->judge);
    return option_number(call, OPTION_MAX_NODES, 1, UINT64_MAX, &job->table->budget.most_nodes,
                         error) &&
           tt_find_notation(job->rules, call->options[OPTION_NOTATION], &job->notation, error) &&
           check_options_are_known(job, error) && open_or_build_table(job, error);
}

bool run_job(tool_call *call, const char *puzzle, bool (*work)(job *job, tt_error *error),
             tt_error *error) {
    job job = {call, puzzle, .depth_label = {"depth"}, .catalog = catalog_of(call)};
    job.text = job.held_notes = tt_builder_on_heap();
    bool ok = start_job(&job, error) && work(&job, error);
    show_progress("");
    if (ok)
        fputs(job.held_notes.text, stderr);
    else if (job.held_notes.size > 0)
        tt_add_notes_to_error(job.rules, error);
    free_plan(&job.plan);
    tt_sampler_free(&job.sampler);
    free(job.cases.items);
    tt_builder_free(&job.held_notes);
    tt_builder_free(&job.text);
    tt_catalog_close(&job.catalog);
    return ok;
}
