"""How stress runs a program, and that it leaves nothing behind."""
import os
import pty
import shlex
import shutil
import signal
import sys
import time
import unittest
from pathlib import Path

from support import BRUTE, FULL, IDA, QUERY, environment, run, start
from test_stress import StressCase, built


def dies_soon(process_id):
    for _ in range(1000):
        try:
            if ") Z " in Path(f"/proc/{process_id}/stat").read_text():
                return True
        except OSError:
            return True
        time.sleep(0.01)
    return False


class Processes(StressCase):
    def test_a_usaco_program_passes_by_a_relative_path(self):
        shutil.copy(BRUTE, "mine")
        self.assertIn("Passed 12 runs",
                      self.stress(0, "clocks", "--usaco", "--runs", 12, "--", "./mine", "usaco"))
        self.assertEqual(sorted(os.listdir()), ["mine", "scratch space"])

    def test_the_stack_is_large_there_and_in_the_reproduce_line(self):
        report = self.stress(1, "clocks", "--", built("clocks"), "stack", "twice")
        self.assertIn("does not solve", report)
        self.assertEqual(self.follow(report, "Reproduce"), "1 1\n")

    def test_a_lower_hard_limit_on_the_stack_is_kept_to(self):
        result = run("sh", "-c", 'ulimit -s 20000; ulimit -Ss 8000; exec "$@"', "sh", QUERY,
                     "stress", "clocks", "--", "sh", "-c", "ulimit -s", env=self.env)
        self.assertIn("Actual:\n    20000\n", result.stdout)

    def test_stdin_is_a_regular_file_there_and_in_the_reproduce_line(self):
        script = "import mmap, os; print(os.fstat(0).st_size, " \
                 "len(mmap.mmap(0, 0, prot=mmap.PROT_READ)))"
        report = self.stress(1, "flip", "--", sys.executable, "-Sc", script)
        self.assertIn("Actual:\n    20 20\n", report)
        self.assertEqual(self.follow(report, "Reproduce"), "20 20\n")

    def assert_all_dead(self):
        ids = Path("ids").read_text().split()
        self.assertTrue(ids)
        self.assertEqual([i for i in ids if Path(f"/proc/{i}").exists()], [])

    def test_no_process_is_left_even_one_that_leaves_its_group(self):
        script = 'sleep 60 & echo $! >>ids; setsid sleep 60 & echo $! >>ids; exec "$0"'
        self.stress(0, "clocks", "--runs", 3, "--", "sh", "-c", script, BRUTE)
        self.assert_all_dead()

    def start_waiting(self, script, env):
        """Returns once the script has written the file `ids`."""
        tool = start(QUERY, "stress", "clocks", "--timeout", 300, "--", "sh", "-c", script, env=env)
        while not Path("ids").exists() and tool.poll() is None:
            time.sleep(0.01)
        return tool

    def test_nor_after_an_interrupt(self):
        with self.start_waiting("sleep 60 & echo $$ $! >new; mv new ids; wait", self.env) as tool:
            tool.terminate()
            self.assertEqual(tool.wait(50), -signal.SIGTERM)
        self.assert_all_dead()

    def test_nor_after_stress_is_killed_outright(self):
        with self.start_waiting("sleep 60 & echo $$ $! $PPID >new; mv new ids; wait",
                                environment(TMPDIR=self.folder)) as tool:
            tool.kill()
        self.assertEqual([dies_soon(i) for i in Path("ids").read_text().split()], [True] * 3)

    def test_the_program_dies_with_the_process_that_launched_it(self):
        with self.start_waiting("echo $$ $PPID >new; mv new ids; exec sleep 60", self.env) as tool:
            program, launcher = map(int, Path("ids").read_text().split())
            os.kill(launcher, signal.SIGKILL)
            self.assertEqual(tool.wait(50), 3)
        self.assertTrue(dies_soon(program))

    def test_the_program_gets_the_usual_signals(self):
        for name in ("PIPE", "XFSZ"):
            report = self.stress(1, "clocks", "--", "sh", "-c", f"kill -{name} $$; echo alive")
            self.assertIn(f"signal {getattr(signal, 'SIG' + name):d}", report)

    def test_the_last_runs_output_does_not_pass_for_this_ones(self):
        once = f'test -e "$1" && exit; touch "$1"; exec {shlex.quote(str(BRUTE))} usaco'
        report = self.stress(1, "clocks", "--usaco", "--", "sh", "-c", once, "sh",
                             self.folder / "ran")
        self.assertIn("Actual: nothing", report)

    def test_save_replaces_no_database(self):
        size = self.copy_database().stat().st_size
        for options in (["--db", "copy.db"], []):
            result = run(QUERY, *options, "stress", "clocks", "--save", "copy.db", "--", "true")
            self.assert_fails(result, 2, "copy.db would destroy")
        self.assertEqual(Path("copy.db").stat().st_size, size)

    def test_save_replaces_only_an_empty_file_or_input(self):
        for text, status in [
            ("print(input())\n", 2), ("# to do\n", 2), ("bwwb bbwb bwwb bwww\n", 2),
            ("import sys\nstate = [3, 3, 0, 2, 2, 2, 2, 1, 2]\n", 2), ("Notes\n330222212\n", 2),
            ("", 1), ("3 3 3\n3 3 3\n3 3 3\n", 1), ("9 9 12\r\n6 6 6\r\n6 3 6", 1),
            ("330222212", 1),
        ]:
            with self.subTest(text):
                Path("a.py").write_text(text)
                result = run(QUERY, "stress", "clocks", "--save", "a.py", "true", env=self.env)
                self.assert_fails(result, status, "not input for clocks" if status == 2 else "")
                self.assertEqual(Path("a.py").read_bytes() == text.encode(), status == 2)

    def test_save_replaces_what_it_saved_for_any_judge(self):
        for puzzle, calls in [
            ("rotation", [[], []]), ("coins", [[], ["--judge", "plain"], []]),
            ("clocks", [["--usaco"], ["--judge", "ioi"], ["--usaco"]]),
            ("eight", [[], ["--judge", "aizu"], ["--values=abcdefgh_"], ["--values=abcdefgh_"]]),
        ]:
            for options in calls:
                self.stress(1, puzzle, *options, "--save", f"{puzzle}.in", "echo", "?")

    def test_no_shell_comes_between(self):
        self.assertIn("    $HOME; *\n", self.stress(1, "clocks", "--", "echo", "$HOME;", "*"))

    def test_a_terminal_sees_progress_even_within_a_run(self):
        ours, theirs = pty.openpty()
        run(QUERY, "stress", "clocks", "--runs", 1, "--", "sh", "-c", 'sleep 1.5; exec "$0"', BRUTE,
            stderr=theirs, check=True)
        os.close(theirs)
        self.assertRegex(os.read(ours, 4000), rb"(?s)Building.*Run 1 of 1 .*Run 1 of 1 \([1-9]")
        os.close(ours)

    @unittest.skipUnless(FULL, "one of the full tests")
    def test_a_log_sees_progress_if_the_hunt_is_slow(self):
        result = run(QUERY, "stress", "clocks", "--runs", 1, "--timeout", 100, "--", "sh", "-c",
                     'sleep 10.5; exec "$0"', BRUTE)
        self.assertRegex(result.stderr, r"^turntable-query: progress: Run 1 of 1 \(1\d s\)\n")

    def test_mistakes_get_a_clear_message(self):
        Path("mine.py").touch()
        Path("mine").touch()
        for arguments, phrase in [
            (["clocks", "--", "./absent"], "cannot start ./absent: No such file"),
            (["clocks", "--", "mine"], "write ./ before"),
            (["clocks", "--", "./mine"], "name its interpreter"),
            (["clocks", "--", "python3 mine.py"], "without quotes"),
            (["clocks", "--save", "mine.py", "--", "python3", "mine.py"], "would destroy"),
            (["clocks"], "needs PUZZLE"),
            (["rotation", "--usaco", "--", IDA], "usaco"),
            (["rotation", "--max-length", 14, "--", IDA], "no board needs 14 moves"),
            (["clocks", "--timeout", "soon", "--", BRUTE], "expected seconds"),
            (["clocks", "--judge", "poj2286", BRUTE], "poj1166"),
            (["clocks", "--each", "--save", "saved", BRUTE], "--save is for one program"),
            (["clocks", "--input", "mine", "--runs", 1, BRUTE], "--input takes no"),
            (["clocks", "--input", "mine", "--save", "mine", BRUTE], "would destroy"),
            (["clocks", "--runs", 0, "--", BRUTE], "expected a whole number from 1"),
        ]:
            self.assert_fails(run(QUERY, "stress", *arguments, env=self.env), 2, phrase)


if __name__ == "__main__":
    unittest.main()
