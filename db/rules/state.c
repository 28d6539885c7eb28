/* Makes moves on states. */
#include "db/rules/rules.h"

#include <assert.h>
#include <string.h>

static void swap_cells(tt_state *state, int first, int second) {
    uint8_t tile = state->cells[first];
    state->cells[first] = state->cells[second];
    state->cells[second] = tile;
}

static int find_tile(const tt_rules *rules, const tt_state *state, int tile) {
    int cell = 0;
    while (cell + 1 < rules->cell_count && state->cells[cell] != tile)
        cell++;
    return cell;
}

bool tt_make_move(const tt_rules *rules, tt_state *state, int move) {
    const tt_move *how = &rules->moves[move];
    if (how->is_slide) {
        int cell = find_tile(rules, state, how->tile);
        swap_cells(state, cell, how->from[cell]);
        return how->from[cell] != cell;
    }
    const tt_state before = *state;
    for (int i = 0; i < how->touched_count; i++) {
        int cell = how->touched[i];
        uint8_t tile = before.cells[how->from[cell]];
        state->cells[cell] = how->turns[cell] ? tt_turned(rules, tile, how->turns[cell]) : tile;
    }
    return true;
}

bool tt_undo_move(const tt_rules *rules, tt_state *state, int move) {
    const tt_move *how = &rules->moves[move];
    if (how->is_slide) {
        int cell = find_tile(rules, state, how->tile);
        for (int origin = 0; origin < rules->cell_count; origin++) {
            if (origin != cell && how->from[origin] == cell) {
                swap_cells(state, cell, origin);
                return true;
            }
        }
        return false;
    }
    const tt_state after = *state;
    for (int i = 0; i < how->touched_count; i++) {
        int cell = how->touched[i];
        uint8_t tile = after.cells[cell];
        state->cells[how->from[cell]] =
            how->turns[cell] ? tt_turned(rules, tile, rules->value_count - how->turns[cell]) : tile;
    }
    return true;
}

size_t tt_play(const tt_rules *rules, tt_state *state, const uint8_t *moves, size_t count) {
    size_t made = 0;
    while (made < count && tt_make_move(rules, state, moves[made]))
        made++;
    return made;
}

tt_move tt_idle_move(void) {
    tt_move move = {.is_slide = false};
    for (int cell = 0; cell < TT_MAX_CELLS; cell++)
        move.from[cell] = (uint8_t)cell;
    return move;
}

void tt_append_move(const tt_rules *rules, tt_move *move, const tt_move *next) {
    assert(!move->is_slide && !next->is_slide);
    const tt_move first = *move;
    move->touched_count = 0;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        int between = next->from[cell];
        move->from[cell] = first.from[between];
        move->turns[cell] = tt_turned(rules, first.turns[between], next->turns[cell]);
        if (move->from[cell] != cell || move->turns[cell] != 0)
            move->touched[move->touched_count++] = (uint8_t)cell;
    }
}

static bool is_same_effect(const tt_move *first, const tt_move *second) {
    return memcmp(first->from, second->from, TT_MAX_CELLS) == 0 &&
           memcmp(first->turns, second->turns, TT_MAX_CELLS) == 0;
}

static bool only_turns(const tt_move *move) {
    for (int i = 0; i < move->touched_count; i++)
        if (move->from[move->touched[i]] != move->touched[i])
            return false;
    return true;
}

bool tt_only_turns(const tt_rules *rules) {
    for (int move = 0; move < rules->move_count; move++)
        if (!only_turns(&rules->moves[move]))
            return false;
    return rules->turns;
}

bool tt_moves_commute(const tt_rules *rules, const tt_move *first, const tt_move *second) {
    if (first->is_slide || second->is_slide)
        return false;
    if (only_turns(first) && only_turns(second))
        return true;
    tt_move one_way = *first;
    tt_move other_way = *second;
    tt_append_move(rules, &one_way, second);
    tt_append_move(rules, &other_way, first);
    return is_same_effect(&one_way, &other_way);
}

bool tt_is_sliding_tile(const tt_rules *rules, int value) {
    for (int move = 0; move < rules->move_count; move++)
        if (rules->moves[move].is_slide && rules->moves[move].tile == value)
            return true;
    return false;
}

bool tt_slides_back(const tt_rules *rules, const tt_move *move, const tt_move *next) {
    if (!move->is_slide || !next->is_slide || move->tile != next->tile)
        return false;
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (move->from[cell] != cell && next->from[move->from[cell]] != cell)
            return false;
    return true;
}

bool tt_undoes(const tt_rules *rules, int first, int second) {
    const tt_move *move = &rules->moves[first];
    const tt_move *next = &rules->moves[second];
    if (move->is_slide || next->is_slide)
        return tt_slides_back(rules, move, next);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        int between = next->from[cell];
        if (move->from[between] != cell ||
            tt_turned(rules, move->turns[between], next->turns[cell]) != 0)
            return false;
    }
    return true;
}

bool tt_is_needless_pair(const tt_rules *rules, int first, int second) {
    const tt_move *move = &rules->moves[first];
    const tt_move *next = &rules->moves[second];
    if (move->is_slide || next->is_slide)
        return tt_slides_back(rules, move, next);
    tt_move pair = *move;
    tt_append_move(rules, &pair, next);
    if (pair.touched_count == 0 || (second < first && tt_moves_commute(rules, move, next)))
        return true;
    for (const tt_move *one = rules->moves; one < rules->moves + rules->move_count; one++)
        if (!one->is_slide && is_same_effect(one, &pair))
            return true;
    return false;
}

static bool meets(const tt_rules *rules, const tt_state *state, const tt_state *goal) {
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (goal->cells[cell] != TT_ANY && goal->cells[cell] != state->cells[cell])
            return false;
    return true;
}

int tt_goal_met(const tt_rules *rules, const tt_state *state) {
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (meets(rules, state, &rules->goals[goal]))
            return goal;
    return -1;
}

tt_cells tt_cells_holding(const tt_rules *rules, const tt_state *state, int value) {
    tt_cells cells = 0;
    for (int cell = 0; cell < rules->cell_count; cell++)
        cells |= (tt_cells)(state->cells[cell] == value) << cell;
    return cells;
}

void tt_count_tiles(const tt_rules *rules, const tt_state *state, uint8_t counts[TT_ANY + 1]) {
    memset(counts, 0, TT_ANY + 1);
    for (int cell = 0; cell < rules->cell_count; cell++)
        counts[state->cells[cell]]++;
}

bool tt_has_right_tiles(const tt_rules *rules, const tt_state *state) {
    if (rules->turns)
        return true;
    uint8_t counts[TT_ANY + 1];
    tt_count_tiles(rules, state, counts);
    return memcmp(counts, rules->tiles, sizeof rules->tiles) == 0;
}
