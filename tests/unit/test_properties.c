/* Seeded properties of the reader, the tables and the formats. */
#include "tests/unit/unit.h"

#include "db/rules/format.h"
#include "db/tables/general/general.h"
#include "query/lib/solutions.h"
#include "tests/unit/transcript.h"

typedef struct {
    char bytes[1 << 14];
    size_t size;
    unsigned encoding; /* UTF-8, UTF-8 with a mark, UTF-16LE, UTF-16BE */
} spelling;

static void put(spelling *out, unsigned code) {
    char *at = out->bytes + out->size;
    if (out->encoding >= 2) {
        at[out->encoding == 3] = (char)(code & 0xFF);
        at[out->encoding == 2] = (char)(code >> 8);
        out->size += 2;
        return;
    }
    unsigned tail = (unsigned)(code >= 0x80) + (code >= 0x800);
    *at++ = (char)((tail == 0 ? 0 : tail == 1 ? 0xC0 : 0xE0) | code >> 6 * tail);
    for (out->size += tail + 1; tail-- > 0;)
        *at++ = (char)(0x80 | (code >> 6 * tail & 0x3F));
}

static void put_ascii(spelling *out, const char *text, bool full_width) {
    for (; *text; text++)
        put(out, (unsigned)*text + (full_width ? 0xFEE0 : 0));
}

static void spell(spelling *out, uint64_t *seed, const tt_rules *rules, const tt_state *state,
                  unsigned notation) {
    static const unsigned gaps[] = {' ', '\t', ',', ';',  '/',    '|',
                                    '[', ')',  '"', 0xA0, 0x3000, 0xFF0C};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " # 1 2 x\n", "\n#\n"};
    bool grouped = notation == 0 && pick(seed, 3) == 0;
    bool has_gap = false; /* a lone first number could be a count */
    for (int cell = 0; cell < rules->cell_count; cell++) {
        put_ascii(out, rules->notations[notation].values[state->cells[cell]], pick(seed, 9) == 0);
        bool joins = grouped && (rules->turns ? cell % 3 < 2 : pick(seed, 4) > 0);
        if (cell + 1 == rules->cell_count || (!joins && has_gap && pick(seed, 6) == 0))
            put_ascii(out, ONE_OF(seed, line_ends), false);
        else
            for (unsigned count = joins ? 0 : 1 + pick(seed, 2); count > 0; count--)
                put(out, ONE_OF(seed, gaps));
        has_gap |= !joins;
    }
}

TEST(any_spelling_reads_the_same_however_the_reads_split_it) {
    uint64_t seed = 3;
    for (int round = 0; round < 4000; round++) {
        const tt_rules *rules = shipped(round % 2 ? "rotation" : "clocks");
        unsigned notation = pick(&seed, (size_t)rules->notation_count);
        spelling text = {.encoding = pick(&seed, 4)};
        if (text.encoding > 0)
            put(&text, 0xFEFF);
        char buffer[4 * TT_STATE_TEXT_SIZE];
        tt_builder expected = tt_builder_in(buffer, sizeof buffer);
        for (unsigned count = 1 + pick(&seed, 4); count > 0; count--) {
            tt_state state = random_state(&seed, rules, true);
            if (rules->turns)
                state.cells[4] = 2; /* shows the notation */
            spell(&text, &seed, rules, &state, notation);
            tt_add_state(&expected, rules, NULL, &state);
            tt_add(&expected, ";");
        }
        char *said =
            transcribe((tt_reader_options){rules}, (tt_span){text.bytes, text.bytes + text.size},
                       &(reading){READER_ALONE, 1 + pick(&seed, 99)});
        assert_string_equal(said, expected.text);
        free(said);
    }
}

static const char *const built[] = {"clocks", "rotation", "eight", "flip",
                                    "pilots", "swap",     "bowls", "coins"};

/* Half are a few moves from a goal, since some puzzles have few solvable states. */
static tt_state state_to_solve(uint64_t *seed, const tt_rules *rules) {
    if (rules->has_patterns || pick(seed, 2))
        return random_state(seed, rules, !rules->has_patterns || pick(seed, 8) > 0);
    tt_state state = rules->goals[pick(seed, (size_t)rules->goal_count)];
    for (unsigned count = pick(seed, 12); count > 0; count--)
        tt_undo_move(rules, &state, (int)pick(seed, (size_t)rules->move_count));
    return state;
}

static void assert_same_solution(const tt_solution *first, const tt_solution *second) {
    assert_int_equal(first->length, second->length);
    if (first->length == TT_NO_LENGTH)
        return;
    assert_int_equal(first->goal, second->goal);
    assert_memory_equal(first->moves, second->moves, (size_t)first->length);
}

TEST(every_answer_solves_its_state_and_is_the_searchs_first) {
    static tt_solution_list listing;
    uint64_t seed = 5;
    for (size_t round = 0; round < 24000; round++) {
        tt_table *table = table_of(built[round % 2 ? round / 2 % TT_COUNT(built) : 1]);
        tt_state state = state_to_solve(&seed, table->rules);
        tt_solution answer;
        tt_error error;
        bool found = false;
        assert_true(tt_table_solve(table, &state, &answer, &error));
        assert_true(tt_list_solutions(&listing, table, &state, &error));
        assert_true(tt_next_solution(&listing, &found, &error));
        assert_int_equal(found, answer.length != TT_NO_LENGTH);
        if (!found)
            continue;
        assert_same_solution(&answer, &listing.solution);
        size_t length = (size_t)answer.length;
        assert_int_equal(tt_play(table->rules, &state, answer.moves, length), length);
        assert_int_equal(tt_goal_met(table->rules, &state), answer.goal);
    }
}

static void assert_formats_alike(const tt_rules *rules, const tt_judge *judge, const char *before,
                                 const tt_state *states, const tt_solution *solutions,
                                 size_t count) {
    tt_builder plain = tt_builder_on_heap();
    for (size_t i = 0; i < count; i++) {
        if (before) {
            tt_add(&plain, before);
            tt_add_state(&plain, rules, NULL, &states[i]);
        }
        tt_add_answer(&plain, judge, &solutions[i], 1);
    }
    tt_builder fast = tt_builder_on_heap();
    tt_answer_style style = tt_style_of_judge(judge);
    style.before_state = before;
    tt_formatter *formatter = tt_formatter_new(rules, &style);
    tt_add_answers(&fast, formatter, states, solutions, count);
    assert_string_equal(fast.text, plain.text);
    tt_formatter_free(formatter);
    tt_builder_free(&fast);
    tt_builder_free(&plain);
}

static void check_batch(tt_table *table, const tt_state *states, size_t count) {
    static tt_solution solutions[TT_BATCH_SIZE];
    static tt_solution lengths[TT_BATCH_SIZE];
    const tt_rules *rules = table->rules;
    size_t even = 0;
    while (even < count && tt_has_right_tiles(rules, &states[even]))
        even++;
    assert_int_equal(tt_table_solve_batch(table, states, count, true, solutions), even);
    assert_int_equal(tt_table_solve_batch(table, states, count, false, lengths), even);
    for (size_t i = 0; i < even; i++) {
        tt_solution answer;
        tt_error error;
        assert_true(tt_table_solve(table, &states[i], &answer, &error));
        assert_same_solution(&solutions[i], &answer);
        assert_int_equal(lengths[i].length, answer.length);
    }
    for (int i = 0; i < 2 * rules->judge_count; i++)
        assert_formats_alike(rules, &rules->judges[i / 2], i % 2 ? "state " : NULL, states,
                             solutions, even);
}

TEST(a_batch_is_solved_and_written_as_its_states_are_one_by_one) {
    static tt_state states[TT_BATCH_SIZE];
    uint64_t seed = 7;
    for (size_t round = 0; round < 40 * TT_COUNT(built); round++) {
        tt_table *table = table_of(built[round % TT_COUNT(built)]);
        size_t count = 1 + pick(&seed, TT_BATCH_SIZE);
        for (size_t i = 0; i < count; i++)
            states[i] = table->rules->has_patterns ? random_state(&seed, table->rules, true)
                                                   : state_to_solve(&seed, table->rules);
        if (pick(&seed, 3) == 0)
            states[pick(&seed, count)] = random_state(&seed, table->rules, false);
        check_batch(table, states, count);
    }
}

/* These tables are small enough for links. Without them, a batch walks as it does in a large one.
 */
TEST(a_batch_that_walks_without_links_finds_the_same_answers) {
    static const char *const puzzles[] = {"eight", "flip", "pilots", "swap", "bowls", "coins"};
    static tt_state states[TT_BATCH_SIZE];
    static tt_solution solutions[TT_BATCH_SIZE];
    uint64_t seed = 9;
    for (size_t round = 0; round < 10 * TT_COUNT(puzzles); round++) {
        tt_table table = *table_of(puzzles[round % TT_COUNT(puzzles)]);
        table.cache = NULL;
        for (size_t i = 0; i < TT_BATCH_SIZE; i++)
            states[i] = state_to_solve(&seed, table.rules);
        assert_true(tt_follow_batch(&table, 0, states, TT_BATCH_SIZE, true, solutions));
        for (size_t i = 0; i < TT_BATCH_SIZE; i++) {
            tt_solution answer;
            tt_error error;
            assert_true(tt_table_solve(&table, &states[i], &answer, &error));
            assert_same_solution(&solutions[i], &answer);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_spelling_reads_the_same_however_the_reads_split_it),
        cmocka_unit_test(every_answer_solves_its_state_and_is_the_searchs_first),
        cmocka_unit_test(a_batch_is_solved_and_written_as_its_states_are_one_by_one),
        cmocka_unit_test(a_batch_that_walks_without_links_finds_the_same_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
