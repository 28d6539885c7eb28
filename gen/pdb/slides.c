/* Searches a pattern whose tiles slide, a block at a time. */
#include "gen/pdb/steps.h"

enum { MOST_ORDERS = 40320 };

static void start(const pdb_search *search) {
    const tt_pdb *pdb = search->pdb;
    tt_spot goal = tt_spot_of(pdb->blocks, pdb->tiles, tt_blank_of(search->rules));
    memset(search->marks, TT_FAR_BYTE, pdb->blocks->block_count);
    search->distances[tt_entry_at(pdb->blocks, goal)] = 0;
    search->marks[goal.block] = 0;
}

static uint8_t *row_of(const pdb_search *search, uint32_t block) {
    return search->distances + (size_t)block * search->pdb->blocks->orders;
}

/* Returns how many of the block's entries are at `distance`. `orders` is room to list them. */
static uint32_t search_block(const pdb_search *search, const tt_cell_set *set, uint32_t block,
                             int distance, uint16_t *orders) {
    const tt_blocks *blocks = search->pdb->blocks;
    const uint8_t *row = row_of(search, block);
    uint32_t count = 0;
    for (uint32_t order = 0, end = blocks->orders; order < end; order++) {
        orders[count] = (uint16_t)order; /* and is kept only if it is counted */
        count += row[order] == distance;
    }
    if (count == 0 || distance == tt_horizon_of(search->rules))
        return count;
    const uint8_t further = (uint8_t)(distance + 1);
    tt_slide slides[TT_MOST_SLIDES];
    for (int i = 0, slide_count = tt_list_slides(blocks, set, block, slides); i < slide_count;
         i++) {
        const uint16_t *new_orders = slides[i].new_orders;
        uint8_t *next_row = row_of(search, slides[i].block);
        search->marks[slides[i].block] = further;
        for (uint32_t j = 0; j < count; j++) {
            uint8_t *next = &next_row[new_orders[orders[j]]];
            *next = *next < further ? *next : further;
        }
    }
    return count;
}

static bool search_level(const pdb_search *search, int distance, uint64_t *count, tt_error *error) {
    const tt_blocks *blocks = search->pdb->blocks;
    uint16_t orders[MOST_ORDERS + 1] = {0};
    uint32_t block = 0;
    for (uint32_t i = 0; i < blocks->set_count; i++) {
        const tt_cell_set *set = tt_set_at(blocks, i * blocks->set_size);
        uint32_t end = i + 1 < blocks->set_count
                           ? tt_set_at(blocks, (i + 1) * blocks->set_size)->first_block
                           : blocks->block_count;
        for (; block < end; block++)
            if (search->marks[block] >= distance && search->marks[block] != TT_FAR_BYTE)
                *count += search_block(search, set, block, distance, orders);
        if (!not_interrupted(error))
            return false;
    }
    return true;
}

const level_searcher slide_searcher = {start, search_level};
