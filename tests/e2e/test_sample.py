"""sample is uniform, repeatable, and in the judges' form."""
import hashlib
import json
import math
import unittest
from collections import Counter
from pathlib import Path

from support import BOARDS_BY_LENGTH, QUERY, Case, query, run, sql


def sample(puzzle, count, *options):
    text = query("sample", puzzle, "-n", count, "--seed", 1, *options)
    strict = ["--strict"] if puzzle == "rotation" else []
    return [json.loads(line) for line in query(puzzle, "--json", *strict, stdin=text).splitlines()]


class Sample(Case):
    def assert_fits(self, observed, weights):
        """Chi-square, within four standard deviations of its mean either way."""
        self.assertLessEqual(set(observed), set(weights))
        scale = sum(observed.values()) / sum(weights.values())
        statistic = sum((observed[key] - weight * scale) ** 2 / (weight * scale)
                        for key, weight in weights.items())
        freedom = len(weights) - 1
        self.assertLess(abs(statistic - freedom), 4 * math.sqrt(2 * freedom))

    def test_a_length_with_few_states_is_uniform(self):
        for puzzle, length, states in (
                ("clocks", 2, sql("SELECT state FROM clocks_solutions WHERE length = 2")),
                ("rotation", 13, sql("SELECT state FROM rotation_hardest"))):
            drawn = Counter(answer["state"] for answer in sample(puzzle, 20000, "--length", length))
            self.assert_fits(drawn, dict.fromkeys(states.split(), 1))

    def test_solved_boards_are_uniform(self):
        drawn = Counter(query("sample", "rotation", "-n", 400000, "--length", 0,
                              "--seed", 1).splitlines()[:-1])
        self.assertGreater(len(drawn), BOARDS_BY_LENGTH[0] - 10)
        unseen = dict.fromkeys(range(BOARDS_BY_LENGTH[0] - len(drawn)), 1)
        self.assert_fits(drawn, {**dict.fromkeys(drawn, 1), **unseen})

    def test_tied_boards_are_not_favoured(self):
        """Boards drawn at length 9 tie as often as the boards of length 9 among all."""
        def tied_share(answers):
            boards = [answer["state"] for answer in answers if answer["length"] == 9]
            listings = query("rotation", "--all", stdin="\n".join(boards)).split("\n\n")[:-1]
            return sum(len({line[-1] for line in listing.splitlines()}) > 1
                       for listing in listings) / len(listings)

        self.assertAlmostEqual(tied_share(sample("rotation", 4000, "--length", 9)),
                               tied_share(sample("rotation", 12000)), delta=0.04)

    def test_lengths_follow_the_census(self):
        drawn = Counter(min(max(answer["length"], 3), 12) for answer in sample("rotation", 50000))
        census = Counter()
        for length, total in enumerate(BOARDS_BY_LENGTH):
            census[min(max(length, 3), 12)] += total
        self.assert_fits(drawn, census)
        self.assert_fits(Counter(answer["state"][::4] for answer in sample("clocks", 20000)),
                         {a + b + c: 1 for a in "0123" for b in "0123" for c in "0123"})

    def test_every_length_can_be_asked_for(self):
        for puzzle, longest in (("clocks", 27), ("rotation", 13)):
            for length in range(longest + 1):
                self.assertEqual([a["length"] for a in sample(puzzle, 20, "--length", length)],
                                 [length] * 20)
            self.assert_fails(run(QUERY, "sample", puzzle, "--length", longest + 1), 2,
                              f"the hardest need {longest}")

    def test_max_repeats_no_state_until_all_are_used(self):
        states = [answer["state"] for answer in sample("rotation", 384, "--length", "max")]
        hardest = sql("SELECT state FROM rotation_hardest").split()
        self.assertEqual((sorted(states[:192]), sorted(states[192:])), (hardest, hardest))
        self.assertEqual(query("sample", "clocks", "--length", "max", "--notation", "degrees"),
                         "270 0 270\n0 90 0\n270 0 270\n")

    def test_a_seed_gives_the_same_bytes_in_every_build_and_release(self):
        text = "".join(query("sample", puzzle, "-n", 50, "--seed", 2286, *length)
                       for puzzle in ("clocks", "rotation")
                       for length in ([], ["--length", 7], ["--length", "max"]))
        self.assertEqual(hashlib.md5(text.encode()).hexdigest(), "ad0dda85b933127b06ce119bc3294d27")
        self.assertNotEqual(*(query("sample", "rotation", "-n", 3) for _ in range(2)))

    def test_a_suite_is_what_stress_gives(self):
        for puzzle, options in (("clocks", ["--notation", "hours"]),
                                ("rotation", ["--max-length", "max"])):
            query("sample", puzzle, "--suite", puzzle, *options)
            inputs = sorted(Path(puzzle).glob("*.in"))
            for path in inputs:
                self.assertEqual(query(puzzle, "--strict", path, *options * (puzzle == "clocks")),
                                 path.with_suffix(".out").read_text())
                self.assertNotEqual(path.with_suffix(".out").read_text(), "\n")
                self.assertLessEqual(path.read_text().count("\n"), 31)
            query("stress", puzzle, *options, "--", "sh", "-c", f'tee -a {puzzle}.log | "$@"', "sh",
                  QUERY, puzzle, *options * (puzzle == "clocks"))
            self.assertEqual(Path(f"{puzzle}.log").read_text(),
                             "".join(path.read_text() for path in inputs))

    def test_a_suite_does_not_join_other_tests(self):
        Path("7.out").write_text("mine")
        self.assert_fails(run(QUERY, "sample", "clocks", "--suite", "."), 2, "already exists")
        self.assertEqual([path.read_text() for path in Path().iterdir()], ["mine"])


if __name__ == "__main__":
    unittest.main()
