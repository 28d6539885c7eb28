"""What scripts depend on: arguments, streams, exit codes and where the database is."""
import json
import os
import pty
import re
import resource
import select
import shlex
import unittest
from pathlib import Path

from support import (BOARD, BOARDS_BY_LENGTH, CLOCKS, DATABASE, GEN, HARDEST, PATTERNS_BY_DISTANCE,
                     QUERY, ROOT, SIX_WAYS, SOLVED, Case, environment, judge_input, output, query,
                     run, start)

COMMANDS = ["show", "stress", "check", "sample", "stats", "search", "puzzles", "info", "help"]


class Arguments(Case):
    def test_a_state_may_be_one_argument_or_many(self):
        for state in ([CLOCKS], list(CLOCKS), ["330/222", "/", "2,1,2"], ["９ ９ １２ 6 6 6 6 3 6"]):
            self.assertEqual(query("clocks", *state), "4 5 8 9\n")
        self.assertEqual(query("clocks", "000000000"), "\n")
        self.assertEqual(query("clocks", f"{CLOCKS} # first", "333000000"), "4 5 8 9\n2\n")

    def test_files_and_stdin_are_read_in_order_each_with_its_own_notation(self):
        Path("hours.txt").write_text("9 9 12\n6 6 6\n6 3 6\n")
        Path("1").write_text("333000000")
        self.assertEqual(query("clocks", "hours.txt", "-", "./1", stdin="000000333"),
                         "4 5 8 9\n8\n2\n")

    def test_json_has_a_line_per_state(self):
        self.assertEqual(query("clocks", "--json", "9 9 12 6 6 6 6 3 6"),
                         '{"state":"330222212","length":4,"moves":["4","5","8","9"]}\n')
        self.assertEqual(query("rotation", BOARD, SOLVED, "--json"),
                         f'{{"state":"{BOARD}","length":2,"moves":["A","C"],"symbol":2}}\n'
                         f'{{"state":"{SOLVED}","length":0,"moves":[],"symbol":2}}\n')
        self.assertEqual(json.loads(query("rotation", "--count", "--json", SIX_WAYS)),
                         {"state": SIX_WAYS, "count": 6})
        self.assertEqual(len(query("rotation", "--all", "--json", SIX_WAYS).splitlines()), 6)

    def test_json_in_bulk_escapes_the_longest_name(self):
        name = "\\" * 64
        Path("p.puzzle").write_text(f'puzzle p\ngrid 1 2\nvalues b w\ngoal b b\n'
                                    f'move "{name * 2}" turn a1\nmove m turn b1\n')
        output(GEN, "p.puzzle", "--db", "p.db")
        lines = query("p", "--json", "--db", "p.db", stdin="ww\n" * 50).splitlines()
        self.assertEqual([json.loads(line)["moves"] for line in lines], [[name, "m"]] * 50)

    def test_notation_settles_nine_threes(self):
        self.assertEqual(query("clocks", "--notation=hours", *"3" * 9), query("clocks", "1" * 9))

    def test_bad_input_is_exit_1_and_earlier_answers_stay(self):
        Path("in.txt").write_text(f"{BOARD}\n" * 3 + BOARD[:23] + f"\n{BOARD}\n")
        result = run(QUERY, "rotation", "in.txt")
        self.assert_fails(result, 1, "in.txt: line 4: this board has 23 tiles, expected 24")
        self.assertEqual(result.stdout, "AC\n2\n" * 3)
        self.assert_fails(run(QUERY, "clocks", *"33O222212"), 1, 'column 5: found "O"')
        self.assert_fails(run(QUERY, "clocks", "-1", *"30222212"), 1, "no sign")
        self.assert_fails(run(QUERY, "clocks", "absent\033.txt"), 1, "absent\\x1b.txt: No such")
        self.assert_fails(run(QUERY, "clocks", "."), 1, "Is a directory")
        self.assert_fails(run(QUERY, "clocks"), 1, "stdin: found no state")
        self.assert_fails(run(QUERY, "clocks", "--strict", CLOCKS), 1, "--strict expects")

    def test_wrong_usage_is_exit_2(self):
        for arguments, phrase in [
            ([], "name a command"), (["solve"], 'unknown puzzle "solve"'),
            (["clocks", "--any"], 'unknown option "--any"'), (["clocks", "--db"], "needs a value"),
            (["clocks", "--json=1"], "takes no value"),
            (["clocks", "--db", ""], "name is empty"), (["show"], "show needs PUZZLE"),
            (["clocks", "--notation", "radians"], "quarters, hours, degrees"),
            (["rotation", "--all", "--count"], "either"), (["stats", "chess"], "unknown puzzle"),
            (["sample", "rotation", "--notation", "hours"], "no notations"),
            (["--seed", "1", "sample", "clocks"], 'put the command before "--seed"'),
            (["info", "clocks", "x"], 'unexpected argument "x"'),
            (["clocks", "-", "3"], "either a state or files"),
        ]:
            with self.subTest(arguments):
                self.assert_fails(run(QUERY, *arguments), 2, phrase, "--help")
        self.assert_fails(run(GEN, "--json"), 2, "unknown option")

    def test_each_kind_of_note_comes_once_but_each_file_lists_its_skipped_lines(self):
        Path("a").write_text("Title\n" + "1" * 24 + "\nTitle\n" + "2" * 24 + "\n0\n1")
        notes = run(QUERY, "rotation", "a", "a").stderr
        self.assertEqual((notes.count("note:"), notes.count("a: skipped 2 lines")), (5, 2))

    def test_every_command_has_help_with_an_example_and_is_in_the_manuals(self):
        self.assertEqual(re.findall(r"^  ([a-z]+) {2,}", query("--help"), re.M), COMMANDS)
        page = (ROOT / "docs/commands.md").read_text()
        for tool, man, commands in ((QUERY, "query/cli", COMMANDS + ["clocks", "rotation"]),
                                    (GEN, "gen", ["verify", "-h"])):
            self.assertRegex(output(tool, "--version"), rf"^{tool.name} \d+\.\d+\.\d+\n$")
            man = (ROOT / man / f"{tool.name}.1").read_text().replace("\\-", "-")
            for command in commands:
                text = output(tool, command, "--help")
                self.assertRegex(text, f"Example:\n  .*{tool.name}")
                self.assertLessEqual(max(map(len, text.splitlines())), 80)
                for option in re.findall(r"^  (-[-a-z]+)", text, re.M):
                    self.assertIn(option, man)
                    self.assertIn(f"`{option}", page)

    def test_help_is_a_command(self):
        for tool, words in ((QUERY, []), (QUERY, ["check"]), (GEN, []), (GEN, ["verify"])):
            self.assertEqual(output(tool, "help", *words), output(tool, *words, "--help"))

    def test_messages_name_what_the_user_typed(self):
        under_run = environment(TURNTABLE_RUN="./run")
        for arguments in (["show"], ["help"], ["info", "--help"], ["clocks", "1"]):
            result = run(QUERY, *arguments, env=under_run)
            self.assertIn("./run", result.stdout + result.stderr)
            self.assertNotIn("turntable-query", result.stdout + result.stderr)
        self.assertIn(f"See: {shlex.quote(str(QUERY))} show --help", run(QUERY, "show").stderr)

    def test_stats_writes_its_hardest_state_as_json_answers_are_written(self):
        """One comes from the plain JSON writer, and the other from the fast formatter."""
        for puzzle in ("clocks", "rotation", "eight", "swap", "coins"):
            line = query("stats", puzzle, "--json")
            answer = query(puzzle, "--json", json.loads(line)["hardest"]["state"])
            self.assertEqual(line.partition('"hardest":')[2], answer.rstrip() + "}\n")

    def test_stats_gives_the_histograms(self):
        clocks, rotation = map(json.loads, query("stats", "--json").splitlines())
        self.assertEqual((clocks["states"]["mean"], clocks["hardest"]["state"]),
                         (13.5, "303010303"))
        self.assertEqual(rotation["states"]["histogram"], BOARDS_BY_LENGTH)
        self.assertEqual(rotation["patterns"]["histogram"], PATTERNS_BY_DISTANCE)
        text = query("stats")
        self.assertRegex(text, r"\n   9  3,172,593,156  #{50}\n")
        self.assertIn(HARDEST, text)
        self.assertIn("9 12 9 12 3 12 9 12 9", query("stats", "clocks", "--notation", "hours"))


class Streams(Case):
    def read_within_seconds(self, descriptor, expected):
        received = b""
        while len(received) < len(expected) and select.select([descriptor], [], [], 20)[0]:
            received += os.read(descriptor, 1000) or b"<end>"
        self.assertEqual(received.decode(), expected)

    def test_a_co_process_gets_each_answer_before_it_sends_more(self):
        for puzzle, state, answer in (("clocks", "3 3 0\n2 2 2\n2 1 2", "4 5 8 9\n"),
                                      ("rotation", " ".join(BOARD), "AC\n2\n"),
                                      ("rotation", f"Case #1: {list(map(int, BOARD))}", "AC\n2\n"),
                                      ("eight", "1 2 3\n4 x 5\n7 8 6", "rd\n")):
            with start(QUERY, puzzle) as tool:
                for ending in ("\n", "\n", "\r", "\n\r\n", "\n"):
                    os.write(tool.stdin.fileno(), (state + ending).encode())
                    self.read_within_seconds(tool.stdout.fileno(), answer)
            self.assertEqual(tool.returncode, 0)

    def test_the_final_zero_ends_a_pipe_that_stays_open(self):
        with start(QUERY, "rotation") as tool:
            os.write(tool.stdin.fileno(), judge_input([BOARD]).encode())
            self.assertEqual((tool.wait(20), tool.stdout.read()), (0, "AC\n2\n"))

    def test_junk_is_refused_without_waiting_for_more(self):
        with start(QUERY, "rotation") as tool:
            os.write(tool.stdin.fileno(), b"1 2 \x00")
            self.assertEqual(tool.wait(20), 1)
        self.assert_fails(run(QUERY, "clocks", "/dev/zero"), 1, "control character")

    def test_a_terminal_gets_a_hint_and_is_not_read_past_the_zero(self):
        ours, theirs = pty.openpty()
        with start(QUERY, "rotation", stdin=theirs) as tool:
            os.write(ours, f"{BOARD}\n0\n".encode())
            answers, hint = tool.communicate(timeout=20)
        self.assertEqual((answers, hint.count("\n"), hint[:4]), ("AC\n2\n", 1, "Type"))
        os.close(ours)
        os.close(theirs)

    def test_a_failed_write_is_exit_3(self):
        for arguments in (["clocks", CLOCKS], ["rotation"], ["stats"], ["--help"],
                          ["sample", "clocks", "-n", "99999999999"], ["show", "clocks", CLOCKS]):
            with self.subTest(arguments), open("/dev/full", "w") as full:
                result = run(QUERY, *arguments, stdin=judge_input([BOARD] * 30000), stdout=full)
                self.assert_fails(result, 3, "No space left")
                self.assertEqual(result.stderr.count("\n"), 1)

    def test_a_closed_pipe_ends_quietly(self):
        with start(QUERY, "sample", "rotation", "-n", "99999999999") as source, \
                start(QUERY, "rotation", stdin=source.stdout) as tool:
            source.stdout.close()
            tool.stdout.readline()
            tool.stdout.close()
            for process in (tool, source):
                self.assertEqual((process.wait(20), process.stderr.read()), (0, ""))

    @unittest.skipIf(os.environ.get("SANITIZER_RUNTIME"), "sanitizers reserve terabytes")
    def test_input_larger_than_memory_streams(self):
        def limit_memory():
            resource.setrlimit(resource.RLIMIT_AS, (24 << 20, 24 << 20))

        boards, answers = [BOARD, SOLVED], "AC\n2\nNo moves needed\n2\n"
        titled = "".join(f"Test\n{board}\n{'# ' * 100}\n" for board in boards)
        for start_of_text, pair, times in (("", judge_input(boards)[:-2], 500000),
                                           ("1\n", titled, 60000)):
            printed = query("rotation", stdin=start_of_text + pair * times, preexec_fn=limit_memory)
            self.assert_same_lines(printed, answers * times)


class Location(Case):
    def test_the_order_of_places(self):
        for name in ("a.db", "b.db", "turntable.db", "xdg/turntable/turntable.db",
                     "home/.local/share/turntable/turntable.db"):
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).symlink_to(DATABASE)
        settings = {"TURNTABLE_DB": "b.db", "XDG_DATA_HOME": self.folder / "xdg",
                    "HOME": self.folder / "home"}

        def assert_chosen(reason, *arguments):
            self.assertIn(reason, query(*arguments, env=environment(**settings)))

        assert_chosen("--db", "--db", "a.db", "info")
        assert_chosen("--db", "info", "--db=a.db")
        assert_chosen("$TURNTABLE_DB", "info")
        settings["TURNTABLE_DB"] = ""
        assert_chosen("current folder", "info")
        Path("turntable.db").unlink()
        Path("turntable.db").touch()
        assert_chosen("$XDG_DATA_HOME", "info")
        settings["XDG_DATA_HOME"] = None
        assert_chosen("$HOME", "info")
        self.assertEqual(query("info", "--path"), f"{DATABASE.resolve()}\n")

    def test_a_name_gets_a_note_once_its_rules_file_is_edited(self):
        rules = Path("two.puzzle")
        rules.write_text("puzzle two\ngrid 1 2\nvalues 0 1\ngoal 0 0\nmove m turn a1 b1\n")
        output(GEN, rules, "--db", "two.db")
        self.assertEqual(run(QUERY, "two", "11", "--db", "two.db").stderr, "")
        rules.write_text(rules.read_text() + "goal 1 1\n")
        result = run(QUERY, "two", "11", "--db", "two.db")
        self.assert_fails(result, 0, "note: two.puzzle in this folder differs")
        self.assertEqual(result.stdout, "m\n")

    def test_any_file_name_works(self):
        for name in ("a b?c#d%41&é.db", ":memory:", "file:x"):
            self.assertEqual(query("clocks", CLOCKS, "--db", self.copy_database(name).name),
                             "4 5 8 9\n")

    def test_a_missing_database_gets_the_command_that_builds_it(self):
        result = run(QUERY, "clocks", CLOCKS, "--db", "my answers.db")
        self.assert_fails(result, 3, shlex.join([str(GEN), "--db", "my answers.db"]))
        self.assertEqual((result.stdout, os.listdir()), ("", []))


if __name__ == "__main__":
    unittest.main()
