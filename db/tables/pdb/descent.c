/* Finds the distance of an entry that holds only a residue. Of its neighbours, those one step
 * closer have the residue before its own. So the distance is the number of such steps to the goal.
 */
#include "db/tables/pdb/pdb.h"

static bool read_residue(tt_store *store, const tt_pdb *pdb, tt_spot spot, unsigned *residue,
                         tt_error *error) {
    uint64_t entry = tt_first_residue(pdb) + tt_entry_at(pdb->blocks, spot);
    if (!tt_need_residue(store, entry, error))
        return false;
    *residue = tt_residue_at(store->index.bytes, entry);
    return true;
}

static bool fail_no_way(const tt_store *store, tt_error *error) {
    return tt_store_damaged(store, error, "an entry does not lead to the goal");
}

/* Moves `spot` to a neighbour that has the wanted residue. */
static bool step_closer(tt_store *store, const tt_pdb *pdb, tt_spot *spot, unsigned wanted,
                        tt_error *error) {
    tt_slide slides[TT_MOST_SLIDES];
    int count =
        tt_list_slides(pdb->blocks, tt_set_at(pdb->blocks, spot->set_offset), spot->block, slides);
    for (const tt_slide *slide = slides; slide < slides + count; slide++) {
        tt_spot next = {slide->set_offset, slide->block, slide->new_orders[spot->order]};
        unsigned residue = 0;
        if (!read_residue(store, pdb, next, &residue, error))
            return false;
        if (residue == wanted) {
            *spot = next;
            return true;
        }
    }
    return fail_no_way(store, error);
}

/* An empty slot matches no entry, since the header comes first in the index. */
static uint64_t *slot_for(tt_recent_distances *recent, uint64_t entry) {
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    return &recent->slots[(entry * golden_ratio >> 32) % TT_COUNT(recent->slots)];
}

bool tt_descend(tt_store *store, const tt_rules *rules, const tt_pdb *pdb, tt_spot spot,
                tt_recent_distances *recent, int *distance, tt_error *error) {
    unsigned residue = 0;
    *distance = TT_FAR_BYTE;
    if (!read_residue(store, pdb, spot, &residue, error))
        return false;
    if (residue == TT_FAR_RESIDUE)
        return true;
    tt_spot goal = tt_spot_of(pdb->blocks, pdb->tiles, tt_blank_of(rules));
    uint64_t path[TT_MAX_LENGTH + 1];
    int steps = 0;
    int rest = 0; /* the distance of the entry where the steps end */
    for (; spot.block != goal.block || spot.order != goal.order; steps++) {
        path[steps] = tt_first_residue(pdb) + tt_entry_at(pdb->blocks, spot);
        uint64_t known = *slot_for(recent, path[steps]);
        if (known >> 8 == path[steps]) {
            rest = (uint8_t)known;
            break;
        }
        residue = (residue + 2) % 3;
        if (steps == TT_MAX_LENGTH)
            return fail_no_way(store, error);
        if (!step_closer(store, pdb, &spot, residue, error))
            return false;
    }
    *distance = steps + rest;
    if (residue != (unsigned)rest % 3 || *distance > TT_MAX_LENGTH)
        return fail_no_way(store, error);
    for (int step = 0; step < steps; step++)
        *slot_for(recent, path[step]) = path[step] << 8 | (uint64_t)(*distance - step);
    return true;
}
