/* Memory for large tables. */
#ifndef TT_COMMON_MEMORY_H
#define TT_COMMON_MEMORY_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* As calloc(), for memory that will be used all over and at random. free() it. */
void *tt_allocate_dense(size_t size);

/* The same, but as malloc(): it is not cleared, so pages that are never used cost nothing. */
void *tt_reserve_dense(size_t size);

/* Says the same of memory that is already allocated. It asks for large pages, where the system has
 * them: they save most page faults and address translations. */
void tt_advise_dense(void *memory, size_t size);

/* Starts to bring a byte into the cache. A processor may drop a prefetch, but not a read; and in a
 * loop that does nothing else, many reads overlap. */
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
