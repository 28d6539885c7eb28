"""check follows any judge's `output` and `accept`."""
import unittest
from pathlib import Path

from support import BOARD, CLOCKS, GEN, QUERY, json_lines, output, run
from test_check import CheckCase

TWO_MOVES = "1 2 3 4 x 5 7 8 6\n"
UNSOLVABLE = "2 1 3 4 5 6 7 8 x\n"
HANDLES = "-+--\n----\n----\n-+--\n"
PRESSES = "1 1\n1 3\n1 4\n4 1\n4 3\n4 4\n"
OTHER_ORDER = "4 4\n4 3\n4 1\n1 4\n1 3\n1 1\n"

# The blank of x321 gets home by "rdlurd" or by "druldr".
SQUARE = """puzzle square
grid 2 2
values 1 2 3 x
goal 1 2 3 x
move r slide x 0 1
move d slide x 1 0
move l slide x 0 -1
move u slide x -1 0
judge first
  accept first
judge shortest
  accept shortest
judge any
  accept any
judge short
  limit 5
  none far
"""


class Puzzles(CheckCase):
    def test_a_solved_case_does_not_swallow_the_next(self):
        for number, (settings, answers) in enumerate((
                ('output "{length} {moves}"', "0\n2 BA\n"),
                ('output "{length}\\n{moves}"', "0\n\n2\nBA\n"),
                ('output "{moves}\\n{length}"', "\n0\nBA\n2\n"),
                ('solved "{length}"', "0\nBA\n"))):
            Path("two.puzzle").write_text(
                "puzzle two\ngrid 1 2\nvalues b w\ngoal b b\nmove A turn a1\nmove B turn b1\n"
                f"judge j\n accept shortest\n {settings}\n")
            Path("in").write_text("bb\nww\n")
            Path("out").write_text(answers)
            table = ("--db", f"{number}.db")
            output(GEN, "two.puzzle", *table)
            result = run(QUERY, "check", "two.puzzle", "in", "out", *table)
            self.assertEqual((result.returncode, "warning" in result.stderr), (0, False), settings)

    def test_any_solution_that_is_possible(self):
        self.assert_verdicts("eight", TWO_MOVES, [
            ("rd\n", 0, "ok"),
            ("lr" * 5000 + "rd\n", 0, "ok"),
            ("r", 1, "does not solve it, but leaves 12345x786"),
            ("rrd", 1, 'move 2 of "rrd", r, is not possible in 12345x786'),
            ("rdr", 1, "move 3"),
            ("unsolvable", 1, "this state is solvable in 2 moves"),
            ("rd rd", 1, "extra output"),
            ("r d", 2, "without spaces"),
            ("RD", 2, "expected moves u, d, l or r"),
        ])

    def test_an_unsolvable_state(self):
        self.assert_verdicts("eight", UNSOLVABLE, [
            ("unsolvable\n", 0, "ok"),
            ("rd", 1, "this state is unsolvable"),
            ("", 1, "missing"),
            ("Unsolvable", 2, 'or "unsolvable"'),
        ])
        self.assert_verdicts("flip", "bwbw\nwwww\nbbwb\nbwwb\n", [
            ("Impossible", 0, "ok"), ("4", 1, "unsolvable; expected Impossible"),
            ("-1", 2, 'or "Impossible"')])

    def test_a_length_alone(self):
        self.assert_verdicts("flip", "bwwb\nbbwb\nbwwb\nbwww\n", [
            ("4", 0, "ok"),
            ("5", 1, 'wrong length: found "5", but the shortest has 4 moves'),
            ("0", 1, "wrong length"),
            ("Impossible", 1, "solvable in 4 moves"),
            ("4.0", 2, "expected the length"),
        ])
        self.assert_verdicts("eight", "1 2 3\n4 0 5\n7 8 6\n", [
            ("2", 0, "ok"), ("4", 1, "wrong length"), ("-1", 1, "solvable in 2 moves"),
            ("rd", 2, "expected the length")], "--judge", "boj1525")

    def test_a_length_and_a_move_a_line(self):
        self.assert_verdicts("pilots", HANDLES, [
            ("6\n" + PRESSES, 0, "ok"),
            (("6\n" + OTHER_ORDER).replace("\n", " \r\n"), 0, "ok"),
            ("5\n" + PRESSES, 1, "wrong length: it says 5, but gives 6 moves"),
            ("8\n2 2\n2 2\n" + PRESSES, 1, "too long: 8 moves, where 6 will do"),
            ("2\n1 1\n1 3\n", 1, '"1 1 / 1 3" does not solve'),
            ("1\n0 0\n", 2, "expected moves 1 1"),
        ])

    def test_the_case_at_fault_is_named(self):
        self.assert_verdicts("eight", TWO_MOVES + UNSOLVABLE + TWO_MOVES, [
            ("lrrd\nunsolvable\nrd\n", 0, "ok: 3 cases"),
            ("rd\nrd\nrd\n", 1, "case 2"),
            ("rd\nunsolvable\nunsolvable\n", 1, "case 3"),
            ("rd\nunsolvable\n", 1, "case 3: missing"),
        ], "--judge", "hdu1043")
        self.assert_verdicts("coins", "2\nH H H\nH H H\nT T T\nT T T\nT T T\nT T T\n", [
            ("1\n0\n", 0, "ok: 2 cases"), ("1\n3\n", 1, "case 2: wrong length")])

    def test_accept_first_shortest_and_any(self):
        Path("square.puzzle").write_text(SQUARE)
        output(GEN, "square.puzzle", "--db", "square.db")
        for options, other, longer in [
            (["first"], (1, "not first"), (1, "too long")),
            (["first", "--any-optimal"], (0, "ok"), (1, "too long")),
            (["shortest"], (0, "ok"), (1, "too long")),
            (["any"], (0, "ok"), (0, "ok")),
        ]:
            self.assert_verdicts("square.puzzle", "x321", [
                ("rdlurd", 0, "ok"), ("druldr", *other), ("rlrdlurd", *longer),
                ("rdlu", 1, "does not solve")], "--db", "square.db", "--judge", *options)
        self.assert_verdicts("square.puzzle", "x321", [
            ("far", 0, "ok"), ("rdlurd", 1, "needs more than 5 moves")],
            "--db", "square.db", "--judge", "short")

    def test_one_text_for_both_solved_and_unsolvable(self):
        Path("same.puzzle").write_text(SQUARE + "judge same\n accept any\n solved 0\n none 0\n")
        output(GEN, "same.puzzle", "--db", "same.db")
        self.assert_verdicts("same.puzzle", "123x\n213x\n12x3\n", [
            ("0\n0\nrlr\n", 0, "ok"), ("0 0 rlr", 0, "ok"),
            ("0\n0\n0\n", 1, "case 3")], "--db", "same.db", "--judge", "same")

    def test_only_right_tokens_on_the_wrong_lines_get_a_warning(self):
        many = ("eight", TWO_MOVES + UNSOLVABLE, "--judge", "hdu1043")
        for (puzzle, given, *options), tidy, untidy in [
            (("rotation", BOARD), "AC\r\n2", "AC 2\n"),
            (("clocks", CLOCKS), "4 5 8 9 \n\n", "4\n5\n8\n9\n"),
            (("pilots", HANDLES), "6\n" + PRESSES, "6 " + PRESSES),
            (("pilots", HANDLES), "6\n" + OTHER_ORDER, "6\n" + OTHER_ORDER.replace("\n", " ")),
            (("pilots", HANDLES), "6\n" + OTHER_ORDER, "6\n" + OTHER_ORDER.replace(" ", "\n")),
            (many, "lrrd\nunsolvable\n", "lrrd unsolvable\n"),
        ]:
            with self.subTest(untidy):
                results = [self.check(puzzle, given, text, *options) for text in (tidy, untidy)]
                self.assertEqual([(result.returncode, "wrong lines" in result.stderr)
                                  for result in results], [(0, False), (0, True)])
                self.assertRegex(results[1].stderr, "^ok ")

    def test_nul_bytes_blank_lines_and_indents_get_a_warning(self):
        for printed, warning in [
            ("rd\r\n\r\nunsolvable \r\n\r\n", None), ("rd\0\n\0\nunsolvable\0\0", "NUL byte"),
            ("\nrd\n\nunsolvable\n", "blank lines"), ("rd\n\n\nunsolvable\n", "blank lines"),
            (" lrrd\n\nunsolvable\n", "starts with a space"),
        ]:
            result = self.check("eight", TWO_MOVES + "12345678x\n" + UNSOLVABLE, printed,
                                "--judge", "hdu1043")
            self.assert_fails(result, 0, warning or "ok")
            self.assertEqual(result.stderr.count("warning"), bool(warning), printed)
        self.assert_verdicts("eight", TWO_MOVES, [("\0rd", 2, r"\x00rd"), ("r\0d", 2, r"r\x00d")])


class PastTheLimit(CheckCase):
    """The table stops at 4 moves, and x321 needs 6."""
    TABLE = ("--db", "near.db", "--judge")

    def setUp(self):
        super().setUp()
        Path("near.puzzle").write_text(
            SQUARE.replace("goal", "limit 4\ngoal")
            + 'judge length\n output "{length}"\n none -1\njudge alike\n none -1\n limit 4\n')
        output(GEN, "near.puzzle", "--db", "near.db")

    def test_a_none_that_may_be_false_gets_one_note(self):
        for judge, options, given, notes in [
            ("length", [], "x321\n" * 2, 1), ("length", [], "123x\n" * 999 + "x321\n", 1),
            ("length", [], "123x\n", 0), ("length", ["--json"], "x321\n" * 999, 0),
            ("alike", [], "x321\n", 0), ("plain", [], "x321\n", 0), ("any", [], "x321\n", 0),
        ]:
            result = run(QUERY, "near.puzzle", *self.TABLE, judge, *options, stdin=given)
            self.assertEqual((result.returncode, result.stderr.count("may have a solution")),
                             (0, notes), judge)
        suite = run(QUERY, "sample", "near.puzzle", "--suite", "s", *self.TABLE, "length")
        self.assert_fails(suite, 0, '"-1" is given for a state past')

    def test_check_gives_a_verdict_only_where_it_can_tell(self):
        for judge, printed, status, phrase in [
            ("length", "6", 3, "case 1: cannot tell"), ("length", "4", 1, "needs more than 4"),
            ("length", "-1", 0, "may have a solution"), ("first", "rdlurd", 3, "cannot tell"),
            ("any", "rdlurd", 0, "ok"), ("any", "rdlur", 1, "does not solve"),
            ("short", "rdlurd", 1, "too long"), ("alike", "rdlurd", 1, "needs more than 4"),
        ]:
            with self.subTest(judge=judge, printed=printed):
                self.assert_fails(self.check("near.puzzle", "x321", printed, *self.TABLE, judge),
                                  status, phrase)

    def test_a_none_does_not_pass_against_an_answer_file_with_a_solution(self):
        given = ["near.puzzle", "x321\n" * 2, "more than 4 moves\nrdlurd", "answer"]
        for answer, status in (("rdlurd\nmore than 4 moves", 3), ("more than 4 moves\n" * 2, 0)):
            Path("answer").write_text(answer)
            self.assert_fails(self.check(*given, *self.TABLE, "any"), status,
                              "case 1: cannot tell" if status else "ok")

    def test_a_later_case_that_is_wrong_decides(self):
        self.assert_fails(self.check("near.puzzle", "x321\n12x3", "6\n3", *self.TABLE, "length"),
                          1, "case 2")

    def test_stress_does_not_blame_a_program_that_looks_further(self):
        Path("square.puzzle").write_text(SQUARE + 'judge length\n output "{length}"\n none -1\n')
        Path("far").mkdir()
        output(GEN, "square.puzzle", "--db", "far/square.db")
        call = ["near.puzzle", *self.TABLE, "length", "--", QUERY, "square.puzzle", "--db",
                "far/square.db", "--judge", "length"]
        self.assertIn("limit, which could not be checked", output(QUERY, "stress", *call))
        result, = json_lines("stress", *call)
        self.assertIn(f"{result['unchecked']} of them with an answer that could not be checked",
                      result["diagnosis"])


if __name__ == "__main__":
    unittest.main()
