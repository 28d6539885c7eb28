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

#include "db/rules/rules.h"
#include "db/tables/catalog.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))

/* xorshift64, so that the tests do not lean on the product's generator. */
static inline unsigned pick(uint64_t *seed, size_t limit) {
    *seed ^= *seed << 13;
    *seed ^= *seed >> 7;
    *seed ^= *seed << 17;
    return (unsigned)(*seed % limit);
}

#define ONE_OF(seed, choices) (choices)[pick(seed, TT_COUNT(choices))]

/* With the right tiles if `even`, and otherwise with any values. */
static inline tt_state random_state(uint64_t *seed, const tt_rules *rules, bool even) {
    tt_state state = {{0}};
    int cell = 0;
    for (int value = 0; even && !rules->turns && value < rules->value_count; value++) {
        for (int tile = 0; tile < rules->tiles[value]; tile++, cell++) {
            unsigned other = pick(seed, (size_t)cell + 1);
            state.cells[cell] = state.cells[other];
            state.cells[other] = (uint8_t)value;
        }
    }
    for (; cell < rules->cell_count; cell++)
        state.cells[cell] = (uint8_t)pick(seed, (size_t)rules->value_count);
    return state;
}

static inline void *or_abort(void *result, const tt_error *error) {
    if (!result) {
        fprintf(stderr, "%s\n", error->message);
        abort();
    }
    return result;
}

/* What it opens lasts until the program ends. */
static inline tt_catalog *test_catalog(void) {
    static tt_catalog catalog;
    return &catalog;
}

static inline const tt_rules *shipped(const char *puzzle) {
    tt_error error;
    const tt_table *table = or_abort(tt_find_puzzle(test_catalog(), puzzle, &error), &error);
    return table->rules;
}

/* From beside the database that CTest names in $TURNTABLE_DB. */
static inline tt_table *table_of(const char *puzzle) {
    tt_error error;
    return or_abort(tt_open_puzzle(test_catalog(), puzzle, &error), &error);
}

/* Pass it to tt_rules_free(). */
static inline tt_rules *parsed(const char *source) {
    tt_error error;
    return or_abort(tt_parse_rules("test.puzzle", tt_span_of(source), &error), &error);
}

#endif
