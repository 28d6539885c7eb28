/* Files as spreadsheets, NumPy, pandas and other judges write them. Every line is accounted for. */
#include "tests/unit/reader_rows.h"

#define MISSING "skipped a row whose value is missing: "
#define QUARTERS "expected 0, 1, 2 or 3 (quarters)"
#define AS_TEXT ", so keep the column as text"
#define PASTED "; if this is the sample's output, leave it out"
#define JSON "{\"state\": \"bwwbbbwbbwwbbwww\"}"
#define HEADER_C "a,b,c,d,e,f,g,h,i"

TEST(a_whole_number_may_have_a_point_or_a_decimal_comma) {
    static const row rows[] = {
        ROW("3,0;3,0;0,0;2,0;2,0;2,0;2,0;1,0;2,0", C),
        ROW("3,0\t3,0\t0,0\t2,0\t2,0\t2,0\t2,0\t1,0\t2,0", C),
        ROW("3.0 3.0 0.0\n2.00 2 2\n2 1 2.0", C),
        ROW("[[3. 3. 0.]\n [2. 2. 2.]\n [2. 1. 2.]]", C),
        ROW("3,3,0;2,2,2;2,1,2", C),
        ROW("9.0,9.0,12.0,6.0,6.0,6.0,6.0,3.0,6.0", C),
        ROW("3.5 3 0", "!line 1, column 1: found \"3.5\", " QUARTERS
                       "; a value has no sign, fraction or unit"),
    };
    check_puzzle("clocks", NULL, rows, TT_COUNT(rows));
}

TEST(a_first_lone_number_is_a_count_unless_it_is_a_row) {
    static const row rows[] = {
        ROW("2\n" GRID "\n" GRID, C C),
        ROW("1\n330222212", C),
        ROW("7\n" GRID, C "[line 1: took 7 for a count, but the input has 1 state]"),
        ROW("100\n" GRID, C "[line 1: took 100 for a count, but the input has 1 state]"),
        ROW("330\n222\n212\n", C),
        ROW("3\n3\n0\n2\n2\n2\n2\n1\n2\n", C),
        ROW("330\n2 2 2\n2 1 2\n", C),
    };
    check_puzzle("clocks", NULL, rows, TT_COUNT(rows));
    static const row boards[] = {ROW("2\n" LINE "\n" B "\n", B ";" B ";")};
    check_puzzle("rotation", NULL, boards, TT_COUNT(boards));
}

TEST(a_count_of_100_is_not_the_first_row_of_100_grids) {
    tt_builder input = tt_builder_on_heap();
    tt_builder states = tt_builder_on_heap();
    tt_add(&input, "100\n");
    for (int i = 0; i < 100; i++) {
        tt_add(&input, GRID);
        tt_add(&states, C);
    }
    check_puzzle("clocks", NULL, &(row){input.text, input.size, states.text}, 1);
    tt_builder_free(&input);
    tt_builder_free(&states);
}

TEST(skipped_lines_are_counted_and_listed) {
    static const row rows[] = {
        ROW("state\n330222212\n\"\"\n<NA>\n330222212\nerror\n#SPILL!\n,,,,,,,,\n330222212\n",
            "[line 1: skipped as a title: \"state\"]" C "[line 3: " MISSING "\"\"\"\"]" C C
            "[skipped 6 lines with no state: lines 1, 3, 4, 6, 7 and 8]"),
        ROW("#1 3 3 0\n2 2 2\n2 1 2\n#2 3 3 0\n2 2 2\n2 1 2\n#3 3 3 0\n2 2 2\n2 1 2\n",
            "[line 1: skipped a comment that holds values: \"#1 3 3 0\"]222212222;212222212;"
            "[skipped 3 lines with no state: lines 1, 4 and 7]"),
    };
    check_puzzle("clocks", NULL, rows, TT_COUNT(rows));
}

TEST(input_that_ends_before_its_boards_is_no_success) {
    static const row rows[] = {
        ROW("#1 " B "\n0\n",
            "[line 1: skipped a comment that holds values: \"#1 " B "\"]!line 1: found \"#1 " B
            "\" and no board, expected 24 tiles, each 1, 2 or 3; this line was taken for a "
            "comment, a title or a header"),
        ROW("Case #1: " B "\n0\n", B ";"),
        ROW("0\n" B "\n" B "\n",
            "!line 1: this 0 ends the input before any board, but line 2 has one; if it is a "
            "header, as pandas writes, remove it"),
    };
    check_puzzle("rotation", NULL, rows, TT_COUNT(rows));
}

TEST(columns_are_read_by_name) {
    static const row rows[] = {
        ROW("b,a,c,d,e,f,g,h,i\n1,3,0,2,2,2,2,1,2\n", "310222212;"),
        ROW("id," HEADER_C ",length\n17,3,3,0,2,2,2,2,1,2,4\n", C),
        ROW("," HEADER_C "\n0,3,3,0,2,2,2,2,1,2\n1,3,3,0,2,2,2,2,1,2\n", C C),
        ROW("name,state,length\nfirst,330222212,4\n\"a, b\",\"3,3,0,2,2,2,2,1,2\",4\n", C C),
        ROW("id\tState\n1\t330222212\n2\t\n", C "[line 3: " MISSING "\"2\\x09\"]"),
        ROW("{\"state\":\"330222212\",\"length\":4,\"moves\":[4,5,8,9]}\n", C),
        ROW("b,a,c,d,e,f,g,h,i\n1,3,0,2,2,2,2,1\n",
            "!line 2, column 1: this row has 8 fields, expected 9, as in its header"),
        ROW("b,a,c,d,e,f,g,h,z\n1,3,0,2,2,2,2,1,2\n",
            "!line 1, column 1: this header names the cells in another order, but not cell I"),
    };
    check_puzzle("clocks", NULL, rows, TT_COUNT(rows));
    static const row boards[] = {ROW("name,board\nsample," B "\n", B ";")};
    check_puzzle("rotation", NULL, boards, TT_COUNT(boards));
}

TEST(a_label_may_stand_before_a_state) {
    static const row rows[] = {
        ROW("Case #1: 330222212\nCase #2: 3 3 0 2 2 2 2 1 2", C C),
        ROW("state: 330222212", C),
        ROW("array([[3, 3, 0],\n       [2, 2, 2],\n       [2, 1, 2]])", C),
        ROW("x = array([3, 3, 0, 2, 2, 2, 2, 1, 2], dtype=int8)", C),
    };
    check_puzzle("clocks", NULL, rows, TT_COUNT(rows));
}

TEST(a_refusal_names_its_likely_cause) {
    static const row rows[] = {
        ROW("330222212\n30222212\n", C "!line 2, column 1: found \"30222212\", " QUARTERS
                                       "; a spreadsheet may have dropped a leading zero" AS_TEXT),
        ROW(GRID "3 6\n",
            C "!line 4, column 3: found \"6\", " QUARTERS ", the notation since line 1" PASTED),
        ROW(GRID "4 5 8 9\n", C "!line 4, column 1: found \"4\", " QUARTERS PASTED),
        ROW(GRID "Sample Output\n4 5 8 9\n",
            C "[line 4: skipped as a title: \"Sample Output\"]!line 5, column 1: found "
              "\"4\", " QUARTERS PASTED),
    };
    check_puzzle("clocks", NULL, rows, TT_COUNT(rows));
    static const row boards[] = {
        ROW("1.1E+23", "!line 1, column 2: found \".\", expected 1, 2 or 3; a spreadsheet has "
                       "rounded this to a number such as 1.1E+23" AS_TEXT),
        ROW(LINE "\nAC\n2\n", B ";[line 2: skipped as a title: \"AC\"]!line 3: this board has 1 "
                                "tile, expected 24 before the input ends" PASTED),
    };
    check_puzzle("rotation", NULL, boards, TT_COUNT(boards));
}

TEST(a_puzzles_values_outrank_titles_signs_and_labels) {
    static const row eight[] = {
        ROW("x 1 2\n3 4 5\n6 7 8\n", "x12345678;"),
        ROW("0 1 2 3 4 5 6 7 8", "x12345678;"),
        ROW("0,1,2,3,4,5,6,7,8\n1,2,3,4,0,5,7,8,6\n",
            "x12345678;1234x5786;[line 1: read this line as values; if it is a header, as pandas "
            "writes, remove it]"),
        ROW("0,1,2,3,4,5,6,7,8", "x12345678;"),
        ROW(",0,1,2,3,4,5,6,7,8\n", "[line 1: read this line as values; if it is a header, as "
                                    "pandas writes, remove it]x12345678;"),
        ROW("1 2 3 3 5 6 7 8 x",
            "!line 1: this state has two 3s and no 4, expected one 3 and one 4"),
    };
    check_puzzle("eight", NULL, eight, TT_COUNT(eight));
    static const row pilots[] = {
        ROW("-+--\n----\n----\n-+--\n", "-+-----------+--;"),
        ROW("-+--\n--=-\n----\n-+--\n", "!line 2, column 3: found \"=\", expected + or -"),
    };
    check_puzzle("pilots", NULL, pilots, TT_COUNT(pilots));
    static const row flip[] = {
        ROW("Input\nbwwb\nbbwb\nbwwb\nbwww\n",
            "[line 1: skipped as a title: \"Input\"]bwwbbbwbbwwbbwww;"),
        ROW("BWWB\nBBWB\nBWWB\nBWWW\n", "!line 1, column 1: found \"BWWB\", expected b or w"),
        ROW("xwbbbbbbbbbbbbbb", "!line 1, column 1: found \"x\", expected b or w"),
        ROW("bwxb\nbbwb\nbwwb\nbwww\nbwww\n", "!line 1, column 3: found \"x\", expected b or w"),
    };
    check_puzzle("flip", NULL, flip, TT_COUNT(flip));
}

TEST(a_judges_count_may_look_like_a_row) {
    static const row lights[] = {
        ROW("1\n00111\n01011\n10001\n11010\n11100\n", "1100010100011100010100011;"),
        ROW("00111\n01011\n10001\n11010\n11100\n", "1100010100011100010100011;"),
    };
    check_puzzle("lights", "acwing95", lights, TT_COUNT(lights));
}

TEST(a_judges_count_may_look_like_a_tiny_state) {
    static const struct {
        const char *grid, *input;
        row row;
    } cases[] = {
        {"1 2", "? ?",
         ROW("10\n1 0\n", "10;[line 1: took 10 for a count, but the input has 1 state]")},
        {"1 2", "? ?", ROW("10\n01\n", "10;01;")},
        {"1 2", "??",
         ROW("10\n01\n", "01;[line 1: took 10 for a count, but the input has 1 state]")},
        {"1 2", "??", ROW("10", "10;")},
        {"2 1", "?\\n?", ROW("1\n1\n0\n", "10;")},
    };
    for (size_t i = 0; i < TT_COUNT(cases); i++) {
        char buffer[256];
        tt_builder source = tt_builder_in(buffer, sizeof buffer);
        tt_add_format(&source,
                      "puzzle p\ngrid %s\nvalues 0 1\ngoal 0 0\nmove m turn a1\n"
                      "judge j\n cases count\n input \"%s\"",
                      cases[i].grid, cases[i].input);
        tt_rules *rules = parsed(buffer);
        check_rows((tt_reader_options){rules}, &cases[i].row, 1);
        tt_rules_free(rules);
    }
}

TEST(a_judge_may_have_odd_runs_and_lines_without_cells) {
    tt_rules *rules =
        parsed("puzzle p\ngrid 1 3\nvalues 0 1\nnotation long 10 20\ngoal 0 0 0\n"
               "move m turn a1\njudge j\n input \"?? ?\"\njudge k\n input \"?\\n|||\\n? ?\"");
    check_rows((tt_reader_options){rules}, &(row)ROW("11 0\n", "110;"), 1);
    check_rows((tt_reader_options){rules, &rules->judges[1]}, &(row)ROW("1\n|||\n1 0\n", "110;"),
               1);
    tt_rules_free(rules);
}

static void check_long_line(const char *head, const char *repeated, const char *tail,
                            const char *expected) {
    tt_builder input = tt_builder_on_heap();
    tt_add(&input, head);
    while (input.size < TT_LONGEST_LINE / 2)
        tt_add(&input, repeated);
    tt_add(&input, tail);
    char *said = transcribe((tt_reader_options){shipped("flip")}, tt_built(&input),
                            &(reading){READER_ALONE, SIZE_MAX});
    assert_non_null(strstr(said, expected));
    free(said);
    tt_builder_free(&input);
}

/* In this test and the next, time that grew with the square of a line's length would hang. */
TEST(a_very_long_title_is_skipped) {
    static const char *const repeated[] = {"~", "q", "qb", "~b", "#", ": "};
    for (size_t i = 0; i < TT_COUNT(repeated); i++)
        check_long_line("Title ", repeated[i], "\nbwwbbbwbbwwbbwww\n", "]bwwbbbwbbwwbbwww;");
}

TEST(a_very_long_line_is_read_or_refused) {
    check_long_line("Title ", "b(", "~~", "!line 1, column 1: found \"Title\"");
    check_long_line("{\"times\": [", "1.5,", "1], \"case\": " JSON "}", "bwwbbbwbbwwbbwww;");
    check_long_line("[", "1.5,", JSON "]", "bwwbbbwbbwwbbwww;");

    tt_builder head = tt_builder_on_heap();
    tt_builder tail = tt_builder_on_heap();
    tt_add(&tail, JSON);
    for (int level = 0; level < 900; level++) {
        tt_add(&head, "{\"in\": [");
        tt_add(&tail, "]}");
    }
    check_long_line(head.text, "null,", tail.text, "bwwbbbwbbwwbbwww;");
    tt_builder_free(&head);
    tt_builder_free(&tail);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_number_may_have_a_point_or_a_decimal_comma),
        cmocka_unit_test(a_first_lone_number_is_a_count_unless_it_is_a_row),
        cmocka_unit_test(a_count_of_100_is_not_the_first_row_of_100_grids),
        cmocka_unit_test(skipped_lines_are_counted_and_listed),
        cmocka_unit_test(input_that_ends_before_its_boards_is_no_success),
        cmocka_unit_test(columns_are_read_by_name),
        cmocka_unit_test(a_label_may_stand_before_a_state),
        cmocka_unit_test(a_refusal_names_its_likely_cause),
        cmocka_unit_test(a_puzzles_values_outrank_titles_signs_and_labels),
        cmocka_unit_test(a_judge_may_have_odd_runs_and_lines_without_cells),
        cmocka_unit_test(a_very_long_title_is_skipped),
        cmocka_unit_test(a_very_long_line_is_read_or_refused),
        cmocka_unit_test(a_judges_count_may_look_like_a_tiny_state),
        cmocka_unit_test(a_judges_count_may_look_like_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
