/* cmocka, and what the unit tests share. */
#ifndef TESTS_UNIT_UNIT_H
#define TESTS_UNIT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "query/lib/solver.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))

/* xorshift64, so that the tests do not lean on the product's generator. */
static inline unsigned pick(uint64_t *seed, size_t limit) {
    *seed ^= *seed << 13;
    *seed ^= *seed >> 7;
    *seed ^= *seed << 17;
    return (unsigned)(*seed % limit);
}

/* Clocks at random; or a board, with eight of each symbol if `even`. */
static inline tt_state random_state(uint64_t *seed, const tt_rules *rules, bool even) {
    tt_state state = {{0}};
    for (int cell = 0; cell < rules->cell_count; cell++) {
        unsigned tile = 1 + (even ? (unsigned)cell % 3 : pick(seed, 3));
        unsigned other = pick(seed, (size_t)cell + 1);
        state.cells[cell] = state.cells[other];
        state.cells[other] = (uint8_t)(rules->symbol_count ? tile : pick(seed, 4));
    }
    return state;
}

/* The database that CTest names in $TURNTABLE_DB. */
static inline tt_store *open_test_store(void) {
    tt_location location;
    tt_error error;
    tt_store *store = tt_locate(NULL, &location, &error) ? tt_store_open(&location, &error) : NULL;
    if (!store) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    return store;
}

#endif
