#include "db/store/index.h"

#include <inttypes.h>
#include <zlib.h>

void tt_chunk_checksum(const tt_index *index, size_t chunk, uint8_t checksum[TT_CHECKSUM_SIZE]) {
    uint8_t label[8];
    tt_store_bytes(label, (uint64_t)index->format, 4);
    tt_store_bytes(label + 4, chunk, 4);
    uLong crc = crc32(0, label, sizeof label);
    if (index->format >= TT_STAMPED_FORMAT && chunk > 0)
        crc = crc32(crc, index->bytes, TT_STAMP_SIZE);
    crc = crc32(crc, index->bytes + chunk * TT_CHUNK_SIZE, TT_CHUNK_SIZE);
    tt_store_bytes(checksum, crc, TT_CHECKSUM_SIZE);
}

uint32_t tt_index_digest(const tt_index *index, size_t start, size_t end) {
    return (uint32_t)crc32_z(0, index->bytes + start, end - start);
}

tt_phrase tt_version_in(const tt_index *index, tt_part part, size_t first_slot) {
    return tt_phrase_of("%" PRIu64 ".%" PRIu64 ".%" PRIu64, tt_index_get(index, part, first_slot),
                        tt_index_get(index, part, first_slot + 1),
                        tt_index_get(index, part, first_slot + 2));
}

void tt_set_version(tt_index *index, tt_part part, size_t first_slot) {
    tt_index_set(index, part, first_slot, TT_VERSION_MAJOR);
    tt_index_set(index, part, first_slot + 1, TT_VERSION_MINOR);
    tt_index_set(index, part, first_slot + 2, TT_VERSION_PATCH);
}
