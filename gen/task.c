#include "gen/task.h"

#include <assert.h>
#include <stdio.h>

#include "common/interrupt.h"
#include "db/tables/kinds.h"

/* The generator's one list of the kinds of table. A recipe makes a whole file. */
static const recipe *const recipes[] = {&tuned_recipe, &general_recipe};

static const recipe *recipe_for(const tt_format *format) {
    size_t i = 0;
    while (i + 1 < TT_COUNT(recipes) && recipes[i]->format != format->number)
        i++;
    assert(recipes[i]->format == format->number);
    return recipes[i];
}

static void print_rules_notes(const task *task) {
    if (!tt_is_rules_path(task->puzzle) || task->call->options[OPTION_QUIET])
        return;
    for (int i = 0; i < task->table->rules->note_count; i++)
        print_note(task->call, task->table->rules->notes[i]);
}

bool run_task(tool_call *call, bool (*work)(task *task, const recipe *recipe, tt_error *error),
              tt_error *error) {
    task task = {
        .call = call,
        .puzzle = call->operand_count > 0 ? call->operands[0] : tt_kinds[0]->puzzle,
        .catalog = {.named = call->database, .generator = call->path, .takes_paths = true},
    };
    task.table = tt_find_puzzle(&task.catalog, task.puzzle, error);
    if (task.table)
        print_rules_notes(&task);
    bool ok = task.table && tt_locate_table(&task.catalog, task.table, &task.location, error) &&
              work(&task, recipe_for(task.table->kind->format), error);
    tt_catalog_close(&task.catalog);
    return ok;
}

bool announce(const task *task, tt_error *error, const char *format, ...) {
    if (!not_interrupted(error))
        return false;
    if (task->call->options[OPTION_QUIET])
        return true;
    char buffer[TT_MESSAGE_SIZE];
    tt_builder line = tt_builder_in(buffer, sizeof buffer);
    va_list arguments;
    va_start(arguments, format);
    tt_add_format_list(&line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", line.text);
    return true;
}
