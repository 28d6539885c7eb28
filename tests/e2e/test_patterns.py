"""A puzzle with several kinds of pattern, where most lengths have patterns but no state."""
import unittest
from pathlib import Path

from support import GEN, Case, json_lines, output, query

# One move turns rings of 5, 7 and 8 cells. The three x need up to 279 moves, but y is at a goal
# within 7, wherever it is.
RINGS = """puzzle rings
grid   1 20
values . x y
tiles  16 3 1
goal   x???? x?????? x???????
goal   y???? ??????? ????????
goal   ????? y?????? ????????
goal   ????? ??????? y???????
limit  250
move turn-all cycle a1 b1 c1 d1 e1 cycle f1 g1 h1 i1 j1 k1 l1 cycle m1 n1 o1 p1 q1 r1 s1 t1
"""
TABLE = ("--db", "rings.db")


class Rings(Case):
    def setUp(self):
        super().setUp()
        Path("rings.puzzle").write_text(RINGS)
        output(GEN, "rings.puzzle", *TABLE)

    def test_the_hardest_state_is_found_far_below_the_longest_pattern(self):
        stats, = json_lines("stats", "rings", *TABLE)
        self.assertEqual(len(stats["patterns"]["histogram"]), 251)
        self.assertEqual(stats["hardest"]["length"], 7)
        hardest = query("sample", "rings", "--length", 7, "-n", 20, *TABLE)
        answers = json_lines("rings", *TABLE, stdin=hardest)
        self.assertEqual({answer["length"] for answer in answers}, {7})

    def test_a_seed_gives_the_released_state_though_the_longest_patterns_have_none(self):
        Path("two.puzzle").write_text(
            "puzzle two\ngrid 2 3\nvalues . x y\ntiles 3 2 1\ngoal xx????\ngoal ?????y\n"
            "move a cycle a1 b1 c1 c2 b2 a2\nmove b cycle a1 a2\n")
        output(GEN, "two.puzzle", "--db", "two.db")
        state = query("sample", "two", "--seed", 2, "--length", "max", "--db", "two.db")
        self.assertEqual(state, ". x x\n. y .\n")


if __name__ == "__main__":
    unittest.main()
