/* Numbers the entries of a pattern database where moves are cycles.
 *
 * A placing has a digit for each tile: its cell, counted among the cells that earlier tiles have
 * left free. On 14 cells, the tiles at 5, 2 and 7 have the digits 5, 2 and 5, and so the number
 * (5 * 13 + 2) * 12 + 5. */
#ifndef TT_TABLES_PDB_PLACINGS_H
#define TT_TABLES_PDB_PLACINGS_H

#include "db/tables/pdb/permutation.h"

static inline uint32_t tt_number_placing(const uint8_t *cells, int tile_count, int cell_count) {
    uint32_t number = 0;
    for (int tile = 0; tile < tile_count; tile++) {
        int digit = cells[tile];
        for (int earlier = 0; earlier < tile; earlier++)
            digit -= cells[earlier] < cells[tile];
        number = number * (uint32_t)(cell_count - tile) + (uint32_t)digit;
    }
    return number;
}

/* The fast path numbers the placings after 16 moves at once, with a lane of a vector for each move.
 * GCC and Clang turn this type into the vectors that every processor of the target has. */
enum { TT_LANES = 16, TT_MOST_LANE_GROUPS = TT_MAX_MOVES / TT_LANES };
typedef int8_t tt_lanes __attribute__((vector_size(TT_LANES)));

static inline int tt_lane_groups(const tt_rules *rules) {
    return (rules->move_count + TT_LANES - 1) / TT_LANES;
}

/* Where each of 16 moves sends the tile in each cell. */
typedef struct {
    tt_lanes of[TT_MOST_TILES];
} tt_destinations;

static inline tt_lanes tt_digits_of(const tt_lanes *cells, int tile) {
    tt_lanes digits = cells[tile];
    for (int earlier = 0; earlier < tile; earlier++)
        digits += cells[earlier] < cells[tile]; /* a true comparison is -1 */
    return digits;
}

static inline void tt_number_placings(const tt_destinations *destinations, const uint8_t *cells,
                                      int tile_count, int cell_count, uint32_t numbers[TT_LANES]) {
    tt_lanes after[TT_MOST_TILES];
    for (int tile = 0; tile < tile_count; tile++)
        after[tile] = destinations->of[cells[tile]];
    uint32_t whole[TT_LANES] = {0};
    /* Three digits fit in 16 bits, where multiplying is several times cheaper. */
    for (int first = 0; first < tile_count; first += 3) {
        uint16_t part[TT_LANES] = {0};
        uint32_t part_radix = 1;
        for (int tile = first; tile < first + 3 && tile < tile_count; tile++) {
            uint8_t digits[TT_LANES];
            tt_lanes lanes = tt_digits_of(after, tile);
            memcpy(digits, &lanes, sizeof digits);
            uint16_t radix = (uint16_t)(cell_count - tile);
            for (int lane = 0; lane < TT_LANES; lane++)
                part[lane] = (uint16_t)(part[lane] * radix + digits[lane]);
            part_radix *= radix;
        }
        for (int lane = 0; lane < TT_LANES; lane++)
            whole[lane] = whole[lane] * part_radix + part[lane];
    }
    memcpy(numbers, whole, sizeof whole);
}

#endif
