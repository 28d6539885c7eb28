"""check says why an output is wrong, with testlib's arguments and exits."""
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support import BOARD, CLOCKS, QUERY, SIX_WAYS, SOLVED, Case, judge_input, run

BOARDS = judge_input([BOARD, SOLVED, SIX_WAYS])
START = "AC\n2\nNo moves needed\n2\n"
RIGHT = START + "DDHH\n2\n"
THREE_STATES = f"{CLOCKS}\n000000000\n333000000\n"


class CheckCase(Case):
    def check(self, puzzle, given, printed, *more):
        Path("in").write_text(given)
        Path("out").write_bytes(printed if isinstance(printed, bytes) else printed.encode())
        return run(QUERY, "check", puzzle, "in", "out", *more)

    def assert_verdicts(self, puzzle, given, rows, *options):
        for printed, status, phrase in rows:
            with self.subTest(printed):
                result = self.check(puzzle, given, printed, *options)
                self.assertEqual(result.returncode, status, result.stderr)
                self.assertIn(phrase, result.stdout)
                words, reason = result.stdout.split(": ", 1)
                self.assertEqual(words, ["ok", "wrong answer", "wrong output format"][status])
                self.assertEqual(result.stderr.splitlines(True)[0], f"{words} {reason}")


class Check(CheckCase):
    def test_each_state_of_a_json_list_needs_an_answer(self):
        self.assert_verdicts("clocks", f'[{{"state":"{CLOCKS}"}},{{"state":"333000333"}}]', [
            ("4 5 8 9\n2 8\n", 0, "ok: 2 cases"),
            ("4 5 8 9\n", 1, "missing")])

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
        self.assert_verdicts("clocks", "000000000", [
            ("", 0, "ok"), ("\n0\n", 2, "expected moves 1-9"), ("\n1\n", 1, "does not solve")])
        self.assert_verdicts("clocks", THREE_STATES, [
            ("4 5 8 9\n\n2\n", 0, "ok"),
            ("4 5 8 9 2", 0, "ok"),
            ("4 5 8 9 9\n\n2\n", 1, "case 1"),
            ("4 5 8 9\n0\n2\n", 2, "case 2"),
            ("4 5 8 9\n1\n2\n", 1, "case 2"),
            ("4 5 8 9\n3\n", 1, "case 3"),
            ("4 5 8 9\n\n3\n", 1, "case 3"),
            ("4 5 8 9\n\n2\n2\n", 1, "extra"),
        ])

    def test_ioi_ignores_white_space_between_the_digits(self):
        self.assert_verdicts("clocks", CLOCKS, [
            ("5849", 0, "ok"), ("5 8 4 9", 0, "ok"), ("58\t4\n9\n", 0, "ok"),
            ("5 8 4", 1, "does not solve"), ("5,8,4,9", 2, "expected moves")], "--judge", "ioi")
        self.assertNotIn("warning", self.check("clocks", CLOCKS, "5\n8 49", "--judge=ioi").stderr)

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

    def test_a_report_replaces_only_nothing_or_a_report(self):
        Path("answer").write_text(RIGHT)
        Path("c.out").write_text(RIGHT)
        Path("okay").write_text("ok then")
        for name in ("c.out", "okay", self.copy_database().name):
            before = Path(name).read_bytes()
            self.assert_fails(self.check("rotation", BOARDS, RIGHT, "answer", name), 3, name)
            self.assertTrue(Path(name).read_bytes() == before)
        Path("report").touch()
        for printed, status, more in ((RIGHT, 0, []), ("", 1, ["-appes"]), ("x", 2, [])):
            self.assert_fails(self.check("rotation", BOARDS, printed, "answer", "report", *more),
                              status)
        with open("report") as stdin:
            result = run(QUERY, "check", "rotation", "in", "-", "answer", "report", stdin=stdin)
        self.assert_fails(result, 3, "report would destroy")

    def test_the_verdict_starts_stderr_whatever_else_is_said(self):
        self.assertRegex(self.check("rotation", "Title\n" + BOARDS,
                         RIGHT).stderr, "^ok .*\n.*Title")
        self.assertRegex(self.check("rotation", "Title\n1 2 4", RIGHT).stderr, "^FAIL ")

    def test_testlibs_further_arguments(self):
        Path("answer").write_text(RIGHT)
        for printed, flag, outcome, text in [
                (RIGHT, "-appes", "accepted", "3 cases"), (START, "-APPES", "wrong-answer", "3"),
                ("<é&", "-appes", "presentation-error", '"<é&"')]:
            self.check("rotation", BOARDS, printed, "--testset", "tests", "--group", "", "answer",
                       "report", flag)
            result = ElementTree.parse("report").getroot()
            self.assertEqual((result.tag, result.get("outcome")), ("result", outcome))
            self.assertIn(text, result.text)
        self.check("rotation", "1 2 4", RIGHT, "answer", "report", "-appes")
        self.assertEqual(ElementTree.parse("report").getroot().get("outcome"), "fail")

    def test_the_kattis_call(self):
        Path("in").write_text(BOARDS)
        Path("answer").write_text(RIGHT)
        Path("notes").mkdir()
        for printed, folder, status, phrase in [
            (RIGHT, "notes/", 42, "ok"),
            ("x", "notes", 43, "x"),
                (START, "notes", 43, "missing")]:
            self.assert_fails(run(QUERY, "check", "--kattis", "rotation", "in", "answer", folder,
                                  stdin=printed), status)
            self.assertIn(phrase, Path("notes/judgemessage.txt").read_text())
        for arguments in (["in", "in", "notes"], ["in", "answer"], ["in", "answer", "absent"]):
            self.assert_fails(run(QUERY, "check", "--kattis",
                              "rotation", *arguments, stdin=RIGHT), 3)

    def test_what_else_the_kattis_format_allows(self):
        Path("in").write_text(BOARDS)
        Path("answer").write_text("\n")
        Path("judgemessage.txt").write_text("from another validator")
        call = [QUERY, "check", "--kattis", "rotation", "in", "answer", ".", "case_sensitive",
                "float_tolerance", "1e-6"]
        self.assert_fails(run(*call, stdin=RIGHT), 42)
        self.assertEqual(Path("judgemessage.txt").read_text(),
                         "from another validator\nok: 3 cases\n")
        self.assert_fails(run(*call, stdin=""), 43, "missing")
        Path("answer").write_text(START)
        self.assert_fails(run(*call, stdin=RIGHT), 3, "is itself wrong")

    def test_testlibs_call_allows_none_of_that(self):
        Path("answer").touch()
        self.assert_fails(self.check("rotation", BOARDS, RIGHT, "answer"), 3, "is itself wrong")
        self.assert_fails(self.check("rotation", BOARDS, RIGHT, "out", "report", "more"), 3,
                          'unexpected argument "more"')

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
