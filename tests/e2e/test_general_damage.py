"""A damaged general table gives the right answers or exit 3, and never a false "unsolvable"."""
import random
import shutil
import unittest
from itertools import permutations, product
from pathlib import Path

from harm import HarmCase, chunk_data, edit
from packed import (CHUNKS_WORD, HAS_ROWS_WORD, HISTOGRAM_WORDS, NAME_OFFSET, RULES_SIZE_WORD,
                    SECTION_WORDS, Packed, run_forged)
from support import FULL, GEN, QUERY, Case, output, query, run, sql, start, table_of

TABLES = ["solutions", "solutions", "moves", "histogram", "meta"]

# A hash table of 20,160 states. Its rules file runs on into a second chunk.
SEVEN = ("puzzle seven\ngrid 2 4\nvalues 1 2 3 4 5 6 7 x\ngoal 1 2 3 4 5 6 7 x\n"
         + "# a long comment\n" * 200
         + "move u slide x -1 0\nmove d slide x 1 0\nmove l slide x 0 -1\nmove r slide x 0 1\n")
SEVEN_STATES = "".join("".join(state) + "\n" for state in list(permutations("1234567x"))[::13])

# A direct table, with a slot for each state. Its moves are one-way, and it stops short.
DIALS = ("puzzle dials\ngrid 1 3\nvalues 0 1 2\ngoal all 0\nlimit 4\n"
         "move a turn a1\nmove b turn a1 b1\nmove c turn b1 c1\n")
DIALS_STATES = "".join("".join(state) + "\n" for state in product("012", repeat=3))


def build(rules, path="good.db"):
    Path("r.puzzle").write_text(rules)
    output(GEN, "r.puzzle", "--db", path)
    return path


class Damage(HarmCase):
    def assert_survives(self, table, puzzle, states):
        Path("states").write_text(states)
        Path("few").write_text("".join(states.splitlines(True)[::200]))
        questions = [[puzzle, "./states", "--judge", "plain"], [puzzle, "./states", "--json"],
                     [puzzle, "./few", "--all"], [puzzle, "./few", "--count"], ["stats", puzzle],
                     ["sample", puzzle, "--length", "none", "-n", 50, "--seed", 1]]
        self.assert_right_or_exit_3(table, questions, TABLES, ["verify", puzzle],
                                    25 if FULL else 3, random.Random(2))

    def test_seeded_damage_to_a_hash_table(self):
        self.assert_survives(build(SEVEN), "r.puzzle", SEVEN_STATES)

    def test_seeded_damage_to_a_direct_table(self):
        rules = "puzzle row\ngrid 1 15\nvalues 0 1\ngoal all 0\nlimit 12\npress\n  x x x\n"
        states = "".join(f"{number:015b}\n" for number in range(0, 1 << 15, 11))
        self.assert_survives(build(rules), "r.puzzle", states)

    def test_a_chunk_of_zeros_does_not_read_as_unsolvable(self):
        shutil.copy(table_of("flip"), "t.db")
        edit("t.db", "UPDATE packed_index SET data = zeroblob(4000) WHERE chunk > 0")
        for options in ([], ["--json"], ["--all"], ["--count"]):
            result = run(QUERY, "flip", "--db", "t.db", *options, stdin="wwbbwbbbbbbbbbbb\n" * 100)
            self.assert_fails(result, 3, "fails its checksum")
            self.assertEqual(result.stdout, "")

    def test_a_chunk_of_another_table_does_not_pass(self):
        build(DIALS.replace("goal all 0", "goal all 1"), "other.db")
        edit(build(DIALS), "UPDATE packed_index SET data = ? WHERE chunk = 1",
             chunk_data("other.db", 1))
        self.assert_fails(run(QUERY, "dials", "111", "--db", "good.db"), 3, "chunk 1")

    def test_a_running_query_keeps_to_the_table_that_it_opened(self):
        truth = query("seven", "--db", build(SEVEN), stdin=SEVEN_STATES)
        with start(QUERY, "seven", "--db", "good.db") as tool:
            print("123456x7", file=tool.stdin, flush=True)
            self.assertEqual(tool.stdout.readline(), "r\n")
            build(SEVEN.replace("goal 1 2", "goal 2 1"))
            self.assertEqual(tool.communicate(SEVEN_STATES), (truth, ""))

    def test_the_advice_repairs_a_table_that_is_asked_for_by_name(self):
        edit(build(SEVEN), "DELETE FROM packed_index WHERE chunk = 5")
        result = run(QUERY, "stats", "seven", "--db", "good.db")
        self.assert_fails(result, 3, "damaged")
        output("sh", "-c", result.stderr.split(" with: ")[1])
        self.assertEqual(query("seven", "123456x7", "--db", "good.db"), "r\n")

    def test_if_its_rules_are_damaged_the_advice_asks_for_the_rules_file(self):
        for chunk in (0, 1):
            edit(build(SEVEN, f"{chunk}.db"), "DELETE FROM packed_index WHERE chunk = ?", chunk)
            for command in ([QUERY, "stats"], [GEN], [GEN, "--force"]):
                self.assert_fails(run(*command, "seven", "--db", f"{chunk}.db"), 3, "damaged",
                                  "seven.puzzle --force")
        self.assert_fails(run(QUERY, "info", "--db", "0.db"), 3, " PUZZLE --force")


class Verify(Case):
    """Every checksum is mended, as a faulty generator would have left it."""

    def assert_disproved(self, packed, *phrases):
        self.assert_fails(run_forged(packed, GEN, "verify", "r.puzzle"), 3, *phrases)

    def test_a_table_that_is_written_back_unchanged_passes(self):
        Packed(build(SEVEN)).write("good.db")
        self.assertIn("verified", output(GEN, "verify", "seven", "--db", "good.db"))

    def test_each_entry_is_missed_if_it_is_left_out(self):
        good = Packed(build(DIALS))
        entries = [slot for slot in good.slots() if good.bytes[slot]]
        self.assertEqual(len(entries), 23)  # of 27: three need five moves, and one six
        for slot in entries:
            packed = Packed("good.db")
            packed.set_distance(slot, None)
            self.assert_disproved(packed, "the entry of")

    def test_a_wrong_or_missing_entry_of_a_hash_table(self):
        good = Packed(build(SEVEN))
        entries = sorted((slot for slot in good.slots() if good.bytes[slot]),
                         key=lambda slot: good.bytes[slot])
        for slot in [entries[0], entries[-1]] + random.Random(1).sample(entries, 3):
            distance = good.bytes[slot] - 1
            for wrong in (None, distance + 1, abs(distance - 2)):
                packed = Packed("good.db")
                packed.set_distance(slot, wrong)
                self.assert_disproved(packed, "the entry of")
            for offset in (1, 2):
                packed = Packed("good.db")
                packed.bytes[slot + offset] ^= 1
                self.assert_disproved(packed, "the entry of")

    def test_a_first_move_that_is_shortest_but_not_first(self):
        packed = Packed(build(DIALS))
        self.assertEqual(query("dials", "120", "--db", "good.db"), "ab\n")
        packed.bytes[packed.slots()[int("120", 4)] + 1] = 1
        self.assert_disproved(packed, "the entry of 120")

    def test_a_stale_table_with_a_misplaced_key_is_rebuilt(self):
        packed = Packed(build(SEVEN))
        packed.bytes[next(slot for slot in packed.slots() if packed.bytes[slot]) + 2] ^= 1
        packed.write("good.db")
        Path("r.puzzle").write_text(SEVEN + "limit 3\n")
        self.assertEqual(run(GEN, "r.puzzle", "--db", "good.db").returncode, 0)
        self.assertEqual(run(GEN, "verify", "r.puzzle", "--db", "good.db").returncode, 0)

    def test_an_entry_too_many(self):
        for state, distance in (("010", 5), ("333", 1)):
            packed = Packed(build(DIALS))
            packed.set_distance(packed.slots()[int(state, 4)], distance)
            self.assert_disproved(packed, "the entry of")

    def test_a_wrong_header_or_stray_bytes(self):
        build(DIALS)
        for word, phrase in ((HISTOGRAM_WORDS + 2, "recount"), (HISTOGRAM_WORDS + 9, "recount"),
                             (CHUNKS_WORD, "header"), (HAS_ROWS_WORD, "header"),
                             (RULES_SIZE_WORD, "damaged"), (SECTION_WORDS, "header"),
                             (SECTION_WORDS + 1, "damaged")):
            with self.subTest(word=word):
                packed = Packed("good.db")
                packed.add_to_word(word, 1)
                self.assert_disproved(packed, phrase)
        for offset in (4 * (SECTION_WORDS + 2), NAME_OFFSET + 40, 3000, -1):
            packed = Packed("good.db")
            packed.bytes[offset] = 1
            self.assert_disproved(packed, "outside its entries")

    def test_a_vast_histogram_is_refused_before_memory_is_taken_for_it(self):
        packed = Packed(build(DIALS))
        packed.add_to_word(HISTOGRAM_WORDS + 4, 10 ** 7)
        packed.write("good.db")
        self.assert_fails(run(QUERY, "sample", "dials", "--length", "max", "--db", "good.db"), 3,
                          "its histogram does not fit")

    def test_an_entry_that_leads_nowhere_gives_no_verdict_and_no_answer_file(self):
        """A program that calls the state unsolvable must not pass, nor a right one fail."""
        packed = Packed(build(DIALS))
        self.assertEqual(query("dials", "200", "--db", "good.db"), "a\n")
        packed.bytes[packed.slots()[int("200", 4)] + 1] = 2
        packed.write(shutil.copy("good.db", "forged.db"))
        Path("one.in").write_text("200\n")
        right = ["--", QUERY, "dials", "--db", self.folder / "good.db"]
        query("stress", "dials", "--db", "good.db", *right)
        for command, *options in (["stress", *right], ["stress", "--input", "one.in", *right],
                                  ["stress", "--each", "--json", "true", "false"],
                                  ["sample", "--suite", "s"], ["sample", "--suite", "s", "-n", 3]):
            with self.subTest(command=command, options=options):
                result = run(QUERY, command, "dials", "--db", "forged.db", *options)
                self.assert_fails(result, 3, "does not lead to a goal")
                self.assertEqual(result.stdout, "")
                self.assertEqual(list(Path().glob("s/*")), [])

    def test_a_draw_that_meets_damage_is_not_taken_for_finding_none(self):
        packed = Packed(build(DIALS))
        for state in product("012", repeat=3):
            slot = packed.slots()[int("".join(state), 4)]
            packed.bytes[slot] = packed.bytes[slot] or 255
        packed.write("good.db")
        for options in (["--length", "none"], ["--suite", "s"]):
            self.assert_fails(run(QUERY, "sample", "dials", "--db", "good.db", *options), 3,
                              "impossible distance")

    def test_a_histogram_with_more_hardest_states_than_the_table_has(self):
        packed = Packed(build(DIALS))
        packed.add_to_word(HISTOGRAM_WORDS + 5, 1)
        packed.write("good.db")
        result = run(QUERY, "sample", "dials", "--length", "max", "--db", "good.db")
        self.assert_fails(result, 3, "its histogram does not fit")
        self.assertEqual(result.stdout, "")

    def test_no_forgery_makes_a_query_crash_or_hang(self):
        rng = random.Random(3)
        first_slot = Packed(build(DIALS)).slots()[0]
        for number in range(150 if FULL else 25):
            packed = Packed("good.db")
            for _ in range(rng.randint(1, 20)):
                offset = rng.choice([rng.randrange(4, 40), 4 * HISTOGRAM_WORDS + rng.randrange(40)]
                                    + [first_slot + rng.randrange(128)] * 30)
                packed.bytes[offset] = rng.choice([0, 1, 2, 5, 251, 255, rng.randrange(256)])
            packed.write(shutil.copy("good.db", "forged.db"))
            for question in (["dials"], ["dials", "--json"], ["dials", "--all"],
                             ["dials", "--count"], ["stats", "dials"],
                             ["sample", "dials", "--length", "max", "-n", 9],
                             ["sample", "dials", "--length", "none"],
                             ["sample", "dials", "--suite", f"s{number}", "-n", 3]):
                with self.subTest(number=number, question=question):
                    result = run(QUERY, *question, "--db", "forged.db", stdin=DIALS_STATES,
                                 timeout=60)
                    self.assertIn(result.returncode, (0, 2, 3), result.stderr)

    def test_added_tables_and_vacuum_do_no_harm(self):
        sql("CREATE TABLE mine(x); CREATE INDEX by_length ON solutions(length);"
            "PRAGMA page_size = 1024; VACUUM; ANALYZE; PRAGMA journal_mode = WAL", build(SEVEN))
        self.assertEqual(query("seven", "123456x7", "--db", "good.db"), "r\n")
        self.assertIn("verified", output(GEN, "verify", "seven", "--db", "good.db"))


if __name__ == "__main__":
    unittest.main()
