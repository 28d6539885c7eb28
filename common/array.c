#include "common/array.h"

#include <stdint.h>

void *tt_grown(void *items, size_t *capacity, size_t total, size_t item_size) {
    size_t wanted = total > 2 * *capacity ? total : 2 * *capacity;
    void *grown = wanted <= SIZE_MAX / 2 / item_size ? realloc(items, wanted * item_size) : NULL;
    if (!grown)
        return items;
    *capacity = wanted;
    return grown;
}
