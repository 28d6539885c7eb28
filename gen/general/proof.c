/* Proves a general table from its rules. It does not search, and shares no move code with search.c.
 *
 * If the goals alone have distance 0, and every other entry is one more than its best successor,
 * then every entry's moves solve in that many. If also every predecessor of an entry below the
 * limit is there, then by induction every solvable state is, with its exact distance. */
#include "gen/general/steps.h"

#include "db/rules/format.h"
#include "db/tables/general/general.h"

enum { NOT_POSSIBLE = -2 };

typedef struct {
    const tt_rules *rules;
    tt_store *store;
    const tt_section *section;
    tt_error *error;
    tt_key goals[TT_MAX_GOALS];
    int goal_count;
    uint8_t counts[TT_ANY + 1]; /* how often each value occurs in a pattern of this kind */
    bool undoes_itself[TT_MAX_MOVES];
    tt_histogram *recount;
} proof;

static bool fail_entry(const proof *proof, tt_key key, const char *what) {
    tt_state state = tt_unpack(&proof->section->packing, key);
    return tt_store_damaged(proof->store, proof->error, "the entry of %s %s",
                            tt_state_text(proof->rules, NULL, &state).text, what);
}

static const uint8_t *look_up(const proof *proof, tt_key key) {
    return tt_find_slot(proof->store, proof->section, key, tt_home_of(proof->section, key),
                        proof->error);
}

/* Only the cells that a move touches are packed again. */
static tt_key key_after(const tt_packing *packing, const tt_move *move, tt_key key,
                        const tt_state *before, const tt_state *after) {
    if (move->is_slide)
        return tt_pack(packing, after);
    for (int i = 0; i < move->touched_count; i++) {
        int cell = move->touched[i];
        key = tt_key_xor(key, tt_key_xor(tt_share(packing, cell, before->cells[cell]),
                                         tt_share(packing, cell, after->cells[cell])));
    }
    return key;
}

/* Looks up the distance of the state that each move leads to, or with `goes_back`, comes from.
 * Going back, it skips a move that undoes itself, as going forward finds the same state. */
static bool find_neighbours(const proof *proof, const tt_state *state, tt_key key, bool goes_back,
                            int distances[TT_MAX_MOVES]) {
    const tt_rules *rules = proof->rules;
    tt_key keys[TT_MAX_MOVES];
    for (int move = 0; move < rules->move_count; move++) {
        distances[move] = NOT_POSSIBLE;
        if (goes_back && proof->undoes_itself[move])
            continue;
        tt_state next = *state;
        if (!(goes_back ? tt_undo_move(rules, &next, move) : tt_make_move(rules, &next, move)))
            continue;
        distances[move] = TT_NO_LENGTH;
        keys[move] = key_after(&proof->section->packing, &rules->moves[move], key, state, &next);
        __builtin_prefetch(proof->store->index.bytes +
                           tt_home_of(proof->section, keys[move]).offset);
    }
    for (int move = 0; move < rules->move_count; move++) {
        if (distances[move] == NOT_POSSIBLE)
            continue;
        const uint8_t *slot = look_up(proof, keys[move]);
        if (!slot)
            return false;
        distances[move] = slot[TT_SLOT_STEPS] - 1;
    }
    return true;
}

static bool follows_from_successors(const proof *proof, tt_key key, const uint8_t *slot,
                                    const int *successors) {
    for (int goal = 0; goal < proof->goal_count; goal++)
        if (tt_key_equals(key, proof->goals[goal]))
            return slot[TT_SLOT_STEPS] == 1 && slot[TT_SLOT_MOVE] == 0;
    int best = -1;
    for (int move = 0; move < proof->rules->move_count; move++)
        if (successors[move] >= 0 && (best < 0 || successors[move] < successors[best]))
            best = move;
    return best >= 0 && slot[TT_SLOT_MOVE] == best &&
           slot[TT_SLOT_STEPS] - 1 == successors[best] + 1;
}

static bool is_real_pattern(const proof *proof, tt_key key, const tt_state *pattern) {
    uint8_t counts[TT_ANY + 1];
    tt_count_tiles(proof->rules, pattern, counts);
    return tt_key_equals(tt_pack_pattern(&proof->section->packing, *pattern), key) &&
           (proof->rules->turns || memcmp(counts, proof->counts, sizeof counts) == 0);
}

static bool prove_entry(const proof *proof, tt_key key, const uint8_t *slot) {
    const tt_rules *rules = proof->rules;
    int distance = slot[TT_SLOT_STEPS] - 1;
    tt_state pattern = tt_unpack(&proof->section->packing, key);
    if (!is_real_pattern(proof, key, &pattern) || look_up(proof, key) != slot ||
        distance > TT_MAX_LENGTH || distance > rules->limit)
        return fail_entry(proof, key, "should not be where it is");
    proof->recount->totals[distance]++;

    tt_state state = tt_stand_in(&proof->section->packing, pattern);
    int successors[TT_MAX_MOVES] = {0};
    int predecessors[TT_MAX_MOVES];
    if (!find_neighbours(proof, &state, key, false, successors) ||
        !find_neighbours(proof, &state, key, true, predecessors))
        return false;
    if (!follows_from_successors(proof, key, slot, successors))
        return fail_entry(proof, key, "does not follow from its successors'");
    for (int move = 0; distance < rules->limit && move < rules->move_count; move++)
        if ((proof->undoes_itself[move] ? successors : predecessors)[move] == TT_NO_LENGTH)
            return fail_entry(proof, key, "has a predecessor that is missing");
    return true;
}

static bool prove_zeros(const proof *proof, const uint8_t *start, const uint8_t *end) {
    for (; start < end; start++)
        if (*start != 0)
            return tt_store_damaged(proof->store, proof->error,
                                    "chunk %zu has bytes outside its entries",
                                    (size_t)(start - proof->store->index.bytes) / TT_CHUNK_SIZE);
    return true;
}

static bool prove_slots(const proof *proof) {
    const tt_section *section = proof->section;
    const tt_index *index = &proof->store->index;
    const uint8_t *proved = index->bytes + section->first_chunk * TT_CHUNK_SIZE;
    const uint8_t *end = proved + section->chunks * TT_CHUNK_SIZE;
    for (size_t number = 0; number < tt_slot_count(section); number++) {
        const uint8_t *slot = tt_slot_numbered(index, section, number);
        if (!slot[TT_SLOT_STEPS])
            continue;
        if (!prove_zeros(proof, proved, slot) ||
            !prove_entry(proof, tt_key_in_slot(section, slot, number), slot))
            return false;
        proved = slot + section->width;
    }
    return prove_zeros(proof, proved, end);
}

static bool prove_goals(proof *proof, int kind) {
    const tt_rules *rules = proof->rules;
    proof->goal_count = 0;
    for (int goal = 0; goal < rules->goal_count; goal++) {
        if (rules->kind_of_goal[goal] != kind)
            continue;
        tt_count_tiles(rules, &rules->goals[goal], proof->counts);
        tt_key key = tt_pack_pattern(&proof->section->packing, rules->goals[goal]);
        proof->goals[proof->goal_count++] = key;
        const uint8_t *slot = look_up(proof, key);
        if (!slot)
            return false;
        if (!slot[TT_SLOT_STEPS])
            return fail_entry(proof, key, "is missing, though it is a goal");
    }
    return true;
}

static bool prove_header(const proof *proof, const tt_section *sections) {
    const tt_index *index = &proof->store->index;
    tt_histogram stored = tt_stored_histogram(index);
    if (memcmp(stored.totals, proof->recount->totals, sizeof stored.totals) != 0)
        return tt_store_damaged(proof->store, proof->error, "the histogram differs from a recount");
    if (tt_header_word(index, TT_STAMP_WORD) != tt_stamp_of(index) ||
        tt_header_word(index, TT_HAS_ROWS_WORD) > 1)
        return tt_store_damaged(proof->store, proof->error, "its header is not a generator's");

    const tt_rules *rules = proof->rules;
    const uint8_t *bytes = index->bytes;
    size_t spare_word = TT_SECTION_WORDS + 2 * (size_t)rules->kind_count;
    return prove_zeros(proof, bytes + tt_entry_offset(tt_header_part, spare_word),
                       bytes + tt_entry_offset(tt_header_part, TT_HISTOGRAM_WORDS)) &&
           prove_zeros(proof, bytes + TT_NAME_OFFSET + strlen(rules->name),
                       bytes + TT_RULES_OFFSET) &&
           prove_zeros(proof, bytes + TT_RULES_OFFSET + strlen(rules->source),
                       bytes + sections->first_chunk * TT_CHUNK_SIZE);
}

bool prove_general(const tt_table *table, tt_error *error) {
    const tt_rules *rules = table->rules;
    tt_histogram recount = {{0}};
    proof proof = {rules, table->store, .error = error, .recount = &recount};
    for (int move = 0; move < rules->move_count; move++) {
        tt_move twice = rules->moves[move];
        if (twice.is_slide)
            continue;
        tt_append_move(rules, &twice, &rules->moves[move]);
        proof.undoes_itself[move] = twice.touched_count == 0;
    }
    const tt_section *sections = table->data;
    for (int kind = 0; kind < rules->kind_count; kind++) {
        proof.section = &sections[kind];
        if (!prove_goals(&proof, kind) || !prove_slots(&proof))
            return false;
    }
    return prove_header(&proof, sections);
}
