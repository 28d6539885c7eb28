"""Rules files as people type and save them, through both tools."""
import os
import pty
import sqlite3
import tty
import unittest
from contextlib import closing
from pathlib import Path

from support import GEN, QUERY, Case, environment, output, query, run, sql

RULES = "puzzle mine\ngrid 1 2\nvalues . o\ngoal all .\nmove l turn a1\nmove r turn b1\n"
FILE = Path("mine.puzzle")
TABLE = Path("turntable-mine.db")
HERE = ("--db", TABLE)


class Notes(Case):
    NOTE = "note: mine.puzzle: line 3, column 12: this # starts a comment"

    def setUp(self):
        super().setUp()
        FILE.write_text(RULES.replace("values . o", "values . o #"))

    def assert_notes(self, result, count, status=0):
        self.assertEqual((result.returncode, result.stderr.count("this # starts")), (status, count),
                         result.stderr)
        self.assertEqual(result.stderr.count(self.NOTE), count)

    def test_each_command_gives_them_once_when_the_file_is_named(self):
        for command in ([GEN, FILE], [GEN, FILE], [GEN, "verify", FILE], [QUERY, FILE, "o."],
                        [QUERY, "stats", FILE], [QUERY, "puzzles", FILE], [QUERY, "info", FILE],
                        [QUERY, "show", FILE, "o."], [QUERY, "sample", FILE]):
            with self.subTest(command):
                self.assert_notes(run(*command, *HERE), 1)

    def test_not_for_the_rules_in_a_table_nor_with_quiet(self):
        for command in ([GEN, FILE, "--quiet"], [GEN, "mine"], [GEN, "verify", "mine"],
                        [QUERY, "mine", "o."], [QUERY, "puzzles", "mine"], [QUERY, "puzzles"]):
            with self.subTest(command):
                self.assert_notes(run(*command, *HERE), 0)

    def test_once_when_the_query_tool_starts_the_generator(self):
        result = run(QUERY, FILE, "o.", *HERE, env=environment(TURNTABLE_RUN="./run"))
        self.assert_notes(result, 1)
        self.assertIn("building the table", result.stderr)
        self.assertEqual(result.stdout, "l\n")

    def test_they_come_with_a_later_error(self):
        output(GEN, FILE, *HERE)
        self.assert_notes(run(QUERY, FILE, "x.", *HERE), 1, status=1)
        FILE.write_text(FILE.read_text().replace("goal all .", "goal all #"))
        for command in ([GEN], [GEN, "--quiet"], [QUERY]):
            self.assert_notes(run(*command, FILE, *HERE), 1, status=1)

    def test_the_verdict_of_check_comes_first(self):
        output(GEN, FILE, *HERE)
        Path("out").write_text("l\n")
        for state, status, verdict in [("o .", 0, "ok "), ("o #", 3, "FAIL ")]:
            Path("in").write_text(state + "\n")
            result = run(QUERY, "check", FILE, "in", "out", *HERE)
            self.assert_notes(result, 1, status)
            self.assertTrue(result.stderr.startswith(verdict), result.stderr)


class Names(Case):
    def test_a_file_that_is_taken_for_a_name_gets_a_hint_that_works(self):
        for name, hint in [("mine.puzzle.txt", "./mine.puzzle.txt"), ("rules", "./rules"),
                           ("My rules.PUZZLE", "'./My rules.PUZZLE'")]:
            Path(name).write_text(RULES)
            for command in ([GEN], [GEN, "verify"], [QUERY], [QUERY, "stats"], [QUERY, "puzzles"]):
                self.assert_fails(run(*command, name), 2, "unknown puzzle", f"write {hint}\n")
            output(GEN, f"./{name}", *HERE)
            self.assertEqual(query(f"./{name}", "o.", *HERE), "l\n")

    def test_a_folder_or_a_missing_file_gets_none(self):
        Path("folder").mkdir()
        for name in ("folder", "absent.txt"):
            result = run(QUERY, name)
            self.assert_fails(result, 2, "unknown puzzle")
            self.assertNotIn(f"./{name}", result.stderr)


class Printing(Case):
    SOURCE = b"\xef\xbb\xbf#\t\x1b[2J \x07 \xc2\x9b \x9b \xc3\xa9\r\n#\r" + RULES.encode()

    def setUp(self):
        super().setUp()
        FILE.write_bytes(self.SOURCE)
        output(GEN, FILE, *HERE)

    def test_a_terminal_gets_control_characters_as_escapes(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        tty.setraw(theirs)
        query("puzzles", "mine", *HERE, stdout=theirs)
        os.write(theirs, b"END")
        shown = b""
        while not shown.endswith(b"END"):
            shown += os.read(ours, 4096)
        self.assertEqual(shown.decode(), f"#\t\\x1b[2J \\x07 \\xc2\\x9b \\x9b é\n#\n{RULES}END")

    def test_a_file_gets_every_byte(self):
        with open("copy.puzzle", "wb") as copy:
            query("puzzles", "mine", *HERE, stdout=copy)
        self.assertEqual(Path("copy.puzzle").read_bytes(), self.SOURCE)


class Utf16(Case):
    RULES = "puzzle dots\r\ngrid 1 2\r\nvalues \u25cf \u25cb\r\ngoal all \u25cf\r\npress x\r\n"

    def test_it_is_the_same_puzzle_as_in_utf8(self):
        Path("dots.puzzle").write_bytes(self.RULES.encode())
        output(GEN, "dots.puzzle", "--db", "dots.db")
        for encoding in "utf-16-le", "utf-16-be":
            Path("dots.puzzle").write_bytes(("\ufeff" + self.RULES).encode(encoding))
            for name in "dots.puzzle", "dots":
                result = run(QUERY, name, "\u25cf\u25cb", "--db", "dots.db")
                self.assertEqual((result.stdout, result.stderr), ("b1\n", ""))

    def test_the_limit_on_its_size_is_that_of_utf8(self):
        for size, status in (1 << 16, 0), ((1 << 16) + 1, 1):
            text = self.RULES + "#" * (size - len(self.RULES.encode()))
            Path("dots.puzzle").write_bytes(text.encode("utf-16"))
            self.assertEqual(run(GEN, "dots.puzzle", "--db", "dots.db").returncode, status)


class OtherEncodings(Case):
    SOURCE = "# café\n".encode("latin-1") + "# 中\n".encode("gbk") + f"# é\n{RULES}".encode()

    def setUp(self):
        super().setUp()
        FILE.write_bytes(self.SOURCE)
        output(GEN, FILE, *HERE)

    def verify_with_rules(self, text):
        sql(f"UPDATE meta SET value = CAST(x'{text.hex()}' AS TEXT) WHERE key = 'rules'", TABLE)
        return run(GEN, "verify", "mine", *HERE)

    def test_python_reads_meta_and_the_index_keeps_the_bytes(self):
        with closing(sqlite3.connect(TABLE)) as db:
            self.assertEqual(dict(db.execute("SELECT * FROM meta"))["rules"],
                             f"# caf\ufffd\n# \ufffd\ufffd\n# é\n{RULES}")
            chunk, = db.execute("SELECT data FROM packed_index WHERE chunk = 0").fetchone()
        self.assertEqual(chunk[1609:1609 + len(self.SOURCE)], self.SOURCE)
        self.assertIn("verified", output(GEN, "verify", "mine", *HERE))
        self.assertIn("already there", output(GEN, FILE, *HERE))

    def test_a_table_with_the_raw_bytes_in_meta_still_verifies(self):
        self.assertIn("verified", self.verify_with_rules(self.SOURCE).stdout)
        self.assertEqual(query("mine", "oo", *HERE), "lr\n")

    def test_but_not_with_other_stray_bytes(self):
        self.assert_fails(self.verify_with_rules(self.SOURCE.replace(b"\xe9", b"\xe8")), 3,
                          'meta.value is wrong in the row for "rules"')


if __name__ == "__main__":
    unittest.main()
