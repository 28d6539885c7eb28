/* The packed index: all that a file knows, as bytes laid out over numbered, checksummed chunks.
 * What the bytes mean is each table's business. docs/format.md specifies both. */
#ifndef TT_STORE_INDEX_H
#define TT_STORE_INDEX_H

#include <stddef.h>

#include "common/memory.h"
#include "common/text.h"

enum {
    TT_APPLICATION_ID = 'T' << 24 | 'U' << 16 | 'R' << 8 | 'N',
    TT_NEWEST_FORMAT = 2,

    /* With its checksum, a chunk fills a page. */
    TT_CHUNK_SIZE = 3996,
    TT_CHECKSUM_SIZE = 4,

    /* From this format on, chunk 0 starts with a stamp that tells one file's content from
     * another's. Every later chunk's checksum covers it, so files cannot be mixed. */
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

/* An array of little-endian integers. It starts a chunk, its width divides a chunk's size, and
 * zeros fill the rest of its last chunk. */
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
 * under the wrong key fails it. */
void tt_chunk_checksum(const tt_index *index, size_t chunk, uint8_t checksum[TT_CHECKSUM_SIZE]);

/* The CRC-32 of the bytes from `start` up to `end`. */
uint32_t tt_index_digest(const tt_index *index, size_t start, size_t end);

/* "1.1.0", from three entries. */
tt_phrase tt_version_in(const tt_index *index, tt_part part, size_t first_slot);

/* Sets those entries to this program's version. */
void tt_set_version(tt_index *index, tt_part part, size_t first_slot);

#endif
