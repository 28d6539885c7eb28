"""stress passes right programs, and catches each planted bug with a minimal input."""
import functools
import json
import os
import re
import shlex
import signal
import tempfile
import unittest
from pathlib import Path

from support import (BRUTE, FULL, IDA, QUERY, ROOT, Case, environment, output, query, run,
                     without_progress)

PROGRAMS = ROOT / "tests" / "programs"


@functools.cache
def build_folder():
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    return Path(folder.name)


@functools.cache
def built(name):
    """One of the C programs, compiled once."""
    program = build_folder() / name
    output(os.environ["CC"], "-O2", "-o", program, PROGRAMS / f"{name}.c")
    return program


class StressCase(Case):
    """What the stress suites share. No test may leave anything in the scratch folder."""

    def setUp(self):
        super().setUp()
        os.mkdir("scratch space")
        self.env = environment(TMPDIR=self.folder / "scratch space")
        self.addCleanup(lambda: self.assertEqual(os.listdir("scratch space"), []))

    def stress(self, status, *arguments):
        result = run(QUERY, "stress", *arguments, env=self.env)
        self.assertEqual((result.returncode, without_progress(result.stderr)), (status, ""),
                         result.stdout)
        return result.stdout

    def result(self, status, *arguments):
        return json.loads(self.stress(status, "--json", *arguments))

    def follow(self, report, heading):
        """Runs the command under a heading of a report."""
        command = re.search(f"^{heading}:\n +(.*)", report, re.M)[1]
        return output("sh", "-c", command, env=environment(TMPDIR=self.folder))


def answers(puzzle, *arguments):
    return [json.loads(line) for line in query(puzzle, "--json", *arguments).splitlines()]


class RightPrograms(StressCase):
    def test_the_reference_programs_pass(self):
        quick = [] if FULL else ["--max-length", 8]
        report = self.stress(0, "rotation", *quick, "--", IDA)
        for covered in ("3 solved", "24 of one move", "rising length", "tie", "random"):
            self.assertIn(covered, report)
        self.assertIn("up to 27 moves", self.stress(0, "clocks", "--", built("clocks")))

    def test_max_length_is_suggested_only_when_it_is_the_limit(self):
        self.assertIn("--max-length 13", self.stress(0, "rotation", "--runs", 3, "--", IDA))
        self.assertNotIn("--max-length", self.stress(0, "clocks", "--runs", 3, built("clocks")))

    def tried(self, puzzle, judge, *arguments):
        """The answers to all that a right program is given."""
        self.stress(0, puzzle, "--judge", judge, "--", "sh", "-c", 'tee -a "$0" | "$@"', judge,
                    built(puzzle), *arguments)
        return answers(puzzle, judge)

    def test_every_length_that_the_judge_can_give_is_tried(self):
        for puzzle, judge, arguments, lengths in [
            ("eight", "poj1077", [], {None, *range(1, 32)}),
            ("eight", "aizu", ["length"], {*range(32)}),
            ("pilots", "poj2965", [], {*range(1, 17)}),
        ]:
            with self.subTest(judge):
                tried = self.tried(puzzle, judge, *arguments)
                self.assertEqual({answer["length"] for answer in tried}, lengths)

    def test_each_goal_is_tried(self):
        tried = self.tried("flip", "poj1753")
        self.assertEqual({answer["length"] for answer in tried}, {None, *range(7)})
        self.assertLessEqual({(0, 1), (0, 2), (1, 1), (1, 2)},
                             {(answer["length"], answer.get("goal")) for answer in tried})

    def test_our_own_answers_pass_for_each_kind_of_judge(self):
        judges = [("coins", "boj9079"), ("flip", "plain"), ("clocks", "ioi")]
        if FULL:
            judges += [("eight", "hdu1043"), ("eight", "boj1525"), ("pilots", "plain"),
                       ("swap", "cses1670"), ("bowls", "poj3185"), ("clocksync", "algospot"),
                       ("lights", "acwing95"), ("knights", "scoi2005")]
        for puzzle, judge in judges:
            with self.subTest(puzzle=puzzle, judge=judge):
                self.stress(0, puzzle, "--judge", judge, *([] if FULL else ["--runs", 12]), "--",
                            QUERY, puzzle, "--judge", judge, "--strict")

    def test_any_optimal_passes_another_order(self):
        program = ["--", built("clocks"), "reversed"]
        self.assertIn("not ascending", self.stress(1, "clocks", *program))
        self.stress(0, "clocks", "--any-optimal", *program)


class PlantedBugs(StressCase):
    def assert_caught(self, puzzle, bug, diagnosis, lengths, *options, judge=None):
        program = {"rotation": IDA, "clocks": BRUTE}.get(puzzle) or built(puzzle)
        judge = ["--judge", judge] if judge else []
        Path("failing.in").unlink(missing_ok=True)
        report = self.stress(1, puzzle, *judge, "--save", "failing.in", *options, "--", program,
                             bug)
        self.assertRegex(report, f"Diagnosis: .*{diagnosis}")
        self.assertNotIn("Hint", report)
        saved = answers(puzzle, *judge, "--strict", "failing.in")
        self.assertEqual([answer["length"] for answer in saved], lengths)
        return report

    def test_no_parity_check(self):
        self.assert_caught("eight", "parity", "this state is unsolvable", [None])
        self.assert_caught("flip", "parity", "unsolvable; expected Impossible", [None])

    def test_a_move_that_wraps_around_the_edge(self):
        self.assert_caught("eight", "wrap", "is not possible", [6])
        self.assert_caught("flip", "wrap", "wrong length", [1])
        self.assert_caught("pilots", "wrap", "does not solve", [1])

    def test_a_goal_forgotten_or_mistaken(self):
        self.assert_caught("flip", "goal", "wrong length", [0])
        self.assertEqual(Path("failing.in").read_text(), "wwww\n" * 4)
        self.assert_caught("pilots", "goal", "does not solve", [1])

    def test_a_search_that_is_not_shortest(self):
        self.assert_caught("eight", "greedy", "wrong length", [7], judge="boj1525")
        self.assert_caught("flip", "first", "wrong length", [1])
        self.assert_caught("pilots", "parity", "too long: 49 moves, where 1 will do", [1])

    def test_a_length_that_is_not_that_of_the_moves(self):
        self.assert_caught("pilots", "count", "it says 2, but gives 1 move", [1])

    def test_a_wrong_index(self):
        self.assert_caught("clocks", "index", "missing", [1])
        self.assert_caught("rotation", "index", "case 1", [1])

    def test_a_wrong_tie_break_between_symbols(self):
        report = self.assert_caught("rotation", "tie", "not first in dictionary order", [4])
        actual = re.search(r"Actual:\n +(\w+)\n +(\d)", report).groups()
        self.assertEqual(tuple(self.follow(report, "Reproduce").split()), actual)

    def test_no_symbol_after_no_moves_needed(self):
        self.assert_caught("rotation", "symbol", 'no symbol after "No moves needed"', [0])

    def test_state_kept_between_cases(self):
        self.assert_caught("rotation", "stale", "case 2", [2, 1], "--max-length", 6)
        if FULL:
            self.assert_caught("eight", "stale", "case 2", [2, 1], judge="hdu1043")

    def test_a_depth_cap(self):
        self.assert_caught("rotation", "cap", "does not solve", [7])

    def test_moves_that_play_no_part_in_a_bug_are_shrunk_away(self):
        for seed in (1, 2, 3) if FULL else (1,):
            self.assert_caught("clocks", "twice", "", [3], "--seed", seed)

    def test_counts_printed_instead_of_moves(self):
        self.assert_caught("clocks", "counts", "counts instead of moves", [1])

    def test_a_crash(self):
        self.assert_caught("rotation", "crash", f"crashed with signal {signal.SIGABRT:d}", [4])
        self.assertIn("exit status 7", self.stress(1, "clocks", "--", "sh", "-c", "exit 7"))

    def test_endless_output(self):
        report = self.assert_caught("rotation", "flood", "endless output", [2])
        self.assertLess(len(report), 2000)

    def test_shrinking_keeps_to_the_kind_of_failure(self):
        script = 'cat >in; test $(wc -l <in) -gt 10 && kill -ABRT $$; ' \
                 'test -e seen && exec echo A 1; touch seen; "$0" <in'
        report = self.stress(1, "rotation", "--save", "saved", "--", "sh", "-c", script, IDA)
        self.assertIn("crashed with signal", report)
        self.assertEqual(Path("saved").read_text().count("\n"), 11)

    def test_the_show_command_replays_the_programs_own_moves(self):
        for puzzle, options, program, yours in [
            ("pilots", [], ["wrap"], "Yours: 3 moves, not solved"),
            ("clocks", ["--judge", "luogu"], ["hours", "twice"], "Yours: 2 moves, not solved"),
        ]:
            report = self.stress(1, puzzle, *options, "--", built(puzzle), *program)
            self.assertIn(yours, " ".join(self.follow(report, "See its moves").split()))

    def test_the_show_command_ends_with_the_move_that_is_not_possible(self):
        result = self.result(1, "eight", "--", built("eight"), "wrap")
        step, move = re.search(r"move (\d+) of \S+, (.), is not", result["diagnosis"]).groups()
        shown = run("sh", "-c", result["show"])
        self.assertEqual(shown.returncode, 1)
        self.assertIn(f"step {step}: move {move} IMPOSSIBLE", shown.stdout)

    def test_a_saved_input_is_tried_alone(self):
        self.assert_caught("flip", "wrap", "wrong length", [1])
        again = ["flip", "--input", "failing.in", "--"]
        result = self.result(1, *again, built("flip"), "wrap")
        self.assertEqual((result["runs"], result["input"]), (0, Path("failing.in").read_text()))
        self.assertEqual(self.result(0, *again, built("flip"))["runs"], 1)

    def test_a_given_input_is_not_shrunk(self):
        given = query("sample", "rotation", "-n", 3, "--length", 7)
        Path("given").write_text(given)
        self.assertEqual(self.result(1, "rotation", "--input", "given", IDA, "cap")["input"], given)

    def test_the_reproduce_line_quotes_its_words(self):
        report = self.stress(1, "pilots", "--", "sh", "-c", f"{shlex.quote(str(built('pilots')))}"
                             " 'count'")
        self.assertEqual(self.follow(report, "Reproduce"), "2\n1 1\n")


if __name__ == "__main__":
    unittest.main()
