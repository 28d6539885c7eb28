"""Another goal, by --goal or from a judge."""
import os
import pty
import random
import re
import shlex
import unittest
from dataclasses import replace
from pathlib import Path

from support import (DATABASE, FULL, GEN, QUERY, SHELL, Case, environment, json_lines, output,
                     query, run, sanitizer_preload, table_of)
from test_extension import LOAD
from test_pdb_build import FIVE, PATTERNS
from test_random_rules import Expected
from test_stress import StressCase, built

from random_rules import KINDS, make_up

SPIRAL = ("--goal", "123804765")
HERE = ("--db", "turntable.db")


class GoalCase(Case):
    """New tables go to the test's folder, where the usual ones are too."""

    def setUp(self):
        super().setUp()
        Path("turntable.db").symlink_to(DATABASE)
        for name in ("eight", "flip", "fifteen"):
            Path(table_of(name).name).symlink_to(table_of(name))

    def answer(self, puzzle, goal, *arguments, **options):
        output(GEN, puzzle, "--goal", goal, *HERE)
        return query(puzzle, "--goal", goal, *HERE, *arguments, **options)


def name_of(*arguments):
    return re.search(r"puzzle: +(\S+)", query("info", *arguments, *HERE))[1]


class Answers(GoalCase):
    def test_random_goals_give_the_answers_of_the_reference(self):
        for kind in (kind for kind in KINDS if "wide" not in kind):
            for seed in range(12 if FULL else 3):
                rng = random.Random(f"goal {kind} {seed}")
                made = make_up(kind, rng)
                goal = rng.choice(made.states)
                if not re.search("turn|press", kind) and rng.random() < 0.4:
                    placed = {made.puzzle.values[0], rng.choice(goal)}
                    goal = tuple(value if value in placed else "?" for value in goal)
                with self.subTest(goal=goal, rules=made.text):
                    expected = Expected(replace(made, puzzle=replace(made.puzzle, goals=[goal])))
                    Path("r.puzzle").write_text(made.text, encoding="utf-8")
                    self.assert_same_lines(
                        self.answer("r.puzzle", " ".join(goal),
                                    stdin=expected.input(expected.states)),
                        "".join(map(expected.plain, expected.states)))

    def test_patterns_follow_the_goal(self):
        Path("p.puzzle").write_text(FIVE + PATTERNS)
        Path("q.puzzle").write_text(FIVE.replace("five", "q"))
        for goal in ("x12345", "54x321", "21345x"):
            states = self.answer("q.puzzle", goal, "--json", "12345x")
            states += query("sample", "q.puzzle", "--goal", goal, *HERE, "-n", 99, "--seed", 1)
            self.assertEqual(self.answer("p.puzzle", goal, stdin=states),
                             self.answer("q.puzzle", goal, stdin=states))
        for goal, patterns in (("x12345", "5 4 3\npattern 2 1"), ("1x2345", "1 5 2\npattern 3 4")):
            self.assertIn(f"pattern {patterns}\n", query("puzzles", "p.puzzle", "--goal", goal))

    def test_every_shipped_kind_of_table(self):
        self.assertEqual(self.answer("clocks", "110110000", "000000000"), "1\n")
        self.assertEqual(self.answer("flip", "all w", "--json", "bbww bwww wwww wwww"),
                         '{"state":"bbwwbwwwwwwwwwww","length":1,"moves":["a1"]}\n')
        self.assertEqual(self.answer("rotation", "?? ?? 333333? 33 ??????? ?? ??",
                                     "11 11 3333313 33 1112222 22 22"), "C\n1\n")
        self.assertIn("now always 1", run(QUERY, "rotation", "--goal", "2" * 8 + "?" * 16).stderr)
        # Korf's 12th state, with his goal.
        self.assertEqual(self.answer("fifteen", " ".join(map(str, range(16))), "--judge", "aizu",
                                     "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15"), "45\n")

    def test_every_command(self):
        self.assertEqual(self.answer("eight", "123804765", "283104765"), "uldr\n")
        puzzle = ("eight", *SPIRAL, *HERE)
        self.assertIn("verified", output(GEN, "verify", *puzzle))
        self.assertEqual(query("sample", *puzzle, "--length", 0), "1 2 3 8 x 4 7 6 5\n")
        self.assertEqual(json_lines("stats", *puzzle)[0]["hardest"]["length"], 30)
        self.assertIn("Shortest: uldr", query("show", *puzzle, "283104765"))
        Path("in").write_text("283104765")
        Path("out").write_text("uldr")
        self.assertRegex(query("check", *puzzle, "in", "out"), "^ok")
        self.assertIn("textbook found: uldr ", query("search", *puzzle, "283104765"))
        for command in ("stats", "info", "puzzles"):
            self.assert_fails(run(QUERY, command, *SPIRAL), 2, f"go with: {command} PUZZLE")
        env = environment(TURNTABLE_DB="turntable.db", **sanitizer_preload())
        self.assertEqual(output(SHELL, "-init", os.devnull, ":memory:", LOAD,
                                f"SELECT puzzle_solve('{name_of(*puzzle[:3])}', '283104765')",
                                env=env), "uldr\n")


class Tables(GoalCase):
    def test_one_goal_is_one_table_however_it_is_given(self):
        output(GEN, "eight", "--judge", "luogu", *HERE)
        for options in (SPIRAL, ["--goal", "[[1,2,3], [8,x,4], [7,6,5]]"], ["--judge", "luogu"],
                        ["--values", "12345678_", "--goal", "123/8_4/765"]):
            self.assertEqual(name_of("eight", *options), "eight-176611bbcf54db68")
            self.assertIn("already there", output(GEN, "eight", *options, *HERE))
        self.assertEqual(name_of("eight", "--goal", "123456780"), "eight")
        self.assertEqual(name_of("eight", "--judge", "luogu", "--goal", "123456780"), "eight")

    def test_no_table_replaces_or_answers_for_anothers(self):
        Path("r.puzzle").write_text(FIVE)
        moves = {"12345x": "r\n", "1234x5": "\n", "123x45": "l\n"}
        for goal in moves:
            self.assert_fails(run(QUERY, "r.puzzle", "--goal", goal, "--db", "t.db", "1234x5"), 3,
                              "does not exist")
            output(GEN, "r.puzzle", "--goal", goal, "--db", "t.db", "--force")
        for goal, expected in moves.items():
            self.assertEqual(query("five", "--goal", goal, "--db", "t.db", "1234x5"), expected)

    def test_the_longest_names_stay_apart(self):
        for last in "ab":
            Path("r.puzzle").write_text(FIVE.replace("five", "n" * 63 + last))
            self.answer("r.puzzle", "x12345", "x12345")
        self.assertEqual(len(list(Path().glob("turntable-nnn*.db"))), 2)

    def test_the_advice_builds_and_repairs_it(self):
        Path("r.puzzle").write_text(FIVE)
        output(GEN, "r.puzzle", *HERE)
        for problem in ("does not exist", "is not a turntable database"):
            result = run(QUERY, "five", "--goal", "x12345", *HERE, "1x2345")
            self.assert_fails(result, 3, problem)
            output("sh", "-c", result.stderr.split(" with: ")[1])
            self.assertEqual(query("five", "--goal", "x12345", *HERE, "1x2345"), "l\n")
            next(Path().glob("turntable-five-*.db")).write_text("junk" * 999)

    def test_a_table_from_before_a_judge_was_shipped_is_kept(self):
        Path("r.puzzle").write_text(query("puzzles", "eight").split("judge luogu")[0])
        output(GEN, "r.puzzle", "--db", "t.db")
        self.assertIn("already there", output(GEN, "eight", "--db", "t.db"))

    def test_the_generator_says_that_the_first_judge_needs_another_table(self):
        Path("r.puzzle").write_text(FIVE + "judge j\n  goal x12345\n")
        said = output(GEN, "r.puzzle", *HERE)
        self.assertIn("add: --judge j", said)
        self.assertIn("five: 360", output("sh", "-c", re.search("Try: (.*)", said)[1]))

    def test_the_script_builds_it(self):
        result = run(QUERY, "eight", "--judge", "luogu", *HERE, "283104765",
                     env=environment(TURNTABLE_RUN="./run"))
        self.assertEqual(result.stdout, "4\n")

    def test_any_way_of_saving_the_rules_takes_a_goal(self):
        rules = FIVE.replace("goal 12345x", '"goal" 123 # top\n     45x\ngoal 54321x') + (
            'judge j # mine\n  goal x12345\n  output "{length}"')
        for text in (rules, "\ufeff" + rules.replace("\n", "\r\n"), rules.replace("\n", "\r"),
                     rules.replace(" ", "\u00a0")):
            Path("r.puzzle").write_bytes(text.encode())
            output(GEN, "r.puzzle", "--judge", "j", *HERE)
            self.assertEqual(query("r.puzzle", *HERE, "12x345"), "2\n")


class Mistakes(GoalCase):
    def test_a_wrong_goal_is_an_error_in_both_tools_and_in_a_judge(self):
        for puzzle, goal, phrase in [
            ("eight", "12380476", "a goal of 8 values, expected 9"),
            ("eight", "", "a goal of 0 values"),
            ("eight", "1" * 999, "a goal of 999 values"),
            ("eight", "123804760", "with 0 tiles of value 5, expected 1"),
            ("eight", "1238_4765", 'found "_" in the goal'),
            ("fifteen", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 ? 0", "none in a puzzle with patterns"),
            ("clocks", "00000000?", "none in a puzzle that turns"),
        ]:
            with self.subTest(goal):
                for tool in (QUERY, GEN):
                    self.assert_fails(run(tool, puzzle, "--goal", goal, *HERE), 1, phrase)
                Path("r.puzzle").write_text(query("puzzles", puzzle) + f"judge j\n  goal {goal}\n")
                self.assert_fails(run(QUERY, "r.puzzle"), 1, "r.puzzle: line", phrase)
        self.assert_fails(run(QUERY, "eight", "--goal", "123??????"), 1, "0 tiles of value x",
                          "must place the tile that slides")
        self.assert_fails(run(QUERY, "eight", "--goal", "all ?"), 1, "--goal: found a goal of only")
        self.assert_fails(run(QUERY, "eight", "--goal", *"123804765"), 1, "needs quotes")
        Path("r.puzzle").write_text(query("puzzles", "flip") + "judge j\n  goal all #\n")
        self.assert_fails(run(QUERY, "r.puzzle"), 1, "this # starts a comment")

    def test_a_goal_that_two_notations_spell_gets_a_note(self):
        def goal_of(*options):
            result = run(GEN, "clocks", "--goal", "333333333", *options, *HERE)
            rules = query("puzzles", re.search("stats (.*)", result.stdout)[1], *HERE)
            return re.search(r"^goal (\d)", rules, re.M)[1], "--notation hours" in result.stderr

        self.assertEqual(goal_of(), ("3", True))
        self.assertEqual(goal_of("--notation", "hours"), ("1", False))
        self.assertEqual(goal_of("--judge", "usaco"), ("1", False))


class IsItSolvable(GoalCase):
    def test_a_terminal_gets_one_note(self):
        for text in ("213456780\n" * 2, "123456780\n" * 999 + "213456780\n" * 999):
            ours, theirs = pty.openpty()
            self.addCleanup(os.close, ours)
            query("eight", stdin=text, stderr=theirs)
            os.close(theirs)
            self.assertRegex(os.read(ours, 999).decode(),
                             r"^[^\n]*the goal 123456780;.* --goal\r\n$")
            self.assertEqual(run(QUERY, "eight", stdin=text).stderr, "")

    def test_show_names_the_goal_and_the_share(self):
        Path("a.puzzle").write_text("puzzle a\ngrid 1 3\nvalues 0 1\ngoal 000\ngoal 001\ngoal 111\n"
                                    "move m turn a1\n")
        Path("b.puzzle").write_text("puzzle b\ngrid 1 4\nvalues a b\ntiles 1 3\ngoal a???\n"
                                    "move m cycle a1 b1\n")
        for puzzle, state, phrase in [
            ("eight", "213456780", "the goal 123456780. Of all states, 1 in 2 can."),
            ("fifteen", "2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0", "15 0. Of all states, 1 in 2 can"),
            ("flip", "b" + "w" * 15, f"{'b' * 16} or {'w' * 16}. Of all states, 1 in 16 can."),
            ("a.puzzle", "010", "any of the 3 goals. Of all states, 75% can."),
            ("b.puzzle", "bbab", "Of 10,000 states drawn at random, (49|50)"),
        ]:
            output(GEN, puzzle, *HERE)
            self.assertRegex(query("show", puzzle, state, *HERE, env=environment(COLUMNS=200)),
                             phrase)


class Stress(StressCase, GoalCase):
    def test_the_hint_finds_a_judge_whose_table_is_not_built(self):
        output(GEN, "eight", "--judge", "luogu", "--db", "own.db")
        program = ("--", QUERY, "eight", "--judge", "luogu", "--db", self.folder / "own.db")
        self.assertEqual(self.result(1, "eight", *HERE, *program)["options"], "--judge luogu")

    def test_and_one_with_the_usual_goal(self):
        output(GEN, "eight", "--judge", "luogu", *HERE)
        result = self.result(1, "eight", "--judge", "luogu", *HERE, built("eight"), "length")
        self.assertEqual(result["options"], "--judge boj1525")

    def test_a_hint_says_when_to_drop_the_spelling(self):
        self.assertIn("without --values passes the first cases with: --judge poj1077",
                      self.stress(1, "eight", "--values", "12345678_", "--", QUERY, "eight"))
        options = ("--values", "12345678_", "--goal", "1238_4765", *HERE)
        output(GEN, "eight", *options)
        program = ("--", QUERY, "eight", "--goal", "1238x4765", "--db", self.folder / "other.db")
        output(GEN, *program[2:])
        self.assertEqual(self.result(1, "eight", *options, *program)["options"],
                         "--judge poj1077 --goal 1238x4765")

    def test_the_command_to_see_a_failure_keeps_the_goal_and_the_spelling(self):
        options = ("--values", "12345678_", "--goal", "1238_4765", *HERE)
        output(GEN, "eight", *options)
        result = self.result(1, "eight", *options, "echo", "u")
        self.assertNotIn("options", result)
        self.assertIn("Shortest: d (1 move)", run(*shlex.split(result["show"])).stdout)


if __name__ == "__main__":
    unittest.main()
