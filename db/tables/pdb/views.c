#include "db/tables/pdb/views.h"

/* Symmetries only save time, so the search for them may stop early. */
enum { MOST_SYMMETRIES = 64, MOST_TRIES = 20000, MOST_MOVES_FOR_SYMMETRY = 64 };

typedef uint64_t move_set;

typedef struct {
    const tt_rules *rules;
    move_set moves_with[TT_MOST_TILES][TT_MOST_TILES]; /* by a cell, and its `from` */
    tt_permutation partial;
    int tries, count;
    tt_permutation found[MOST_SYMMETRIES];
} finder;

/* Narrows down which moves each move may become, now that `last` has its new number. Returns false
 * if some move is left with none. */
static bool narrow_images(const finder *finder, int last, move_set *images) {
    const uint8_t *image_of = finder->partial.of;
    for (int move = 0; move < finder->rules->move_count; move++) {
        const uint8_t *from = finder->rules->moves[move].from;
        for (int cell = 0; cell <= last; cell++)
            if (cell == last ? from[cell] <= last : from[cell] == last)
                images[move] &= finder->moves_with[image_of[cell]][image_of[from[cell]]];
        if (!images[move])
            return false;
    }
    return true;
}

/* Tries each new number for `cell`, starting with its own, so the identity is found first. */
static void find_symmetries(finder *finder, int cell, uint32_t taken, const move_set *images) {
    const tt_rules *rules = finder->rules;
    if (cell == rules->cell_count) {
        finder->found[finder->count++] = finder->partial;
        return;
    }
    int home = tt_has_slides(rules) ? tt_blank_of(rules) : -1; /* which must stay where it is */
    for (int i = 0; i < rules->cell_count; i++) {
        int image = (cell + i) % rules->cell_count;
        if (tt_has(taken, image) || (cell == home) != (image == home))
            continue;
        if (finder->count == MOST_SYMMETRIES || finder->tries++ > MOST_TRIES)
            return;
        move_set narrowed[MOST_MOVES_FOR_SYMMETRY];
        memcpy(narrowed, images, (size_t)rules->move_count * sizeof *images);
        finder->partial.of[cell] = (uint8_t)image;
        if (narrow_images(finder, cell, narrowed))
            find_symmetries(finder, cell + 1, taken | 1U << image, narrowed);
    }
}

static void list_symmetries(finder *finder) {
    const tt_rules *rules = finder->rules;
    finder->partial = tt_identity();
    if (rules->move_count > MOST_MOVES_FOR_SYMMETRY) {
        finder->found[finder->count++] = finder->partial;
        return;
    }
    move_set images[MOST_MOVES_FOR_SYMMETRY];
    memset(images, 0xFF, sizeof images);
    for (int move = 0; move < rules->move_count; move++)
        for (int cell = 0; cell < rules->cell_count; cell++)
            finder->moves_with[cell][rules->moves[move].from[cell]] |= (move_set)1 << move;
    find_symmetries(finder, 0, 0, images);
}

/* How a view groups the real tiles: for each, all those in the same pattern. */
typedef struct {
    uint32_t mates[TT_MOST_TILES];
} grouping;

static grouping grouping_of(const tt_pdb_layout *layout, const tt_view *view) {
    grouping grouping = {{0}};
    for (int i = 0; i < view->pdb_count; i++) {
        const tt_pdb *pdb = &layout->pdbs[view->first_pdb + i];
        uint8_t tiles[TT_MOST_TILES];
        tt_tiles_in_view(view, pdb, tiles);
        for (int tile = 0; tile < pdb->tile_count; tile++)
            for (int mate = 0; mate < pdb->tile_count; mate++)
                grouping.mates[tiles[tile]] |= 1U << tiles[mate];
    }
    return grouping;
}

typedef struct {
    const tt_pdb_layout *layout;
    tt_views *views;
    grouping groupings[TT_MOST_VIEWS];
} collector;

static void add_view(collector *collector, const tt_view *view) {
    tt_views *views = collector->views;
    grouping added = grouping_of(collector->layout, view);
    for (int i = 0; i < views->count; i++)
        if (memcmp(&collector->groupings[i], &added, sizeof added) == 0)
            return;
    collector->groupings[views->count] = added;
    views->items[views->count++] = *view;
}

/* One pdb gives all the views that it can before the next is asked. So if the patterns are images
 * of one another, as on a ring, only the first has to be in the processor's cache. */
void tt_find_views(const tt_pdb_layout *layout, tt_views *views) {
    const tt_rules *rules = layout->rules;
    finder finder = {rules};
    list_symmetries(&finder);
    collector collector = {layout, views};
    views->count = 0;
    int in_a_view = tt_do_distances_add(rules) ? rules->pdb_count : 1;
    for (int first = 0; first < rules->pdb_count; first += in_a_view) {
        int room = TT_MOST_VIEWS - (rules->pdb_count - first - in_a_view); /* leaves one for each */
        for (int i = 0; i < finder.count && views->count < room; i++)
            add_view(&collector, &(tt_view){finder.found[i], first, in_a_view});
    }
}
