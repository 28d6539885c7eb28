#include "db/tables/header.h"

uint32_t tt_stamp_of(const tt_index *index) {
    return tt_index_digest(index, TT_STAMP_SIZE,
                           TT_RULES_OFFSET + tt_header_word(index, TT_RULES_SIZE_WORD));
}

void tt_write_header(tt_index *index, const tt_rules *rules) {
    tt_index_set(index, tt_header_part, TT_CHUNKS_WORD, index->chunks);
    tt_index_set(index, tt_header_part, TT_RULES_SIZE_WORD, strlen(rules->source));
    tt_set_version(index, tt_header_part, TT_VERSION_WORDS);
    memcpy(index->bytes + TT_NAME_OFFSET, rules->name, strlen(rules->name));
    memcpy(index->bytes + TT_RULES_OFFSET, rules->source, strlen(rules->source));
    tt_index_set(index, tt_header_part, TT_STAMP_WORD, tt_stamp_of(index));
}

bool tt_fail_header(const tt_store *store, tt_error *error) {
    return tt_store_damaged(store, error, "its header does not fit its rules");
}

bool tt_read_puzzle_name(tt_store *store, const char **name, tt_error *error) {
    if (!tt_store_expect(store, 1, error) || !tt_store_need(store, 0, error))
        return false;
    *name = (const char *)store->index.bytes + TT_NAME_OFFSET;
    return (*name)[TT_MAX_NAME] == '\0' || tt_fail_header(store, error);
}

bool tt_read_rules_text(tt_store *store, tt_span *text, tt_error *error) {
    const char *name = NULL;
    if (!tt_read_puzzle_name(store, &name, error))
        return false;
    size_t size = tt_header_word(&store->index, TT_RULES_SIZE_WORD);
    if (size > TT_MAX_RULES_SIZE)
        return tt_fail_header(store, error);
    size_t chunks = tt_header_chunks(size);
    bool ok = tt_store_expect(store, chunks, error);
    for (size_t chunk = 1; ok && chunk < chunks; chunk++)
        ok = tt_store_need(store, chunk, error);
    const char *start = (const char *)store->index.bytes + TT_RULES_OFFSET;
    *text = (tt_span){start, start + (ok ? size : 0)};
    return ok;
}

bool tt_expect_chunks(tt_store *store, size_t chunks, tt_error *error) {
    return chunks == tt_header_word(&store->index, TT_CHUNKS_WORD)
               ? tt_store_expect(store, chunks, error)
               : tt_fail_header(store, error);
}
