#include "common/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { LARGE_PAGE = 2 << 20 };

void *tt_allocate(size_t count, size_t size, tt_error *error) {
    void *memory = calloc(count, size);
    if (!memory)
        (void)tt_fail_memory(error);
    return memory;
}

void tt_advise_dense(void *memory, size_t size) {
#ifdef MADV_HUGEPAGE
    size_t before_first = (LARGE_PAGE - (uintptr_t)memory % LARGE_PAGE) % LARGE_PAGE;
    if (size >= before_first + LARGE_PAGE)
        madvise((char *)memory + before_first, (size - before_first) / LARGE_PAGE * LARGE_PAGE,
                MADV_HUGEPAGE);
#else
    (void)memory, (void)size;
#endif
}

void *tt_reserve_dense(size_t size) {
    if (size < LARGE_PAGE || size > SIZE_MAX - LARGE_PAGE)
        return malloc(size);
    size_t whole_pages = (size + LARGE_PAGE - 1) / LARGE_PAGE * LARGE_PAGE;
    void *memory = aligned_alloc(LARGE_PAGE, whole_pages);
    if (memory)
        tt_advise_dense(memory, whole_pages);
    return memory;
}

void *tt_grown(void *items, size_t *capacity, size_t total, size_t item_size) {
    size_t wanted = total > 2 * *capacity ? total : 2 * *capacity;
    void *grown = wanted <= SIZE_MAX / 2 / item_size ? realloc(items, wanted * item_size) : NULL;
    if (!grown)
        return items;
    *capacity = wanted;
    return grown;
}
