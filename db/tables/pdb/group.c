/* The chain is built as in Knuth's "Efficient representation of perm groups" (1991). */
#include "db/tables/pdb/group.h"

#include <assert.h>

/* Sends home the tiles of the levels from `first` on, one by one, if that can be done. */
static bool is_in_levels(const tt_group *group, int first, tt_permutation state) {
    for (const tt_level *level = group->levels + first; level < group->levels + group->level_count;
         level++) {
        int cell = state.of[level->tile];
        if (!tt_has(level->cells, cell))
            return false;
        if (cell != level->tile)
            state = tt_compose(&state, &level->from_cell[cell]);
    }
    return true;
}

static void add_generator(tt_group *group, int depth, tt_permutation generator);

/* Returns true if the state takes the level's tile to a new cell. Otherwise the state differs from
 * the known one only in later tiles, and that difference goes to the next level. */
static bool add_state(tt_group *group, int depth, const tt_permutation *state) {
    tt_level *level = &group->levels[depth];
    int cell = state->of[level->tile];
    if (tt_has(level->cells, cell)) {
        add_generator(group, depth + 1, tt_compose(state, &level->from_cell[cell]));
        return false;
    }
    level->cells |= 1U << cell;
    level->to_cell[cell] = *state;
    level->from_cell[cell] = tt_inverse(state);
    return true;
}

/* Adds a state, and all that the level's generators make from it. */
static void spread(tt_group *group, int depth, tt_permutation state) {
    const tt_level *level = &group->levels[depth];
    if (add_state(group, depth, &state))
        for (int i = 0; i < level->generator_count; i++)
            spread(group, depth, tt_compose(&state, &level->generators[i]));
}

static void add_generator(tt_group *group, int depth, tt_permutation generator) {
    if (is_in_levels(group, depth, generator))
        return;
    tt_level *level = &group->levels[depth];
    assert(level->generator_count < TT_MOST_GENERATORS);
    level->generators[level->generator_count++] = generator;
    for (uint32_t cells = level->cells; cells; cells &= cells - 1)
        spread(group, depth, tt_compose(&level->to_cell[tt_first_of(cells)], &generator));
}

/* Walks the blank over every edge of the board. */
static void walk_on(tt_group *group, const tt_rules *rules, const tt_permutation *state) {
    int blank = state->of[group->levels->tile];
    for (uint32_t cells = tt_neighbours_of(rules, blank); cells; cells &= cells - 1) {
        tt_permutation slide = tt_identity();
        slide.of[blank] = (uint8_t)tt_first_of(cells);
        slide.of[tt_first_of(cells)] = (uint8_t)blank;
        tt_permutation next = tt_compose(state, &slide);
        if (add_state(group, 0, &next))
            walk_on(group, rules, &next);
    }
}

void tt_make_group(tt_group *group, const tt_rules *rules) {
    const tt_permutation goal = tt_identity();
    int first_tile = tt_has_slides(rules) ? tt_blank_of(rules) : 0;
    group->level_count = rules->cell_count;
    for (int depth = 0; depth < group->level_count; depth++) {
        tt_level *level = &group->levels[depth];
        level->tile = (first_tile + depth) % rules->cell_count;
        level->cells = 0;
        level->generator_count = 0;
        add_state(group, depth, &goal);
    }
    if (tt_has_slides(rules))
        walk_on(group, rules, &goal);
    else
        for (int move = 0; move < rules->move_count; move++)
            add_generator(group, 0, tt_permutation_of_move(&rules->moves[move]));
}

bool tt_is_solvable(const tt_group *group, const tt_permutation *state) {
    return is_in_levels(group, 0, *state);
}

tt_phrase tt_group_size(const tt_group *group) {
    tt_phrase size = {"1"};
    for (int depth = 0; depth < group->level_count; depth++)
        size = tt_multiplied(size.text, tt_set_size(group->levels[depth].cells));
    return size;
}

tt_permutation tt_draw_from_group(const tt_group *group, tt_random *random) {
    tt_permutation state = tt_identity();
    for (int depth = group->level_count - 1; depth >= 0; depth--) {
        uint32_t cells = group->levels[depth].cells;
        for (uint64_t skip = tt_random_below(random, (uint64_t)tt_set_size(cells)); skip > 0;
             skip--)
            cells &= cells - 1;
        state = tt_compose(&state, &group->levels[depth].to_cell[tt_first_of(cells)]);
    }
    return state;
}
