/* turntable-query stats */
#include <inttypes.h>

#include "db/rules/format.h"
#include "query/cli/planning.h"

enum { LONGEST_BAR = 50 };

typedef struct {
    uint64_t bars[TT_LENGTH_LIMIT];
    int longest;
    uint64_t total, tallest;
    double mean;
} chart;

static chart read_chart(const tt_store *store, tt_histogram histogram) {
    chart chart = {.total = 0};
    uint64_t moves = 0;
    for (int length = 0; length < TT_LENGTH_LIMIT; length++) {
        uint64_t bar = tt_index_total(&store->index, histogram, length);
        chart.bars[length] = bar;
        chart.longest = bar ? length : chart.longest;
        chart.tallest = bar > chart.tallest ? bar : chart.tallest;
        chart.total += bar;
        moves += bar * (uint64_t)length;
    }
    chart.mean = (double)moves / (double)chart.total;
    return chart;
}

static void print_chart(const job *job, const char *noun, const chart *chart) {
    printf("%s: %s, mean length %.2f\n", job->rules->name, tt_counted(chart->total, noun).text,
           chart->mean);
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

static void print_json_chart(const char *kind, const chart *chart) {
    printf(",\"%s\":{\"total\":%" PRIu64 ",\"mean\":%.6f,\"histogram\":[", kind, chart->total,
           chart->mean);
    for (int length = 0; length <= chart->longest; length++)
        printf("%s%" PRIu64, length ? "," : "", chart->bars[length]);
    printf("]}");
}

static void print_stats(const job *job, sampler *sampler) {
    const tt_rules *rules = job->rules;
    chart states = read_chart(job->store, sampler->judge->histogram);
    chart patterns = read_chart(job->store, TT_PATTERNS_HISTOGRAM);
    tt_state hardest = sampler->judge->hardest(sampler, 0);
    tt_solution solution = sampler_solve(sampler, &hardest);

    if (option_text(job->call, "--json")) {
        printf("{\"puzzle\":\"%s\"", rules->name);
        print_json_chart("states", &states);
        if (rules->symbol_count)
            print_json_chart("patterns", &patterns);
        printf(",\"hardest\":");
        print_json_answer(rules, &hardest, &solution);
        printf("}\n");
        return;
    }
    char state[TT_TEXT_SIZE];
    char moves[TT_TEXT_SIZE];
    tt_format_state(state, rules, writing_notation(job), &hardest);
    tt_format_moves(moves, rules, &solution);
    print_chart(job, rules->state_noun, &states);
    printf("hardest: %s, solved by %s\n", state, moves);
    if (rules->symbol_count) {
        putchar('\n');
        print_chart(job, "pattern", &patterns);
    }
}

static bool stats(job *job, tt_error *error) {
    sampler sampler;
    bool ok = start_sampler(job, 0, &sampler, error);
    if (ok)
        print_stats(job, &sampler);
    sampler_free(&sampler);
    return ok;
}

static bool run(tool_call *call, tt_error *error) {
    if (call->operand_count > 0)
        return run_job(call, call->operands[0], stats, error);
    if (option_text(call, "--notation"))
        return tt_fail(error, TT_FAULT_USAGE, "--notation goes with: stats clocks");
    for (size_t place = 0; place < TT_PUZZLES; place++) {
        if (place > 0 && !option_text(call, "--json"))
            putchar('\n');
        if (!run_job(call, tt_solvers[place]->rules->name, stats, error))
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
               "state.",
    .example = "turntable-query stats rotation",
    .options =
        {
            {"--json", NULL, "print a JSON object per puzzle"},
            NOTATION_OPTION,
        },
    .run = run,
};
