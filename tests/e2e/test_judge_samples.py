"""The judges' samples, from the folder that the option TURNTABLE_JUDGE_SAMPLES names."""
import os
import unittest
from pathlib import Path

from support import FULL, LARGE_PUZZLES, Case, query


class SampleCase(Case):
    def assert_passes(self, inputs, *options):
        """Each path ends in PUZZLE/JUDGE/NAME.in."""
        self.assertTrue(inputs)
        for path in inputs:
            puzzle, judge, answer = path.parts[-3], path.parts[-2], path.with_suffix(".out")
            with self.subTest(puzzle=puzzle, judge=judge, file=path.name):
                if puzzle in LARGE_PUZZLES and not FULL:
                    self.skipTest("its table is large")
                expected = answer.read_text().rstrip("\n") + "\n"
                chosen = (puzzle, "--judge", judge, *options)
                self.assertEqual(query(*chosen, stdin=path.read_text()), expected)
                self.assertEqual(query(*chosen, path), expected)
                self.assertRegex(query("check", *chosen, path, answer, answer), "^ok")


class JudgeSamples(SampleCase):
    def test_every_sample_is_answered_and_passes_the_checker(self):
        self.assert_passes(sorted(Path(os.environ["TURNTABLE_JUDGE_SAMPLES"]).glob("*/*/*.in")))


if __name__ == "__main__":
    unittest.main()
