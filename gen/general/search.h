/* The general table's breadth-first search, backward from the goals of one kind.
 *
 * A level is searched move by move, in the order of the rules. So the first offer to a state is its
 * best: the shortest, by the earliest move. The states come out in groups that share both. */
#ifndef TT_GEN_GENERAL_SEARCH_H
#define TT_GEN_GENERAL_SEARCH_H

#include "gen/general/key_set.h"
#include "gen/task.h"

/* The listed keys from the end of the group before, up to `end`. */
typedef struct {
    size_t end;
    uint8_t distance, move;
} key_group;

/* Start with one that is zero, and pass it to free_search_result() even on failure. */
typedef struct {
    key_set keys;
    key_group *groups;
    size_t group_count;
} search_result;

/* `others` states are found already, and with them it gives up past `most`. */
bool search_kind(const task *task, const tt_packing *packing, int kind, uint64_t others,
                 uint64_t most, search_result *result, tt_error *error);

void free_search_result(search_result *result);

#endif
