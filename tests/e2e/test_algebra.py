"""Building by algebra, the commands on such a table, and damage to it."""
import os
import pty
import random
import unittest
from pathlib import Path

from harm import HarmCase
from packed import CHUNK, Packed, run_forged
from support import (FULL, GEN, QUERY, SHELL, Case, environment, json_lines, output, query, run,
                     sanitizer_preload, sql, table_of)
from test_extension import LOAD
from test_pdb_build import TABLE, generate
from test_stress import StressCase, built

CORNER = "110000" "100000" + "0" * 18  # what a1 lights


def lamps(rows, columns, values=2, picture=". x .\n  x x x\n  . x ."):
    return (f"puzzle p\ngrid {rows} {columns}\nvalues {' '.join(map(str, range(values)))}\n"
            f"goal all 0\npress\n  {picture}\n")


def with_twins(count):
    """Each further move does what a press does, and so doubles the solutions."""
    return lamps(8, 8, picture="x") + "".join(
        f"move t{i} turn {'abcdefgh'[i % 8]}{i // 8 + 1}\n" for i in range(count))


class Building(Case):
    def test_algebra_takes_over_just_past_the_most_states(self):
        for rules, most, number in ((lamps(3, 3), 512, 2), (lamps(3, 3), 511, 4),
                                    (lamps(4, 4), 4096, 2), (lamps(4, 4), 4095, 4)):
            generate(rules, "--force", "--max-states", most)
            self.assertEqual(sql("PRAGMA user_version", "t.db"), f"{number}\n")

    def test_but_not_with_a_limit_or_a_move_that_cycles(self):
        for addition in ("limit 9\n", "move m cycle a1 b1\n"):
            result = generate(lamps(3, 3) + addition, "--max-states", 99)
            self.assert_fails(result, 1, "gave up")
            self.assertEqual("remove the limit" in result.stderr, "limit" in addition)

    def test_the_refusals_and_the_last_puzzles_before_them(self):
        for rules, phrase in ((with_twins(17), "more than 65,536 solutions to compare"),
                              (with_twins(16) + "goal all 1\n", "65,536 solutions"),
                              (lamps(3, 7, 13, "x"), "may need 252 moves")):
            self.assert_fails(generate(rules), 1, "gave up on p", phrase)
            self.assertEqual(os.listdir(), ["r.puzzle"])
        generate(with_twins(16))
        self.assertEqual(query("p", *TABLE, "--count", "1" * 64), "65536\n")
        self.assertEqual(json_lines("p", *TABLE, "1" + "0" * 63)[0]["moves"], ["a1"])
        self.assertEqual(query("p", *TABLE, "--all", "1" + "0" * 63), "a1\nt0\n\n")
        self.assertLess(json_lines("stats", "p", *TABLE)[0]["sample"]["total"], 1000)
        generate(lamps(5, 5, 11, "x"))
        self.assertEqual(json_lines("p", *TABLE, "1 " * 25)[0]["length"], 250)

    def test_a_count_past_64_bits(self):
        generate(lamps(8, 8, 4, "x"))
        self.assertEqual(json_lines("stats", "p", *TABLE)[0]["solvable"], str(4 ** 64))

    def test_the_format_is_pinned(self):
        digest = "SELECT value FROM meta WHERE key = 'content_digest'; PRAGMA user_version"
        generate(lamps(4, 4, 6))
        self.assertEqual(sql(digest, "t.db"), "eb106711\n4\n")
        self.assertEqual(sql(digest, table_of("lights5x6")), "c09d84f7\n4\n")

    def test_a_stock_shell_reads_it(self):
        generate("puzzle p\ngrid 1 3\nvalues 0 1\ngoal 000\nmove a turn a1 b1\nmove b turn b1 c1\n"
                 "move c turn a1 c1\n", "--max-states", 1)
        self.assertEqual(sql("SELECT * FROM cell_moves; SELECT * FROM idle_moves", "t.db"),
                         "1|c|[0,0,1]|[1,0,1]\n2|b|[0,1,0]|[0,1,1]\n1|abc|[1,1,1]\n")

    def test_changed_rules_are_rebuilt_and_nothing_is_lost(self):
        generate(lamps(3, 3))
        sql("INSERT INTO meta VALUES ('mine', 'kept')", "t.db")
        for rules in (lamps(6, 6), lamps(7, 7), lamps(2, 2)):
            Path("r.puzzle").write_text(rules)
            self.assert_fails(run(QUERY, "r.puzzle", *TABLE), 3, "other rules")
            self.assertIn("Built", generate(rules).stdout)
            self.assertIn("already there", generate(rules).stdout)
            self.assertEqual(sql("SELECT value FROM meta WHERE key = 'mine'", "t.db"), "kept\n")
        for addition in ("CREATE TABLE mine(x)", "INSERT INTO idle_moves VALUES (9, '', '')"):
            generate(lamps(6, 6), "--force")
            sql(addition, "t.db")
            self.assert_fails(generate(lamps(2, 2)), 3, "would be lost")


class Commands(StressCase):
    def test_many_states_get_the_answers_of_a_program_for_that_puzzle(self):
        states = query("sample", "lights5x6", "-n", 5000, "--seed", 1)
        self.assert_same_lines(query("lights5x6", "--strict", stdin=states),
                               output(built("lights5x6"), stdin=states))

    def test_six_rows_of_five_get_a_note(self):
        self.assert_fails(run(QUERY, "lights5x6", stdin="0 1 1 0 1\n" * 6), 0,
                          "6 rows of 5, but the board has 5 of 6")
        self.assertEqual(run(QUERY, "lights5x6", stdin="0 1 1 0 1 1\n" * 5).stderr, "")

    def test_stats_labels_its_sample(self):
        """Each of the 30 presses is made or not, so the mean is 15, give or take 0.03."""
        stats, = json_lines("stats", "lights5x6")
        self.assertEqual((stats["solvable"], stats["sample"]["total"]), ("1073741824", 10000))
        self.assertAlmostEqual(stats["sample"]["mean"], 15, delta=0.1)
        self.assertIn("grids\n\na random sample: 10,000 grids", query("stats", "lights5x6"))

    def test_rare_unsolvable_states_are_found_however_long_each_try_takes(self):
        """The moves turn only the last two cells, and the other six may be anything but all 1."""
        goals = "".join(f"goal {goal:06b}00\n" for goal in range(63))
        moves = "".join(f"move t{i} turn {'cd'[i % 2]}2\n" for i in range(12))
        generate("puzzle p\ngrid 2 4\nvalues 0 1\n" + goals + moves, "--max-states", 1)
        cells = query("sample", "p", *TABLE, "--length", "none", "-n", 200, "--seed", 2).split()
        self.assertEqual(["".join(cells[i:i + 6]) for i in range(0, len(cells), 8)],
                         ["111111"] * 200)

    def test_lengths_that_only_one_goal_has_are_found(self):
        """A move leads from each of the first four goals to the next. Its copies slow each step."""
        generate("puzzle p\ngrid 1 3\nvalues 0 1 2 3\n" +
                 "".join(f"move {name} turn a1\n" for name in "abcd") +
                 "".join(f"goal {goal}\n" for goal in ("000", "100", "200", "300", "001")),
                 "--max-states", 1)
        self.assertEqual(query("sample", "p", *TABLE, "--length", 3, "-n", 3, "--seed", 1),
                         "1 0 1\n" * 3)
        report = self.stress(0, "p", *TABLE, "--runs", 4, "--", QUERY, "p", "--db",
                             self.folder / "t.db")
        self.assertIn("of up to 3 moves", report)
        self.assertIn("one move", report)

    def test_a_terminal_sees_progress_while_cases_are_made(self):
        generate(with_twins(16))
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        query("sample", "p", *TABLE, "--suite", "suite", "--runs", 1, "--max-length", 4,
              stdout=theirs, stderr=theirs)
        os.close(theirs)
        shown = b""
        while b"Wrote" not in shown:
            shown += os.read(ours, 999)
        self.assertRegex(shown, rb"making cases, depth \d+: [\d,]+ nodes *\r\r +\rWrote 1 test")

    def test_show_sql_and_another_goal(self):
        self.assertIn("best: a1\n", query("show", "lights5x6", CORNER))
        self.assertEqual(output(
            SHELL, "-init", os.devnull, table_of("lights5x6"), LOAD,
            f"SELECT puzzle_solve(p, s), puzzle_bound(p, s), moves FROM (SELECT 'lights5x6' AS p, "
            f"'{CORNER}' AS s), puzzle_solutions(p, s)", env=environment(**sanitizer_preload())),
            "a1|1|a1\n")
        other = ("lights5x6", "--goal", CORNER, *TABLE)
        output(GEN, *other)
        self.assertEqual(query(*other, "--judge", "plain", "0" * 30), "a1\n")

    def test_stress_says_which_light_a_bug_leaves_on(self):
        self.assertIn("of up to 30 moves", self.stress(0, "lights5x6", built("lights5x6")))
        result = self.result(1, "lights5x6", built("lights5x6"), "bug")
        self.assertIn("leaves 1 light on: f5", result["diagnosis"])
        self.assertEqual(result["input"].count("\n"), 6)

    def test_shrinking_does_not_run_one_drawn_state_again_and_again(self):
        """The program passes only the solved grid, which is the one state of no moves."""
        script = 'tee -a "$0" | "$1" lights5x6 | sed "/#/!s/1/0/g"'
        self.stress(1, "lights5x6", "--", "sh", "-c", script, self.folder / "seen", QUERY)
        self.assertLess(Path("seen").read_text().count("1\n" + "0 0 0 0 0 0\n" * 5), 20)


def build_good():
    """Its rows take two chunks."""
    Path("r.puzzle").write_text(lamps(5, 7, 6))
    output(GEN, "r.puzzle", "--db", "good.db")
    Path("states").write_text(query("sample", "p", "--db", "good.db", "-n", 40, "--seed", 1))
    return "good.db"


class Damage(HarmCase):
    def test_seeded_damage(self):
        questions = [["r.puzzle", "./states"], ["r.puzzle", "./states", "--all"],
                     ["sample", "r.puzzle", "--length", 9, "-n", 5, "--seed", 1]]
        self.assert_right_or_exit_3(build_good(), questions,
                                    ["cell_moves", "idle_moves", "moves", "meta"],
                                    ["verify", "r.puzzle"], 15 if FULL else 2, random.Random(4))

    def test_verify_finds_a_false_row_and_a_missing_one(self):
        build_good()
        size = 70
        last = max(row for row in range(size)
                   if Packed("good.db").bytes[CHUNK + row * size + row])
        for start, data, phrase in ((size - 1, b"\0", "do not turn"), (size, b"\1", "malformed"),
                                    (last * size, bytes(size), "a row is missing")):
            packed = Packed("good.db")
            data = b"\1" if packed.bytes[CHUNK + start:][:1] == data else data
            packed.bytes[CHUNK + start:CHUNK + start + len(data)] = data
            self.assert_fails(run_forged(packed, GEN, "verify", "p", timeout=60), 3, phrase)

    def test_no_forgery_makes_a_query_crash_or_hang(self):
        build_good()
        rng = random.Random(5)
        for number in range(60 if FULL else 10):
            packed = Packed("good.db")
            for _ in range(rng.choice([1, 3, 30])):
                row = rng.randrange(70)
                packed.bytes[CHUNK + row * 70 + rng.choice([row, rng.randrange(row, 70)])] = (
                    rng.randrange(4))
            for question in (["p", "./states"], ["p", "./states", "--all"],
                             ["show", "p", "./states"], ["sample", "p", "--length", 12]):
                with self.subTest(number=number, question=question):
                    result = run_forged(packed, QUERY, *question, timeout=60)
                    self.assertIn(result.returncode, range(4))


if __name__ == "__main__":
    unittest.main()
