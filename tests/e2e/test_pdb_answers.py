"""On seeded random puzzles, patterns give exactly the answers of a full table."""
import random
import unittest
from collections import Counter
from itertools import permutations
from pathlib import Path

from support import FULL, GEN, QUERY, Case, json_lines, output, query, run

from random_tiles import PatternDistances, make_up, rules_text

SEEDS = 100 if FULL else 15
MOST_STATES = 720
SEARCHED, LISTED = ("p", "--db", "searched.db"), ("p", "--db", "listed.db")


def build(puzzle, patterns, path):
    Path("r.puzzle").write_text(rules_text("p", puzzle, patterns))
    output(GEN, "r.puzzle", "--force", "--db", path)


def lines(states):
    return "".join("".join(state) + "\n" for state in states)


def overlap(patterns):
    return len(set().union(*patterns)) < sum(map(len, patterns))


class RandomPuzzles(Case):
    def assert_same(self, *arguments, stdin=""):
        self.assert_same_lines(query(*arguments, *SEARCHED, stdin=stdin),
                               query(*arguments, *LISTED, stdin=stdin))

    def assert_same_answers(self, puzzle, rng):
        states = list(permutations(puzzle.values))
        text = lines(rng.sample(states, min(len(states), MOST_STATES)))
        text += "".join(query("sample", *LISTED, "-n", 20, "--seed", 1, *options)
                        for options in ([], ["--length", "max"]))
        self.assert_same(stdin=text)
        self.assert_same("--json", stdin=text)
        answers = json_lines(*LISTED, stdin=text)[-60::3]
        self.assert_same("--count", stdin=lines(it["state"] for it in answers))
        counts = json_lines(*LISTED, "--count", stdin=text)[-200::3]
        self.assert_same("--all", stdin=lines(it["state"] for it in counts if it["count"] < 200))
        self.assert_same("show", stdin=answers[-1]["state"])
        return {it["length"] is None for it in json_lines(*LISTED, stdin=text)}

    def assert_right_tables(self, puzzle, patterns):
        stats, = json_lines("stats", *SEARCHED)
        self.assertEqual([it["histogram"] for it in stats["pattern_databases"]],
                         [PatternDistances(puzzle, pattern, overlap(patterns)).histogram()
                          for pattern in patterns])
        listed, = json_lines("stats", *LISTED)
        if not puzzle.limit:
            self.assertEqual(stats["solvable"], str(listed["states"]["total"]))
        self.assertIn("verified", output(GEN, "verify", *SEARCHED))

    def assert_right_samples(self):
        def lengths(*options):
            drawn = run(QUERY, "sample", *SEARCHED, "-n", 5, "--seed", 1, *options)
            self.assertIn(drawn.returncode, (0, 2), drawn.stderr)
            return drawn.stdout and [it["length"] for it in json_lines(*LISTED, stdin=drawn.stdout)]

        longest = len(json_lines("stats", *LISTED)[0]["states"]["histogram"]) - 1
        self.assertNotIn(None, list(lengths()))
        self.assertEqual(lengths("--length", longest // 2), [longest // 2] * 5)
        self.assertEqual(lengths("--length", longest + 1), "")
        self.assertIn(lengths("--length", "none"), ([None] * 5, ""))

    def test_slides_and_cycles(self):
        seen = Counter()
        for sort in ("slides", "cycles"):
            for seed in range(SEEDS):
                rng = random.Random(f"{sort} {seed}")
                puzzle, patterns = make_up(sort, rng)
                with self.subTest(seed=seed, rules=rules_text("p", puzzle, patterns)):
                    build(puzzle, [], "listed.db")
                    build(puzzle, patterns, "searched.db")
                    outcomes = self.assert_same_answers(puzzle, rng)
                    self.assert_right_tables(puzzle, patterns)
                    self.assert_right_samples()
                    named = set().union(*patterns)
                    seen.update({(sort, "unsolvable"): outcomes == {True, False},
                                 (sort, "limit"): bool(puzzle.limit),
                                 (sort, "overlapping"): overlap(patterns),
                                 (sort, "partial"): len(named) < len(puzzle.values) - 1,
                                 "gaps": " . " in rules_text("p", puzzle, []),
                                 "over 16 moves": len(puzzle.moves) > 16})
        self.assertGreaterEqual(min(seen.values()), 2, seen)


class Eight(Case):
    def test_every_state_with_patterns_that_add_and_a_mirror(self):
        rules = query("puzzles", "eight").replace("puzzle eight", "puzzle mine")
        Path("mine.puzzle").write_text(rules + "pattern 1 2 3\npattern 4 5 6 7 8\n")
        output(GEN, "mine.puzzle", "--db", "t.db")
        text = lines(list(permutations("12345678x"))[::1 if FULL else 37])
        self.assert_same_lines(query("mine", "--db", "t.db", "--json", stdin=text),
                               query("eight", "--json", stdin=text))


if __name__ == "__main__":
    unittest.main()
