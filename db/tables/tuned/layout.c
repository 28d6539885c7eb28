/* What the two tuned tables share. */
#include "db/tables/tuned/tuned.h"

uint64_t tt_state_number(const tt_state *state, int cells, int lowest_digit) {
    uint64_t number = 0;
    for (int cell = 0; cell < cells; cell++)
        number = number * 4 + (uint64_t)(state->cells[cell] + lowest_digit);
    return number;
}

tt_state tt_state_numbered(uint64_t number, int cells, int lowest_digit) {
    tt_state state = {{0}};
    for (int cell = cells - 1; cell >= 0; cell--, number /= 4) {
        int digit = (int)(number % 4);
        state.cells[cell] = (uint8_t)(digit > lowest_digit ? digit - lowest_digit : 0);
    }
    return state;
}

bool tt_read_totals(tt_store *store, tt_totals which, tt_histogram *histogram, tt_error *error) {
    if (!tt_store_need(store, TT_TOTALS_CHUNK, error))
        return false;
    for (int length = 0; length < TT_HISTOGRAM_LENGTHS; length++)
        histogram->totals[length] = tt_index_total(&store->index, which, length);
    return true;
}

const tt_format tt_tuned_format = {TT_TUNED_FORMAT, &tt_generator_part,
                                   .shared_name = "turntable.db"};
