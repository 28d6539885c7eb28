"""check says why an output is wrong, with testlib's arguments and exits."""
import unittest
from pathlib import Path

from support import BOARD, CLOCKS, QUERY, SIX_WAYS, SOLVED, Case, judge_input, run

BOARDS = judge_input([BOARD, SOLVED, SIX_WAYS])
START = "AC\n2\nNo moves needed\n2\n"
RIGHT = START + "DDHH\n2\n"
THREE_STATES = f"{CLOCKS}\n000000000\n333000000\n"


class Check(Case):
    def check(self, puzzle, given, printed, *more):
        Path("in").write_text(given)
        Path("out").write_bytes(printed if isinstance(printed, bytes) else printed.encode())
        return run(QUERY, "check", puzzle, "in", "out", *more)

    def assert_verdicts(self, puzzle, given, rows, *options):
        for printed, status, phrase in rows:
            with self.subTest(printed):
                result = self.check(puzzle, given, printed, *options)
                self.assert_fails(result, status, phrase)
                self.assertEqual(result.stdout, result.stderr)

    def test_boards(self):
        self.assert_verdicts("rotation", BOARDS, [
            (RIGHT, 0, "ok: 3 cases"),
            ("AC 2 No\nmoves  needed 2\r\nDDHH\t2", 0, "ok"),
            (RIGHT.encode("utf-16"), 0, "ok"),
            (RIGHT.encode("utf-8-sig"), 0, "ok"),
            (START + "DDH 2", 1, 'case 3: "DDH" does not solve'),
            (START + "No moves needed 2", 1, '"No moves needed" does not solve'),
            (START + "AFDDHH 2", 1, "too long: 6 moves, where 4 will do"),
            (START + "AF" * 50 + "DDHH 2", 1, "too long: 104 moves"),
            (START + "HHDD 2", 1, "shortest but not first in dictionary order; expected DDHH"),
            (START + "DDHH 1", 1, "wrong symbol"),
            (START, 1, "missing: the output ends after 2 of 3 cases"),
            (RIGHT + "AC 2", 1, "extra output"),
            (START + "D D H H 2", 2, "without spaces"),
            (START + "ddhh 2", 2, "expected moves A-H"),
            ("AC 2 No moves needed DDHH 2", 2, 'no symbol after "No moves needed"'),
            ("AC 2 No move needed 2", 2, 'expected "No moves needed"'),
            (b"\0\x1b\xff", 2, r'"\x00\x1b\xff"'),
        ])

    def test_clocks(self):
        self.assert_verdicts("clocks", CLOCKS, [
            ("4 5 8 9 \n", 0, "ok"),
            ("4\n5\n8\n9", 0, "ok"),
            ("4 5 8", 1, "does not solve it, but leaves 000033033"),
            ("1 1 1 1 4 5 8 9", 1, "too long"),
            ("5 8 4 9", 1, "not ascending"),
            ("0 0 0 1 1 0 0 1 1", 1, "counts instead of moves"),
            ("", 1, "missing"),
            ("4589", 2, "need spaces"),
            ("Answer: 4 5 8 9", 2, "expected moves 1-9"),
        ])
        self.assert_verdicts("clocks", THREE_STATES, [
            ("4 5 8 9\n\n2\n", 0, "ok"),
            ("4 5 8 9 2", 0, "ok"),
            ("4 5 8 9 9\n\n2\n", 1, "case 1"),
            ("4 5 8 9\n\n3\n", 1, "case 3"),
            ("4 5 8 9\n\n2\n2\n", 1, "extra"),
        ])

    def test_any_optimal_takes_any_shortest_solution(self):
        self.assert_verdicts("rotation", BOARDS, [
            (START + "HHDD 2", 0, "ok"), (START + "AFHHDD 2", 1, "too long"),
            (START + "HHDD 3", 1, "wrong symbol")], "--any-optimal")
        self.assert_verdicts("clocks", CLOCKS, [("5849", 0, "ok"), ("5848", 1, "does not solve")],
                             "--any-optimal")

    def test_the_answer_is_checked_and_the_report_written(self):
        Path("answer").write_text(RIGHT)
        result = self.check("rotation", BOARDS, START, "answer", "report")
        self.assertEqual((result.returncode, Path("report").read_text()), (1, result.stdout))
        Path("answer").write_text(START + "HHDD 2")
        self.assert_fails(self.check("rotation", BOARDS, RIGHT, "answer", "report"), 3,
                          "is itself wrong")
        self.assertRegex(Path("report").read_text(), "^FAIL")
        self.assert_fails(run(QUERY, "check", "rotation", "in", "out", "in", "answer"), 3)
        self.assertEqual(Path("answer").read_text(), START + "HHDD 2")
        self.assert_fails(self.check("rotation", BOARDS, RIGHT, "out", "./in"), 3, "would destroy")

    def test_only_the_contestants_faults_are_1_or_2(self):
        self.assert_fails(self.check("rotation", "1 2 4", RIGHT), 3, "in: line 1")
        self.assert_fails(self.check("chess", BOARDS, RIGHT), 3, "unknown puzzle")
        self.assert_fails(self.check("rotation", BOARDS, RIGHT, "absent"), 3, "No such file")
        self.assert_fails(self.check("rotation", BOARDS, RIGHT, "--bogus"), 3, "unknown option")
        self.assert_fails(run(QUERY, "check", "rotation", "in"), 3, "needs")
        self.assert_fails(run(QUERY, "check", "rotation", "absent", "out"), 3, "No such file")
        self.assert_fails(run(QUERY, "check", "rotation", "in", "absent"), 2, "No such file")


if __name__ == "__main__":
    unittest.main()
