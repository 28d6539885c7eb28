/* Searches a pattern whose tiles move in cycles. */
#include "db/tables/pdb/placings.h"
#include "gen/pdb/steps.h"

static void start(const pdb_search *search) {
    const tt_pdb *pdb = search->pdb;
    search->distances[tt_number_placing(pdb->tiles, pdb->tile_count, search->rules->cell_count)] =
        0;
}

/* The reverse of tt_number_placing(). */
static void find_cells(uint32_t number, int tile_count, int cell_count, uint8_t *cells) {
    for (int tile = tile_count - 1; tile >= 0; tile--) {
        cells[tile] = (uint8_t)(number % (uint32_t)(cell_count - tile));
        number /= (uint32_t)(cell_count - tile);
        for (int later = tile + 1; later < tile_count; later++)
            cells[later] = (uint8_t)(cells[later] + (cells[later] >= cells[tile]));
    }
}

/* The lanes that are left over hold a move that does nothing. */
static void list_undone_moves(const tt_rules *rules, tt_destinations *undone) {
    for (int move = 0; move < tt_lane_groups(rules) * TT_LANES; move++)
        for (int cell = 0; cell < rules->cell_count; cell++)
            undone[move / TT_LANES].of[cell][move % TT_LANES] =
                (int8_t)(move < rules->move_count ? rules->moves[move].from[cell] : cell);
}

static void reach_neighbours(const pdb_search *search, const tt_destinations *undone,
                             uint32_t entry, uint8_t further) {
    const int tile_count = search->pdb->tile_count;
    const int cell_count = search->rules->cell_count;
    uint8_t *distances = search->distances;
    uint8_t cells[TT_MOST_TILES];
    find_cells(entry, tile_count, cell_count, cells);
    for (int group = 0; group < tt_lane_groups(search->rules); group++) {
        uint32_t neighbours[TT_LANES];
        tt_number_placings(&undone[group], cells, tile_count, cell_count, neighbours);
        for (int lane = 0; lane < TT_LANES; lane++) {
            uint8_t *next = &distances[neighbours[lane]];
            *next = *next < further ? *next : further;
        }
    }
}

static bool search_level(const pdb_search *search, int distance, uint64_t *count, tt_error *error) {
    tt_destinations undone[TT_MOST_LANE_GROUPS];
    list_undone_moves(search->rules, undone);
    const uint8_t *first = search->distances;
    const uint8_t *end = first + search->pdb->entry_count;
    for (const uint8_t *at = first; (at = memchr(at, distance, (size_t)(end - at))); at++) {
        ++*count;
        if (distance < tt_horizon_of(search->rules))
            reach_neighbours(search, undone, (uint32_t)(at - first), (uint8_t)(distance + 1));
        if (!not_interrupted(error))
            return false;
    }
    return true;
}

const level_searcher cycle_searcher = {start, search_level};
