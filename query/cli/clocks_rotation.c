#include "query/cli/clocks_rotation.h"

#include "db/tables/tuned/clocks.h"
#include "db/tables/tuned/rotation.h"
#include "query/draw/board.h"
#include "query/draw/clocks.h"
#include "query/draw/rotation.h"
#include "query/sample/by_slots.h"
#include "query/sample/rotation.h"

const artist *artist_for(const tt_table *table) {
    if (table->type == &tt_clocks_table)
        return &clocks_artist;
    return table->type == &tt_rotation_table ? &rotation_artist : &board_artist;
}

const sampling_method *sampling_for(const tt_table *table) {
    return table->type == &tt_rotation_table ? &rotation_sampling : &sampling_by_slots;
}
