"""Rules files as people type and save them, through both tools."""
import os
import pty
import tty
import unittest
from pathlib import Path

from support import GEN, QUERY, Case, output, query, run

RULES = "puzzle mine\ngrid 1 2\nvalues . o\ngoal all .\nmove l turn a1\nmove r turn b1\n"
FILE = Path("mine.puzzle")
TABLE = Path("turntable-mine.db")
HERE = ("--db", TABLE)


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


if __name__ == "__main__":
    unittest.main()
