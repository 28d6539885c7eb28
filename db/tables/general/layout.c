/* Sizes, writes and reads the header of a general table's file. */
#include "db/tables/general/general.h"

/* A hash table is half full, which makes lookups quickest, unless it is this large. Then it is five
 * sixths full, which keeps the file small. */
enum { LARGE_TABLE = 1 << 20, MOST_DIRECT_BITS = 30 };

tt_section *tt_new_sections(const tt_rules *rules, tt_error *error) {
    size_t count = (size_t)rules->kind_count;
    size_t each = (size_t)rules->cell_count * (size_t)rules->value_count; /* shares for a kind */
    tt_section *sections = tt_allocate(count, sizeof *sections + each * sizeof(tt_key), error);
    if (!sections)
        return NULL;
    tt_key *shares = (tt_key *)(sections + count);
    for (int kind = 0; kind < rules->kind_count; kind++, shares += each)
        tt_packing_init(&sections[kind].packing, rules, kind, shares);
    return sections;
}

static size_t direct_chunks(const tt_section *section) {
    return TT_CHUNKS_FOR((size_t)TT_SLOT_KEY << section->packing.key_bits);
}

static void set_size(tt_section *section, size_t width, size_t chunks) {
    section->width = width;
    section->slots_per_chunk = TT_CHUNK_SIZE / width;
    section->chunks = chunks;
}

void tt_size_section(tt_section *section, size_t entries) {
    size_t width = TT_SLOT_KEY + section->packing.key_size;
    size_t per_chunk = TT_CHUNK_SIZE / width;
    size_t half_full = 2 * entries / per_chunk + 1;
    if (section->packing.key_bits <= MOST_DIRECT_BITS && direct_chunks(section) <= half_full)
        set_size(section, TT_SLOT_KEY, direct_chunks(section));
    else
        set_size(section, width,
                 entries < LARGE_TABLE ? half_full : (entries + entries / 5) / per_chunk + 1);
}

size_t tt_place_sections(tt_section *sections, int count, size_t rules_size) {
    size_t chunks = tt_header_chunks(rules_size);
    for (int kind = 0; kind < count; kind++) {
        sections[kind].first_chunk = chunks;
        chunks += sections[kind].chunks;
    }
    return chunks;
}

tt_histogram tt_stored_histogram(const tt_index *index) {
    tt_histogram histogram;
    for (size_t length = 0; length <= TT_MAX_LENGTH; length++)
        histogram.totals[length] = tt_header_word(index, TT_HISTOGRAM_WORDS + length);
    return histogram;
}

void tt_write_general_header(tt_index *index, const tt_rules *rules, const tt_section *sections,
                             bool has_rows) {
    tt_index_set(index, tt_header_part, TT_HAS_ROWS_WORD, has_rows);
    for (size_t kind = 0; kind < (size_t)rules->kind_count; kind++) {
        tt_index_set(index, tt_header_part, TT_SECTION_WORDS + 2 * kind, sections[kind].chunks);
        tt_index_set(index, tt_header_part, TT_SECTION_WORDS + 2 * kind + 1, sections[kind].width);
    }
    tt_write_header(index, rules);
}

static bool read_section(const tt_index *index, size_t kind, tt_section *section) {
    size_t chunks = tt_header_word(index, TT_SECTION_WORDS + 2 * kind);
    size_t width = tt_header_word(index, TT_SECTION_WORDS + 2 * kind + 1);
    bool fits = width == TT_SLOT_KEY ? section->packing.key_bits <= MOST_DIRECT_BITS &&
                                           chunks == direct_chunks(section)
                                     : width == TT_SLOT_KEY + section->packing.key_size &&
                                           chunks > 0 && chunks < UINT32_MAX / (TT_MAX_GOALS + 1);
    if (fits)
        set_size(section, width, chunks);
    return fits;
}

bool tt_read_sections(tt_store *store, const tt_rules *rules, tt_section *sections,
                      tt_error *error) {
    const tt_index *index = &store->index;
    for (int kind = 0; kind < rules->kind_count; kind++)
        if (!read_section(index, (size_t)kind, &sections[kind]))
            return tt_fail_header(store, error);
    size_t chunks =
        tt_place_sections(sections, rules->kind_count, tt_header_word(index, TT_RULES_SIZE_WORD));
    return tt_expect_chunks(store, chunks, error);
}
