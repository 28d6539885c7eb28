#include "db/tables/general/links.h"

#include <stdlib.h>

#include "db/rules/state.h"
#include "db/tables/general/layout.h"

/* A link has the next slot's number above a byte for the move. A goal's slot links to itself, with
 * the goal in that byte. No slot has the number 0, so a link of 0 is one that is not made yet. */
typedef uint32_t slot_link;

enum { MOVE_BITS = 8, MOST_LINKS = 1 << 22 };

void tt_start_links(tt_table *table) {
    const tt_section *section = table->data;
    size_t count = table->store->index.chunks * TT_CHUNK_SIZE / section->width + 1;
    if (!table->cache && table->rules->kind_count == 1 && count <= MOST_LINKS)
        table->cache = calloc(count, sizeof(slot_link));
}

static uint32_t number_of(const tt_table *table, const uint8_t *slot) {
    const tt_section *section = table->data;
    return (uint32_t)(slot - table->store->index.bytes) / (uint32_t)section->width;
}

/* A slot gets its link only once all that follow it have theirs. */
static bool make_links(tt_table *table, tt_state state, const uint8_t *slot) {
    const tt_section *section = table->data;
    slot_link *link = (slot_link *)table->cache + number_of(table, slot);
    if (*link)
        return true;
    if (slot[TT_SLOT_STEPS] == 1) {
        int goal = tt_goal_met(table->rules, &state);
        *link = goal >= 0 ? number_of(table, slot) << MOVE_BITS | (slot_link)goal : 0;
        return goal >= 0;
    }
    uint8_t move = slot[TT_SLOT_MOVE];
    if (move >= table->rules->move_count || !tt_make_move(table->rules, &state, move))
        return false;
    tt_key key = tt_pack(&section->packing, &state);
    tt_error explained_later;
    const uint8_t *next =
        tt_find_slot(table->store, section, key, tt_home_of(section, key), &explained_later);
    if (!next || next[TT_SLOT_STEPS] + 1 != slot[TT_SLOT_STEPS] || !make_links(table, state, next))
        return false;
    *link = number_of(table, next) << MOVE_BITS | move;
    return true;
}

bool tt_follow_links(tt_table *table, const tt_state *states, const uint8_t *const *slots,
                     size_t count, tt_solution *solutions) {
    const slot_link *links = table->cache;
    uint32_t at[TT_BATCH_SIZE];
    int longest = 0;
    for (size_t i = 0; i < count; i++) {
        at[i] = solutions[i].outcome == TT_SOLVED ? number_of(table, slots[i]) : 0;
        longest = solutions[i].length > longest ? solutions[i].length : longest;
        __builtin_prefetch(&links[at[i]]);
    }
    for (size_t i = 0; i < count; i++)
        if (at[i] && !links[at[i]] && !make_links(table, states[i], slots[i]))
            return false;
    /* All go as far as the longest, which costs less than a branch for each. */
    for (int step = 0; step <= longest; step++) {
        for (size_t i = 0; i < count; i++) {
            slot_link link = links[at[i]];
            solutions[i].moves[step] = (uint8_t)link;
            at[i] = link >> MOVE_BITS;
        }
    }
    for (size_t i = 0; i < count; i++)
        solutions[i].goal = solutions[i].moves[longest];
    return true;
}
