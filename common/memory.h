/* Memory for large tables, and the words that are stored in it. */
#ifndef TT_COMMON_MEMORY_H
#define TT_COMMON_MEMORY_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Dense memory is a large block that is read all over, in no order. It is put in large pages where
 * the system has them, which saves most page faults and address translations. */

/* Like calloc(), for dense memory. free() it. */
void *tt_allocate_dense(size_t size);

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

#endif
