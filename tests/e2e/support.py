"""What the end-to-end tests share. CTest sets the environment; run one with ./run test -R NAME."""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["TURNTABLE_BUILD"])
DATABASE = Path(os.environ["TURNTABLE_DB"])
FULL = os.environ["TURNTABLE_FULL_TESTS"] == "1"
QUERY = BUILD / "turntable-query"
GEN = BUILD / "turntable-gen"
IDA = BUILD / "rotation_ida"
BRUTE = BUILD / "clocks_brute"
SHELL = os.environ["SQLITE_SHELL"]
LARGE_PUZZLES = ("clocksync", "lights", "knights")  # their tables are there only if FULL

sys.path.append(str(ROOT / "tests/reference"))

CLOCKS = "330222212"
BOARD = "111132323132231222312133"
SIX_WAYS = "111111112222222233333333"
HARDEST = "111223332333212112121233"
SOLVED = "111133222332233222331111"
CENTRE = (6, 7, 8, 11, 12, 15, 16, 17)

PATTERNS_BY_DISTANCE = [1, 8, 44, 208, 876, 3220, 10498, 30236, 73982, 146466, 208170, 178588,
                        72941, 10045, 188]
BOARDS_BY_LENGTH = [38610, 308880, 1698840, 8030880, 33820248, 124134840, 400278348, 1098954804,
                    2316756348, 3172593156, 1992066648, 312776400, 4053576, 192]


def environment(**changes):
    """This one, changed; None removes a variable."""
    return {name: str(value) for name, value in {**os.environ, **changes}.items()
            if value is not None}


def sanitizer_preload():
    """A sanitized library loads into a plain program only after the sanitizer's runtime."""
    runtime = os.environ.get("SANITIZER_RUNTIME")
    return {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0"} if runtime else {}


def with_fault(fault):
    """An environment in which a call fails or kills: see faults.c. LD_PRELOAD splits at spaces."""
    options = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
    return environment(LD_PRELOAD="libfaults.so", LD_LIBRARY_PATH=BUILD, FAULT=fault,
                       ASAN_OPTIONS=options)


def run(*command, stdin="", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300,
               "input" if isinstance(stdin, str) else "stdin": stdin, **options}
    return subprocess.run([str(word) for word in command], encoding="utf-8", errors="replace",
                          **options)


def start(*command, **options):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE,
               **options}
    return subprocess.Popen([str(word) for word in command], encoding="utf-8", **options)


def output(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, f"{command}: exit {result.returncode}\n{result.stdout}" \
                                   f"{result.stderr}"
    return result.stdout


def query(*arguments, **options):
    return output(QUERY, *arguments, **options)


def without_progress(text):
    """On a slow machine, any hunt of stress may take long enough to show its progress."""
    return re.sub(r"^.*: progress: .*\n", "", text, flags=re.M)


def sql(text, database=DATABASE):
    return output(SHELL, "-batch", "-bail", "-init", os.devnull, database, text)


def json_lines(*arguments, **options):
    return [json.loads(line) for line in query("--json", *arguments, **options).splitlines()]


def table_of(puzzle):
    return DATABASE.with_name(f"turntable-{puzzle}.db")


def judge_input(boards):
    return "".join(" ".join(board) + "\n" for board in boards) + "0\n"


def random_board(rng):
    return "".join(rng.sample("123" * 8, 24))


class Case(unittest.TestCase):
    """Each test runs in an empty folder of its own."""
    maxDiff = 4000

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        self.folder = Path(folder.name).resolve()
        os.chdir(self.folder)

    def copy_database(self, name="copy.db"):
        return Path(shutil.copyfile(DATABASE, self.folder / name))

    def assert_fails(self, result, status, *phrases):
        self.assertEqual(result.returncode, status, result.stderr)
        for phrase in phrases:
            self.assertIn(phrase, result.stderr)

    def assert_same_lines(self, actual, expected):
        """Without the diff, which takes minutes on long texts."""
        for number, pair in enumerate(zip(actual.splitlines(), expected.splitlines()), 1):
            self.assertEqual(*pair, f"line {number}")
        self.assertTrue(actual == expected, "the line ends or the lengths differ")
