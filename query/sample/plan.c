#include "query/sample/plan.h"

enum {
    /* Short ties are rare, and the very shortest do not exist. */
    TIES_PER_LENGTH = 6,
    LONGEST_TIE = 8,
    TRIES_PER_TIE_LENGTH = 100000,

    /* Some moves are no state's first answer, or not for every goal. */
    TRIES_PER_ANSWER = 4000,
    MOST_MOVES_AND_GOALS = 256,

    /* Where a run is one case. */
    LONE_CASES_OF_A_LENGTH = 2,
    LONE_UNSOLVABLE_CASES = 8,
    LONE_RANDOM_RUNS = 40,

    USUAL_CASES_OF_A_LENGTH = 30,
    RANDOM_RUNS = 15,
    ONE_UNSOLVABLE_IN = 4,
};

tt_solution sampler_solve(const tt_sampler *sampler, const tt_state *state) {
    tt_solution solution;
    tt_error only_if_forged;
    if (!tt_table_solve(sampler->table, state, &solution, &only_if_forged))
        tt_set_length(sampler->table->rules, &solution, TT_NO_LENGTH);
    return solution;
}

void add_batch_input(tt_builder *out, const tt_form *form, const batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        tt_add_case(out, form, &batch->states[i], i, batch->count);
}

void add_batch_answers(tt_builder *out, const tt_judge *judge, const tt_sampler *sampler,
                       const batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        tt_solution solution = sampler_solve(sampler, &batch->states[i]);
        tt_add_answer(out, judge, &solution);
    }
}

int longest_in_batch(const tt_sampler *sampler, const batch *batch) {
    int longest = TT_NO_LENGTH;
    for (size_t i = 0; i < batch->count; i++) {
        int length = sampler_solve(sampler, &batch->states[i]).length;
        longest = length > longest ? length : longest;
    }
    return longest;
}

bool judge_gives(const tt_judge *judge, int length) {
    return tt_counts_as_none(judge, length) ? judge->gives_unsolvable
                                            : length > 0 || judge->gives_solved;
}

static int as_many_as_usual(int length) {
    (void)length;
    return USUAL_CASES_OF_A_LENGTH;
}

const pacing usual_pacing = {as_many_as_usual, TT_MAX_LENGTH};

typedef struct {
    theme theme;
    size_t first, count;
} edge_run;

static edge_run *edge_runs(const plan *plan) {
    return (edge_run *)(void *)plan->edge_runs.text;
}

static size_t batch_size(const plan *plan) {
    return (size_t)plan->judge->cases_per_run;
}

/* Adds to the last batch, unless that is full, of another theme, or `is_first` asks for a new one.
 */
static void add(plan *plan, theme theme, bool is_first, const tt_state *state) {
    const edge_run *last = plan->edge_count > 0 ? &edge_runs(plan)[plan->edge_count - 1] : NULL;
    if (is_first || !last || last->theme != theme || last->count == batch_size(plan)) {
        edge_run run = {theme, plan->edge_states.size / sizeof *state, 0};
        tt_add_span(&plan->edge_runs, (tt_span){(const char *)&run, (const char *)(&run + 1)});
        if (plan->edge_runs.is_cut)
            return;
        plan->edge_count++;
    }
    append_state(&plan->edge_states, state);
    edge_runs(plan)[plan->edge_count - 1].count++;
}

static bool draw(const plan *plan, int length, tt_state *state) {
    return tt_draw_of_length(plan->sampler, length, state);
}

/* Adds a state whose answer has `length` moves, 0 or 1, with that move and that goal, unless
 * they are -1. */
static void add_solved_by(plan *plan, theme theme, int length, int move, int goal) {
    tt_state state;
    for (int tries = 0; tries < TRIES_PER_ANSWER && draw(plan, length, &state); tries++) {
        tt_solution solution = sampler_solve(plan->sampler, &state);
        if ((move < 0 || solution.moves[0] == move) && (goal < 0 || solution.goal == goal)) {
            add(plan, theme, false, &state);
            plan->has_length[length] = true;
            return;
        }
    }
}

static void add_solved(plan *plan) {
    for (int goal = 0; goal < plan->sampler->table->rules->goal_count; goal++)
        add_solved_by(plan, THEME_SOLVED, 0, -1, goal);
}

static void add_every_move(plan *plan) {
    const tt_rules *rules = plan->sampler->table->rules;
    bool tries_all_pairs = rules->move_count * rules->goal_count <= MOST_MOVES_AND_GOALS;
    for (int move = 0; move < rules->move_count; move++)
        for (int goal = 0; goal < (tries_all_pairs ? rules->goal_count : 1); goal++)
            add_solved_by(plan, THEME_MOVES, 1, move, tries_all_pairs ? goal : -1);
    for (int goal = 0; !tries_all_pairs && goal < rules->goal_count; goal++)
        add_solved_by(plan, THEME_MOVES, 1, -1, goal);
}

static uint64_t cases_of_length(const plan *plan, int length) {
    const tt_sampler *sampler = plan->sampler;
    uint64_t wanted = batch_size(plan) == 1 ? LONE_CASES_OF_A_LENGTH
                                            : (uint64_t)plan->pacing->cases_of_length(length);
    return wanted < tt_total_of_length(sampler, length) ? wanted
                                                        : tt_total_of_length(sampler, length);
}

static void add_length(plan *plan, int length) {
    tt_state state;
    for (uint64_t i = 0; i < cases_of_length(plan, length) && draw(plan, length, &state); i++) {
        add(plan, THEME_LENGTHS, i == 0, &state);
        plan->has_length[length] = true;
    }
}

static void add_ties(plan *plan, int length) {
    tt_state state;
    for (int tries = 0, found = 0;
         found < TIES_PER_LENGTH && tries < TRIES_PER_TIE_LENGTH && draw(plan, length, &state);
         tries++) {
        if (tt_kinds_at(plan->sampler, &state, length) > 1) {
            add(plan, THEME_TIES, false, &state);
            found++;
        }
    }
}

static void add_unsolvable(plan *plan) {
    tt_state state;
    for (int i = 0; i < LONE_UNSOLVABLE_CASES && tt_draw_unsolvable(plan->sampler, &state); i++) {
        add(plan, THEME_UNSOLVABLE, false, &state);
        plan->has_unsolvable = true;
    }
}

bool make_plan(plan *plan, tt_sampler *sampler, const pacing *pacing, const tt_judge *judge,
               int max_length, tt_error *error) {
    *plan = (struct plan){sampler,
                          pacing,
                          judge,
                          max_length,
                          .edge_states = tt_builder_on_heap(),
                          .edge_runs = tt_builder_on_heap(),
                          .latest = tt_builder_on_heap()};
    if (judge_gives(judge, 0))
        add_solved(plan);
    if (max_length > 0 && judge_gives(judge, 1))
        add_every_move(plan);
    for (int length = 2; length <= max_length && judge_gives(judge, length); length++)
        add_length(plan, length);
    for (int length = 2; sampler->table->rules->kind_count > 1 && length <= LONGEST_TIE; length++)
        if (plan->has_length[length])
            add_ties(plan, length);
    if (judge_gives(judge, TT_NO_LENGTH))
        add_unsolvable(plan);
    return tt_builder_check(&plan->edge_states, error) &&
           tt_builder_check(&plan->edge_runs, error) &&
           (plan->edge_count > 0 ||
            tt_fail(error, TT_FAULT_USAGE, "there is no state that judge %s could give",
                    judge->name));
}

void free_plan(plan *plan) {
    tt_builder_free(&plan->edge_states);
    tt_builder_free(&plan->edge_runs);
    tt_builder_free(&plan->latest);
}

uint64_t usual_runs(const plan *plan) {
    return plan->edge_count + (batch_size(plan) == 1 ? LONE_RANDOM_RUNS : RANDOM_RUNS);
}

/* A state past the judge's limit is as good as unsolvable, and they would crowd out the rest. */
static uint64_t weight_of(const plan *plan, int length) {
    return plan->has_length[length] && length <= plan->judge->limit
               ? tt_total_of_length(plan->sampler, length)
               : 0;
}

static tt_state any_edge_case(const plan *plan) {
    batch all = batch_of(&plan->edge_states, THEME_RANDOM);
    return all.states[tt_random_below(&plan->sampler->random, all.count)];
}

/* Uniform over the unsolved states up to the plan's length, however few of them are that short;
 * and now and then an unsolvable one. */
static tt_state draw_random(const plan *plan) {
    tt_sampler *sampler = plan->sampler;
    tt_state state;
    if (plan->has_unsolvable && tt_random_below(&sampler->random, ONE_UNSOLVABLE_IN) == 0 &&
        tt_draw_unsolvable(sampler, &state))
        return state;
    uint64_t total = 0;
    for (int length = 1; length <= plan->max_length; length++)
        total += weight_of(plan, length);
    if (total == 0)
        return any_edge_case(plan);
    uint64_t place = tt_random_below(&sampler->random, total);
    int length = 1;
    for (; place >= weight_of(plan, length); length++)
        place -= weight_of(plan, length);
    return draw(plan, length, &state) ? state : any_edge_case(plan);
}

bool plan_batch(plan *plan, uint64_t number, batch *batch, tt_error *error) {
    if (number < plan->edge_count) {
        edge_run run = edge_runs(plan)[number];
        *batch = (struct batch){run.theme, run.count,
                                batch_of(&plan->edge_states, run.theme).states + run.first};
        return true;
    }
    tt_builder_rewind(&plan->latest, 0);
    for (size_t i = 0; i < batch_size(plan); i++) {
        tt_state state = draw_random(plan);
        append_state(&plan->latest, &state);
    }
    *batch = batch_of(&plan->latest, THEME_RANDOM);
    return tt_builder_check(&plan->latest, error);
}

/* How far below the longest of `lengths` a case lies. The cases go round them all, or if they are
 * too few for that, step evenly down to the shortest. */
static uint64_t steps_down(size_t place, size_t cases, uint64_t lengths) {
    return cases > 1 && cases < lengths ? place * (lengths - 1) / (cases - 1) : place % lengths;
}

/* Each test has its share of the lengths, so a few tests of several cases still cover them all. */
bool spread_batch(plan *plan, uint64_t number, uint64_t count, batch *batch, tt_error *error) {
    int lengths[TT_MAX_LENGTH + 2];
    uint64_t kinds = 0;
    if (plan->has_unsolvable)
        lengths[kinds++] = TT_NO_LENGTH;
    for (int length = 0; length <= plan->max_length; length++)
        if (plan->has_length[length])
            lengths[kinds++] = length;
    uint64_t first = number * kinds / count;
    uint64_t last = ((number + 1) * kinds - 1) / count;
    /* Of tests with one case, the first keeps the easiest, unless it is the only one. */
    if (batch_size(plan) == 1 && number == 0 && count > 1)
        last = first;

    tt_builder_rewind(&plan->latest, 0);
    for (size_t i = 0; kinds > 0 && i < batch_size(plan); i++) {
        int length = lengths[last - steps_down(i, batch_size(plan), last - first + 1)];
        tt_state state;
        if (!(length == TT_NO_LENGTH ? tt_draw_unsolvable(plan->sampler, &state)
                                     : draw(plan, length, &state)))
            state = any_edge_case(plan);
        append_state(&plan->latest, &state);
    }
    *batch = batch_of(&plan->latest, THEME_LENGTHS);
    return tt_builder_check(&plan->latest, error);
}
