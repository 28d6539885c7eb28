/* The general table's breadth-first search, backward from the goals of one kind.
 *
 * It undoes the first move on all states of one distance, then the second move, and so on. So when
 * a state is first reached, that is by a shortest way, and by the earliest move that starts one.
 * Moves are undone on packed keys, without unpacking them. */
#include <stdlib.h>

#include "gen/general/steps.h"
#include "gen/pdb/steps.h"

enum { FIELD_BITS = 9 };

/* A field is the bits of a few neighbouring cells in a key. To undo a move, look up each field's
 * bits in its `changes`, and XOR what is found there into the key. */
typedef struct {
    uint8_t byte, shift;
    uint16_t mask;
    tt_key changes[1 << FIELD_BITS];
} key_field;

typedef struct {
    const tt_packing *packing;
    const tt_move *move;
    /* By the cell where a slide ends: the cell where it began, or the same cell if none. */
    uint8_t origin[TT_MAX_CELLS];
    int field_count;
    key_field fields[]; /* only those that the move touches */
} key_move;

/* Fills the field of the cells `first` to `last`, of which `last` has the lowest bits. Returns
 * false if the move never changes those cells. */
static bool fill_field(key_field *field, const key_move *undo, const tt_rules *rules, int first,
                       int last) {
    const tt_packing *packing = undo->packing;
    int shift = tt_shift_of(packing, last);
    field->byte = (uint8_t)(shift / 8);
    field->shift = (uint8_t)(shift % 8);
    field->mask = (uint16_t)((1 << (last - first + 1) * packing->cell_bits) - 1);
    bool changes_any = false;
    for (unsigned bits = 0; bits <= field->mask; bits++) {
        tt_key change = {0, 0};
        for (int cell = first; cell <= last; cell++) {
            unsigned code =
                (bits >> (last - cell) * packing->cell_bits) % (1U << packing->cell_bits);
            int value = packing->stand_in_of[code];
            int turns = undo->move->turns[cell];
            int before = turns ? tt_turned(rules, value, rules->value_count - turns) : value;
            change = tt_key_xor(change, tt_share(packing, cell, value));
            change = tt_key_xor(change, tt_share(packing, undo->move->from[cell], before));
        }
        field->changes[bits] = change;
        changes_any |= !tt_key_equals(change, (tt_key){0, 0});
    }
    return changes_any;
}

/* free() it. NULL when out of memory. */
static key_move *new_key_move(const tt_rules *rules, const tt_packing *packing,
                              const tt_move *move) {
    int cells_per_field = FIELD_BITS / packing->cell_bits;
    int fields = move->is_slide ? 0 : (rules->cell_count + cells_per_field - 1) / cells_per_field;
    key_move *undo = malloc(sizeof *undo + (size_t)fields * sizeof(key_field));
    if (!undo)
        return NULL;
    *undo = (key_move){packing, move};
    for (int cell = 0; cell < rules->cell_count; cell++)
        undo->origin[cell] = (uint8_t)cell;
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (move->from[cell] != cell)
            undo->origin[move->from[cell]] = (uint8_t)cell;
    for (int i = 0; i < fields; i++) {
        int first = i * cells_per_field;
        int end = i + 1 < fields ? first + cells_per_field : rules->cell_count;
        if (fill_field(&undo->fields[undo->field_count], undo, rules, first, end - 1))
            undo->field_count++;
    }
    return undo;
}

static int value_at(const tt_packing *packing, const uint8_t *key, int cell) {
    int shift = tt_shift_of(packing, cell);
    return packing
        ->stand_in_of[(tt_load_word(key + shift / 8) >> shift % 8) % (1U << packing->cell_bits)];
}

static size_t undo_slide(const key_move *undo, const uint8_t *keys, size_t count, tt_key *out) {
    const tt_packing *packing = undo->packing;
    const int tile = undo->move->tile;
    size_t made = 0;
    for (size_t i = 0; i < count; i++, keys += packing->key_size) {
        int cell = 0;
        while (value_at(packing, keys, cell) != tile)
            cell++;
        int origin = undo->origin[cell];
        if (origin == cell)
            continue;
        int other = value_at(packing, keys, origin);
        tt_key here = tt_key_xor(tt_share(packing, cell, tile), tt_share(packing, cell, other));
        tt_key there =
            tt_key_xor(tt_share(packing, origin, tile), tt_share(packing, origin, other));
        out[made++] = tt_key_xor(tt_load_key(packing, keys), tt_key_xor(here, there));
    }
    return made;
}

/* Writes the predecessors of `count` stored keys, where they have one. Returns how many do. */
static size_t undo_on_keys(const key_move *undo, const uint8_t *keys, size_t count,
                           tt_key *predecessors) {
    if (undo->move->is_slide)
        return undo_slide(undo, keys, count, predecessors);
    const size_t key_size = undo->packing->key_size;
    for (size_t i = 0; i < count; i++)
        predecessors[i] = tt_load_key(undo->packing, keys + i * key_size);
    /* A field at a time, so that its table is the only one in use. */
    for (const key_field *field = undo->fields; field < undo->fields + undo->field_count; field++) {
        const uint8_t *bytes = keys + field->byte;
        const unsigned shift = field->shift;
        const unsigned mask = field->mask;
        for (size_t i = 0; i < count; i++, bytes += key_size)
            predecessors[i] =
                tt_key_xor(predecessors[i], field->changes[tt_load_word(bytes) >> shift & mask]);
    }
    return count;
}

typedef struct {
    const task *task;
    const tt_rules *rules;
    search_result *result;
    uint64_t others, most;
    tt_error *error;
    key_move *undo[TT_MAX_MOVES];
    /* By move, and the move after it. This cuts Lights Out from 25 tries a state to 1.2. */
    bool is_needless[TT_MAX_MOVES][TT_MAX_MOVES];
} search;

static bool prepare_moves(search *search, const tt_packing *packing) {
    const tt_rules *rules = search->rules;
    for (int move = 0; move < rules->move_count; move++) {
        search->undo[move] = new_key_move(rules, packing, &rules->moves[move]);
        if (!search->undo[move])
            return tt_fail_memory(search->error);
        for (int next = 0; next < rules->move_count; next++)
            search->is_needless[move][next] = tt_is_needless_pair(rules, move, next);
    }
    return true;
}

bool refuse_size(const tt_rules *rules, uint64_t most, tt_error *error) {
    tt_builder advice = tt_builder_on_stack(TT_MESSAGE_SIZE / 2);
    tt_add(&advice, rules->limit == TT_NO_LIMIT ? "Add \"limit N\" to its rules, to stop at N moves"
                                                : "Lower its \"limit\"");
    tt_add(&advice, ", or raise --max-states.");
    if (tt_only_turns(rules))
        tt_add(&advice, "\nOr remove the limit, to solve it by algebra.");
    if (!*tt_obstacle_to_pdbs(rules).text) {
        tt_add(&advice, "\nOr add these lines to its rules, to answer each state by a search:");
        suggest_patterns(&advice, rules);
    }
    return tt_fail(error, TT_FAULT_INPUT, "gave up on %s: it has more than %s\n%s", rules->name,
                   tt_counted(most, "solvable state").text, advice.text);
}

static bool add_batch(const search *search, tt_key *keys, size_t count) {
    if (!not_interrupted(search->error) ||
        !add_keys(&search->result->keys, keys, count, search->error))
        return false;
    return search->others + search->result->keys.count <= search->most ||
           refuse_size(search->rules, search->most, search->error);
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

/* Finds the states at `distance`, from those one move closer: the groups from `first` on. */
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
        tt_phrase found = tt_counted(size, rules->has_patterns ? "pattern" : "state");
        if (!announce(search->task, search->error,
                      tt_phrase_of("%4zu  %s", distance, found.text).text))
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
    free(result->keys.seen);
    return ok;
}
