/* turntable-gen: builds a puzzle's table, or proves one right.
 *
 *     turntable-gen eight && turntable-gen verify eight
 */
#include <assert.h>
#include <stdio.h>

#include "gen/generator.h"

/* The generator's one list of the kinds of table. A recipe makes a whole file. */
static const recipe *const recipes[] = {&tuned_recipe, &general_recipe, &pdb_recipe,
                                        &algebra_recipe};

const recipe *recipe_for(const tt_table_kind *kind) {
    size_t i = 0;
    while (i + 1 < TT_COUNT(recipes) && recipes[i]->format != kind->format->number)
        i++;
    assert(recipes[i]->format == kind->format->number);
    return recipes[i];
}

/* Without --judge, the table is for the puzzle's own goals, even if its first judge has another. */
static bool choose_puzzle(task *task, tt_error *error) {
    const char *const *given = task->call->options;
    tt_puzzle_options options = {given[OPTION_JUDGE] ? given[OPTION_JUDGE] : "plain",
                                 given[OPTION_NOTATION], given[OPTION_VALUES], given[OPTION_GOAL]};
    tt_choice choice;
    if (!tt_choose_puzzle(&task->catalog, task->puzzle, &options, &choice, error))
        return false;
    task->table = choice.table;
    for (int i = 0; !given[OPTION_QUIET] && i < choice.named->note_count; i++)
        print_remark(task->call, "note", choice.named->notes[i]);
    if (!given[OPTION_QUIET] && *choice.note.text)
        print_remark(task->call, "note", choice.note.text);
    return true;
}

bool run_task(tool_call *call, bool (*work)(task *task, tt_error *error), tt_error *error) {
    task task = {
        .call = call,
        .puzzle = call->operand_count > 0 ? call->operands[0] : tt_kinds[0]->puzzle,
        .catalog = {.named = call->database, .generator = call->path, .takes_paths = true},
    };
    bool ok = choose_puzzle(&task, error) &&
              tt_locate_table(&task.catalog, task.table, &task.location, error) &&
              work(&task, error);
    tt_catalog_close(&task.catalog);
    return ok;
}

bool announce(const task *task, tt_error *error, const char *line) {
    if (!not_interrupted(error))
        return false;
    if (!task->call->options[OPTION_QUIET])
        fprintf(stderr, "%s\n", line);
    return true;
}

bool open_as_stored(tt_table *table, tt_error *error) {
    table->rules = tt_stored_rules(table->kind->format, table->store, error);
    return table->rules && table->kind->open(table, error);
}

void close_as_stored(tt_table *table) {
    tt_table_close(table);
    tt_rules_free((tt_rules *)table->rules);
}

bool check_as_stored(const task *task, tt_table *stored,
                     bool (*keep)(tt_table *stale, const tt_draft *draft, tt_error *error),
                     const tt_draft *draft, bool *is_stale, tt_error *error) {
    bool ok = open_as_stored(stored, error);
    *is_stale = ok && strcmp(stored->rules->source, task->table->rules->source) != 0;
    ok = ok && (*is_stale ? keep(stored, draft, error) : tt_store_load_all(stored->store, error));
    close_as_stored(stored);
    return ok;
}

static bool verify(task *task, tt_error *error) {
    if (task->call->operand_count == 0 && task->location.origin == TT_BESIDE_OPTION)
        print_remark(task->call, "warning",
                     "--db names another puzzle's table, which is not verified; for that, name its "
                     "puzzle after verify");
    if (!tt_open_table(&task->catalog, task->table, error))
        return false;
    tt_store *store = task->table->store;
    if (!announce(task, error, "Checking the checksums...") || !tt_store_load_all(store, error) ||
        !recipe_for(task->table->kind)->prove(task, store, error))
        return false;
    if (!task->call->options[OPTION_QUIET])
        printf("%s is verified: every entry is optimal and every row agrees\n",
               store->location.path);
    return true;
}

static bool run_verify(tool_call *call, tt_error *error) {
    return run_task(call, verify, error);
}

static const tool_command verify_command = {
    .name = "verify",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "prove a table right",
    .details = "Proves a table right: its structure and checksums, every entry optimal by the\n"
               "rules, no solvable state missing, and every row equal to the packed index.\n"
               "Without PUZZLE, it proves turntable.db. Exit 3 names what is wrong.",
    .example = "turntable-gen verify eight",
    .options = {GOAL_HELP, {OPTION_QUIET, NULL, "print only errors"}},
    .run = run_verify,
};

static const char *const option_names[MOST_OPTIONS] = {
    [OPTION_FORCE] = "--force",       [OPTION_GOAL] = "--goal",
    [OPTION_JUDGE] = "--judge",       [OPTION_MAX_STATES] = "--max-states",
    [OPTION_NOTATION] = "--notation", [OPTION_QUIET] = "--quiet",
    [OPTION_ROWS] = "--rows",         [OPTION_VALUES] = "--values",
};

int main(int argc, char **argv) {
    static const tool_command *const commands[] = {&verify_command, NULL};
    static const tool generator = {
        .name = "turntable-gen",
        .summary = "Builds a table that turntable-query answers from. PUZZLE is a name or a rules\n"
                   "file; without one, it builds turntable.db, for The Clocks and The Rotation\n"
                   "Game. A good table is kept, and one whose rules file has changed is rebuilt.\n"
                   "No other file is replaced without --force.",
        .option_names = option_names,
        .commands = commands,
        .usual_command = &build_command,
    };
    return tool_main(&generator, NULL, argc, argv);
}
