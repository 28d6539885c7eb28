/* turntable-query stats */
#include <stdio.h>

#include "db/tables/catalog.h"
#include "query/cli/cli.h"
#include "query/cli/json.h"

enum { LONGEST_BAR = 50 };

typedef struct {
    const uint64_t *bars;
    int longest;
    uint64_t total, tallest;
    double mean;
} chart;

static chart chart_of(const tt_histogram *histogram) {
    chart chart = {histogram->totals, tt_histogram_longest(histogram),
                   tt_histogram_total(histogram)};
    uint64_t moves = 0;
    for (int length = 0; length <= chart.longest; length++) {
        chart.tallest = chart.bars[length] > chart.tallest ? chart.bars[length] : chart.tallest;
        moves += chart.bars[length] * (uint64_t)length;
    }
    chart.mean = chart.total ? (double)moves / (double)chart.total : 0;
    return chart;
}

static void print_chart(const job *job, const char *noun, const chart *chart) {
    printf("%s: %s, mean length %.2f", job->rules->name, tt_counted(chart->total, noun).text,
           chart->mean);
    if (job->rules->limit != TT_NO_LIMIT)
        printf(", up to the limit of %s", tt_counted((uint64_t)job->rules->limit, "move").text);
    putchar('\n');
    int width = (int)strlen(tt_grouped(chart->tallest).text);
    for (int length = 0; length <= chart->longest; length++) {
        uint64_t bar = chart->bars[length];
        printf("%4d  %*s  ", length, width, tt_grouped(bar).text);
        if (bar * LONGEST_BAR < chart->tallest)
            putchar('.');
        for (uint64_t drawn = chart->tallest; drawn <= bar * LONGEST_BAR; drawn += chart->tallest)
            putchar('#');
        putchar('\n');
    }
}

static void add_json_chart(tt_builder *text, const char *key, const chart *chart) {
    if (chart->total == 0)
        return;
    json_open(text, key, '{');
    json_number(text, "total", chart->total);
    json_decimal(text, "mean", chart->mean);
    json_open(text, "histogram", '[');
    for (int length = 0; length <= chart->longest; length++)
        json_number(text, NULL, chart->bars[length]);
    tt_add(text, "]}");
}

typedef struct {
    chart states, patterns;
    tt_state hardest;
    tt_solution solution;
} figures;

static bool print_json(const job *job, const figures *figures, tt_builder *text, tt_error *error) {
    json_open(text, NULL, '{');
    json_string(text, "puzzle", tt_span_of(job->rules->name));
    add_json_chart(text, "states", &figures->states);
    add_json_chart(text, "patterns", &figures->patterns);
    if (job->rules->limit != TT_NO_LIMIT)
        json_number(text, "limit", (uint64_t)job->rules->limit);
    json_open(text, "hardest", '{');
    json_state(text, job->rules, &figures->hardest);
    json_solution(text, job->table, &figures->solution);
    tt_add(text, "}}\n");
    return print_text(text, error);
}

static bool print_charts(const job *job, const figures *figures, tt_builder *text,
                         tt_error *error) {
    bool counts_states = figures->states.total > 0;
    print_chart(job, counts_states ? job->rules->state_noun : "pattern",
                counts_states ? &figures->states : &figures->patterns);
    tt_add(text, counts_states ? "hardest: " : "hardest found: ");
    tt_add_state(text, job->rules, form_of(job).notation, &figures->hardest);
    tt_add(text, figures->solution.length > 0 ? ", solved by " : ", which is solved");
    tt_add_moves(text, job->rules->plain, figures->solution.moves,
                 (size_t)figures->solution.length);
    tt_add_char(text, '\n');
    if (!print_text(text, error))
        return false;
    if (counts_states && figures->patterns.total > 0) {
        putchar('\n');
        print_chart(job, "pattern", &figures->patterns);
    }
    return true;
}

static bool print_stats(const job *job, tt_sampler *sampler, tt_error *error) {
    tt_histogram states;
    tt_histogram patterns;
    if (!tt_table_count(job->table, &states, &patterns, error))
        return false;
    figures figures = {chart_of(&states), chart_of(&patterns)};
    if (sampler->solvable == 0)
        tt_find_longest(sampler);
    figures.hardest = sampler->solvable > 0 ? tt_hardest(sampler, 0) : tt_draw_hardest(sampler);
    if (!tt_sampler_check(sampler, error) ||
        !tt_table_solve(job->table, &figures.hardest, &figures.solution, error))
        return false;
    if (figures.solution.outcome != TT_SOLVED)
        return tt_table_damaged(job->table, error, "its histogram does not fit its entries");
    tt_builder text = tt_builder_on_heap();
    bool ok = job->call->options[OPTION_JSON] ? print_json(job, &figures, &text, error)
                                              : print_charts(job, &figures, &text, error);
    tt_builder_free(&text);
    return ok;
}

static bool stats(job *job, tt_error *error) {
    tt_sampler sampler;
    bool ok = start_sampler(job, 0, &sampler, error) && print_stats(job, &sampler, error);
    tt_sampler_free(&sampler);
    return ok;
}

static bool run(tool_call *call, tt_error *error) {
    if (call->operand_count > 0)
        return run_job(call, call->operands[0], stats, error);
    if (call->options[OPTION_NOTATION] || call->options[OPTION_JUDGE])
        return tt_fail(error, TT_FAULT_USAGE, "--notation and --judge go with: stats PUZZLE");
    for (size_t i = 0; tt_kinds[i]->puzzle; i++) {
        if (i > 0 && !call->options[OPTION_JSON])
            putchar('\n');
        if (!run_job(call, tt_kinds[i]->puzzle, stats, error))
            return false;
    }
    return true;
}

const tool_command stats_command = {
    .name = "stats",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "draw the histograms of solution lengths",
    .details = "Shows how many states need each number of moves, the mean, and a hardest\n"
               "state. Without PUZZLE, it shows clocks and rotation.",
    .example = "turntable-query stats rotation",
    .options =
        {
            {OPTION_JSON, NULL, "print a JSON object per puzzle"},
            JUDGE_HELP,
            NOTATION_HELP,
        },
    .run = run,
};
