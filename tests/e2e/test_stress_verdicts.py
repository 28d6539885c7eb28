"""stress tells wrong from slow from untidy, and gives only hints that it has tried."""
import re
import sys
import unittest
from pathlib import Path

from support import BRUTE, IDA, QUERY, environment, run
from test_stress import PROGRAMS, StressCase, built

# For programs that either answer at once or hang.
TIMEOUT = ["--timeout", 1.5]


class HabitCase(StressCase):
    def with_habit(self, habit):
        self.env["RUNS"] = str(self.folder / f"{habit}.runs")
        return ["--", sys.executable, "-S", PROGRAMS / "rotation_habits.py", habit, IDA]


class Hints(HabitCase):
    def test_the_options_that_suit_come_first_and_work(self):
        for puzzle, given, habits, options in [
            ("clocks", [], ["hours"], "--judge luogu"),
            ("clocks", [], ["hours", "files"], "--judge usaco"),
            ("clocks", [], ["files"], "--judge usaco --notation quarters"),
            ("clocks", [], ["joined"], "--judge ioi"),
            ("clocks", [], ["joined", "hours"], "--judge ioi --notation hours"),
            ("clocks", ["--usaco"], [], "--judge poj1166"),
            ("eight", [], ["length"], "--judge boj1525"),
            ("eight", ["--judge", "hdu1043"], ["one"], "--judge poj1077"),
        ]:
            with self.subTest(options):
                program = ["--", built(puzzle), *habits]
                self.assertRegex(self.stress(1, puzzle, *given, *program),
                                 f"^Hint: .*: {options}\n")
                self.stress(0, puzzle, "--runs", 20, *options.split(), *program)

    def test_a_time_out_on_the_first_run_gets_them_too(self):
        result = self.result(1, "clocks", *TIMEOUT, built("clocks"), "picky", "hours", "joined")
        self.assertEqual((result["verdict"], result["runs"], result["options"]),
                         ("slow", 0, "--judge ioi --notation hours"))

    def test_no_hint_where_nothing_suits(self):
        for arguments in (["true"], [PROGRAMS / "segfault.c"], [built("clocks"), "twice"],
                          ["--usaco", built("clocks"), "output"]):
            with self.subTest(arguments):
                self.assertNotIn("Hint", self.stress(1, "clocks", *arguments))

    def test_a_given_input_gets_a_hint_only_if_the_simplest_fail_too(self):
        Path("given").write_text("2 1 3 4 5 6 7 8 x\n1 2 3 4 x 6 7 5 8\n1 2 3 4 5 6 7 x 8\n")
        given = ["eight", "--judge", "hdu1043", "--input", "given", built("eight")]
        self.assertNotIn("hint", self.result(1, *given, "stale"))
        self.assertNotIn("hint", self.result(1, *given, "parity"))
        self.assertEqual(self.result(1, *given, "one")["options"], "--judge poj1077")

    def test_a_leftover_freopen(self):
        for habit, sign in (("input", "never read its input"), ("output", "printed nothing")):
            self.assertRegex(self.stress(1, "clocks", PROGRAMS / "clocks.c", habit),
                             f"^Hint: It {sign}, and it has a freopen")
        self.assertFalse(Path("out.txt").exists())
        for reading in ("open('/dev/stdin')", "__import__('mmap').mmap(0, 0, prot=1)"):
            Path("mine.py").write_text(f"# no freopen is left\nprint({reading}.read())\n")
            self.assertNotIn("Hint", self.stress(1, "flip", "mine.py"))

    def test_the_final_zero_taken_for_a_board(self):
        self.assertRegex(self.stress(1, "rotation", *self.with_habit("zero")),
                         "^Hint: It passes without the final 0")


class Verdicts(HabitCase):
    def test_a_right_answer_with_an_exit_status(self):
        result = self.result(1, "rotation", "--runs", 3, "--", "sh", "-c", '"$0"; exit 10', IDA)
        self.assertIn("right answer, but exit status 10", result["diagnosis"])
        self.assertEqual((result["verdict"], result["runs"], result["recurs"]), ("crash", 3, True))
        self.assertEqual(result["input"].count("\n"), 2)

    def test_the_hunt_goes_on_after_an_exit_status(self):
        result = self.result(1, "clocks", built("clocks"), "status", "twice")
        self.assertEqual(result["verdict"], "wrong")
        self.assertRegex(result["diagnosis"], "does not solve.*exit status 10")

    def test_a_batch_that_times_out_passes_if_each_case_does(self):
        report = self.stress(0, "rotation", "--runs", 1, *TIMEOUT, *self.with_habit("batches"))
        self.assertIn("1 run timed out as a whole, but each case was right and in time", report)

    def test_a_time_out_that_does_not_recur_is_no_failure(self):
        Path("given").write_text("111132323132231222312133\n" * 2)
        report = self.stress(0, "rotation", "--input", "given", *TIMEOUT, *self.with_habit("stall"))
        self.assertIn("timed out, but that did not recur", report)

    def test_a_case_that_is_too_slow_alone(self):
        report = self.stress(1, "rotation", *TIMEOUT, "--", "sh", "-c",
                             'cat >in; grep -c . in >>started; "$0" hang <in', IDA)
        self.assertRegex(report, "^[^\n]*right so far, but too slow at 3 moves")
        self.assertLessEqual(len(report.splitlines()), 10)
        self.assertRegex(Path("started").read_text(), r"\n31\n(2\n){2,10}$")

    def test_a_time_out_among_quick_cases_as_long_is_an_endless_loop(self):
        program = ["--timeout", 2, "--", built("clocks"), "hang"]
        Path("given").write_text("003033003")
        result = self.result(1, "clocks", "--input", "given", *program)
        self.assertEqual((result["verdict"], result["endless"]), ("slow", True))
        self.assertRegex(result["diagnosis"], "^likely an endless loop at ")

    def test_so_is_one_in_a_puzzle_that_has_no_listing(self):
        script = 'cat >in; xargs <in | grep -q "$1" && exec sleep 60; exec "$0" <in'
        result = self.result(1, "fifteen", "--judge", "aizu", "--max-length", 2, "--timeout", 2,
                             "--", "sh", "-c", script, built("fifteen"), "11 . 13 14 15 12")
        self.assertRegex(result["diagnosis"], "^likely an endless loop at 1 move")

    def test_right_tokens_on_the_wrong_lines(self):
        report = self.stress(0, "rotation", "--runs", 2, *self.with_habit("lines"))
        self.assertIn("Warning: the right tokens are on the wrong lines", report)
        self.assertNotIn("Warning", self.stress(0, "rotation", "--runs", 2, IDA))

    def test_the_hunt_goes_on_after_a_nul_byte_or_a_forbidden_layout(self):
        untidy = ["eight", "--judge", "hdu1043", "--max-length", 6, "--", "sh", "-c",
                  r'"$@" | sed "s/^/ /; s/$/@/; G" | tr @ "\\000"', "sh", built("eight")]
        self.assertEqual(self.result(0, *untidy)["warnings"],
                         ["extra blank lines", "indented lines", "NUL bytes"])
        self.assertEqual(self.stress(0, *untidy).count("Warning: "), 3)
        self.assertIn("is not possible", self.result(1, *untidy, "wrap")["diagnosis"])

    def test_a_failure_that_does_not_recur_is_called_that(self):
        for habit in ("flaky", "status"):
            report = self.stress(1, "rotation", "--runs", 2, *self.with_habit(habit))
            self.assertRegex(report, "^[^\n]*It did not recur")
        self.assertNotIn("recur", self.stress(1, "clocks", BRUTE, "counts"))

    def test_no_room_in_the_scratch_folder_is_not_the_programs_fault(self):
        fills_it = ["--usaco", "--", "sh", "-c", "head -c 100000 /dev/zero >notes"]
        for arguments in ([PROGRAMS / "clocks.c"], fills_it):
            result = run("sh", "-c", 'ulimit -f 4; exec "$@"', "sh", QUERY, "stress", "clocks",
                         *arguments, env=self.env)
            self.assert_fails(result, 3, "scratch folder")
            self.assertEqual(result.stdout, "")
        self.assert_fails(run(QUERY, "stress", "clocks", "--usaco", BRUTE, "usaco",
                              env=environment(TMPDIR="absent")), 3, "scratch folder")

    def test_a_pass_ends_with_the_slowest_run_and_the_peak_memory(self):
        ending = r"Slowest run: [\d.]+ s, on 1 state of 1 move\. Peak memory: ([\d.]+) MiB\.\n$"
        reports = [self.stress(0, "clocks", "--runs", 2, built("clocks"), habit)
                   for habit in ("none", "memory")]
        small, large = (float(re.search(ending, report)[1]) for report in reports)
        self.assertLess(small, 48)
        self.assertGreaterEqual(large, 64)


if __name__ == "__main__":
    unittest.main()
