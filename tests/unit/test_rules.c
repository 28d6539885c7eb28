#include "tests/unit/unit.h"

#include "db/rules/format.h"
#include "db/rules/rules.h"
#include "db/tables/tuned/tuned.h"

/* The state and the moves have a character each. */
static void assert_leads_to(const char *puzzle, const char *from, const char *moves,
                            const char *to) {
    const tt_rules *rules = shipped(puzzle);
    tt_state state = {{0}};
    for (int cell = 0; from[cell]; cell++)
        state.cells[cell] = (uint8_t)rules->notations->value_of_ascii[(int)from[cell]];
    for (; *moves; moves++)
        for (int move = 0; move < rules->move_count; move++)
            if (rules->moves[move].name[0] == *moves)
                tt_make_move(rules, &state, move);
    char buffer[TT_STATE_TEXT_SIZE];
    tt_builder text = tt_builder_in(buffer, sizeof buffer);
    tt_add_state(&text, rules, NULL, &state);
    assert_string_equal(buffer, to);
}

TEST(clock_moves_follow_the_statements_example) {
    assert_leads_to("clocks", "330222212", "5", "300333222");
    assert_leads_to("clocks", "330222212", "58", "300333333");
    assert_leads_to("clocks", "330222212", "5849", "000000000");
}

TEST(move_a_pulls_the_left_column_up) {
    assert_leads_to("rotation", "213111111111111111111111", "A", "311111111111111111111121");
}

TEST(opposite_letters_undo_each_other) {
    const char *board = "111132323132231222312133";
    assert_leads_to("rotation", board, "ABCDGHEF", board);
    assert_leads_to("rotation", board, "CCCCCCC", board);
}

TEST(a_slide_off_the_edge_changes_nothing) {
    assert_leads_to("eight", "12x453786", "ru", "12x453786");
    assert_leads_to("eight", "12x453786", "dd", "12345678x");
}

TEST(every_move_of_every_shipped_puzzle_can_be_undone) {
    uint64_t seed = 2;
    for (const tt_shipped_puzzle *puzzle = tt_shipped_puzzles; puzzle->name; puzzle++) {
        const tt_rules *rules = shipped(puzzle->name);
        for (int i = 0; i < 500; i++) {
            tt_state before = random_state(&seed, rules, true);
            tt_state state = before;
            int move = i % rules->move_count;
            if (tt_make_move(rules, &state, move))
                assert_true(tt_undo_move(rules, &state, move));
            assert_memory_equal(&state, &before, sizeof state);
        }
    }
}

/* Each move's name is one character. `expected` lists the pairs, with a space after each. */
static void assert_needless_pairs(const tt_rules *rules, const char *expected) {
    char buffer[256];
    tt_builder pairs = tt_builder_in(buffer, sizeof buffer);
    for (int first = 0; first < rules->move_count; first++)
        for (int second = 0; second < rules->move_count; second++)
            if (tt_is_needless_pair(rules, first, second))
                tt_add_format(&pairs, "%s%s ", rules->moves[first].name, rules->moves[second].name);
    assert_string_equal(buffer, expected);
}

TEST(a_pair_is_needless_if_it_does_nothing_equals_one_move_or_commutes_out_of_order) {
    static const struct {
        const char *moves, *needless;
    } cases[] = {
        {"move a cycle a1 b1\nmove b cycle b1 a2\n", "aa bb "},
        {"move a cycle a1 b1 a2 b2\nmove b do a a\n", "aa ba bb "},
        {"move a turn a1\nmove b turn a1 b1\n", "ba "},
        {"move a turn a1\nmove b cycle a1 b1 a2\n", ""},
        {"move u slide 0 -1 0\nmove d slide 0 1 0\nmove l slide 0 0 -1\n", "ud du "},
        {"move u slide 0 -1 0\nmove d slide 1 1 0\nmove s cycle a1 a2\n", "ss "},
    };
    for (size_t i = 0; i < TT_COUNT(cases); i++) {
        tt_rules *rules = parsed(
            tt_phrase_of("puzzle p\ngrid 2 2\nvalues 0 1 2 3\ngoal 0123\n%s", cases[i].moves).text);
        assert_needless_pairs(rules, cases[i].needless);
        tt_rules_free(rules);
    }
}

TEST(patterns_move_as_their_tiles_do) {
    const tt_rules *rules = shipped("rotation");
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        tt_state board = random_state(&seed, rules, false);
        tt_pattern before[TT_SYMBOLS];
        tt_patterns_of(&board, before);
        int move = i % rules->move_count;
        int symbol = i % TT_SYMBOLS;
        assert_int_equal(before[symbol], tt_cells_holding(rules, &board, symbol));
        tt_make_move(rules, &board, move);
        tt_pattern after = (tt_pattern)tt_cells_holding(rules, &board, symbol);
        assert_int_equal(tt_pattern_after(&rules->moves[move], before[symbol]), after);
        assert_int_equal(tt_pattern_before(&rules->moves[move], after), before[symbol]);
    }
}

TEST(ranks_count_the_patterns_in_order_and_refuse_other_sets) {
    static tt_ranker ranker;
    tt_ranker_init(&ranker);
    tt_rank next = 0;
    tt_pattern pattern = TT_FIRST_PATTERN;
    size_t mistakes = 0;
    for (tt_pattern cells = 0; cells < 1 << 24; cells++) {
        if (__builtin_popcount(cells) != 8) {
            mistakes += tt_rank_of(&ranker, cells) < TT_PATTERNS;
            continue;
        }
        mistakes += tt_rank_of(&ranker, cells) != next++ || cells != pattern;
        pattern = tt_next_pattern(pattern);
    }
    assert_int_equal(mistakes, 0);
    assert_int_equal(next, 735471);
}

TEST(routes_compare_by_length_and_then_in_dictionary_order) {
    tt_route h = tt_route_after(7, 0);
    tt_route ah = tt_route_after(0, h);
    tt_route ba = tt_route_after(1, tt_route_after(0, 0));
    assert_true(h < ah && ah < ba);
    tt_solution solution;
    tt_route_solution(ba, &solution);
    assert_int_equal(solution.length, 2);
    assert_memory_equal(solution.moves, "\1\0", 2);
    tt_route_solution(UINT64_MAX, &solution);
    assert_int_equal(solution.length, TT_ROUTE_MOVES);
}

TEST(echoed_text_is_short_and_has_no_control_characters) {
    assert_string_equal(tt_quote(tt_span_of("a\033[2J\xC2\x9B\xFF\xC3\xA9")).text,
                        "\"a\\x1b[2J\\xc2\\x9b\\xff\xC3\xA9\"");
    assert_string_equal(tt_quote(tt_span_of("0123456789012345678901234567890123456789")).text,
                        "\"01234567890123456789012345678901...\"");
}

TEST(text_that_does_not_fit_is_left_off_and_stays_off) {
    char buffer[8];
    tt_builder text = tt_builder_in(buffer, sizeof buffer);
    tt_error error;
    tt_add(&text, "abc");
    assert_true(tt_builder_check(&text, &error));
    tt_add_format(&text, "%d", 123456789);
    size_t size = strlen(buffer);
    tt_add(&text, "d");
    assert_true(size < sizeof buffer && strlen(buffer) == size);
    assert_memory_equal(buffer, "abc123456789", size);
    assert_false(tt_builder_check(&text, &error));
}

TEST(suggested_commands_survive_a_shell) {
    char command[64];
    tt_builder words = tt_builder_in(command, sizeof command);
    tt_add_shell_word(&words, "./gen");
    tt_add_shell_word(&words, "it's $x");
    tt_add_shell_word(&words, "");
    assert_string_equal(command, "./gen 'it'\\''s $x' ''");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clock_moves_follow_the_statements_example),
        cmocka_unit_test(move_a_pulls_the_left_column_up),
        cmocka_unit_test(opposite_letters_undo_each_other),
        cmocka_unit_test(a_slide_off_the_edge_changes_nothing),
        cmocka_unit_test(every_move_of_every_shipped_puzzle_can_be_undone),
        cmocka_unit_test(
            a_pair_is_needless_if_it_does_nothing_equals_one_move_or_commutes_out_of_order),
        cmocka_unit_test(text_that_does_not_fit_is_left_off_and_stays_off),
        cmocka_unit_test(patterns_move_as_their_tiles_do),
        cmocka_unit_test(ranks_count_the_patterns_in_order_and_refuse_other_sets),
        cmocka_unit_test(routes_compare_by_length_and_then_in_dictionary_order),
        cmocka_unit_test(echoed_text_is_short_and_has_no_control_characters),
        cmocka_unit_test(suggested_commands_survive_a_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
