/* An array that grows, for items of any one type. One that is all zero is empty.
 *
 *     TT_ARRAY(int) numbers = {0};
 *     bool ok = tt_array_add(&numbers, 7) || tt_fail_memory(error);
 *     free(numbers.items);
 */
#ifndef TT_COMMON_ARRAY_H
#define TT_COMMON_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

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
