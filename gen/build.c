/* turntable-gen [PUZZLE]: build the table, unless a good one is there. */
#include <stdio.h>

#include "gen/generator.h"

/* The commands of both tools and of ./run. A puzzle with such a name could not be asked for. */
static const char *const command_names[] = {"bench",   "check",  "help",   "info", "packages",
                                            "puzzles", "sample", "search", "show", "stats",
                                            "stress",  "test",   "verify"};

static bool check_name(const task *task, tt_error *error) {
    const tt_rules *rules = task->table->rules;
    for (size_t i = 0; i < TT_COUNT(command_names); i++)
        if (strcmp(rules->name, command_names[i]) == 0)
            return tt_fail(error, TT_FAULT_INPUT,
                           "%s: line %d, column %d: found \"%s\", expected a name that is not a "
                           "command's",
                           task->puzzle, rules->name_line, rules->name_column, rules->name);
    return true;
}

/* Only one generator at a time may build a file. This waits until any other has finished. */
static bool take_turn(const task *task, tt_draft *draft, tt_error *error) {
    if (!tt_draft_claim(draft, false, error))
        return false;
    return draft->descriptor >= 0 ||
           (announce(task, error, "Waiting for another turntable-gen...") &&
            tt_draft_claim(draft, true, error));
}

/* Looks at the file that is in the table's place, which must hold this puzzle. If the rules have
 * changed, it may be of another kind. */
static bool check_target(const task *task, const tt_draft *draft, bool *is_stale, tt_error *error) {
    tt_store *store = tt_store_open(&task->location, error);
    const tt_table_kind *kind = NULL;
    bool ok = store && tt_probe(store, task->table->rules->name, NULL, &kind, error) == TT_FOUND &&
              recipe_for(kind)->check_file(task, store, draft, is_stale, error);
    tt_store_close(store);
    return ok;
}

/* The target is checked after waiting for our turn, since another generator may just have built it.
 * Failing to get a turn matters only if we must build, so a good table in a read-only folder is
 * kept without an error. */
static bool keep_or_build(const task *task, tt_draft *draft, bool *is_kept, tt_error *error) {
    bool force = task->call->options[OPTION_FORCE] != NULL;
    tt_error turn_error;
    bool has_turn = take_turn(task, draft, &turn_error);
    bool is_stale = false;
    bool has_target = !force && tt_draft_target_has_content(draft);
    if (has_target && !check_target(task, NULL, &is_stale, error))
        return false;
    *is_kept = has_target && !is_stale;
    if (*is_kept)
        return true;
    if (!has_turn) {
        *error = turn_error;
        return false;
    }
    /* A stale file is checked again, since the user may have added to it during the search. */
    return recipe_for(task->table->kind)->fill(task, draft, error) &&
           (!has_target || check_target(task, draft, &is_stale, error)) && not_interrupted(error) &&
           tt_draft_publish(draft, force || has_target, error);
}

static void print_outcome(const task *task, bool is_kept) {
    tool_call *call = task->call;
    tt_builder command = tt_builder_on_stack(TT_MESSAGE_SIZE);
    tt_add_shell_word(&command, sibling_tool(call, "turntable-query"));
    if (call->database) {
        tt_add_shell_word(&command, "--db");
        tt_add_shell_word(&command, task->location.path);
    }
    const tt_rules *rules = task->table->rules;
    const tt_judge *first = rules->judges;
    bool needs_other_table = first->goal && !tt_is_only_goal(rules, first->goal);
    tt_phrase stats =
        tt_phrase_of("stats %s%s", rules->name, needs_other_table ? " --judge plain" : "");
    printf(is_kept ? "%s is already there and passes its checksums\n" : "Built %s\n",
           task->location.path);
    const char *example = recipe_for(task->table->kind)->example;
    printf("Try: %s %s\n", command.text, example ? example : stats.text);
    if (needs_other_table)
        printf("Its first judge has another goal. To build that table, add: --judge %s\n",
               first->name);
}

static bool build(task *task, tt_error *error) {
    write_guard guard = {&task->puzzle, tt_is_rules_path(task->puzzle), .may_be_database = true};
    tt_draft draft;
    if (!check_name(task, error) || !check_may_write(task->location.path, &guard, error) ||
        !tt_draft_name(&draft, &task->location, error))
        return false;
    bool is_kept = false;
    defer_interrupts();
    bool ok = keep_or_build(task, &draft, &is_kept, error);
    tt_draft_release(&draft);
    resume_interrupts();
    if (ok && !task->call->options[OPTION_QUIET])
        print_outcome(task, is_kept);
    return ok;
}

static bool run(tool_call *call, tt_error *error) {
    return run_task(call, build, error);
}

const tool_command build_command = {
    .name = "",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .example = "turntable-gen eight",
    .options =
        {
            {OPTION_FORCE, NULL, "replace whatever file is there"},
            {OPTION_MAX_STATES, "N", "the most states to list (20000000)"},
            {OPTION_ROWS, NULL, "write the table `solutions` at any size"},
            GOAL_HELP,
            {OPTION_QUIET, NULL, "print only errors"},
        },
    .run = run,
};
