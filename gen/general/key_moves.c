#include "gen/general/key_moves.h"

#include <stdlib.h>

#include "db/rules/state.h"

/* Cell `last` has the field's lowest bits. Returns whether the move changes anything by it. */
static bool fill_field(key_field *field, const key_move *undo, const tt_rules *rules, int first,
                       int last) {
    const tt_packing *packing = undo->packing;
    int shift = tt_shift_of(packing, last);
    field->byte = (uint8_t)(shift / 8);
    field->shift = (uint8_t)(shift % 8);
    field->mask = (uint16_t)((1 << (last - first + 1) * packing->cell_bits) - 1);
    bool changes_any = false;
    for (unsigned bits = 0; bits <= field->mask; bits++) {
        tt_key change = {0, 0};
        for (int cell = first; cell <= last; cell++) {
            unsigned code =
                (bits >> (last - cell) * packing->cell_bits) % (1U << packing->cell_bits);
            int value = packing->stand_in_of[code];
            int turns = undo->move->turns[cell];
            int before = turns ? tt_turned(rules, value, rules->value_count - turns) : value;
            change = tt_key_xor(change, tt_share(packing, cell, value));
            change = tt_key_xor(change, tt_share(packing, undo->move->from[cell], before));
        }
        field->changes[bits] = change;
        changes_any |= !tt_key_equals(change, (tt_key){0, 0});
    }
    return changes_any;
}

key_move *new_key_move(const tt_rules *rules, const tt_packing *packing, const tt_move *move) {
    int cells_per_field = FIELD_BITS / packing->cell_bits;
    int fields = move->is_slide ? 0 : (rules->cell_count + cells_per_field - 1) / cells_per_field;
    key_move *undo = malloc(sizeof *undo + (size_t)fields * sizeof(key_field));
    if (!undo)
        return NULL;
    *undo = (key_move){packing, move};
    for (int cell = 0; cell < rules->cell_count; cell++)
        undo->origin[cell] = (uint8_t)cell;
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (move->from[cell] != cell)
            undo->origin[move->from[cell]] = (uint8_t)cell;
    for (int i = 0; i < fields; i++) {
        int first = i * cells_per_field;
        int end = i + 1 < fields ? first + cells_per_field : rules->cell_count;
        if (fill_field(&undo->fields[undo->field_count], undo, rules, first, end - 1))
            undo->field_count++;
    }
    return undo;
}

static int value_at(const tt_packing *packing, const uint8_t *key, int cell) {
    int shift = tt_shift_of(packing, cell);
    return packing
        ->stand_in_of[(tt_load_word(key + shift / 8) >> shift % 8) % (1U << packing->cell_bits)];
}

static size_t undo_slide(const key_move *undo, const uint8_t *keys, size_t count, tt_key *out) {
    const tt_packing *packing = undo->packing;
    const int tile = undo->move->tile;
    size_t made = 0;
    for (size_t i = 0; i < count; i++, keys += packing->key_size) {
        int cell = 0;
        while (value_at(packing, keys, cell) != tile)
            cell++;
        int origin = undo->origin[cell];
        if (origin == cell)
            continue;
        int other = value_at(packing, keys, origin);
        tt_key here = tt_key_xor(tt_share(packing, cell, tile), tt_share(packing, cell, other));
        tt_key there =
            tt_key_xor(tt_share(packing, origin, tile), tt_share(packing, origin, other));
        out[made++] = tt_key_xor(tt_load_key(packing, keys), tt_key_xor(here, there));
    }
    return made;
}

size_t undo_on_keys(const key_move *undo, const uint8_t *keys, size_t count, tt_key *predecessors) {
    if (undo->move->is_slide)
        return undo_slide(undo, keys, count, predecessors);
    const size_t key_size = undo->packing->key_size;
    for (size_t i = 0; i < count; i++)
        predecessors[i] = tt_load_key(undo->packing, keys + i * key_size);
    /* A field at a time, so that its table is the only one in use. */
    for (const key_field *field = undo->fields; field < undo->fields + undo->field_count; field++) {
        const uint8_t *bytes = keys + field->byte;
        const unsigned shift = field->shift;
        const unsigned mask = field->mask;
        for (size_t i = 0; i < count; i++, bytes += key_size)
            predecessors[i] =
                tt_key_xor(predecessors[i], field->changes[tt_load_word(bytes) >> shift & mask]);
    }
    return count;
}
