/* Playing a puzzle: making and combining moves, and testing states against the goals. */
#ifndef TT_RULES_STATE_H
#define TT_RULES_STATE_H

#include "db/rules/rules.h"

/* Each returns false, and changes nothing, if the move is not possible. */
bool tt_make_move(const tt_rules *rules, tt_state *state, int move);
bool tt_undo_move(const tt_rules *rules, tt_state *state, int move);

/* Makes moves until one is not possible. Returns how many it made. */
size_t tt_play(const tt_rules *rules, tt_state *state, const uint8_t *moves, size_t count);

/* A value after some turns. `turns` is less than the number of values. */
static inline uint8_t tt_turned(const tt_rules *rules, int value, int turns) {
    int sum = value + turns;
    return (uint8_t)(sum >= rules->value_count ? sum - rules->value_count : sum);
}

/* Makes `move` do what it did and then what `next` does. Neither is a slide. */
void tt_append_move(const tt_rules *rules, tt_move *move, const tt_move *next);

/* A move that does nothing. */
tt_move tt_idle_move(void);

/* Whether two moves do the same in either order. It is false if either is a slide. */
bool tt_moves_commute(const tt_rules *rules, const tt_move *first, const tt_move *second);

/* Whether a search may skip the move `second` right after the move `first`. It may if the two
 * together do nothing, or do what one move does, or commute and are out of the rules' order. The
 * first of a state's shortest solutions never has such a pair. */
bool tt_is_needless_pair(const tt_rules *rules, int first, int second);

/* The first goal that a state meets, or -1. */
int tt_goal_met(const tt_rules *rules, const tt_state *state);

tt_cells tt_cells_holding(const tt_rules *rules, const tt_state *state, int value);

/* Counts each value, and the ? of a goal or a pattern. */
void tt_count_tiles(const tt_rules *rules, const tt_state *state, uint8_t counts[TT_ANY + 1]);

/* Whether the state has as many tiles of each value as the puzzle does. */
bool tt_has_right_tiles(const tt_rules *rules, const tt_state *state);

#endif
