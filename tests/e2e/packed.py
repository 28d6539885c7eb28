"""The packed index of a file with one puzzle, read and forged as docs/format.md describes it."""
import shutil
import struct
import zlib

from harm import connect
from support import run

CHUNK = 3996
CHUNKS_WORD, RULES_SIZE_WORD, HAS_ROWS_WORD, SECTION_WORDS, HISTOGRAM_WORDS = 1, 2, 3, 7, 135
NAME_OFFSET, RULES_OFFSET = 1544, 1609


class Packed:
    def __init__(self, path):
        with connect(path) as db:
            self.stored = [data for data, in db.execute("SELECT data FROM packed_index")]
            self.format, = db.execute("PRAGMA user_version").fetchone()
        self.bytes = bytearray(b"".join(data[:CHUNK] for data in self.stored))
        self.rules_end = RULES_OFFSET + self.word(RULES_SIZE_WORD)
        self.first_chunk = -(-self.rules_end // CHUNK)
        self.width = self.word(SECTION_WORDS + 1)

    def word(self, number):
        return struct.unpack_from("<I", self.bytes, 4 * number)[0]

    def add_to_word(self, number, change):
        struct.pack_into("<I", self.bytes, 4 * number, (self.word(number) + change) % 2 ** 32)

    def slots(self):
        """The offset of each slot of the first section."""
        chunks = range(self.first_chunk, self.first_chunk + self.word(SECTION_WORDS))
        return [chunk * CHUNK + slot * self.width for chunk in chunks
                for slot in range(CHUNK // self.width)]

    def set_distance(self, slot, distance):
        """None empties the slot. The histogram follows, so that no recount tells."""
        if self.bytes[slot]:
            self.add_to_word(HISTOGRAM_WORDS + self.bytes[slot] - 1, -1)
        if distance is None:
            self.bytes[slot:slot + self.width] = bytes(self.width)
        else:
            self.bytes[slot] = distance + 1
            self.add_to_word(HISTOGRAM_WORDS + distance, 1)

    def chunks(self):
        """Each with its checksum, under the stamp that fits the header."""
        struct.pack_into("<I", self.bytes, 0, zlib.crc32(self.bytes[4:self.rules_end]))
        for number in range(len(self.stored)):
            data = bytes(self.bytes[number * CHUNK:(number + 1) * CHUNK])
            prefix = struct.pack("<II", self.format, number) + (self.bytes[:4] if number else b"")
            yield data + struct.pack("<I", zlib.crc32(prefix + data))

    def write(self, path):
        with connect(path) as db:
            db.execute("BEGIN")
            db.executemany("UPDATE packed_index SET data = ? WHERE chunk = ?",
                           [(data, number) for number, data in enumerate(self.chunks())])
            db.execute("COMMIT")


def run_forged(packed, *command, **options):
    """Runs on a copy of good.db that has this index. Every checksum is mended, as a faulty
    generator would have left it."""
    packed.write(shutil.copy("good.db", "forged.db"))
    return run(*command, "--db", "forged.db", **options)
