/* turntable-gen [PUZZLE]: build the table, unless a good one is there. */
#include <assert.h>
#include <stdio.h>

#include "common/tool.h"
#include "db/tables/catalog.h"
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

/* Opens the file that is in the table's place. Returns NULL unless it holds this puzzle. */
static tt_store *open_target(const task *task, tt_error *error) {
    tt_store *store = tt_store_open(&task->location, error);
    const tt_table_kind *kind = NULL;
    if (store && tt_probe(store, task->table->rules->name, NULL, &kind, error) == TT_FOUND)
        return store;
    tt_store_close(store);
    return NULL;
}

static bool check_target(const task *task, const recipe *recipe, bool *is_stale, tt_error *error) {
    tt_store *store = open_target(task, error);
    bool ok = store && recipe->check_file(task, store, is_stale, error);
    tt_store_close(store);
    return ok;
}

/* The target is opened again, since the user may have added to it during the search. */
static bool carry_over(const task *task, const recipe *recipe, const tt_draft *draft,
                       tt_error *error) {
    assert(recipe->carry_over);
    tt_store *store = open_target(task, error);
    bool ok = store && recipe->carry_over(task, store, draft, error);
    tt_store_close(store);
    return ok;
}

/* The target is checked after waiting for our turn, since another generator may just have built it.
 * Failing to get a turn matters only if we must build, so a good table in a read-only folder is
 * kept without an error. */
static bool keep_or_build(const task *task, const recipe *recipe, tt_draft *draft, bool *is_kept,
                          tt_error *error) {
    bool force = task->call->options[OPTION_FORCE] != NULL;
    tt_error turn_error;
    bool has_turn = take_turn(task, draft, &turn_error);
    bool is_stale = false;
    if (!force && tt_draft_target_has_content(draft)) {
        if (!check_target(task, recipe, &is_stale, error))
            return false;
        *is_kept = !is_stale;
    }
    if (*is_kept)
        return true;
    if (!has_turn) {
        *error = turn_error;
        return false;
    }
    return recipe->fill(task, draft, error) &&
           (!is_stale || carry_over(task, recipe, draft, error)) && not_interrupted(error) &&
           tt_draft_publish(draft, force || is_stale, error);
}

static void print_outcome(const task *task, const recipe *recipe, bool is_kept) {
    tool_call *call = task->call;
    if (call->options[OPTION_QUIET])
        return;
    tt_builder command = tt_builder_on_stack(TT_MESSAGE_SIZE);
    tt_add_shell_word(&command, sibling_tool(call, "turntable-query"));
    if (call->database) {
        tt_add_shell_word(&command, "--db");
        tt_add_shell_word(&command, task->location.path);
    }
    recipe->add_example(&command, task);
    printf(is_kept ? "%s is already there and passes its checksums\n" : "Built %s\n",
           task->location.path);
    printf("Try: %s\n", command.text);
}

static bool build(task *task, const recipe *recipe, tt_error *error) {
    write_guard guard = {&task->puzzle, tt_is_rules_path(task->puzzle), .may_be_database = true};
    tt_draft draft;
    if (!check_name(task, error) || !check_may_write(task->location.path, &guard, error) ||
        !tt_draft_name(&draft, &task->location, error))
        return false;
    bool is_kept = false;
    defer_interrupts();
    bool ok = keep_or_build(task, recipe, &draft, &is_kept, error);
    tt_draft_release(&draft);
    resume_interrupts();
    if (ok)
        print_outcome(task, recipe, is_kept);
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
            {OPTION_MAX_STATES, "N", "give up past this many states (20000000)"},
            {OPTION_ROWS, NULL, "write the table `solutions` at any size"},
            {OPTION_QUIET, NULL, "print only errors"},
        },
    .run = run,
};
