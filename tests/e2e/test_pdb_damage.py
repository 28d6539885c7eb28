"""Damaged pattern databases give the right answers or exit 3, and never an endless search."""
import random
import shutil
import unittest
from pathlib import Path

from harm import HarmCase, edit
from packed import CHUNK, CHUNKS_WORD, NAME_OFFSET, Packed, run_forged
from support import FULL, GEN, QUERY, Case, output, query, run, table_of
from test_pdb_build import FIVE, swaps

TABLES = ["patterns", "pattern_histogram", "moves", "meta"]
SLIDES = (FIVE.replace("grid 2 3", "grid 3 4").replace("4 5 x", "4 5 6 7 8 9 a b x")
          .replace("45x", "456789abx") + "pattern 12569\npattern 3478b\n")
CYCLES = swaps(10, "pattern 1 2 3 4 5\npattern 6 7 8 9 10\n")


def build(rules):
    """Also writes ./few and ./states, which are a few easy states and some harder ones."""
    Path("r.puzzle").write_text(rules)
    Path("good.db").unlink(missing_ok=True)
    output(GEN, "r.puzzle", "--db", "good.db")
    for name, length in (("few", 2), ("states", 10)):
        Path(name).write_text("".join(
            query("sample", "r.puzzle", "--db", "good.db", "-n", 3, "--seed", 1, "--length", length)
            for length in range(length, 2 * length)))
    return "good.db"


def entries_of(packed):
    """The histograms of two patterns take one chunk."""
    return (packed.first_chunk + 1) * CHUNK


class Damage(HarmCase):
    def test_seeded_damage(self):
        questions = [["r.puzzle", "./few"], ["r.puzzle", "./states", "--json"],
                     ["r.puzzle", "./few", "--all"], ["r.puzzle", "./few", "--count"],
                     ["sample", "r.puzzle", "--length", 9, "-n", 5, "--seed", 1]]
        for rules in (SLIDES, CYCLES):
            self.assert_right_or_exit_3(build(rules), questions, TABLES, ["verify", "r.puzzle"],
                                        15 if FULL else 2, random.Random(4))

    def test_the_advice_repairs_the_shipped_table(self):
        edit(shutil.copy(table_of("fifteen"), "t.db"), "DELETE FROM packed_index WHERE chunk = 0")
        result = run(QUERY, "stats", "fifteen", "--db", "t.db")
        self.assert_fails(result, 3, "damaged", "fifteen --force", "your own rules file")
        output("sh", "-c", result.stderr.split(" with: ")[1].splitlines()[0])
        self.assertIn("10,461,394,944,000 solvable", query("stats", "fifteen", "--db", "t.db"))


class Forgeries(Case):
    def test_verify_finds_an_entry_that_is_too_high_or_too_low(self):
        for rules in (SLIDES, CYCLES):
            build(rules)
            self.assertEqual(run_forged(Packed("good.db"), GEN, "verify", "r.puzzle").returncode,
                             0)
            for offset, change in ((77, 1), (9000, 1), (9001, -1)):
                packed = Packed("good.db")
                at = entries_of(packed) + offset
                packed.bytes[at] = (packed.bytes[at] + change) % 256
                self.assert_fails(run_forged(packed, GEN, "verify", "r.puzzle"), 3,
                                  "an entry of the pattern 1 2 ")

    def test_verify_finds_a_wrong_header_or_histogram(self):
        build(CYCLES)
        for offset in (4 * CHUNKS_WORD, 12, 400, NAME_OFFSET + 40, CHUNK + 8, 2 * CHUNK - 1):
            packed = Packed("good.db")
            packed.bytes[offset] ^= 1
            self.assert_fails(run_forged(packed, GEN, "verify", "r.puzzle"), 3, "header")

    def test_entries_that_say_nothing_do_not_make_the_search_endless(self):
        for rules, state in ((SLIDES, "x b a 9 8 7 6 5 4 3 1 2"), (CYCLES, "10 9 8 7 6 5 4 3 2 1")):
            packed = Packed(build(rules))
            packed.bytes[entries_of(packed):] = bytes(len(packed.bytes) - entries_of(packed))
            self.assert_fails(run_forged(packed, QUERY, "r.puzzle", state), 3, "damaged")

    def test_no_forgery_makes_a_query_crash_or_hang(self):
        rng = random.Random(5)
        for rules in (SLIDES, CYCLES):
            build(rules)
            for number in range(40 if FULL else 6):
                packed = Packed("good.db")
                for _ in range(rng.choice([1, 100, 10000])):
                    packed.bytes[rng.randrange(CHUNK, len(packed.bytes))] = rng.choice(
                        [0, 255, rng.randrange(256)])
                for question in (["r.puzzle", "./states"], ["r.puzzle", "./few", "--count"],
                                 ["r.puzzle", "./few", "--all"], ["show", "r.puzzle", "./states"],
                                 ["stats", "r.puzzle"], ["sample", "r.puzzle", "--length", 12]):
                    with self.subTest(number=number, question=question):
                        result = run_forged(packed, QUERY, *question, timeout=60)
                        self.assertIn(result.returncode, range(4), result.stderr)
                        self.assertNotIn("unsolvable", result.stdout)


if __name__ == "__main__":
    unittest.main()
