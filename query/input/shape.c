/* Learns the shape of a case, and reads others like it. */
#include "query/input/fast_path.h"

#include <string.h>

enum { NO_VALUE = 0xFF, NO_PICK = 0x80 };

static bool try_vector_tables(tt_shape *shape, const tt_rules *rules, const tt_notation *notation,
                              unsigned factor) {
    for (unsigned high = 0; high < TT_BLOCK; high++)
        shape->amount_of_high.bytes[high] = (uint8_t)(high * factor % TT_BLOCK);
    /* A free place holds the first value's byte, which leads elsewhere, and so matches nothing. */
    memset(shape->byte_at.bytes, *notation->values[0], TT_BLOCK);
    uint32_t taken = 0;
    for (int value = 0; value < rules->value_count; value++) {
        uint8_t byte = (uint8_t)*notation->values[value];
        int place = (byte + shape->amount_of_high.bytes[byte / TT_BLOCK]) % TT_BLOCK;
        if (tt_has(taken, place))
            return false;
        taken |= 1U << place;
        shape->byte_at.bytes[place] = byte;
        shape->value_at.bytes[place] = (uint8_t)value;
    }
    for (int cell = rules->cell_count; cell < TT_MAX_CELLS; cell++)
        shape->fillers[cell / TT_BLOCK].bytes[cell % TT_BLOCK] = (uint8_t)*notation->values[0];
    return true;
}

/* Each shuffle starts at the first value that the one before could not reach, or as near to it as
 * keeps within the shape's blocks. Where a block of the state needs fewer, the rest pick none. */
static void plan_shuffles(tt_shape *shape) {
    shape->shuffle_count = 0;
    size_t last_offset = (shape->blocks - 1) * TT_BLOCK;
    for (int block = 0; block * TT_BLOCK < shape->cell_count; block++) {
        tt_shuffle *shuffles = shape->shuffles[block];
        for (size_t i = 0; i < TT_BLOCK; i++) {
            memset(shuffles[i].picks.bytes, NO_PICK, TT_BLOCK);
            shuffles[i].offset = 0;
        }
        size_t count = 0;
        for (int i = 0; i < TT_BLOCK && block * TT_BLOCK + i < shape->cell_count; i++) {
            size_t offset = shape->offsets[block * TT_BLOCK + i];
            if (count == 0 || offset >= shuffles[count - 1].offset + TT_BLOCK)
                shuffles[count++].offset = offset < last_offset ? offset : last_offset;
            shuffles[count - 1].picks.bytes[i] = (uint8_t)(offset - shuffles[count - 1].offset);
        }
        shape->shuffle_count = count > shape->shuffle_count ? count : shape->shuffle_count;
    }
}

void tt_learn_shape(tt_shape *shape, const char *text) {
    shape->size = strlen(text);
    shape->blocks = (shape->size + TT_BLOCK - 1) / TT_BLOCK;
    shape->lines = 0;
    uint16_t *offset = shape->offsets;
    for (size_t i = 0; i < shape->blocks * TT_BLOCK; i++) {
        bool is_fixed = i < shape->size && text[i] != '?';
        shape->fixed_mask[i] = is_fixed ? 0xFF : 0;
        shape->fixed_bytes[i] = is_fixed ? (uint8_t)text[i] : 0;
        shape->lines += shape->fixed_bytes[i] == '\n';
        if (i < shape->size && !is_fixed)
            *offset++ = (uint16_t)i;
    }
    plan_shuffles(shape);
}

static size_t gather_portably(const tt_shape *shape, tt_span text, size_t most, tt_state *states) {
    const size_t reach = shape->blocks * TT_BLOCK;
    const int cells = shape->cell_count;
    size_t count = 0;
    for (; count < most && tt_span_size(text) >= reach; count++, text.start += shape->size) {
        uint64_t difference = 0;
        for (size_t i = 0; i < reach; i += sizeof difference)
            difference |= (tt_load_word(text.start + i) & tt_load_word(shape->fixed_mask + i)) ^
                          tt_load_word(shape->fixed_bytes + i);
        if (difference)
            break;
        tt_state state = {{0}};
        unsigned all = 0;
        for (int cell = 0; cell < cells; cell++)
            all |= state.cells[cell] = shape->value_of[(uint8_t)text.start[shape->offsets[cell]]];
        if (all == NO_VALUE)
            break;
        states[count] = state;
    }
    return count;
}

tt_gather_function *tt_shape_init(tt_shape *shape, const tt_rules *rules,
                                  const tt_notation *notation, bool uses_vectors) {
    shape->cell_count = rules->cell_count;
    memset(shape->value_of, NO_VALUE, sizeof shape->value_of);
    for (int value = 0; value < rules->value_count; value++) {
        if (notation->values[value][1])
            return NULL;
        shape->value_of[(uint8_t)*notation->values[value]] = (uint8_t)value;
    }
    tt_gather_function *in_vectors = uses_vectors ? tt_find_vector_gather() : NULL;
    for (unsigned factor = 0; in_vectors && factor < TT_BLOCK; factor++)
        if (try_vector_tables(shape, rules, notation, factor))
            return in_vectors;
    return gather_portably;
}
