/* The general table's fast path. The states of a batch take each step together, so that their
 * lookups, which miss the cache, overlap. At any trouble it stops without saying why, and the plain
 * path then meets the same trouble and explains it. */
#include <stdlib.h>

#include "db/tables/general/general.h"

/* A state on its way to a goal. Its key is updated as cells change, which is faster than packing
 * it. */
typedef struct {
    tt_key key;
    tt_place home;
    tt_solution *solution;
    tt_state state;
    uint8_t cell_of[TT_MAX_VALUES]; /* right for a value with one tile, such as any that slides */
} walker;

static inline tt_key put_tile(walker *walker, const tt_packing *packing, tt_key key, int cell,
                              uint8_t tile) {
    tt_key change = tt_key_xor(tt_share(packing, cell, walker->state.cells[cell]),
                               tt_share(packing, cell, tile));
    walker->state.cells[cell] = tile;
    walker->cell_of[tile] = (uint8_t)cell;
    return tt_key_xor(key, change);
}

/* Returns the new key. */
static inline tt_key make_move(walker *walker, const tt_rules *rules, const tt_packing *packing,
                               const tt_move *move) {
    tt_key key = walker->key;
    if (move->is_slide) {
        int cell = walker->cell_of[move->tile];
        int other = move->from[cell];
        key = put_tile(walker, packing, key, cell, walker->state.cells[other]);
        return put_tile(walker, packing, key, other, move->tile);
    }
    const tt_state before = walker->state;
    for (int i = 0; i < move->touched_count; i++) {
        int cell = move->touched[i];
        key = put_tile(walker, packing, key, cell,
                       tt_turned(rules, before.cells[move->from[cell]], move->turns[cell]));
    }
    return key;
}

/* Where cells have two values and moves only turn them, a move flips the same bits of every key.
 * Finds those bits for each move, or returns false if the puzzle is of another sort. */
static bool find_flips(const tt_rules *rules, const tt_packing *packing, tt_key *flips) {
    if (rules->value_count != 2 || !rules->turns)
        return false;
    for (int i = 0; i < rules->move_count; i++) {
        const tt_move *move = &rules->moves[i];
        flips[i] = (tt_key){0, 0};
        for (int j = 0; j < move->touched_count; j++) {
            int cell = move->touched[j];
            if (move->from[cell] != cell)
                return false;
            tt_key bit = tt_key_xor(tt_share(packing, cell, 0), tt_share(packing, cell, 1));
            flips[i] = tt_key_xor(flips[i], bit);
        }
    }
    return true;
}

static inline void aim_at(walker *walker, const tt_section *section, const uint8_t *index,
                          tt_key key) {
    walker->key = key;
    walker->home = tt_home_of(section, key);
    __builtin_prefetch(index + walker->home.offset);
}

/* Takes each walker to its goal. Given `flips`, it needs only their keys, and not their states. */
static bool walk(tt_table *table, const tt_section *shared, const tt_key *flips, walker *walkers,
                 size_t walker_count, tt_solution *solutions) {
    walker *walking[TT_BATCH_SIZE];
    size_t count = 0;
    for (size_t i = 0; i < walker_count; i++) {
        walkers[i].solution = &solutions[i];
        if (solutions[i].length > 0)
            walking[count++] = &walkers[i];
    }
    /* A local copy, so that the compiler need not reload it after each write to a walker. */
    const tt_section section = *shared;
    const tt_rules *rules = table->rules;
    tt_store *store = table->store;
    const uint8_t *index = store->index.bytes;
    const int move_count = rules->move_count;
    tt_error explained_later;
    for (int step = 0; count > 0; step++) {
        size_t going_on = 0;
        for (size_t i = 0; i < count; i++) {
            walker *walker = walking[i];
            int left = walker->solution->length - step;
            const uint8_t *slot =
                tt_find_slot(store, &section, walker->key, walker->home, &explained_later);
            if (!slot || slot[TT_SLOT_STEPS] - 1 != left || slot[TT_SLOT_MOVE] >= move_count)
                return false;
            uint8_t move = walker->solution->moves[step] = slot[TT_SLOT_MOVE];
            tt_key key = flips ? tt_key_xor(walker->key, flips[move])
                               : make_move(walker, rules, &section.packing, &rules->moves[move]);
            aim_at(walker, &section, index, key);
            walking[going_on] = walker;
            going_on += left > 1; /* a branch here would often be mispredicted */
        }
        count = going_on;
    }
    return true;
}

static bool walk_with_states(tt_table *table, const tt_section *section, walker *walkers,
                             const tt_state *states, size_t count, tt_solution *solutions) {
    for (size_t i = 0; i < count; i++) {
        walkers[i].state = states[i];
        memset(walkers[i].cell_of, 0, sizeof walkers[i].cell_of);
        for (int cell = 0, cells = section->packing.cell_count; cell < cells; cell++)
            walkers[i].cell_of[states[i].cells[cell]] = (uint8_t)cell;
    }
    bool ok = walk(table, section, NULL, walkers, count, solutions);
    for (size_t i = 0; ok && i < count; i++) {
        if (solutions[i].outcome == TT_SOLVED)
            solutions[i].goal = tt_goal_met(table->rules, &walkers[i].state);
        ok = solutions[i].goal >= 0;
    }
    return ok;
}

static bool walk_with_flips(tt_table *table, const tt_section *section, const tt_key *flips,
                            walker *walkers, size_t count, tt_solution *solutions) {
    if (!walk(table, section, flips, walkers, count, solutions))
        return false;
    const int goal_count = table->rules->goal_count;
    tt_key goals[TT_MAX_GOALS];
    for (int goal = 0; goal < goal_count; goal++)
        goals[goal] = tt_pack(&section->packing, &table->rules->goals[goal]);
    for (size_t i = 0; i < count; i++) {
        if (solutions[i].outcome != TT_SOLVED)
            continue;
        int goal = 0;
        while (goal < goal_count && !tt_key_equals(goals[goal], walkers[i].key))
            goal++;
        if (goal == goal_count)
            return false;
        solutions[i].goal = goal;
    }
    return true;
}

/* Solutions share their ends. So in a small table, each slot that a batch passes remembers a link
 * to the next, and a solution costs one array read a move, with no state to update or key to look
 * up.
 *
 * A link has the next slot's number above a byte for the move. A goal's slot links to itself, with
 * the goal in that byte. No slot has the number 0, so a link of 0 is one that is not made yet. */
typedef uint32_t slot_link;

enum { MOVE_BITS = 8, MOST_LINKS = 1 << 22 };

/* Starts table->cache, unless the table is too large or memory is short. */
static void start_links(tt_table *table) {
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

/* Fills in the moves and goals, given each state's slot and length. */
static bool follow_links(tt_table *table, const tt_state *states, const uint8_t *const *slots,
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
    /* Every state takes as many steps as the longest needs, which is faster than testing each. */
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

/* Most keys are in their home slots, but the processor cannot guess which. So the first loop lists
 * the others without a branch, and only those are searched for. */
static bool find_slots(tt_store *store, const tt_section *section, const walker *walkers,
                       size_t count, const uint8_t **slots) {
    size_t away[TT_BATCH_SIZE];
    size_t away_count = 0;
    for (size_t i = 0; i < count; i++) {
        slots[i] = store->index.bytes + walkers[i].home.offset;
        bool is_home =
            store->loaded[walkers[i].home.chunk] &&
            (tt_is_direct(section) || tt_slot_has_key(section, slots[i], walkers[i].key));
        away[away_count] = i;
        away_count += !is_home;
    }
    for (size_t j = 0; j < away_count; j++) {
        size_t i = away[j];
        tt_error explained_later;
        slots[i] = tt_find_slot(store, section, walkers[i].key, walkers[i].home, &explained_later);
        if (!slots[i])
            return false;
    }
    return true;
}

bool tt_follow_batch(tt_table *table, int kind, const tt_state *states, size_t count,
                     bool wants_moves, tt_solution *solutions) {
    const tt_section section = ((const tt_section *)table->data)[kind];
    walker walkers[TT_BATCH_SIZE];
    for (size_t i = 0; i < count; i++)
        aim_at(&walkers[i], &section, table->store->index.bytes,
               tt_pack(&section.packing, &states[i]));

    const uint8_t *slots[TT_BATCH_SIZE];
    if (!find_slots(table->store, &section, walkers, count, slots))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (slots[i][TT_SLOT_STEPS] - 1 > TT_MAX_LENGTH)
            return false;
        tt_set_length(table->rules, &solutions[i], slots[i][TT_SLOT_STEPS] - 1);
        solutions[i].goal = 0;
    }
    if (!wants_moves)
        return true;
    if (table->cache)
        return follow_links(table, states, slots, count, solutions);
    tt_key flips[TT_MAX_MOVES];
    return find_flips(table->rules, &section.packing, flips)
               ? walk_with_flips(table, &section, flips, walkers, count, solutions)
               : walk_with_states(table, &section, walkers, states, count, solutions);
}

static bool try_further_kinds(tt_table *table, const tt_state *states, size_t count,
                              tt_solution *solutions) {
    tt_solution others[TT_BATCH_SIZE];
    for (int kind = 1; kind < table->rules->kind_count; kind++) {
        if (!tt_follow_batch(table, kind, states, count, true, others))
            return false;
        for (size_t i = 0; i < count; i++)
            if (tt_is_better(&others[i], &solutions[i]))
                solutions[i] = others[i];
    }
    return true;
}

size_t tt_solve_general_batch(tt_table *table, const tt_state *states, size_t count,
                              bool wants_moves, tt_solution *solutions) {
    const tt_rules *rules = table->rules;
    if (wants_moves)
        start_links(table);
    if (!tt_follow_batch(table, 0, states, count, wants_moves || rules->kind_count > 1,
                         solutions) ||
        !try_further_kinds(table, states, count, solutions))
        return 0;
    /* A whole state that is in the table has the right tiles. */
    for (size_t i = 0; i < count; i++)
        if ((rules->has_patterns || solutions[i].outcome != TT_SOLVED) &&
            !tt_has_right_tiles(rules, &states[i]))
            return i;
    return count;
}
