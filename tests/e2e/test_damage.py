"""Whatever happened to the database: the right answers, or exit 3."""
import os
import random
import shutil
import struct
import unittest
import zlib
from pathlib import Path

from harm import PAGE, HarmCase, chunk_data, connect, edit, overwrite, read
from support import (BOARD, CLOCKS, DATABASE, FULL, GEN, QUERY, SHELL, SIX_WAYS, Case, judge_input,
                     output, query, random_board, run, sql, start, with_fault)


def forge(path, chunk, offset, bits):
    """Alters an entry and mends the checksum, as a faulty generator would have."""
    data = bytearray(chunk_data(path, chunk)[:-4])
    data[offset] ^= bits
    data += struct.pack("<I", zlib.crc32(struct.pack("<II", 1, chunk) + data))
    edit(path, "UPDATE packed_index SET data = ? WHERE chunk = ?", data, chunk)


class Damage(HarmCase):
    def test_seeded_damage_gives_right_answers_or_exit_3(self):
        rng = random.Random(5)
        Path("boards").write_text(judge_input(random_board(rng) for _ in range(4000)))
        Path("clocks").write_text(query("sample", "clocks", "-n", 2000, "--seed", 5))
        questions = [["rotation", "boards"], ["clocks", "./clocks"], ["stats"],
                     ["rotation", "--all", SIX_WAYS, "1" * 7 + "23" * 5 + "1" * 7],
                     ["sample", "rotation", "--length", "max", "-n", 192, "--seed", 1]]
        tables = ["clocks_solutions", "pattern_solutions"] * 2 + [
            "clocks_moves", "rotation_moves", "rotation_hardest", "histogram", "meta"]
        self.assert_right_or_exit_3(DATABASE, questions, tables, ["verify"], 84 if FULL else 4, rng)

    def test_other_files_are_refused_with_advice(self):
        Path("text").write_text("hello\n" * 100)
        sql("CREATE TABLE t(x)", "other.db")
        sql("PRAGMA user_version = 99", self.copy_database("newer.db"))
        os.truncate(self.copy_database("short.db"), DATABASE.stat().st_size - PAGE)
        os.mkfifo("fifo")
        for name, phrase in [("text", "not a turntable database"), ("short.db", "damaged"),
                             ("other.db", "not a turntable database"), (".", "not a regular file"),
                             ("newer.db", "Upgrade turntable"), ("fifo", "not a regular file")]:
            for command in ([QUERY, "clocks", CLOCKS], [GEN, "verify"], [GEN]):
                with self.subTest(name=name, command=command):
                    self.assert_fails(run(*command, "--db", name, timeout=20), 3, name, phrase)

    def test_an_endless_view_in_place_of_the_chunks_does_not_hang(self):
        path = self.copy_database()
        sql("DROP TABLE packed_index; CREATE VIEW packed_index(chunk, data) AS WITH RECURSIVE "
            "n(i) AS (SELECT -1 UNION ALL SELECT i - 1 FROM n) SELECT i, x'00' FROM n", path)
        for command in ([QUERY, "clocks", CLOCKS], [GEN, "verify"]):
            self.assert_fails(run(*command, "--db", path, timeout=20), 3, "damaged")


class Verify(Case):
    def test_wrong_entries_with_right_checksums_are_disproved(self):
        for chunk, offset, bits, phrase in [
            (2, 0, 1, "clock state 000000000"), (100, 300, 4, "clock state"),
            (198, 3995, 1, "after its last entry"), (500, 5, 4, "pattern"),
            (500, 4, 1, "pattern"), (199, 0, 1, "pattern 255"), (0, 200, 1, "recount"),
            (1, 0, 1, "recount"), (1303, 3995, 1, "after its last entry"),
            (1304, 3995, 1, "after its last entry"),
        ]:
            with self.subTest(chunk=chunk, offset=offset):
                path = self.copy_database()
                forge(path, chunk, offset, bits)
                self.assert_fails(run(GEN, "verify", "--db", path), 3, phrase)

    def test_a_changed_structure_is_named(self):
        for statement, phrase in [
            ("DROP VIEW rotation_pdb; CREATE VIEW rotation_pdb AS SELECT 1", "rotation_pdb"),
            ("INSERT INTO packed_index VALUES (9999, x'00')", "packed_index has an extra row"),
        ]:
            sql(statement, self.copy_database())
            self.assert_fails(run(GEN, "verify", "--db", "copy.db"), 3, phrase)

    def test_a_tree_that_scans_right_but_sends_lookups_astray(self):
        root = int(sql("SELECT rootpage FROM sqlite_schema WHERE name = 'pattern_solutions'"))
        start = (root - 1) * PAGE
        first_key = start + int.from_bytes(read(DATABASE, start + 12, 2), "big") + 4
        overwrite(self.copy_database(), first_key, bytes([read(DATABASE, first_key, 1)[0] ^ 0x40]))
        self.assert_fails(run(GEN, "verify", "--db", "copy.db"),
                          3, "pattern_solutions is malformed")

    def test_an_edit_still_in_the_write_ahead_log_is_seen(self):
        with connect(self.copy_database()) as db:
            db.executescript("PRAGMA journal_mode = WAL; UPDATE meta SET value = 'x'")
            self.assert_fails(run(GEN, "verify", "--db", "copy.db"), 3, "meta.value")

    def test_a_lock_is_not_called_damage(self):
        with connect(self.copy_database()) as db:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                             "CREATE TABLE mine(x)")
            self.assert_fails(run(GEN, "verify", "--db", "copy.db"), 3, "cannot read", "locked")


class OrdinaryUse(Case):
    def test_added_tables_vacuum_and_wal_do_no_harm(self):
        path = self.copy_database()
        sql("CREATE TABLE mine(x); INSERT INTO mine VALUES (1); PRAGMA page_size = 1024; VACUUM;"
            "CREATE INDEX by_moves ON rotation_hardest(moves); ANALYZE mine;"
            "INSERT INTO meta VALUES ('author', 'me'), ('puzzle', 'mine');"
            "PRAGMA journal_mode = WAL", path)
        with connect(path) as db:
            db.create_function("mine", 1, len, deterministic=True)
            db.executescript("CREATE INDEX by_mine ON rotation_hardest(mine(state));"
                             "PRAGMA writable_schema = ON; UPDATE sqlite_schema "
                             "SET sql = replace(sql, '-- ', '-- an earlier wording: ')")
        self.assertEqual(query("--db", path, "rotation", BOARD), "AC\n2\n")
        self.assertIn("verified", output(GEN, "verify", "--db", path))
        self.assertEqual(os.listdir(), [path.name])
        self.assertEqual(sql("SELECT x FROM mine", path), "1\n")

    def test_a_user_in_the_middle_of_writing_does_not_block_a_query(self):
        for mode in ("DELETE", "WAL"):
            with connect(self.copy_database(mode)) as db:
                db.executescript(f"PRAGMA journal_mode = {mode}; BEGIN EXCLUSIVE;"
                                 "CREATE TABLE t(x)")
                self.assertEqual(query("--db", mode, "clocks", CLOCKS), "4 5 8 9\n")

    def test_a_writer_that_crashed_gets_advice_that_keeps_the_users_tables(self):
        path = self.copy_database()
        sql("CREATE TABLE mine(x); INSERT INTO mine VALUES (1)", path)
        run(SHELL, path, "INSERT INTO mine VALUES (zeroblob(500000))",
            env=with_fault("write 30 kill"))
        self.assert_fails(run(QUERY, "--db", path, "clocks", CLOCKS), 3, "running .tables")
        sql(".tables", path)
        self.assertEqual(query("--db", path, "clocks", CLOCKS), "4 5 8 9\n")
        self.assertEqual(sql("SELECT x FROM mine", path), "1\n")

    def test_a_vacuum_under_a_running_query_does_no_harm(self):
        path = self.copy_database()
        boards = query("sample", "rotation", "-n", 2000, "--seed", 1)
        with start(QUERY, "rotation", "--db", path) as tool:
            print(BOARD, file=tool.stdin, flush=True)
            self.assertEqual([tool.stdout.readline() for _ in range(2)], ["AC\n", "2\n"])
            sql("PRAGMA page_size = 16384; VACUUM", path)
            self.assertEqual(tool.communicate(boards), (query("rotation", stdin=boards), ""))

    def test_an_ordinary_user_can_query_in_a_read_only_folder(self):
        path = self.copy_database()
        sql("PRAGMA journal_mode = WAL", path)
        tools = [shutil.copy(tool, self.folder) for tool in (QUERY, GEN)]
        user = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}
        before = sorted(os.listdir())
        path.chmod(0o444)
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o700)

        self.assertNotEqual(run("touch", "proof", **user).returncode, 0)
        self.assertEqual(output(tools[0], "--db", path, "rotation", BOARD, **user), "AC\n2\n")
        self.assertIn("already there", output(tools[1], "--db", path, **user))
        self.assert_fails(run(tools[1], "--force", "--db", path, **user), 3, "Permission denied")
        self.assertEqual(sorted(os.listdir()), before)
        path.chmod(0)
        self.assert_fails(run(tools[0], "--db", path, "info", **user), 3, "Permission denied")


if __name__ == "__main__":
    unittest.main()
