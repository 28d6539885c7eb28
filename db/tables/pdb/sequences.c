/* Plays every sequence, shortest first and then in the order of the moves. One that ends in a state
 * that an earlier one reached is needless. The tree of the others then becomes the automaton, as in
 * Aho and Corasick's string matching. Taylor and Korf (1993) first did this for the 15-puzzle. */
#include "db/tables/pdb/sequences.h"

/* What a sequence does. All tiles differ, so it does the same to any state. */
typedef struct {
    tt_permutation board; /* for each cell, where its tile was */
    uint8_t first_blank, blank;
} effect;

typedef struct {
    effect effect;
    bool is_history;
    uint16_t head, tail; /* the sequence without its last move, and without its first */
    tt_history history;
} sequence;

typedef struct {
    const tt_rules *rules;
    size_t empty_count; /* the first sequences have no moves: one for each cell of the blank */
    size_t count, extended_count;
    sequence *sequences;
    uint16_t *longer; /* by sequence and move, or TT_SKIP */
    size_t slot_count;
    uint16_t *slots; /* a hash table of the sequences, by effect; TT_SKIP is empty */
} tree;

static bool add_move(const tt_move *move, effect *effect) {
    tt_permutation from;
    if (!move->is_slide) {
        memcpy(from.of, move->from, sizeof from.of);
        effect->board = tt_compose(&from, &effect->board);
        return true;
    }
    uint8_t blank = effect->blank;
    effect->blank = move->from[blank];
    effect->board.of[blank] = effect->board.of[effect->blank];
    effect->board.of[effect->blank] = effect->first_blank;
    return effect->blank != blank;
}

/* Returns the new sequence's number, or TT_SKIP if an earlier one has that effect. */
static uint16_t add_sequence(tree *tree, sequence added) {
    uint64_t hash = added.effect.first_blank;
    for (size_t cell = 0; cell + sizeof hash <= TT_MOST_TILES; cell += sizeof hash)
        hash = (hash ^ hash >> 32 ^ tt_load_word(&added.effect.board.of[cell])) *
               UINT64_C(0x9E3779B97F4A7C15);
    size_t slot = (size_t)((hash >> 32) * tree->slot_count >> 32);
    for (; tree->slots[slot] != TT_SKIP; slot = (slot + 1) % tree->slot_count)
        if (memcmp(&tree->sequences[tree->slots[slot]].effect, &added.effect, sizeof(effect)) == 0)
            return TT_SKIP;
    tree->sequences[tree->count] = added;
    return tree->slots[slot] = (uint16_t)tree->count++;
}

/* Tries each move after a sequence. If `a b c` is needless but `b c` is not, a search has to
 * remember all of `a b`, which is therefore a history. */
static void extend(tree *tree, uint16_t number) {
    const size_t move_count = (size_t)tree->rules->move_count;
    sequence *head = &tree->sequences[number];
    for (size_t move = 0; move < move_count; move++) {
        uint16_t *longer = &tree->longer[number * move_count + move];
        sequence next = {head->effect, .head = number};
        *longer = TT_SKIP;
        if (!add_move(&tree->rules->moves[move], &next.effect))
            continue;
        next.tail = number < tree->empty_count ? next.effect.blank
                                               : tree->longer[head->tail * move_count + move];
        if (next.tail == TT_SKIP)
            continue;
        *longer = add_sequence(tree, next);
        head->is_history |= *longer == TT_SKIP;
    }
}

static void grow_tree(tree *tree, size_t count) {
    memset(tree->slots, 0xFF, tree->slot_count * sizeof *tree->slots);
    while (tree->count < tree->empty_count) {
        uint8_t blank = (uint8_t)tree->count;
        add_sequence(tree, (sequence){{tt_identity(), blank, blank}, true, blank, blank});
    }
    while (tree->extended_count < tree->count && tree->count < count)
        extend(tree, (uint16_t)tree->extended_count++);
}

/* To know that it has seen `a b`, a search must also remember `a`. Any other sequence, such as
 * `b a`, allows the same moves as its tail `a`, and so shares that history. This keeps the
 * automaton small enough for the processor's cache. */
static size_t number_histories(const tree *tree) {
    sequence *sequences = tree->sequences;
    for (size_t i = tree->count; i-- > 0;)
        sequences[sequences[i].head].is_history |= sequences[i].is_history;
    size_t count = 0;
    for (size_t i = 0; i < tree->count; i++)
        sequences[i].history =
            sequences[i].is_history ? (tt_history)count++ : sequences[sequences[i].tail].history;
    return count;
}

static tt_history *make_automaton(const tree *tree, tt_error *error) {
    const size_t move_count = (size_t)tree->rules->move_count;
    tt_history *next = tt_allocate(number_histories(tree), move_count * sizeof *next, error);
    for (size_t i = 0; next && i < tree->extended_count; i++) {
        for (size_t move = 0; tree->sequences[i].is_history && move < move_count; move++) {
            uint16_t longer = tree->longer[i * move_count + move];
            next[tree->sequences[i].history * move_count + move] =
                longer == TT_SKIP ? TT_SKIP : tree->sequences[longer].history;
        }
    }
    return next;
}

tt_history *tt_find_needless_sequences(const tt_rules *rules, size_t count, tt_error *error) {
    const size_t move_count = (size_t)rules->move_count;
    tree tree = {rules, tt_has_slides(rules) ? (size_t)rules->cell_count : 1};
    size_t up_to_two_moves = tree.empty_count * (1 + move_count + move_count * move_count);
    count = count > up_to_two_moves ? count : up_to_two_moves;
    count = count < TT_MOST_SEQUENCES ? count : TT_MOST_SEQUENCES;
    tree.slot_count = 2 * (count + move_count);
    tree.slots = malloc(tree.slot_count * sizeof *tree.slots);
    tree.sequences = malloc((count + move_count) * sizeof *tree.sequences);
    tree.longer = malloc(count * move_count * sizeof *tree.longer);
    tt_history *automaton = NULL;
    if ((tree.slots && tree.sequences && tree.longer) || tt_fail_memory(error)) {
        grow_tree(&tree, count);
        automaton = make_automaton(&tree, error);
    }
    free(tree.slots);
    free(tree.sequences);
    free(tree.longer);
    return automaton;
}
