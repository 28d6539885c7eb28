"""The answers equal those of programs that share no code with the product."""
import itertools
import json
import random
import unittest

from support import (BOARD, BRUTE, BUILD, CENTRE, FULL, HARDEST, IDA, SIX_WAYS, SOLVED, Case,
                     judge_input, output, query, random_board, run, sql)


def uneven_board(rng):
    weights = [rng.random() ** 2 for _ in range(3)]
    return "".join(rng.choices("123", weights, k=24))


def is_tied(boards):
    """By the tables, whether two symbols share each board's least distance."""
    patterns = [sum(1 << cell for cell in range(24) if board[cell] == symbol)
                for board in boards for symbol in "123"]
    rows = sql(f"SELECT distance FROM json_each('{patterns}') JOIN rotation_patterns "
               "ON pattern = value ORDER BY key").split()
    triples = [sorted(map(int, rows[i:i + 3])) for i in range(0, len(rows), 3)]
    return [triple[0] == triple[1] for triple in triples]


class Answers(Case):
    def assert_as_textbook(self, boards, *options):
        text = judge_input(boards)
        self.assert_same_lines(query("rotation", *options, stdin=text),
                               output(IDA, *["all"] * len(options), stdin=text))

    def test_every_clock_state_equals_the_brute_force(self):
        expected = output(BRUTE, "all")
        self.assertEqual(expected.count("\n"), 4 ** 9)
        states = ["".join(digits) for digits in itertools.product("0123", repeat=9)]
        exact = "".join(" ".join(state) + "\n" for state in states)
        self.assert_same_lines(query("clocks", stdin=exact), expected)
        self.assert_same_lines(query("clocks", stdin="\n".join(states)), expected)
        self.assert_same_lines(sql("SELECT moves FROM clocks_solutions ORDER BY state"), expected)

    def test_the_statements_samples(self):
        self.assertEqual(query("clocks", stdin="3 3 0\n2 2 2\n2 1 2\n"), "4 5 8 9\n")
        self.assertEqual(query("rotation", stdin=judge_input([BOARD, SIX_WAYS, SOLVED, HARDEST])),
                         "AC\n2\nDDHH\n2\nNo moves needed\n2\nAABCDBDAADFDB\n1\n")

    def test_the_tool_takes_the_fast_path(self):
        """Each read ends in a call of the general reader. A pipe's reads vary, so use a file."""
        spaced = " ".join(BOARD) + "\n"
        for call, case in ((["clocks"], "3 3 0\n2 2 2\n2 1 2\n"),
                           (["clocks"], "9 9 12\n6 6 6\n6 3 6\n"),
                           (["rotation"], spaced), (["rotation", "--json"], spaced),
                           (["rotation"], f"{BOARD}\r\n{list(map(int, BOARD))}\n"),
                           (["eight", "--judge", "hdu1043", "--strict"], "2 3 4 1 5 x 7 6 8\n"),
                           (["flip"], "bwwb\nbbwb\nbwwb\nbwww\n\n")):
            (self.folder / "cases.txt").write_text(case * 10000)
            result = run(BUILD / "counting_query", *call, "cases.txt")
            self.assertEqual(result.stdout, query(*call, stdin=case) * 10000)
            self.assertIn(int(result.stderr), range(1, 100))

    def test_even_boards_equal_the_textbook_search(self):
        rng = random.Random(1)
        self.assert_as_textbook([random_board(rng) for _ in range(600 if FULL else 80)])

    def test_tied_boards_equal_the_textbook_search(self):
        rng = random.Random(2)
        boards = [random_board(rng) for _ in range(800 if FULL else 150)]
        tied = list(itertools.compress(boards, is_tied(boards)))
        self.assertGreater(len(tied), 20)
        self.assert_as_textbook(tied)

    def test_uneven_boards_equal_the_textbook_search(self):
        rng = random.Random(3)
        far_ring = "".join("23"[cell % 2] if cell in CENTRE else "1" for cell in range(24))
        self.assert_as_textbook([uneven_board(rng) for _ in range(3000 if FULL else 600)]
                                + ["1" * 24, "12" * 12, "1" * 7 + "2" + "1" * 16, far_ring])

    def test_solved_boards_name_their_symbol(self):
        rng = random.Random(4)
        self.assert_as_textbook(["".join(symbol if cell in CENTRE else rng.choice("123")
                                         for cell in range(24)) for symbol in "123" * 10])

    def test_all_and_count_equal_an_exhaustive_search(self):
        rng = random.Random(5)
        boards = [make(rng) for make in [random_board] * 3000 + [uneven_board] * 150]
        answers = map(json.loads, query("rotation", "--json", stdin="\n".join(boards)).splitlines())
        short = [answer["state"] for answer in answers if answer["length"] <= 5]
        self.assertGreater(sum(sorted(board) == sorted(BOARD) for board in short), 30)
        self.assertGreater(len(short), 120)
        self.assert_as_textbook(short, "--all")
        listings = query("rotation", "--all", stdin="\n".join(short)).split("\n\n")[:-1]
        self.assertEqual(query("rotation", "--count", stdin="\n".join(short)).split(),
                         [str(len(listing.splitlines())) for listing in listings])


if __name__ == "__main__":
    unittest.main()
