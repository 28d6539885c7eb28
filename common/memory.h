/* Memory: large tables, the words that are stored in them, and arrays that grow. */
#ifndef TT_COMMON_MEMORY_H
#define TT_COMMON_MEMORY_H

#include <stdlib.h>
#include <string.h>

#include "common/error.h"

/* Like calloc(), but if it returns NULL it fills in `error`. */
void *tt_allocate(size_t count, size_t size, tt_error *error);

/* Dense memory is a large block that is read all over, in no order. It is put in large pages where
 * the system has them, which saves most page faults and address translations. */

/* Like malloc(), for dense memory. It is not cleared, so pages that are never used cost nothing. */
void *tt_reserve_dense(size_t size);

/* Asks for large pages for memory that is already allocated. */
void tt_advise_dense(void *memory, size_t size);

/* Brings a byte into the cache by reading it. Unlike a prefetch, the processor cannot skip that. In
 * a loop that does nothing else, many such reads overlap. */
static inline void tt_touch(const void *byte) {
    (void)*(const volatile char *)byte;
}

/* Little-endian loads and stores on any machine. Compilers turn each into one instruction. */
static inline uint64_t tt_little_endian(uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(word);
#else
    return word;
#endif
}

static inline uint64_t tt_load_word(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return tt_little_endian(word);
}

/* Stores the low `size` bytes of `word`. */
static inline void tt_store_bytes(void *bytes, uint64_t word, size_t size) {
    word = tt_little_endian(word);
    memcpy(bytes, &word, size);
}

/* An array that grows, for items of any one type. One that is all zero is empty.
 *
 *     TT_ARRAY(int) numbers = {0};
 *     bool ok = tt_array_add(&numbers, 7) || tt_fail_memory(error);
 *     free(numbers.items);
 */
#define TT_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `total` items. Both macros give false, and change nothing, when out of memory. */
#define tt_array_reserve(array, total)                                                             \
    ((total) <= (array)->capacity ||                                                               \
     ((array)->items =                                                                             \
          tt_grown((array)->items, &(array)->capacity, total, sizeof *(array)->items),             \
      (total) <= (array)->capacity))

#define tt_array_add(array, ...)                                                                   \
    (tt_array_reserve(array, (array)->count + 1) &&                                                \
     ((array)->items[(array)->count++] = (__VA_ARGS__), true))

/* For those macros. Returns where the items now are, and raises *capacity if it could. */
void *tt_grown(void *items, size_t *capacity, size_t total, size_t item_size);

#endif
