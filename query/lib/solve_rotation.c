/* The Rotation Game. Other tiles play no part in bringing eight of one symbol to the centre, so a
 * board's distance is exactly the least distance among its patterns.
 *
 * list() is the search: IDA* in A-H order with that exact bound, so it never enters a dead end.
 * solve() wants only the search's first solution, and each pattern's entry already holds its own.
 */
#include "db/store/entry.h"
#include "query/lib/solver.h"

typedef struct {
    tt_store *store;
    tt_error *error;
    tt_route best;
    int winner; /* the symbol of `best`, or 0 while nothing has beaten its first value */
} contest;

static bool enter_pattern(contest *contest, int symbol, tt_rank rank) {
    tt_route route = 0;
    if (!tt_store_get(contest->store, tt_patterns_part, rank, &route, contest->error))
        return false;
    if (route < contest->best) {
        contest->best = route;
        contest->winner = symbol;
    }
    return true;
}

/* Enters each pattern made of `chosen` and some of `spare`. A move brings at most one tile to the
 * centre, so taking central tiles first soon rules out most of the subsets. */
static bool enter_subsets(contest *contest, int symbol, tt_cells chosen, tt_cells spare) {
    if (tt_cells_count(chosen) == TT_PATTERN_TILES)
        return enter_pattern(contest, symbol, tt_rank_of(&contest->store->ranker, chosen));
    tt_cells within_reach = chosen | spare;
    if (tt_cells_count(within_reach) < TT_PATTERN_TILES ||
        tt_route_of_distance(tt_cells_count(TT_CENTRE & ~within_reach)) >= contest->best)
        return true;
    tt_cells tile = 1U << __builtin_ctz(spare & TT_CENTRE ? spare & TT_CENTRE : spare);
    return enter_subsets(contest, symbol, chosen | tile, spare ^ tile) &&
           enter_subsets(contest, symbol, chosen, spare ^ tile);
}

static bool enter_tiles(contest *contest, int symbol, tt_cells tiles) {
    tt_rank rank = tt_rank_of(&contest->store->ranker, tiles);
    return rank < TT_PATTERNS ? enter_pattern(contest, symbol, rank)
                              : enter_subsets(contest, symbol, 0, tiles);
}

static bool enter_board(contest *contest, const tt_state *board) {
    tt_cells tiles[TT_SYMBOLS];
    for (int i = 0; i < TT_SYMBOLS; i++) {
        tiles[i] = tt_cells_holding(board, i + 1);
        tt_rank rank = tt_rank_of(&contest->store->ranker, tiles[i]);
        if (rank < TT_PATTERNS) /* so that the three cache misses overlap */
            tt_index_prefetch(&contest->store->index, tt_patterns_part, rank);
    }
    for (int i = 0; i < TT_SYMBOLS; i++)
        if (!enter_tiles(contest, i + 1, tiles[i]))
            return false;
    return true;
}

/* Some symbol has eight of the 24 tiles, so there is always a winner. */
static bool solve(tt_store *store, const tt_state *board, tt_solution *solution, tt_error *error) {
    contest contest = {.store = store, .error = error, .best = UINT64_MAX};
    if (!enter_board(&contest, board))
        return false;
    *solution = tt_route_solution(contest.best, contest.winner);
    return true;
}

bool tt_symbol_distance(tt_store *store, const tt_state *board, int symbol, int *distance,
                        tt_error *error) {
    contest contest = {.store = store, .error = error, .best = UINT64_MAX};
    bool ok = enter_tiles(&contest, symbol, tt_cells_holding(board, symbol));
    *distance = contest.winner ? tt_route_distance(contest.best) : -1;
    return ok;
}

typedef struct {
    tt_store *store;
    tt_error *error;
    tt_visit_function *visit;
    void *context;
    tt_solution path;
    bool stopped;
} search;

static bool descend(search *search, const tt_state *board, int depth) {
    int moves_left = search->path.length - depth;
    if (moves_left == 0) {
        search->path.symbol = tt_rotation_rules.winner(board);
        search->stopped = !search->visit(search->context, &search->path);
        return true;
    }
    for (int move = 0; move < TT_ROTATION_MOVES && !search->stopped; move++) {
        tt_state next = *board;
        tt_rotation_rules.apply(&next, move);
        search->path.moves[depth] = tt_move_name(&tt_rotation_rules, move);
        contest closer = {search->store, search->error, .best = tt_route_of_distance(moves_left)};
        if (!enter_board(&closer, &next) || (closer.winner && !descend(search, &next, depth + 1)))
            return false;
    }
    return true;
}

static bool list(tt_store *store, const tt_state *board, tt_visit_function *visit, void *context,
                 tt_error *error) {
    search search = {.store = store, .error = error, .visit = visit, .context = context};
    return solve(store, board, &search.path, error) && descend(&search, board, 0);
}

const tt_solver tt_rotation_solver = {&tt_rotation_rules, solve, list, tt_answer_rotation_in_bulk};
