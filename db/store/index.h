/* The packed index holds all of a file's answers as one run of bytes, which is stored in numbered,
 * checksummed chunks. Each kind of table gives the bytes its own meaning. See docs/format.md. */
#ifndef TT_STORE_INDEX_H
#define TT_STORE_INDEX_H

#include <stddef.h>

#include "common/memory.h"

enum {
    TT_APPLICATION_ID = 'T' << 24 | 'U' << 16 | 'R' << 8 | 'N',
    TT_NEWEST_FORMAT = 4,

    /* With its checksum, a chunk fills a page. */
    TT_CHUNK_SIZE = 3996,
    TT_CHECKSUM_SIZE = 4,

    /* From this format on, chunk 0 starts with a stamp: a CRC of the header and the rules. Every
     * later chunk's checksum covers the stamp, so a chunk from another table fails its check. */
    TT_STAMPED_FORMAT = 2,
    TT_STAMP_SIZE = 4,

    /* Bytes after the last chunk, so that any entry can be fetched in whole words. */
    TT_INDEX_SLACK = 32,
};

typedef struct {
    int format;
    size_t chunks;
    uint8_t *bytes;
} tt_index;

#define TT_CHUNKS_FOR(size) (((size) + TT_CHUNK_SIZE - 1) / TT_CHUNK_SIZE)

/* A part of the index: an array of `capacity` little-endian integers, of `width` bytes each. The
 * width divides a chunk's size, so no entry spans two chunks. Zeros fill its last chunk. */
typedef struct {
    size_t first_chunk, width, capacity;
} tt_part;

static inline size_t tt_entry_offset(tt_part part, size_t slot) {
    return part.first_chunk * TT_CHUNK_SIZE + slot * part.width;
}

static inline uint64_t tt_index_get(const tt_index *index, tt_part part, size_t slot) {
    uint64_t entry_bits = (UINT64_C(1) << 8 * part.width) - 1;
    return tt_load_word(index->bytes + tt_entry_offset(part, slot)) & entry_bits;
}

static inline void tt_index_set(tt_index *index, tt_part part, size_t slot, uint64_t entry) {
    tt_store_bytes(index->bytes + tt_entry_offset(part, slot), entry, part.width);
}

/* The checksum that is stored after a chunk's bytes. It covers the chunk's number too, so a chunk
 * that is stored under the wrong number fails it. */
void tt_chunk_checksum(const tt_index *index, size_t chunk, uint8_t checksum[TT_CHECKSUM_SIZE]);

/* The CRC-32 of the bytes from `start` up to `end`. */
uint32_t tt_index_digest(const tt_index *index, size_t start, size_t end);

/* A version such as "1.1.0", from the three entries that start at `first_slot`. */
tt_phrase tt_version_in(const tt_index *index, tt_part part, size_t first_slot);

/* Sets those entries to this program's version. */
void tt_set_version(tt_index *index, tt_part part, size_t first_slot);

#endif
