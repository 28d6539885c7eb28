"""The fields {case} and {counts} of a judge's answers."""
import unittest
from pathlib import Path

from support import QUERY, Case, query, run
from test_pdb_build import FIVE
from test_pdb_commands import build

LAMPS = r"""puzzle lamps
nouns grid lamp
grid 2 3
values 0 1
goal all 0
press
  . x .
  x x x
  . x .
judge grid
  cases  count
  output "#{case}\n{counts}"
  none   "#{case}: no"
"""
# Pressing a1 switches a1, b1 and a2. No presses switch one lamp alone.
STATES = "3\n110 100\n100 000\n000 000\n"
ANSWERS = "#1\n1 0 0\n0 0 0\n#2: no\n#3\n0 0 0\n0 0 0\n"


class Answers(Case):
    def test_presses_lie_as_the_board_does_and_cases_count_from_one_in_each_file(self):
        Path("in").write_text(STATES)
        self.assertEqual(query(*build(LAMPS), "./in", "./in"), ANSWERS * 2)

    def test_the_numbers_go_on_through_a_long_input(self):
        table = build(LAMPS + '  solved "#{case}: done"\n')
        self.assert_same_lines(
            query(*table, stdin="110100\n100000\n000000\n" * 3000),
            "".join(f"#{n}\n1 0 0\n0 0 0\n#{n + 1}: no\n#{n + 2}: done\n"
                    for n in range(1, 9000, 3)))

    def test_other_moves_have_lines_of_their_own_and_counts_of_two_digits(self):
        table = build("puzzle dials\ngrid 1 2\nvalues 0 1 2 3 4 5 6 7 8 9 a b\ngoal 00\n"
                      "move both turn a1 b1\nmove none cycle a1 b1 cycle a1 b1\npress x\n"
                      'judge j\n  output "{length}: {counts}."\n')
        self.assertEqual(query(*table, "12"), "11: 10 0\n1 0.\n")
        Path("in").write_text("12")
        for text, status in (("11: 10 0 1 0.", 0), ("21: 0 0\n11 10.", 1), ("11: 10 0\n1.", 2)):
            Path("out").write_text(text)
            self.assertEqual(run(QUERY, "check", *table, "in", "out").returncode, status)

    def test_mistakes(self):
        for rules, phrase in [
            (FIVE + "judge j\n  output {counts}\n", "the order of this puzzle's moves matters"),
            (LAMPS + "  solved {counts}{moves}\n", "found {moves} and {counts}"),
            (LAMPS + "  solved {case}{case}\n", "a second"),
        ]:
            Path("r.puzzle").write_text(rules)
            self.assert_fails(run(QUERY, "r.puzzle"), 1, phrase)


class Check(Case):
    def test_a_malformed_answer_is_not_taken_for_the_solved_one(self):
        table = build(LAMPS.replace("#{", "Case {") + '  solved "Case {case} done"\n')
        Path("in").write_text("110 100")
        Path("out").write_text("Case 1\n1 x")
        self.assert_fails(run(QUERY, "check", *table, "in", "out"), 2, "no count of b1")

    def test_verdicts(self):
        table = build(LAMPS)
        Path("in").write_text(STATES)
        for old, new, status, phrase in [
            ("", "", 0, "ok 3 cases"),
            ("1 0 0\n", "1 0 0 ", 0, "on the wrong lines"),
            ("1 0 0\n0 0 0", "1 0 0\n0 0 1", 1, "leaves 3 lamps on: c1, b2 and c2"),
            ("1 0 0", "0 0 0", 1, '"0 0 0 / 0 0 0" does not solve it, but leaves 3 lamps on: a1'),
            ("1 0 0", "3 0 0", 1, "too long: 3 moves, where 1 will do"),
            ("1 0 0", "100000", 2, "expected spaces between the counts"),
            ("#1", "# 1", 2, "no case's number right after"),
            ("1 0 0\n0 0 0", "1 0 0\n0 0", 2, "case 1: no count of c2"),
            ("#1", "#0", 1, "case 1: it is numbered 0"),
            ("#1\n1 0 0\n0 0 0", "#1: no", 1, "solvable in 1 move"),
            ("#2: no", "#2\n1 0 0\n0 0 0", 1, "unsolvable; expected #2: no"),
            ("#2: no", "#2\nNo", 2, 'found "No"; expected "#2: no"'),
            ("#3\n0 0 0", "#3\n0 1 0", 1, "case 3"),
        ]:
            with self.subTest(new):
                Path("out").write_text(ANSWERS.replace(old, new, 1))
                self.assert_fails(run(QUERY, "check", *table, "in", "out"), status, phrase)


if __name__ == "__main__":
    unittest.main()
