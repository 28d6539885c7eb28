#include "gen/general/search.h"

#include <stdlib.h>

#include "common/interrupt.h"
#include "db/rules/state.h"
#include "gen/general/key_moves.h"

typedef struct {
    const task *task;
    const tt_rules *rules;
    search_result *result;
    uint64_t others, most;
    tt_error *error;
    key_move *undo[TT_MAX_MOVES];
    /* is_needless[move][first]: no state's best answer is `move` and then `first`. */
    bool is_needless[TT_MAX_MOVES][TT_MAX_MOVES];
} search;

static bool slides_back(const tt_rules *rules, const tt_move *move, const tt_move *next) {
    bool is_back = move->is_slide && next->is_slide && move->tile == next->tile;
    for (int cell = 0; is_back && cell < rules->cell_count; cell++)
        is_back = move->from[cell] == cell || next->from[move->from[cell]] == cell;
    return is_back;
}

/* A pair is needless if it does nothing, equals one move, or equals the same two in an earlier
 * order. That cuts Lights Out from 25 tries a state to 1.2. */
static bool is_needless_pair(const tt_rules *rules, const tt_move *move, const tt_move *next) {
    if (move->is_slide || next->is_slide)
        return slides_back(rules, move, next);
    tt_move pair = *move;
    tt_append_move(rules, &pair, next);
    if (pair.touched_count == 0 || (next < move && tt_moves_commute(rules, move, next)))
        return true;
    for (const tt_move *one = rules->moves; one < rules->moves + rules->move_count; one++)
        if (!one->is_slide && tt_is_same_effect(one, &pair))
            return true;
    return false;
}

static bool prepare_moves(search *search, const tt_packing *packing) {
    const tt_rules *rules = search->rules;
    for (int move = 0; move < rules->move_count; move++) {
        search->undo[move] = new_key_move(rules, packing, &rules->moves[move]);
        if (!search->undo[move])
            return tt_fail_memory(search->error);
        for (int next = 0; next < rules->move_count; next++)
            search->is_needless[move][next] =
                is_needless_pair(rules, &rules->moves[move], &rules->moves[next]);
    }
    return true;
}

static bool add_batch(const search *search, tt_key *keys, size_t count) {
    if (!not_interrupted(search->error) ||
        !add_keys(&search->result->keys, keys, count, search->error))
        return false;
    return search->others + search->result->keys.count <= search->most ||
           tt_fail(search->error, TT_FAULT_INPUT,
                   "gave up on %s: it has more than %s\nAdd \"limit N\" to its rules, to stop at N "
                   "moves, or raise --max-states.",
                   search->rules->name, tt_counted(search->most, "solvable state").text);
}

static size_t start_of(const search_result *result, size_t group) {
    return group > 0 ? result->groups[group - 1].end : 0;
}

static void end_group(search_result *result, int distance, int move) {
    if (result->keys.count > start_of(result, result->group_count))
        result->groups[result->group_count++] =
            (key_group){result->keys.count, (uint8_t)distance, (uint8_t)move};
}

static bool add_goals(const search *search, const tt_packing *packing, int kind) {
    const tt_rules *rules = search->rules;
    tt_key keys[TT_MAX_GOALS];
    size_t count = 0;
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (rules->kind_of_goal[goal] == kind)
            keys[count++] = tt_pack_pattern(packing, rules->goals[goal]);
    if (!add_batch(search, keys, count))
        return false;
    end_group(search->result, 0, 0);
    return true;
}

static bool add_predecessors(const search *search, size_t group, int move) {
    const search_result *result = search->result;
    size_t end = result->groups[group].end;
    for (size_t place = start_of(result, group); place < end; place += KEY_BATCH) {
        tt_key keys[KEY_BATCH];
        size_t count = undo_on_keys(search->undo[move], listed_key(&result->keys, place),
                                    end - place < KEY_BATCH ? end - place : KEY_BATCH, keys);
        if (!add_batch(search, keys, count))
            return false;
    }
    return true;
}

/* Finds the states of a distance, from the groups of the level before it, `first` onward. */
static bool search_level(const search *search, int distance, size_t first) {
    search_result *result = search->result;
    size_t end = result->group_count;
    for (int move = 0; move < search->rules->move_count; move++) {
        for (size_t group = first; group < end; group++)
            if ((distance == 1 || !search->is_needless[move][result->groups[group].move]) &&
                !add_predecessors(search, group, move))
                return false;
        end_group(result, distance, move);
    }
    return true;
}

static bool search_levels(const search *search) {
    const search_result *result = search->result;
    const tt_rules *rules = search->rules;
    for (size_t first = 0, distance = 0; first < result->group_count; distance++) {
        if (distance > TT_MAX_LENGTH)
            return tt_fail(search->error, TT_FAULT_INPUT,
                           "gave up on %s: some states need more than %d moves\nAdd \"limit N\" to "
                           "its rules, to stop at N moves.",
                           rules->name, TT_MAX_LENGTH);
        size_t size = result->keys.count - start_of(result, first);
        if (!announce(search->task, search->error, "%4zu  %s", distance,
                      tt_counted(size, rules->has_patterns ? "pattern" : "state").text))
            return false;
        size_t next = result->group_count;
        if ((int)distance < rules->limit && !search_level(search, (int)distance + 1, first))
            return false;
        first = next;
    }
    return true;
}

bool search_kind(const task *task, const tt_packing *packing, int kind, uint64_t others,
                 uint64_t most, search_result *result, tt_error *error) {
    const tt_rules *rules = task->table->rules;
    search search = {task, rules, result, others, most, error};
    result->keys.packing = packing;
    result->groups = malloc((size_t)(TT_MAX_LENGTH + 2) * TT_MAX_MOVES * sizeof *result->groups);
    bool ok = (result->groups || tt_fail_memory(error)) && prepare_moves(&search, packing) &&
              add_goals(&search, packing, kind) && search_levels(&search);
    for (int move = 0; move < rules->move_count; move++)
        free(search.undo[move]);
    close_key_set(&result->keys);
    return ok;
}

void free_search_result(search_result *result) {
    free_key_set(&result->keys);
    free(result->groups);
    result->groups = NULL;
}
