"""./run passes the generator's options on, so that the generator's advice works as printed."""
import shutil
import unittest
from pathlib import Path

from support import CLOCKS, DATABASE, FULL, GEN, QUERY, ROOT, Case, environment, output, run, sql


def write_row(cells, more="limit 99\n"):
    """A row of lights, which has 2^cells states. With a limit, algebra does not take over."""
    Path("row.puzzle").write_text(f"puzzle row\ngrid 1 {cells}\nvalues 0 1\ngoal all 0\n{more}"
                                  "press\n  x\n")


class RunScript(Case):
    def setUp(self):
        """A clone in which the script finds the tools built."""
        super().setUp()
        shutil.copy(ROOT / "run", "run")
        for name in "CMakeLists.txt schema.sql cmake common db gen query puzzles".split():
            Path(name).touch()
        Path("turntable.db").symlink_to(DATABASE)
        Path("build").mkdir()
        for tool in (GEN, QUERY):
            Path("build", tool.name).symlink_to(tool)
        Path("build/run.stamp").touch()
        self.env = environment(TURNTABLE_DB=None, XDG_DATA_HOME=self.folder / "data")

    def do(self, *arguments):
        return output("./run", *arguments, env=self.env)

    def attempt(self, *arguments):
        return run("./run", *arguments, env=self.env)

    def test_the_advice_to_raise_max_states_works_with_any_command(self):
        write_row(10)
        self.assert_fails(self.attempt("row.puzzle", "0100000000", "--max-states", 1023), 1,
                          "raise --max-states")
        self.assertEqual(self.do("row.puzzle", "--max-states", 1024, "0100000000"), "b1\n")
        write_row(11)
        self.assert_fails(self.attempt("--max-states=2047", "stats", "row.puzzle"), 1, "2,047")
        self.assertIn("2,048 states", self.do("--max-states=2048", "stats", "row.puzzle"))

    @unittest.skipUnless(FULL, "the table is large")
    def test_max_states_may_pass_the_usual_limit(self):
        write_row(25)
        self.assert_fails(self.attempt("stats", "row.puzzle"), 1, "raise --max-states")
        self.assertIn("33,554,432 states", self.do("stats", "row.puzzle", "--max-states", 2 ** 25))

    def test_rows_rebuilds_only_a_table_that_has_none(self):
        write_row(22, "limit 12\n" if FULL else "limit 2\n")
        table = self.do("info", "row.puzzle", "--path").strip()
        has_rows = "SELECT EXISTS (SELECT * FROM solutions)"
        self.assertEqual(sql(has_rows, table), "0\n" if FULL else "1\n")
        self.assertEqual(self.do("row", "--rows", "1" + "0" * 21), "a1\n")
        self.assertEqual(sql(has_rows, table), "1\n")
        inode = Path(table).stat().st_ino
        self.do("stats", "row.puzzle", "--rows")
        self.assertEqual(Path(table).stat().st_ino, inode)
        self.assertEqual(self.do("clocks", "--rows", CLOCKS), "4 5 8 9\n")

    def test_a_mistake_in_the_options_is_wrong_usage(self):
        write_row(3)
        self.assert_fails(self.attempt("row.puzzle", "--max-states"), 2, "needs a value")
        self.assert_fails(self.attempt("row.puzzle", "--max-states", "many"), 2, "whole number")

    def test_the_help_names_them(self):
        self.assertRegex(self.do("--help"), r"(?s)^Usage: \./run .*--max-states N.*--rows")

    def test_other_arguments_pass_unchanged(self):
        Path("two words").write_text(CLOCKS)
        self.assertEqual(self.do("clocks", "--rows", "two words"), "4 5 8 9\n")
        self.assertIn("--rows", self.attempt("clocks", "--", "--rows").stderr)


if __name__ == "__main__":
    unittest.main()
