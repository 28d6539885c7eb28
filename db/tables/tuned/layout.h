/* The layout of turntable.db, format 1, which holds the two tuned tables. docs/format.md specifies
 * it; this file is that page in C. */
#ifndef TT_TABLES_TUNED_LAYOUT_H
#define TT_TABLES_TUNED_LAYOUT_H

#include "db/tables/table.h"
#include "db/tables/tuned/pattern.h"

enum {
    TT_TUNED_FORMAT = 1,
    TT_CLOCKS = 9, /* and as many moves */
    TT_CLOCK_STATES = 1 << 2 * TT_CLOCKS,
    TT_HISTOGRAM_LENGTHS = 32,
    TT_NARROW = 3,
    TT_WIDE = 6,
};

enum {
    TT_TOTALS_CHUNK,
    TT_HARDEST_CHUNK,
    TT_CLOCKS_CHUNK,
    TT_PATTERNS_CHUNK = TT_CLOCKS_CHUNK + TT_CHUNKS_FOR(TT_CLOCK_STATES * TT_NARROW),
    TT_GENERATOR_CHUNK = TT_PATTERNS_CHUNK + TT_CHUNKS_FOR(TT_PATTERNS * TT_WIDE),
    TT_TUNED_CHUNKS,
};

typedef enum { TT_CLOCK_TOTALS, TT_BOARD_TOTALS, TT_PATTERN_TOTALS } tt_totals;

/* The histograms, addressed by tt_total_slot(). */
static const tt_part tt_totals_part = {TT_TOTALS_CHUNK, TT_WIDE, (size_t)3 * TT_HISTOGRAM_LENGTHS};
/* State numbers of the hardest boards, ascending. The boards' histogram says how many. */
static const tt_part tt_hardest_part = {TT_HARDEST_CHUNK, TT_WIDE, TT_CHUNK_SIZE / TT_WIDE};
/* A tt_counts per state number. */
static const tt_part tt_clocks_part = {TT_CLOCKS_CHUNK, TT_NARROW, TT_CLOCK_STATES};
/* A tt_route per pattern rank. */
static const tt_part tt_patterns_part = {TT_PATTERNS_CHUNK, TT_WIDE, TT_PATTERNS};
/* The generator's major, minor and patch version. */
static const tt_part tt_generator_part = {TT_GENERATOR_CHUNK, TT_WIDE, 3};

static inline size_t tt_total_slot(tt_totals which, int length) {
    return (size_t)which * TT_HISTOGRAM_LENGTHS + (size_t)length;
}

static inline uint64_t tt_index_total(const tt_index *index, tt_totals which, int length) {
    return tt_index_get(index, tt_totals_part, tt_total_slot(which, length));
}

/* A state number has a base-4 digit for each of `cells`, the first highest. A digit is its value
 * plus `lowest_digit`. */
uint64_t tt_state_number(const tt_state *state, int cells, int lowest_digit);
tt_state tt_state_numbered(uint64_t number, int cells, int lowest_digit);

bool tt_read_totals(tt_store *store, tt_totals which, tt_histogram *histogram, tt_error *error);

extern const tt_format tt_tuned_format;

#endif
