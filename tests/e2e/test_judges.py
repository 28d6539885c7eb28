"""The judges' own files, from the folder that the option TURNTABLE_JUDGE_DATA names."""
import os
import unittest
from pathlib import Path

from support import Case, query


class Judges(Case):
    def test_every_file_passes(self):
        inputs = sorted(Path(os.environ["TURNTABLE_JUDGE_DATA"]).glob("*/*.in"))
        self.assertTrue(inputs)
        for path in inputs:
            with self.subTest(path.name):
                puzzle, answer = path.parent.name, path.with_suffix(".out")
                expected = answer.read_text().rstrip("\n") + "\n"
                self.assertEqual(query(puzzle, stdin=path.read_text()), expected)
                self.assertEqual(query(puzzle, "--strict", path), expected)
                self.assertRegex(query("check", puzzle, path, answer, answer), "^ok")


if __name__ == "__main__":
    unittest.main()
