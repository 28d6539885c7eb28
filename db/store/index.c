#include "db/store/index.h"

#include <zlib.h>

void tt_chunk_checksum(const uint8_t *bytes, size_t chunk, uint8_t checksum[TT_CHECKSUM_SIZE]) {
    uint8_t label[8];
    tt_store_bytes(label, TT_FORMAT_VERSION, 4);
    tt_store_bytes(label + 4, chunk, 4);
    uLong crc = crc32(crc32(0, label, sizeof label), bytes, TT_CHUNK_SIZE);
    tt_store_bytes(checksum, crc, TT_CHECKSUM_SIZE);
}

uint32_t tt_index_digest(const tt_index *index) {
    return (uint32_t)crc32(0, index->bytes, (uInt)tt_entry_offset(tt_generator_part, 0));
}
