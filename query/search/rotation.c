#include "query/search/rotation.h"

#include "db/tables/tuned/tuned.h"

enum { MOVES = 8, LINE = 7, NODES_BETWEEN_REPORTS = 1 << 25 };

/* How many of each symbol the centre holds, in four bits each. */
typedef unsigned centre_counts;
enum { COUNT_BITS = 4, COUNTS = 1 << COUNT_BITS * TT_SYMBOLS };

typedef struct {
    uint8_t tiles[TT_TILES];
} board;

/* A move takes one tile out of the centre and brings one in, so its textbook bound is known before
 * it is made. Most nodes are cut, and never need their board. */
typedef struct {
    uint8_t line[LINE]; /* each cell takes the next one's tile */
    uint8_t leaving, entering;
} pull;

typedef struct {
    tt_table *table;
    bound_kind kind;
    node_tracer *tracer;
    tt_error *error;
    pull pulls[MOVES];
    uint8_t missing[COUNTS]; /* the textbook bound, by centre_counts */
    int limit;
    uint64_t nodes, next_report;
    bool has_failed;
    tt_solution path;
} search;

/* What one tile of a symbol adds to the counts. */
static centre_counts one_of(int symbol) {
    return 1U << COUNT_BITS * symbol;
}

static void learn_rules(search *search) {
    const tt_rules *rules = search->table->rules;
    tt_pattern centre = tt_centre_of(rules);
    for (int move = 0; move < MOVES; move++) {
        const tt_move *how = &rules->moves[move];
        pull *pull = &search->pulls[move];
        for (int i = 0, cell = tt_front_of_line(rules, how); i < LINE; i++, cell = how->from[cell])
            pull->line[i] = (uint8_t)cell;
        tt_pattern arriving = tt_pattern_before(how, centre);
        pull->leaving = (uint8_t)tt_first_of(centre & ~arriving);
        pull->entering = (uint8_t)tt_first_of(arriving & ~centre);
    }
    for (centre_counts counts = 0; counts < COUNTS; counts++) {
        unsigned most = 0;
        for (int symbol = 0; symbol < TT_SYMBOLS; symbol++) {
            unsigned count = counts / one_of(symbol) % one_of(1);
            most = count > most ? count : most;
        }
        search->missing[counts] = (uint8_t)(TT_PATTERN_TILES - most);
    }
}

static inline board after(const board *before, const pull *pull) {
    board next = *before;
    for (int i = 0; i < LINE; i++)
        next.tiles[pull->line[i]] = before->tiles[pull->line[(i + 1) % LINE]];
    return next;
}

static int stored_distance(search *search, board board) {
    tt_state state = {{0}};
    memcpy(state.cells, board.tiles, sizeof board.tiles);
    int distance = 0;
    search->has_failed |=
        !tt_table_distance(search->table, &state, TT_MAX_LENGTH, &distance, search->error);
    return distance;
}

static void trace(search *search, int depth, int bound) {
    search_node node = {search->limit, depth, bound, search->path.moves};
    if (search->tracer && !search->has_failed)
        search->has_failed = !search->tracer(search->table->budget.context, &node, search->error);
}

/* Returns false if the search must stop. Cold, to keep it out of the search's loop. */
static __attribute__((cold)) bool report_progress(search *search) {
    const tt_budget *budget = &search->table->budget;
    search->next_report += NODES_BETWEEN_REPORTS;
    if (budget->show_progress && !search->has_failed)
        search->has_failed =
            !budget->show_progress(budget->context, search->limit, search->nodes, search->error);
    return !search->has_failed;
}

static bool descend_quickly(search *search, const board *parent, centre_counts counts, int depth);
static bool descend_plainly(search *search, const board *parent, centre_counts counts, int depth);

/* Visits the children of a node at `depth`. Returns true once the search is over. Each function
 * above inlines it with a constant `is_quick`, which means the textbook bound and no tracing. */
static inline __attribute__((always_inline)) bool
descend(search *search, const board *parent, centre_counts counts, int depth, bool is_quick) {
    const int most_bound = search->limit - depth - 1;
    for (int move = 0; move < MOVES; move++) {
        const pull *pull = &search->pulls[move];
        centre_counts next_counts =
            counts + one_of(parent->tiles[pull->entering]) - one_of(parent->tiles[pull->leaving]);
        int bound = is_quick || search->kind == BOUND_TEXTBOOK
                        ? search->missing[next_counts]
                        : stored_distance(search, after(parent, pull));
        if (!is_quick || bound <= most_bound)
            search->path.moves[depth] = (uint8_t)move;
        if (!is_quick)
            trace(search, depth + 1, bound);
        bool has_failed = !is_quick && search->has_failed;
        if (bound > most_bound && !has_failed)
            continue;
        board child = after(parent, pull);
        if (bound == 0 || has_failed ||
            (is_quick ? descend_quickly : descend_plainly)(search, &child, next_counts,
                                                           depth + 1)) {
            search->nodes += (uint64_t)move + 1;
            return true;
        }
    }
    search->nodes += MOVES;
    return search->nodes >= search->next_report && !report_progress(search);
}

static bool descend_quickly(search *search, const board *parent, centre_counts counts, int depth) {
    return descend(search, parent, counts, depth, true);
}

static bool descend_plainly(search *search, const board *parent, centre_counts counts, int depth) {
    return descend(search, parent, counts, depth, false);
}

static bool iterate(search *search, const board *root, centre_counts counts, int bound) {
    search->nodes = 1;
    search->next_report = 0;
    trace(search, 0, bound);
    bool is_quick = search->kind == BOUND_TEXTBOOK && !search->tracer;
    return bound == 0 || search->has_failed ||
           (is_quick ? descend_quickly : descend_plainly)(search, root, counts, 0);
}

bool search_board(tt_table *table, const tt_state *state, bound_kind kind, node_tracer *tracer,
                  search_outcome *outcome, tt_error *error) {
    search search = {table, kind, tracer, error};
    learn_rules(&search);
    board root;
    memcpy(root.tiles, state->cells, sizeof root.tiles);
    centre_counts counts = 0;
    for (tt_pattern centre = tt_centre_of(table->rules); centre; centre &= centre - 1)
        counts += one_of(root.tiles[tt_first_of(centre)]);
    int bound = kind == BOUND_TEXTBOOK ? search.missing[counts] : stored_distance(&search, root);

    *outcome = (search_outcome){.first_limit = bound};
    for (bool is_over = false; !is_over;) {
        if (outcome->iteration_count == MOST_ITERATIONS)
            return tt_table_damaged(table, error, "its distances lead to no solution");
        search.limit = bound + outcome->iteration_count;
        is_over = iterate(&search, &root, counts, bound);
        outcome->nodes[outcome->iteration_count++] = search.nodes;
        outcome->total += search.nodes;
    }
    if (search.has_failed)
        return false;
    /* No bound overestimates, so no solution is shorter than the last limit. */
    outcome->solution = search.path;
    tt_set_length(table->rules, &outcome->solution, search.limit);
    tt_state end = *state;
    tt_play(table->rules, &end, search.path.moves, (size_t)search.limit);
    outcome->solution.goal = tt_goal_met(table->rules, &end);
    return true;
}
