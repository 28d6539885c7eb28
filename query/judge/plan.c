#include "query/judge/plan.h"

/* Short ties are rare, and the very shortest do not exist. */
enum { TIES_PER_LENGTH = 6, LONGEST_TIE = 8, TRIES_PER_LENGTH = 100000 };

static const tt_rules *rules_of(const plan *plan) {
    return plan->sampler->judge->solver->rules;
}

static size_t batch_size(const plan *plan) {
    return rules_of(plan)->ends_with_zero ? BATCH_LIMIT : 1;
}

/* Adds to the last batch, unless it is full or `first` asks for a new one. */
static void add(plan *plan, theme theme, bool first, tt_state state) {
    if (first || plan->edges[plan->edge_count - 1].count == batch_size(plan))
        plan->edges[plan->edge_count++] = (batch){.theme = theme};
    batch *last = &plan->edges[plan->edge_count - 1];
    last->states[last->count++] = state;
}

static tt_state draw(plan *plan, int length) {
    return plan->sampler->judge->draw_of_length(plan->sampler, length);
}

/* A state that the given moves solve for the given symbol. */
static tt_state draw_solved_by(plan *plan, const char *moves, int symbol) {
    for (;;) {
        tt_state state = draw(plan, (int)strlen(moves));
        tt_solution solution = sampler_solve(plan->sampler, &state);
        if (strcmp(solution.moves, moves) == 0 && solution.symbol == symbol)
            return state;
    }
}

/* Without symbols there is one solved state, and no judge says what to print for it. */
static void add_solved(plan *plan) {
    for (int symbol = 1; symbol <= rules_of(plan)->symbol_count; symbol++)
        add(plan, THEME_SOLVED, symbol == 1, draw_solved_by(plan, "", symbol));
}

static void add_every_move(plan *plan) {
    const tt_rules *rules = rules_of(plan);
    int first_symbol = rules->symbol_count ? 1 : 0;
    for (int move = 0; move < rules->move_count; move++)
        for (int symbol = first_symbol; symbol <= rules->symbol_count; symbol++)
            add(plan, THEME_MOVES, move == 0 && symbol == first_symbol,
                draw_solved_by(plan, (char[]){tt_move_name(rules, move), '\0'}, symbol));
}

static void add_length(plan *plan, int length) {
    uint64_t wanted = (uint64_t)plan->sampler->judge->cases_of_length(length);
    for (uint64_t i = 0; i < wanted && i < sampler_total(plan->sampler, length); i++)
        add(plan, THEME_LENGTHS, i == 0, draw(plan, length));
}

static void add_ties(plan *plan) {
    bool first = true;
    for (int length = 2; length <= plan->max_length && length <= LONGEST_TIE; length++) {
        int found = 0;
        for (int tries = 0; found < TIES_PER_LENGTH && tries < TRIES_PER_LENGTH; tries++) {
            tt_state board = draw(plan, length);
            if (sampler_symbols_at(plan->sampler, &board, length) < 2)
                continue;
            add(plan, THEME_TIES, first, board);
            first = false;
            found++;
        }
    }
}

void make_plan(plan *plan, sampler *sampler, int max_length) {
    plan->sampler = sampler;
    plan->max_length = max_length;
    plan->edge_count = 0;
    add_solved(plan);
    add_every_move(plan);
    for (int length = 2; length <= max_length; length++)
        add_length(plan, length);
    if (rules_of(plan)->symbol_count)
        add_ties(plan);
}

/* Uniform over the unsolved states up to the plan's length, however few of them are that short. */
static tt_state draw_random(plan *plan) {
    sampler *sampler = plan->sampler;
    uint64_t total = 0;
    for (int length = 1; length <= plan->max_length; length++)
        total += sampler_total(sampler, length);
    uint64_t place = roll(&sampler->dice, total);
    int length = 1;
    for (; place >= sampler_total(sampler, length); length++)
        place -= sampler_total(sampler, length);
    return draw(plan, length);
}

batch plan_batch(plan *plan, uint64_t number) {
    if (number < plan->edge_count)
        return plan->edges[number];
    batch random = {.theme = THEME_RANDOM};
    while (random.count < batch_size(plan))
        random.states[random.count++] = draw_random(plan);
    return random;
}

batch_text batch_input(const batch *batch, const tt_rules *rules, const tt_notation *notation) {
    batch_text input;
    char *end = input.text;
    for (size_t i = 0; i < batch->count; i++)
        end = tt_format_rows(end, rules, notation, &batch->states[i], rules->row_length);
    stpcpy(end, rules->ends_with_zero ? "0\n" : "");
    return input;
}

batch_text batch_answers(const batch *batch, const sampler *sampler) {
    batch_text answers = {""};
    char *end = answers.text;
    for (size_t i = 0; i < batch->count; i++) {
        tt_solution solution = sampler_solve(sampler, &batch->states[i]);
        end = tt_format_answer(end, sampler->judge->solver->rules, &solution);
    }
    return answers;
}
