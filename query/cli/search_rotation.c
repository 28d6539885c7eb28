/* turntable-query search rotation */
#include <stdio.h>

#include "query/cli/cli.h"
#include "query/search/rotation.h"

static const char *const bound_names[BOUNDS] = {[BOUND_TEXTBOOK] = "textbook", [BOUND_PDB] = "pdb"};

enum { COLUMN_WIDTH = 16 };

typedef struct {
    bound_kind first, last; /* the bounds to run */
    search_outcome outcomes[BOUNDS];
} comparison;

static bool trace_node(void *context, const search_node *node, tt_error *error) {
    job *job = context;
    tt_builder *text = &job->text;
    if (node->depth == 0)
        tt_add_format(text, "%s %d\n", job->depth_label.text, node->limit);
    tt_add_format(text, "%*s%s", 2 * node->depth + 2, "", node->depth == 0 ? "start" : "");
    tt_add_moves(text, job->rules->plain, node->moves, (size_t)node->depth);
    tt_add_format(text, "  depth %d  bound %d%s\n", node->depth, node->bound,
                  node->depth + node->bound > node->limit ? "  cut"
                  : node->bound == 0                      ? "  solved"
                                                          : "");
    return print_text(job, error);
}

static void add_json(job *job, bound_kind bound, const search_outcome *outcome) {
    tt_builder *text = &job->text;
    json_open(text, NULL, '{');
    json_state(text, job->rules, &job->reader.state);
    json_string(text, "bound", tt_span_of(bound_names[bound]));
    json_number(text, "nodes", outcome->total);
    json_open(text, "iterations", '[');
    for (int i = 0; i < outcome->iteration_count; i++) {
        json_open(text, NULL, '{');
        json_number(text, "limit", (uint64_t)outcome->first_limit + (uint64_t)i);
        json_number(text, "nodes", outcome->nodes[i]);
        tt_add_char(text, '}');
    }
    tt_add_char(text, ']');
    json_solution(text, job->table, &outcome->solution);
    tt_add(text, "}\n");
}

static void add_iterations(tt_builder *text, const comparison *comparison) {
    const search_outcome *outcomes = comparison->outcomes;
    /* The textbook bound comes first and is never above the other, so it has the lowest limit. */
    for (int limit = outcomes[comparison->first].first_limit;
         limit <= outcomes[comparison->last].solution.length; limit++) {
        tt_add_format(text, "%6d", limit);
        for (bound_kind bound = comparison->first; bound <= comparison->last; bound++) {
            int i = limit - outcomes[bound].first_limit;
            tt_add_format(text, "%*s", COLUMN_WIDTH,
                          i >= 0 && i < outcomes[bound].iteration_count
                              ? tt_grouped(outcomes[bound].nodes[i]).text
                              : "-");
        }
        tt_add_char(text, '\n');
    }
}

static void add_table(tt_builder *text, const tt_table *table, const tt_state *board,
                      const comparison *comparison) {
    const search_outcome *outcomes = comparison->outcomes;
    tt_add_format(text, "Nodes searched for %s\n limit",
                  tt_state_text(table->rules, NULL, board).text);
    for (bound_kind bound = comparison->first; bound <= comparison->last; bound++)
        tt_add_format(text, "%*s", COLUMN_WIDTH, bound_names[bound]);
    tt_add_char(text, '\n');
    add_iterations(text, comparison);
    tt_add(text, " total");
    for (bound_kind bound = comparison->first; bound <= comparison->last; bound++)
        tt_add_format(text, "%*s", COLUMN_WIDTH, tt_grouped(outcomes[bound].total).text);
    tt_add_char(text, '\n');
    if (comparison->first < comparison->last)
        tt_add_format(text, "The ratio is %.1f to 1.\n",
                      (double)outcomes[BOUND_TEXTBOOK].total / (double)outcomes[BOUND_PDB].total);
    for (bound_kind bound = comparison->first; bound <= comparison->last; bound++) {
        const tt_solution *found = &outcomes[bound].solution;
        tt_add_format(text, "%s found: %s", bound_names[bound],
                      found->length ? "" : tt_wording_of(table)->no_moves);
        tt_add_moves(text, table->rules->plain, found->moves, (size_t)found->length);
        tt_add_format(text, " (%s, symbol %d)\n", tt_counted((uint64_t)found->length, "move").text,
                      found->goal + 1);
    }
}

static bool compare_bounds(job *job, void *context, tt_error *error) {
    comparison *comparison = context;
    const tt_state *board = &job->reader.state;
    bool is_json = job->call->options[OPTION_JSON] != NULL;
    if (!is_json && comparison->outcomes[comparison->first].iteration_count > 0)
        putchar('\n');
    node_tracer *tracer = job->call->options[OPTION_TRACE] ? trace_node : NULL;
    for (bound_kind bound = comparison->first; bound <= comparison->last; bound++) {
        job->depth_label = tt_phrase_of("%s, limit", bound_names[bound]);
        bool ok =
            search_board(job->table, board, bound, tracer, &comparison->outcomes[bound], error);
        show_progress("");
        if (!ok)
            return false;
        if (is_json)
            add_json(job, bound, &comparison->outcomes[bound]);
    }
    if (!is_json)
        add_table(&job->text, job->table, board, comparison);
    return print_text(job, error);
}

static bool search(job *job, tt_error *error) {
    comparison comparison = {BOUND_TEXTBOOK, BOUND_PDB};
    const char *name = job->call->options[OPTION_BOUND];
    if (name) {
        comparison.first = strcmp(name, bound_names[BOUND_PDB]) == 0 ? BOUND_PDB : BOUND_TEXTBOOK;
        comparison.last = comparison.first;
        if (strcmp(name, bound_names[comparison.first]) != 0)
            return tt_fail(error, TT_FAULT_USAGE, "unknown bound %s, expected textbook or pdb",
                           tt_quote(tt_span_of(name)).text);
    }
    if (job->call->options[OPTION_TRACE])
        job->table->budget.show_progress = NULL; /* the trace itself shows the progress */
    return read_operands(job, compare_bounds, &comparison, error);
}

/* Another puzzle is refused before its table is looked for. */
static bool run(tool_call *call, tt_error *error) {
    if (call->options[OPTION_TRACE] && call->options[OPTION_JSON])
        return tt_fail(error, TT_FAULT_USAGE, "give either --trace or --json");
    tt_catalog catalog = catalog_of(call);
    tt_choice choice;
    bool ok = choose_puzzle(call, &catalog, call->operands[0], &choice, error) &&
              (treatment_of(choice.table)->can_search ||
               tt_fail(error, TT_FAULT_USAGE,
                       "search is for rotation only: %s%s has no textbook bound to compare",
                       choice.named->name, call->options[OPTION_GOAL] ? " with that goal" : ""));
    tt_catalog_close(&catalog);
    return ok && run_job(call, call->operands[0], search, error);
}

const tool_command search_command = {
    .name = "search",
    .operands = "rotation [BOARD | FILE...]",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "run IDA* with and without the pattern database",
    .details = "Runs one IDA* with each bound, and prints the nodes of every iteration.\n"
               "textbook is the cells missing from the centre; pdb is the stored distance.\n"
               "A node is each board whose bound is computed, the root included in every\n"
               "iteration. Moves go A to H, and only the bound prunes.",
    .example = "turntable-query search rotation 111111112222222233333333",
    .options =
        {
            {OPTION_BOUND, "NAME", "run only textbook or pdb"},
            {OPTION_JSON, NULL, "print a JSON object per board and bound"},
            {OPTION_TRACE, NULL, "print each node as it is visited"},
            PUZZLE_HELP,
        },
    .run = run,
};
