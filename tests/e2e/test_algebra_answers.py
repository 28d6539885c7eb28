"""Algebra gives exactly the answers of a full table."""
import json
import random
import sqlite3
import unittest
from collections import Counter
from contextlib import closing
from itertools import product
from pathlib import Path

from support import FULL, GEN, QUERY, Case, json_lines, output, query, run, sql

SOLVED, LISTED = ("p", "--db", "solved.db"), ("p", "--db", "listed.db")
DIGITS = "0123456789ab"
MOST_CELLS = {2: 9, 3: 6, 4: 5, 6: 4, 12: 3}  # by the number of values


def build_both(rules):
    Path("r.puzzle").write_text(rules)
    output(GEN, "r.puzzle", "--force", *LISTED[1:])
    output(GEN, "r.puzzle", "--force", *SOLVED[1:], "--max-states", 1)
    assert sql("PRAGMA user_version", "solved.db") == "4\n"


def make_up(values, rng):
    """Turns that share a factor with the number of values are likely, and so are repeated goals."""
    cells = rng.randint(2, MOST_CELLS[values])
    moves = [[1] + [rng.randrange(values) for _ in range(cells - 1)]]
    for _ in range(rng.randint(0, cells + 1)):
        factor = rng.choice([1, 1, 2, 3])
        moves.append([factor * rng.randrange(values) % values for _ in range(cells)])
    rng.shuffle(moves)
    goals = ["".join(rng.choices(DIGITS[:values], k=cells)) for _ in range(rng.choice([1, 1, 3]))]
    goals += goals[:rng.random() < 0.2]
    names = "abcdefghi"[:cells]
    rules = (f"puzzle p\nboard {' '.join(names)}\nvalues {' '.join(DIGITS[:values])}\n"
             + "".join(f"goal {goal}\n" for goal in goals))
    for number, turns in enumerate(moves):
        actions = [f" turn {name}" * count for name, count in zip(names, turns)]
        rules += f"move m{number}{''.join(actions) or ' turn a' * values}\n"
    return rules, cells, moves, goals


class Answers(Case):
    def assert_same(self, text, most_listed=None):
        for options, lines in (([], None), (["--json"], None), (["--count"], most_listed),
                               (["--all"], most_listed)):
            given = "".join(text.splitlines(True)[:lines])
            self.assert_same_lines(query(*SOLVED, *options, stdin=given),
                                   query(*LISTED, *options, stdin=given))
        self.assertEqual(json_lines("stats", *SOLVED)[0]["solvable"],
                         str(json_lines("stats", *LISTED)[0]["states"]["total"]))
        self.assertIn("verified", output(GEN, "verify", *SOLVED))

    def assert_rows_solve(self, values, moves, goal, states):
        """As the schema's comment says to use them."""
        with closing(sqlite3.connect("solved.db")) as db:
            rows = db.execute("SELECT * FROM cell_moves").fetchall()
        for _, names, counts, turns in rows:
            self.assertEqual(Counter(names.split()),
                             +Counter({f"m{i}": n for i, n in enumerate(json.loads(counts))}))
            self.assertEqual([sum(moves[int(name[1:])][cell] for name in names.split()) % values
                              for cell in range(len(goal))], json.loads(turns))
        solvable = 0
        for state in states:
            for cell, _, _, turns in rows:
                for _ in range(values):
                    if state[cell - 1] != goal[cell - 1]:
                        state = "".join(DIGITS[(DIGITS.index(value) + turn) % values]
                                        for value, turn in zip(state, json.loads(turns)))
            solvable += state == goal
        self.assertEqual(solvable, json_lines("stats", *LISTED)[0]["states"]["total"])

    def test_random_puzzles(self):
        seen = Counter()
        for values, seed in product(MOST_CELLS, range(40 if FULL else 6)):
            rules, cells, moves, goals = make_up(values, random.Random(f"{values} {seed}"))
            with self.subTest(rules):
                build_both(rules)
                states = list(map("".join, product(DIGITS[:values], repeat=cells)))
                text = "".join(state + "\n" for state in states)
                self.assert_same(text)
                if len(goals) == 1:
                    self.assert_rows_solve(values, moves, goals[0], states)
                counts = set(query(*SOLVED, "--count", stdin=text).split())
                seen.update(more=len(moves) > cells, fewer=len(moves) < cells, goals=len(goals) > 2,
                            repeated=len(set(goals)) < len(goals), unsolvable="0" in counts,
                            ties=len(counts - {"0", "1"}) > 0)
        self.assertGreaterEqual(min(seen.values()), 3, seen)

    def test_the_rules_of_clocks_and_lights(self):
        rng = random.Random(1)
        for name, digits, cells in [("clocks", "0123", 9)] + [("lights", "01", 25)] * FULL:
            build_both(query("puzzles", name).replace(f"puzzle {name}", "puzzle p"))
            states = (product(digits, repeat=cells) if name == "clocks" else
                      (rng.choices(digits, k=cells) for _ in range(200000)))
            self.assert_same("".join("".join(state) + "\n" for state in states), 300)

    def test_every_solvable_state_is_equally_likely(self):
        """Two of the goals reach the same 8 states. Chi-squared has 15 degrees of freedom."""
        build_both("puzzle p\ngrid 1 3\nvalues 0 1 2 3\ngoal 000\ngoal 110\ngoal 001\n"
                   "move m turn a1 b1\nmove n turn b1 turn b1\n")
        answers = json_lines(*LISTED, stdin=query("sample", *SOLVED, "-n", 16000, "--seed", 1))
        counts = Counter(it["state"] for it in answers if it["length"] is not None)
        self.assertEqual((len(counts), sum(counts.values())), (16, 16000))
        self.assertLess(sum((count - 1000) ** 2 / 1000 for count in counts.values()), 40)
        for option, length in ((3, 3), ("none", None)):
            drawn = query("sample", *SOLVED, "-n", 9, "--length", option, "--seed", 1)
            self.assertEqual([it["length"] for it in json_lines(*LISTED, stdin=drawn)],
                             [length] * 9)
        for length, phrase in ((9, "found no state"), ("max", "are not known")):
            self.assert_fails(run(QUERY, "sample", *SOLVED, "--length", length), 2, phrase)


if __name__ == "__main__":
    unittest.main()
