/* Makes the nodes of a search where moves are cycles. A move may change every entry, and most
 * children are cut. So their entries are worked out from the parent, for 16 moves at once, and only
 * a child that every view allows becomes a node. A node's board has the cell of each tile. */
#include "db/tables/pdb/placings.h"
#include "db/tables/pdb/search.h"

typedef struct {
    const tt_pdb *pdb;
    uint8_t tiles[TT_MOST_TILES];
    tt_destinations destinations[TT_MOST_LANE_GROUPS]; /* from real cells to those that are seen */
} view_guide;

typedef struct {
    tt_permutation moves[TT_MAX_MOVES];
    view_guide views[];
} guide;

static void prepare_view(const tt_search *search, const tt_view *view, view_guide *own) {
    const tt_rules *rules = search->layout->rules;
    const guide *guide = search->guide;
    own->pdb = &search->layout->pdbs[view->first_pdb];
    tt_tiles_in_view(view, own->pdb, own->tiles);
    for (int move = 0; move < rules->move_count; move++) {
        tt_permutation seen = tt_compose(&guide->moves[move], &view->symmetry);
        for (int cell = 0; cell < rules->cell_count; cell++)
            own->destinations[move / TT_LANES].of[cell][move % TT_LANES] = (int8_t)seen.of[cell];
    }
}

static bool prepare(tt_search *search, tt_error *error) {
    const tt_rules *rules = search->layout->rules;
    size_t size = sizeof(guide) + (size_t)search->views.count * sizeof(view_guide);
    guide *guide = search->guide = tt_allocate(1, size, error);
    if (!guide)
        return false;
    for (int move = 0; move < rules->move_count; move++)
        guide->moves[move] = tt_permutation_of_move(&rules->moves[move]);
    for (int view = 0; view < search->views.count; view++)
        prepare_view(search, &search->views.items[view], &guide->views[view]);
    search->node_size = sizeof(tt_node);
    search->batch_size = (size_t)(TT_MOST_CHILDREN / TT_LANES / tt_lane_groups(rules));
    return true;
}

static bool load_entry(const tt_search *search, const tt_pdb *pdb, uint32_t entry,
                       tt_error *error) {
    return tt_store_need(search->table->store, (pdb->offset + entry) / TT_CHUNK_SIZE, error);
}

static bool make_root(tt_search *search, const tt_permutation *state, tt_node *root, int *bound,
                      tt_error *error) {
    const guide *guide = search->guide;
    *root = (tt_node){.board = *state};
    *bound = 0;
    for (int v = 0; v < search->views.count; v++) {
        const view_guide *view = &guide->views[v];
        tt_permutation seen = tt_compose(state, &search->views.items[v].symmetry);
        uint8_t cells[TT_MOST_TILES];
        for (int i = 0; i < view->pdb->tile_count; i++)
            cells[i] = seen.of[view->tiles[i]];
        uint32_t entry =
            tt_number_placing(cells, view->pdb->tile_count, search->layout->rules->cell_count);
        if (!load_entry(search, view->pdb, entry, error))
            return false;
        int distance = search->table->store->index.bytes[view->pdb->offset + entry];
        *bound = distance > *bound ? distance : *bound;
    }
    return true;
}

/* A family is the children of one parent by one group of 16 moves. A child's number is 16 times its
 * family's, plus its lane. */
typedef struct {
    size_t groups; /* the families of a parent */
    size_t child_count, family_count;
    uint16_t children[TT_MOST_CHILDREN];                /* that are not cut yet */
    uint16_t families[TT_MOST_CHILDREN / TT_LANES + 1]; /* that have any such child */
    uint32_t entries[TT_MOST_CHILDREN];                 /* by child, in the current view */
} brood;

/* In the loops below a branch would often be mispredicted. So each item is written to its list, and
 * only then counted or not. */
static void list_children(const tt_search *search, const tt_batch *batch, brood *brood) {
    const size_t move_count = (size_t)search->layout->rules->move_count;
    const size_t lanes = brood->groups * TT_LANES;
    size_t count = 0;
    for (size_t i = 0; i < batch->parent_count; i++) {
        const tt_history *next = &search->next_history[batch->parents[i]->history * move_count];
        for (size_t move = 0; move < move_count; move++) {
            brood->children[count] = (uint16_t)(i * lanes + move);
            count += next[move] != TT_SKIP;
        }
    }
    brood->child_count = count;
    brood->family_count = batch->parent_count * brood->groups;
    for (size_t family = 0; family < brood->family_count; family++)
        brood->families[family] = (uint16_t)family;
}

static void request_entries(const tt_search *search, const view_guide *view, const tt_batch *batch,
                            brood *brood) {
    const int tile_count = view->pdb->tile_count;
    const unsigned groups = (unsigned)brood->groups;
    for (size_t i = 0; i < brood->family_count; i++) {
        unsigned family = brood->families[i];
        const uint8_t *board = batch->parents[family / groups]->board.of;
        uint8_t cells[TT_MOST_TILES];
        for (int tile = 0; tile < tile_count; tile++)
            cells[tile] = board[view->tiles[tile]];
        tt_number_placings(&view->destinations[family % groups], cells, tile_count,
                           search->layout->rules->cell_count,
                           &brood->entries[(size_t)family * TT_LANES]);
    }
    const uint8_t *distances = search->table->store->index.bytes + view->pdb->offset;
    for (size_t i = 0; i < brood->child_count; i++)
        __builtin_prefetch(&distances[brood->entries[brood->children[i]]]);
}

/* Keeps the children that one view's bound allows. */
static void cut_children(const uint8_t *distances, int moves_left, brood *brood) {
    bool is_kept[TT_MOST_CHILDREN];
    for (size_t i = 0; i < brood->child_count; i++)
        is_kept[i] = distances[brood->entries[brood->children[i]]] <= moves_left;
    size_t kept = tt_keep_marked(brood->children, is_kept, brood->child_count);
    size_t families = 0;
    for (size_t i = 0, last = SIZE_MAX; i < kept; i++) {
        uint16_t family = brood->families[families] = brood->children[i] / TT_LANES;
        families += family != last;
        last = family;
    }
    brood->child_count = kept;
    brood->family_count = families;
}

static void make_children(const tt_search *search, const brood *brood, tt_batch *batch) {
    const guide *guide = search->guide;
    const size_t move_count = (size_t)search->layout->rules->move_count;
    const unsigned lanes = (unsigned)brood->groups * TT_LANES;
    tt_node *child = (tt_node *)batch->room;
    for (size_t i = 0; i < brood->child_count; i++, child++) {
        const tt_node *parent = batch->parents[brood->children[i] / lanes];
        unsigned move = brood->children[i] % lanes;
        *child = (tt_node){parent, tt_compose(&parent->board, &guide->moves[move]), (uint8_t)move,
                           search->next_history[parent->history * move_count + move]};
        batch->children[batch->child_count++] = child;
    }
}

static bool expand(tt_search *search, tt_batch *batch, tt_error *error) {
    const guide *guide = search->guide;
    brood brood;
    brood.groups = (size_t)tt_lane_groups(search->layout->rules);
    list_children(search, batch, &brood);
    batch->nodes = brood.child_count;
    for (int v = 0; v < search->views.count && brood.child_count > 0; v++) {
        const view_guide *view = &guide->views[v];
        request_entries(search, view, batch, &brood);
        for (size_t i = 0; !search->is_loaded && i < brood.child_count; i++)
            if (!load_entry(search, view->pdb, brood.entries[brood.children[i]], error))
                return false;
        cut_children(search->table->store->index.bytes + view->pdb->offset, batch->moves_left,
                     &brood);
    }
    make_children(search, &brood, batch);
    return true;
}

const tt_mover tt_cycle_mover = {prepare, make_root, expand};
