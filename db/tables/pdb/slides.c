/* Makes the nodes of a search where moves are slides. A slide moves one tile, so in each view it
 * changes one entry at most. A node carries its entries, and a child updates only that one. */
#include "db/tables/pdb/search.h"

/* Where a node is in one pdb of one view. */
typedef struct {
    uint32_t set_offset;
    uint16_t order;
    uint8_t residue;
    uint8_t bound; /* of the whole view; kept in its first part only */
} part;

/* Its board has the tile in each cell. */
typedef struct {
    tt_node node;
    uint8_t blank; /* its cell */
    part parts[];
} slide_node;

/* What to update when a tile moves. */
typedef struct {
    const tt_blocks *blocks; /* NULL if the view does not count this tile's moves */
    uint64_t first_residue;
    size_t part; /* its number in a node; if there is none, the view's first */
    bool is_in_pattern;
} lookup;

typedef struct {
    size_t first_part;
    lookup of_tile[TT_MOST_TILES];
    /* By step of the current batch: the part that it changes, with the view's new bound. */
    part updates[TT_MOST_CHILDREN];
} view_guide;

typedef struct {
    uint8_t next_blank[TT_MOST_TILES][TT_MAX_MOVES]; /* by cell and move */
    view_guide views[];
} guide;

static void prepare_view(const tt_search *search, const tt_view *view, view_guide *own) {
    const tt_pdb *pdb = &search->layout->pdbs[view->first_pdb];
    const tt_blocks *for_others = pdb->blocks->counts_every_move ? pdb->blocks : NULL;
    for (int tile = 0; tile < TT_MOST_TILES; tile++)
        own->of_tile[tile] = (lookup){for_others, tt_first_residue(pdb), own->first_part};
    for (size_t i = 0; i < (size_t)view->pdb_count; i++, pdb++) {
        uint8_t tiles[TT_MOST_TILES];
        tt_tiles_in_view(view, pdb, tiles);
        for (int j = 0; j < pdb->tile_count; j++)
            own->of_tile[tiles[j]] =
                (lookup){pdb->blocks, tt_first_residue(pdb), own->first_part + i, true};
    }
}

static bool prepare(tt_search *search, tt_error *error) {
    const tt_rules *rules = search->layout->rules;
    size_t size = sizeof(guide) + (size_t)search->views.count * sizeof(view_guide);
    guide *guide = search->guide = tt_allocate(1, size, error);
    if (!guide)
        return false;
    for (int cell = 0; cell < rules->cell_count; cell++)
        for (int move = 0; move < rules->move_count; move++)
            guide->next_blank[cell][move] = rules->moves[move].from[cell];
    size_t parts = 0;
    for (int v = 0; v < search->views.count; v++) {
        guide->views[v].first_part = parts;
        prepare_view(search, &search->views.items[v], &guide->views[v]);
        parts += (size_t)search->views.items[v].pdb_count;
    }
    search->node_size = (sizeof(slide_node) + parts * sizeof(part) + 15) / 16 * 16;
    search->batch_size = TT_MOST_CHILDREN / (size_t)rules->move_count;
    return true;
}

/* Fills in a view's parts of the root, and gives their sum. */
static bool start_view(tt_search *search, const tt_view *view, const tt_permutation *state,
                       part *parts, int *sum, tt_error *error) {
    tt_permutation seen = tt_compose(state, &view->symmetry);
    int blank = seen.of[tt_blank_of(search->layout->rules)];
    *sum = 0;
    for (int i = 0; i < view->pdb_count; i++) {
        const tt_pdb *pdb = &search->layout->pdbs[view->first_pdb + i];
        uint8_t cells[TT_MOST_TILES];
        tt_tiles_in_view(view, pdb, cells);
        for (int j = 0; j < pdb->tile_count; j++)
            cells[j] = seen.of[cells[j]];
        tt_spot spot = tt_spot_of(pdb->blocks, cells, blank);
        int distance = 0;
        if (!tt_descend(search->table->store, search->layout->rules, pdb, spot, &search->recent,
                        &distance, error))
            return false;
        parts[i] = (part){spot.set_offset, (uint16_t)spot.order, (uint8_t)(distance % 3)};
        *sum += distance;
    }
    parts->bound = (uint8_t)*sum; /* if that does not fit, there is no search */
    return true;
}

static bool make_root(tt_search *search, const tt_permutation *state, tt_node *node, int *bound,
                      tt_error *error) {
    const guide *guide = search->guide;
    slide_node *root = (slide_node *)node;
    root->blank = state->of[tt_blank_of(search->layout->rules)];
    root->node = (tt_node){.board = tt_inverse(state), .history = root->blank};
    *bound = 0;
    for (int v = 0; v < search->views.count; v++) {
        int sum = 0;
        if (!start_view(search, &search->views.items[v], state,
                        &root->parts[guide->views[v].first_part], &sum, error))
            return false;
        *bound = sum > *bound ? sum : *bound;
    }
    return true;
}

/* A child that is not made yet. */
typedef struct {
    const slide_node *parent;
    tt_history history;
    uint8_t move, from, tile;
} step;

/* An entry that is being looked up for a step. */
typedef struct {
    part *update;
    const lookup *lookup;
    uint8_t from, to, old_place;
    const uint16_t *new_order;
    uint64_t residue_number;
} request;

/* The children of a batch. */
typedef struct {
    size_t count, request_count;
    step steps[TT_MOST_CHILDREN];
    uint16_t alive[TT_MOST_CHILDREN];   /* the `count` steps that no view has cut */
    request requests[TT_MOST_CHILDREN]; /* in the current view */
} brood;

/* A branch here would often be mispredicted. So each step is written down, and only then counted
 * or not. */
static void list_steps(const tt_search *search, const tt_batch *batch, brood *brood) {
    const guide *guide = search->guide;
    const size_t move_count = (size_t)search->layout->rules->move_count;
    step *end = brood->steps;
    for (size_t i = 0; i < batch->parent_count; i++) {
        const slide_node *parent = (const slide_node *)batch->parents[i];
        const tt_history *next = &search->next_history[parent->node.history * move_count];
        for (size_t move = 0; move < move_count; move++) {
            end->parent = parent;
            end->move = (uint8_t)move;
            end += (end->history = next[move]) != TT_SKIP;
        }
    }
    const size_t count = brood->count = (size_t)(end - brood->steps);
    for (size_t i = 0; i < count; i++) {
        step *step = &brood->steps[i];
        uint8_t from = guide->next_blank[step->parent->blank][step->move];
        step->tile = step->parent->node.board.of[from];
        step->from = from;
        brood->alive[i] = (uint16_t)i;
    }
}

/* A lookup is a chain of three reads that may each miss the cache: the new set of cells, the new
 * order, and the entry. Each of the next three functions starts one of them for the whole batch. */

static void request_sets(const tt_search *search, int v, brood *brood) {
    view_guide *view = &((guide *)search->guide)->views[v];
    const size_t first_part = view->first_part;
    const uint8_t *seen = search->views.items[v].symmetry.of;
    request *next = brood->requests;
    for (size_t i = 0, count = brood->count; i < count; i++) {
        const step *step = &brood->steps[brood->alive[i]];
        const lookup *lookup = &view->of_tile[step->tile];
        const part *old = &step->parent->parts[lookup->part];
        part *update = &view->updates[brood->alive[i]];
        *update = *old;
        update->bound = step->parent->parts[first_part].bound;
        if (!lookup->blocks)
            continue;
        const tt_cell_set *set = tt_set_at(lookup->blocks, old->set_offset);
        const uint8_t from = seen[step->from];
        if (!lookup->is_in_pattern) {
            /* Only the blank's region changes. It is as if the set's first tile stayed in place. */
            *next++ = (request){update, lookup, from, (uint8_t)tt_first_of(set->cells), 0};
            continue;
        }
        const uint8_t to = seen[step->parent->blank];
        update->set_offset = tt_offset_after(lookup->blocks, set, from, to);
        __builtin_prefetch(tt_set_at(lookup->blocks, update->set_offset));
        *next++ = (request){update, lookup, from, to, set->numbers[from]};
    }
    brood->request_count = (size_t)(next - brood->requests);
}

static void request_orders(request *requests, size_t count) {
    for (request *request = requests; request < requests + count; request++) {
        const tt_blocks *blocks = request->lookup->blocks;
        const tt_cell_set *set = tt_set_at(blocks, request->update->set_offset);
        const uint16_t *orders =
            tt_new_orders(blocks, request->old_place, set->numbers[request->to]);
        request->new_order = &orders[request->update->order];
        __builtin_prefetch(request->new_order);
        request->residue_number = request->lookup->first_residue +
                                  (uint64_t)tt_block_of(set, request->from) * blocks->orders;
    }
}

static void request_residues(const uint8_t *bytes, request *requests, size_t count) {
    for (request *request = requests; request < requests + count; request++) {
        request->update->order = *request->new_order;
        request->residue_number += *request->new_order;
        __builtin_prefetch(bytes + request->residue_number / TT_RESIDUES_IN_A_BYTE);
    }
}

static void update_bounds(const uint8_t *bytes, const request *requests, size_t count) {
    /* By the old residue and the new one. A step past the horizon is a step further. */
    static const int changes[4][4] = {{0, 1, -1, 1}, {-1, 0, 1, 1}, {1, -1, 0, 1}, {1, 1, 1, 1}};
    for (const request *request = requests; request < requests + count; request++) {
        part *update = request->update;
        unsigned residue = tt_residue_at(bytes, request->residue_number);
        update->bound = (uint8_t)(update->bound + changes[update->residue][residue]);
        update->residue = (uint8_t)residue;
    }
}

/* Keeps the steps that one view's bound allows. */
static bool cut_steps(const tt_search *search, int view, int moves_left, brood *brood,
                      tt_error *error) {
    tt_store *store = search->table->store;
    request_sets(search, view, brood);
    request_orders(brood->requests, brood->request_count);
    request_residues(store->index.bytes, brood->requests, brood->request_count);
    for (size_t i = 0; !search->is_loaded && i < brood->request_count; i++)
        if (!tt_need_residue(store, brood->requests[i].residue_number, error))
            return false;
    update_bounds(store->index.bytes, brood->requests, brood->request_count);

    const part *updates = ((const guide *)search->guide)->views[view].updates;
    bool is_kept[TT_MOST_CHILDREN];
    for (size_t i = 0; i < brood->count; i++)
        is_kept[i] = updates[brood->alive[i]].bound <= moves_left;
    brood->count = tt_keep_marked(brood->alive, is_kept, brood->count);
    return true;
}

static void make_children(const tt_search *search, const brood *brood, tt_batch *batch) {
    const view_guide *views = ((const guide *)search->guide)->views;
    const view_guide *views_end = views + search->views.count;
    const size_t node_size = search->node_size;
    tt_node **children = batch->children;
    uint8_t *room = batch->room;
    for (size_t i = 0, count = batch->child_count = brood->count; i < count;
         i++, room += node_size) {
        const size_t number = brood->alive[i];
        const step step = brood->steps[number];
        const uint8_t blank = step.parent->blank;
        slide_node *child = memcpy(room, step.parent, node_size);
        child->node.parent = &step.parent->node;
        child->node.board.of[step.from] = step.parent->node.board.of[blank];
        child->node.board.of[blank] = step.tile;
        child->node.move = step.move;
        child->node.history = step.history;
        child->blank = step.from;
        for (const view_guide *view = views; view < views_end; view++) {
            child->parts[view->of_tile[step.tile].part] = view->updates[number];
            child->parts[view->first_part].bound = view->updates[number].bound;
        }
        children[i] = &child->node;
    }
}

static bool expand(tt_search *search, tt_batch *batch, tt_error *error) {
    brood brood;
    list_steps(search, batch, &brood);
    batch->nodes = brood.count;
    for (int view = 0; view < search->views.count; view++)
        if (!cut_steps(search, view, batch->moves_left, &brood, error))
            return false;
    make_children(search, &brood, batch);
    return true;
}

const tt_mover tt_slide_mover = {prepare, make_root, expand};
