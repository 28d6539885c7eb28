"""--values, and # as a value."""
import unittest
from pathlib import Path

from support import QUERY, Case, query, run
from test_pdb_commands import build

HASHES = ("flip", "--values", "# .")
ROWS = ["#..#", "##.#", "#..#", "#..."]  # the judge's sample, which needs 4 moves


class Values(Case):
    def test_a_spelling_reads_as_the_usual_one_does(self):
        for values in ("1 2 3 4 5 6 7 8 _", "12345678_", "1,2,3,4,5,6,7,8,_",
                       " 1 2 3 4 5 6 7 8 9\n"):
            self.assertEqual(query("eight", "--values", values, f"1234{values.strip()[-1]}5786"),
                             "rd\n")
        self.assertEqual(query("clocks", "--values", "↑→↓←", "←←↑ ↓↓↓ ↓→↓"), "4 5 8 9\n")
        self.assertEqual(query("eight", "--judge", "aizu", "--values", "87654321*", "8765*4213"),
                         "2\n")

    def test_numbers_may_have_leading_zeros(self):
        padded = ("fifteen", "--values", " ".join(f"{n % 16:02}" for n in range(1, 17)))
        state = "01 02 03 04\n05 06 07 08\n09 10 11 12\n13 14 00 15\n"
        self.assertEqual(query(*padded, stdin=state * 99), "r\n" * 99)
        values = ("eight", "--values", "01 02 03 04 05 06 07 08 00")
        self.assertEqual(query(*values, stdin=query("sample", *values, "-n", 999, "--seed", 1)),
                         query("eight", stdin=query("sample", "eight", "-n", 999, "--seed", 1)))

    def test_a_hash_starts_no_comment_where_it_is_a_value(self):
        self.assertEqual(query(*HASHES, *ROWS), "4\n")
        self.assertEqual(query(*HASHES, *"".join(ROWS)), "4\n")
        for text in ("\n".join(ROWS), "Case #1:\r\n" + "\r\n".join(map(" ".join, ROWS)),
                     "# my board\n" + "".join(ROWS), str([list(row) for row in ROWS]),
                     "id,state\n7," + "".join(ROWS)):
            self.assertEqual(query(*HASHES, stdin=text), "4\n", text)
        self.assertEqual(query(*HASHES, stdin=("\n".join(ROWS) + "\n") * 999), "4\n" * 999)
        self.assertEqual(query("flip", "bwwb bbwb # top", "bwwb bwww"), "4\n")

    def test_other_commands_write_it(self):
        drawn = query("sample", *HASHES, "--seed", 1)
        self.assertEqual(drawn.translate(str.maketrans("#.", "bw")),
                         query("sample", "flip", "--seed", 1))
        self.assertEqual(query(*HASHES, "--strict", stdin=drawn),
                         query("flip", stdin=query("sample", "flip", "--seed", 1)))
        self.assertIn("1:  #   .   .   #", query("show", *HASHES, *ROWS))
        self.assert_fails(run(QUERY, "fifteen", "--values", "123456789ABCDEF_", "--max-nodes", 10,
                              "_C9DFBAE37254861"), 1, "nodes: _C9DFBAE37254861 needs")

    def test_an_unknown_character_names_the_option(self):
        for arguments in (["eight", "1234_5786"], ["eight", "1 2 3 4 * 5 7 8 6"], ["flip", *ROWS],
                          ["eight", "123 4b5 786"], ["eight", "123495786"],
                          ["eight", "2 8 3", "1 6 4", "7 # 5"],
                          ["eight", "2 # 3", "1 6 4", "7 8 5"],
                          ["flip", *(row.replace(".", "o") for row in ROWS)],
                          ["flip", "....", *ROWS[1:]]):
            self.assert_fails(run(QUERY, arguments[0], stdin="\n".join(arguments[1:])), 1,
                              "--values")
        self.assert_fails(run(QUERY, "clocks", stdin="330222212\n1 1 2 3 # output\n"), 1,
                          "the sample's output")
        for text in ("", "id,state\n"):
            self.assertNotIn("--values", run(QUERY, "flip", stdin=text).stderr)

    def test_the_puzzles_own_values_in_another_order_get_a_note(self):
        self.assert_fails(run(QUERY, "eight", "--values", "012345678", "123405786"), 0,
                          "7, 8 and x, in that order, so 8 now means x, the tile that slides")
        padded = " ".join(f"0{value}" for value in range(9))
        self.assert_fails(run(QUERY, "eight", "--values", padded, padded), 0, "08 now means x")
        self.assert_fails(run(QUERY, "eight", "--values", "21345678_", "21345678_"), 0,
                          "in that order, so 2 now means 1\n")
        self.assertEqual(run(QUERY, "eight", "--values", "123456780", "123405786").stderr, "")

    def test_that_note_is_right_where_the_puzzles_own_values_have_leading_zeros(self):
        table = build("puzzle p\ngrid 1 1\nvalues 1 01 02\ngoal 1\npress x\n")
        self.assertEqual(run(QUERY, *table, "--values", "1 01 02", "01").stderr, "")
        self.assert_fails(run(QUERY, *table, "--values", "1 02 01", "01"), 0, "02 now means 01")

    def test_mistakes(self):
        for values, phrase in (("#", "found 1 value, expected 2"), ("", "found 0 values"),
                               ("o o", "not in the list already"), ("on off", 'found "on"'),
                               (" ".join(map(str, range(99))), "at most 32 values")):
            self.assert_fails(run(QUERY, "flip", "--values", values), 2, "--values: ", phrase)
        self.assert_fails(run(QUERY, "rotation", "--values", "012"), 2, "ends the input of judge")
        self.assert_fails(run(QUERY, "eight", "--values", "12345678_", "--notation", "zero"), 2,
                          "give either")

    def test_a_rules_file_quotes_the_hash(self):
        table = build('puzzle p\ngrid 1 3\nvalues . "#"  # off and on\ngoal "#.#"\npress x\n')
        result = run(QUERY, *table, "##.")
        self.assertEqual((result.stdout, result.stderr), ("b1 c1\n", ""))
        Path("in").write_text(query(*table, "--json", "###"))
        self.assertEqual(query(*table, "./in"), "b1\n")
        self.assertIn('goal "#" "#" .', query("puzzles", "r.puzzle", "--goal", "##."))


if __name__ == "__main__":
    unittest.main()
