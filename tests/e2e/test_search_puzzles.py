"""For any puzzle, search counts the nodes that a plain IDA* does."""
import functools
import json
import random
import re
import unittest
from collections import Counter
from itertools import islice, permutations
from math import inf
from pathlib import Path

from support import (BUILD, FULL, GEN, QUERY, ROOT, SHELL, Case, environment, json_lines, output,
                     query, run, sanitizer_preload)

import random_rules
import random_tiles
from plain_ida import Ida
from plain_solver import Puzzle, Solver

SEEDS = 20 if FULL else 4
MOST_NODES = 1500
TABLE = ("r.puzzle", "--db", "t.db")
EIGHT = "23415x768"
ALL_BOUNDS = ("--bound", "pdb", "--bound", "misplaced", "--bound=textbook")

KORF = (ROOT / "tests/bench/korf.puzzle").read_text()


def build(text):
    Path("r.puzzle").write_text(text, encoding="utf-8")
    output(GEN, *TABLE, "--force")


class RandomPuzzles(Case):
    def setUp(self):
        super().setUp()
        self.seen = Counter()

    def assert_counts(self, ida, solver, states, name, bound_of, options):
        """With --trace the search takes its plain path, and without it mostly the fast one."""
        searches = {state: list(islice(ida.visits(state, bound_of, bool(options)), MOST_NODES))
                    for state in states}
        searches = {state: nodes for state, nodes in searches.items() if len(nodes) < MOST_NODES}
        if not searches:
            return
        text = "".join(" ".join(state) + "\n" for state in searches)
        call = ["search", *TABLE, "--bound", name, *options]
        self.assertEqual(
            [({it["limit"]: it["nodes"] for it in found["iterations"]}, found["nodes"],
              found["moves"]) for found in json_lines(*call, stdin=text)],
            [(Counter(limit for limit, _, _ in nodes), len(nodes), solver.first(state)[0])
             for state, nodes in searches.items()], (name, options))
        self.assertEqual(
            re.findall(r"  depth (\d+)  bound (\w+)", query(*call, "--trace", stdin=text)),
            [(str(len(moves)), "none" if bound == inf else str(bound))
             for nodes in searches.values() for _, moves, bound in nodes], (name, options))
        self.seen.update(deep=any(len(nodes) > 200 for nodes in searches.values()),
                         manhattan=ida.is_manhattan, undo=bool(options and ida.undoing),
                         goals=len(ida.puzzle.goals) > 1)

    def assert_all_counts(self, puzzle, states, rng, **other_bounds):
        ida, solver = Ida(puzzle, states), Solver(puzzle, states)
        solvable = sorted(solver.distances)
        roots = rng.sample(solvable, min(6, len(solvable)))
        bounds = {"misplaced": ida.misplaced, "textbook": ida.textbook,
                  "pdb": lambda state: solver.distances.get(state, inf), **other_bounds}
        for name, bound_of in bounds.items():
            for options in ([], ["--no-undo"]):
                self.assert_counts(ida, solver, roots, name, functools.cache(bound_of), options)

    def test_every_kind_of_move_and_goal(self):
        for kind in (kind for kind in random_rules.KINDS if "wide" not in kind):
            for seed in range(SEEDS):
                rng = random.Random(f"{kind} {seed}")
                made = random_rules.make_up(kind, rng)
                with self.subTest(made.text):
                    build(made.text)
                    self.assert_all_counts(made.puzzle, made.states, rng)
        self.assertGreater(min(self.seen[key] for key in ("deep", "undo", "goals")), 5, self.seen)

    def test_different_tiles_with_patterns(self):
        """The table's bound looks through symmetries too, so SQL is asked for it."""
        for sort in ("slides", "cycles"):
            for seed in range(2 * SEEDS):
                rng = random.Random(f"{sort} {seed}")
                puzzle, patterns = random_tiles.make_up(sort, rng)
                if len(puzzle.values) > 7:
                    continue
                with self.subTest(sort=sort, seed=seed):
                    build(random_tiles.rules_text("p", puzzle, patterns))
                    states = list(permutations(puzzle.values))
                    self.assert_all_counts(puzzle, states, rng, pdb=stored_bounds(states).get)
        self.assertGreater(min(self.seen[key] for key in ("deep", "manhattan")), 5, self.seen)

    def test_many_goals_and_two_sliding_tiles(self):
        places = [(row, column) for row in range(2) for column in range(3)]
        states = list(permutations("012345"))
        steps = {"r": (0, 1), "d": (1, 0), "l": (0, -1), "u": (-1, 0)}
        for blanks, goal_count in (("0", 4), ("0", 5), ("01", 1)):
            rng = random.Random(goal_count)
            moves = {f"{name}{blank}": [("slide", (blank, *step))] for blank in blanks
                     for name, step in steps.items()}
            puzzle = Puzzle(places, list("012345"), rng.sample(states, goal_count), moves)
            build(random_tiles.rules_text("p", puzzle, [])
                  + "".join(f"goal {' '.join(goal)}\n" for goal in puzzle.goals[1:]))
            self.assert_all_counts(puzzle, states, rng)
        self.assertEqual(self.seen["manhattan"], 18)


def stored_bounds(states):
    values = ",".join(f"('{''.join(state)}')" for state in states)
    bounds = output(SHELL, ":memory:", f".load '{BUILD}/turntable.so'",
                    f"SELECT puzzle_bound('p', column1) FROM (VALUES {values})",
                    env=environment(TURNTABLE_DB="t.db", **sanitizer_preload()))
    return dict(zip(states, (int(bound) if bound else inf for bound in bounds.splitlines())))


class Puzzles(Case):
    def test_korfs_count(self):
        """His paper has 15,300,442, with the root counted once and not in all seven iterations."""
        build(KORF)
        found, = json_lines("search", *TABLE, "--bound", "textbook", "--no-undo",
                            *"13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6".split())
        self.assertEqual((found["nodes"], len(found["iterations"]), found["length"]),
                         (15_300_442 + 6, 7, 55))

    def test_bounds_may_be_repeated_and_come_weakest_first(self):
        found = json_lines("search", "eight", EIGHT, "--no-undo", *ALL_BOUNDS, "--bound", "pdb")
        self.assertEqual([it["bound"] for it in found], ["misplaced", "textbook", "pdb"])
        first, second, last = (it["nodes"] for it in found)
        self.assertIn(f"The ratio is {first / last:.1f} to {second / last:.1f} to 1.",
                      query("search", "eight", EIGHT, "--no-undo", *ALL_BOUNDS))

    def test_every_kind_of_table_finds_its_own_answer(self):
        for puzzle in ("clocks", "flip", "pilots", "fifteen", "lights5x6"):
            states = query("sample", puzzle, "--length", 3, "-n", 5, "--seed", 1)
            self.assertEqual([it["moves"] for it in json_lines("search", puzzle, stdin=states)],
                             [it["moves"] for it in json_lines(puzzle, stdin=states) for _ in "12"])
        self.assertIn("(1 move, goal 2)", query("search", "coins", "HHHTTTTTT"))
        self.assertIn("(0 moves)", query("search", "pilots", "-" * 16))

    def test_an_unsolvable_state_is_not_searched(self):
        for puzzle, state in (("eight", "21345678x"),
                              ("fifteen", "2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0")):
            self.assertEqual(query("search", puzzle, state),
                             f"{state} is unsolvable, so it is not searched.\n")
            self.assertEqual([(it["nodes"], it["iterations"], it["length"])
                              for it in json_lines("search", puzzle, state)], [(0, [], None)] * 2)

    def test_a_search_ends_at_the_puzzles_limit(self):
        build(KORF + "limit 4\n")
        state = "4 1 2 3 8 5 6 7 9 10 11 15 12 13 14 0".split()
        self.assertEqual(re.findall(r"reached the puzzle's limit: the state needs at least (\d+)",
                                    query("search", *TABLE, *state)), ["5", "5"])
        found = json_lines("search", *TABLE, *state)
        self.assertEqual([(it["length"], it["limit"]) for it in found], [(None, 4)] * 2)

    def test_max_nodes_is_exact_and_the_other_bounds_still_run(self):
        for puzzle, state in (("eight", EIGHT), ("rotation", "211331231113132323321222")):
            call = ["search", puzzle, state, "--no-undo"]
            needed = json_lines(*call)[0]
            self.assertEqual(query(*call, "--max-nodes", needed["nodes"]), query(*call))
            most = needed["nodes"] - 1
            for options in ([], ["--trace"]):
                result = run(QUERY, *call, "--max-nodes", most, *options)
                self.assert_fails(result, 1, f"textbook gave up after {most:,} nodes",
                                  f"at least {needed['length']} moves")
                self.assertRegex(result.stdout,
                                 f"total +{most:,} .*\ntextbook gave up.*\npdb found")
            lines = run(QUERY, *call, "--json", "--max-nodes", most).stdout.splitlines()
            gave_up = json.loads(lines[0])
            self.assertEqual((gave_up["at_least"], "length" in gave_up), (needed["length"], False))


if __name__ == "__main__":
    unittest.main()
