"""search counts the nodes that a plain IDA* does, and finds the lookup's answers."""
import json
import os
import pty
import random
import re
import unittest
from pathlib import Path

from support import BOARD, CENTRE, FULL, HARDEST, QUERY, SIX_WAYS, SOLVED, Case, query, run, start

LINES = {
    "A": (0, 2, 6, 11, 15, 20, 22), "B": (1, 3, 8, 12, 17, 21, 23),
    "C": (10, 9, 8, 7, 6, 5, 4), "D": (19, 18, 17, 16, 15, 14, 13),
    "E": (23, 21, 17, 12, 8, 3, 1), "F": (22, 20, 15, 11, 6, 2, 0),
    "G": (13, 14, 15, 16, 17, 18, 19), "H": (4, 5, 6, 7, 8, 9, 10),
}


def pull(board, move):
    cells = list(board)
    line = LINES[move]
    for to, source in zip(line, line[1:] + line[:1]):
        cells[to] = board[source]
    return "".join(cells)


def missing_from_centre(board):
    centre = [board[cell] for cell in CENTRE]
    return 8 - max(map(centre.count, "123"))


def visits(board, bound_of, undoing=()):
    """Each node of a plain IDA*, in order: (limit, moves, bound)."""
    nodes = []

    def search(board, moves, limit):
        bound = bound_of(board)
        nodes.append((limit, moves, bound))
        if len(moves) + bound > limit:
            return False
        return bound == 0 or any(search(pull(board, move), moves + move, limit) for move in LINES
                                 if moves[-1:] + move not in undoing)

    limit = bound_of(board)
    while not search(board, "", limit):
        limit += 1
    return nodes


def objects(*arguments, **options):
    return [json.loads(line) for line in query(*arguments, "--json", **options).splitlines()]


def distances_near(answers):
    """The exact bound, for the boards on the answers' paths and one move off them."""
    boards = []
    for answer in answers:
        board = answer["state"]
        boards.append(board)
        for step in answer["moves"]:
            boards += [pull(board, move) for move in LINES]
            board = pull(board, step)
    found = objects("rotation", stdin="\n".join(boards))
    return {answer["state"]: answer["length"] for answer in found}.__getitem__


def scrambled(rng, others, moves):
    """Eight of one symbol in the centre and `others` around it, after some moves."""
    symbol, *rest = rng.sample("123", 3)
    around = [(symbol, *rest)[i] for i in rng.sample(others, 16)]
    board = "".join(symbol if cell in CENTRE else around.pop() for cell in range(24))
    for _ in range(moves):
        board = pull(board, rng.choice("ABCDEFGH"))
    return board


def seeded_boards(most_moves):
    rng = random.Random(1)
    even, uneven, of_two = [1, 2] * 8, [0] * 3 + [1] * 9 + [2] * 4, [0] * 4 + [1] * 12
    return [scrambled(rng, others, moves) for others in (even, uneven, of_two)
            for moves in range(most_moves + 1) for _ in range(2)]


class Search(Case):
    def assert_counts(self, boards, bound, bound_of):
        found = objects("search", "rotation", "--bound", bound, stdin="\n".join(boards))
        self.assertEqual([(result["state"], result["bound"]) for result in found],
                         [(board, bound) for board in boards])
        for board, result in zip(boards, found):
            limits = [limit for limit, _, _ in visits(board, bound_of)]
            self.assertEqual(result["iterations"], [{"limit": limit, "nodes": limits.count(limit)}
                                                    for limit in sorted(set(limits))], board)
            self.assertEqual(result["nodes"], len(limits))

    def test_the_textbook_counts_are_those_of_a_plain_search(self):
        self.assert_counts(seeded_boards(12 if FULL else 9), "textbook", missing_from_centre)

    def test_the_pdb_counts_are_those_of_a_plain_search(self):
        boards = seeded_boards(30) + [HARDEST]
        answers = objects("rotation", stdin="\n".join(boards))
        self.assert_counts(boards, "pdb", distances_near(answers))

    def test_the_limit_rises_by_one_even_if_every_cut_total_is_higher(self):
        board = "333322121221122111223333"
        self.assertEqual([bound for _, _, bound in visits(board, missing_from_centre)[:9]],
                         [1] + [2] * 8)
        self.assert_counts([board], "textbook", missing_from_centre)

    def test_no_undo_skips_the_opposite_letter(self):
        boards = seeded_boards(8)
        found = objects("search", "rotation", "--bound", "textbook", "--no-undo",
                        stdin="\n".join(boards))
        undoing = "AF FA BE EB CH HC DG GD".split()
        self.assertEqual([result["nodes"] for result in found],
                         [len(visits(board, missing_from_centre, undoing)) for board in boards])

    def test_both_bounds_find_the_lookups_answer(self):
        Path("boards").write_text("\n".join(seeded_boards(16)))
        keys = ("state", "length", "moves", "symbol")
        self.assertEqual([[result[key] for key in ("bound", *keys)]
                          for result in objects("search", "rotation", "boards")],
                         [[bound] + [answer[key] for key in keys]
                          for answer in objects("rotation", "boards")
                          for bound in ("textbook", "pdb")])

    def test_the_table_has_the_iterations_the_totals_and_their_ratio(self):
        board = query("sample", "rotation", "--length", 7).splitlines()[0].replace(" ", "")
        [answer] = objects("rotation", board)
        textbook, pdb = ([limit for limit, _, _ in visits(board, bound_of)]
                         for bound_of in (missing_from_centre, distances_near([answer])))
        rows = [f"{limit} {textbook.count(limit):,} {pdb.count(limit) or '-'}"
                for limit in sorted(set(textbook))]
        found = f"found: {''.join(answer['moves'])} (7 moves, symbol {answer['symbol']})"
        self.assertEqual(
            [" ".join(line.split()) for line in query("search", "rotation", board).splitlines()],
            [f"Nodes searched for {board}", "limit textbook pdb", *rows,
             f"total {len(textbook):,} {len(pdb)}",
             f"The ratio is {len(textbook) / len(pdb):.1f} to 1.",
             f"textbook {found}", f"pdb {found}"])

    def test_bound_runs_one(self):
        for bound, other in (("pdb", "textbook"), ("textbook", "pdb")):
            table = query("search", "rotation", SOLVED, "--bound", bound)
            self.assertIn(f"{bound} found: No moves needed", table)
            self.assertNotRegex(table, f"{other}|ratio")

    def test_the_trace_has_every_node(self):
        board = "111111111111222222222222"
        exact = distances_near(objects("rotation", board))
        for name, bound_of in (("textbook", missing_from_centre), ("pdb", exact)):
            trace = query("search", "rotation", board, "--trace", "--bound", name)
            self.assertEqual(
                re.findall(r"^ +(\w+)  depth (\d+)  bound (\d+) *(\w*)$", trace, re.M),
                [(moves or "start", str(len(moves)), str(bound),
                  "cut" if len(moves) + bound > limit else "" if bound else "solved")
                 for limit, moves, bound in visits(board, bound_of)])

    def test_only_a_terminal_sees_progress(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with start(QUERY, "search", "rotation", HARDEST, stderr=theirs) as tool:
            os.close(theirs)
            seen = b""
            try:
                while b"nodes" not in seen:
                    seen += os.read(ours, 1000)
            finally:
                tool.kill()
        self.assertRegex(seen, rb"textbook, limit \d+: [\d,]+ nodes")
        self.assertEqual(run(QUERY, "search", "rotation", SIX_WAYS).stderr, "")

    def test_mistakes_get_a_clear_message(self):
        for arguments, status, phrase in [
            (["chess"], 2, "unknown puzzle"),
            (["rotation", BOARD, "--bound", "best"], 2, "expected misplaced, textbook or pdb"),
            (["rotation", BOARD, "--trace", "--json"], 2, "either --trace or --json"),
            (["rotation", BOARD[1:]], 1, "24"),
        ]:
            self.assert_fails(run(QUERY, "search", *arguments), status, phrase)


if __name__ == "__main__":
    unittest.main()
