"""Ways to damage a database, and what must hold afterwards."""
import os
import shutil
import sqlite3
from collections import Counter
from contextlib import closing

from support import GEN, QUERY, Case, query, run

PAGE = 4096


def connect(path):
    db = sqlite3.connect(path, isolation_level=None)
    db.execute("PRAGMA synchronous = OFF")
    return closing(db)


def overwrite(path, offset, data):
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(data)


def read(path, offset, size):
    with open(path, "rb") as file:
        file.seek(offset)
        return file.read(size)


def count_chunks(path):
    with connect(path) as db:
        return db.execute("SELECT max(chunk) + 1 FROM packed_index").fetchone()[0]


def some_page(path, rng):
    """The schema and the packed index come first in the file."""
    pages, index_pages = os.path.getsize(path) // PAGE, count_chunks(path) + 25
    return rng.randrange(min(pages, rng.choice([16, index_pages, index_pages, pages]))) * PAGE


def flip_a_bit(path, rng):
    offset = rng.choice([rng.randrange(112), some_page(path, rng) + rng.randrange(16)]
                        + [some_page(path, rng) + rng.randrange(PAGE)] * 2)
    overwrite(path, offset, bytes([read(path, offset, 1)[0] ^ 1 << rng.randrange(8)]))


def scribble(path, rng):
    overwrite(path, some_page(path, rng) + rng.randrange(PAGE),
              rng.randbytes(rng.randrange(1, 600)))


def replace_a_page(path, rng):
    other = read(path, some_page(path, rng), PAGE)
    overwrite(path, some_page(path, rng), rng.choice([bytes(PAGE), rng.randbytes(PAGE), other]))


def truncate(path, rng):
    os.truncate(path, some_page(path, rng) + rng.choice([0, rng.randrange(PAGE)]))


def edit(path, statement, *parameters):
    with connect(path) as db:
        assert db.execute(statement, parameters).rowcount > 0, statement


def chunk_data(path, chunk):
    with connect(path) as db:
        return db.execute("SELECT data FROM packed_index WHERE chunk = ?", [chunk]).fetchone()[0]


def edit_a_chunk(path, rng):
    count = count_chunks(path)
    chunk = rng.choice([0, 1, count - 1] + rng.sample(range(count), min(count, 12)))
    data = chunk_data(path, chunk)
    other = chunk_data(path, (chunk + rng.randrange(1, count)) % count)
    at = rng.randrange(len(data))
    altered = data[:at] + bytes([data[at] ^ rng.randrange(1, 256)]) + data[at + 1:]
    change = rng.choice([altered, altered, data[:at], data + b"\0", other, at, "delete", "move"])
    if change == "delete":
        edit(path, "DELETE FROM packed_index WHERE chunk = ?", chunk)
    elif change == "move":
        edit(path, "UPDATE packed_index SET chunk = chunk + ? WHERE chunk = ?", count, chunk)
    else:
        edit(path, "UPDATE packed_index SET data = ? WHERE chunk = ?", change, chunk)


def edit_a_row(path, rng, tables):
    table = rng.choice(tables)
    with connect(path) as db:
        count, = db.execute(f"SELECT count(*) FROM {table}").fetchone()
        cursor = db.execute(f"SELECT * FROM {table} LIMIT 1 OFFSET {rng.randrange(count)}")
        row = cursor.fetchone()
        columns = [column[0] for column in cursor.description]
    where = " AND ".join(f"{column} = ?" for column in columns)
    which = rng.randrange(len(row))
    changed = [-1 - value if isinstance(value, (int, float)) else value + "A" for value in row]
    action = rng.choice(["update", "update", "delete", "insert"])
    if action == "update" or (action, table) == ("insert", "meta"):  # users may add to meta
        edit(path, f"UPDATE {table} SET {columns[which]} = ? WHERE {where}", changed[which], *row)
    elif action == "delete":
        edit(path, f"DELETE FROM {table} WHERE {where}", *row)
    else:
        edit(path, f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", *changed)
    return table


class HarmCase(Case):
    def assert_right_or_exit_3(self, original, questions, tables, verify, rounds, rng):
        """Asks each question of copies that are damaged in twelve ways a round."""
        truths = [query("--db", original, *question) for question in questions]
        kinds = [flip_a_bit] * 3 + [scribble, replace_a_page, truncate, edit_a_chunk] * 2
        damages = (kinds + [edit_a_row]) * rounds
        statuses = Counter()
        for number, damage in enumerate(damages):
            with self.subTest(number=number, damage=damage.__name__):
                path = shutil.copyfile(original, "copy.db")
                table = damage(path, rng, tables) if damage is edit_a_row else damage(path, rng)
                for question, truth in zip(questions, truths):
                    result = run(QUERY, "--db", path, *question, timeout=60)
                    statuses[result.returncode] += 1
                    self.assertIn(result.returncode, [0] if table else [0, 3], result.stderr)
                    self.assertTrue(truth.startswith(result.stdout))
                    self.assertEqual(result.stdout == truth, result.returncode == 0)
                    if result.returncode:
                        self.assertIn("turntable-gen", result.stderr)
                # Finding an edited row takes a whole proof, so later rounds go without.
                if damage is edit_a_chunk or (table and number < 250):
                    self.assert_fails(run(GEN, *verify, "--db", path), 3, table or "damaged")
                os.remove(path)
        self.assertGreater(min(statuses[0], statuses[3]), len(damages) // 2)
        print(f"{len(damages)} damaged files; exit statuses {dict(statuses)}")
