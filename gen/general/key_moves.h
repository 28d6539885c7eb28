/* Undoes moves on packed keys, without unpacking them. */
#ifndef TT_GEN_GENERAL_KEY_MOVES_H
#define TT_GEN_GENERAL_KEY_MOVES_H

#include "db/tables/general/key.h"

/* A few neighbouring cells of a key, and for each value of their bits, what undoing a move changes
 * in the key because of them. */
enum { FIELD_BITS = 9 };

typedef struct {
    uint8_t byte, shift;
    uint16_t mask;
    tt_key changes[1 << FIELD_BITS];
} key_field;

typedef struct {
    const tt_packing *packing;
    const tt_move *move;
    uint8_t
        origin[TT_MAX_CELLS]; /* of a slide: where its tile came from; the cell itself if none */
    int field_count;
    key_field fields[]; /* only those that the move touches */
} key_move;

/* free() it. NULL when out of memory. */
key_move *new_key_move(const tt_rules *rules, const tt_packing *packing, const tt_move *move);

/* Writes the predecessors of `count` stored keys, where they have one. Returns how many do. */
size_t undo_on_keys(const key_move *undo, const uint8_t *keys, size_t count, tt_key *predecessors);

#endif
