/* Sampling and judging for The Rotation Game. */
#include "db/store/entry.h"
#include "query/judge/diagnosis.h"
#include "query/judge/sampler.h"

/* Eight of the cells in `available`, uniformly. */
static tt_pattern draw_pattern(dice *dice, tt_cells available) {
    tt_pattern pattern = 0;
    int wanted = TT_PATTERN_TILES;
    for (int left = tt_cells_count(available); wanted > 0; left--) {
        tt_cells cell = 1U << __builtin_ctz(available);
        available ^= cell;
        if (roll(dice, (size_t)left) < (size_t)wanted) {
            pattern |= cell;
            wanted--;
        }
    }
    return pattern;
}

static tt_state draw(dice *dice) {
    tt_pattern ones = draw_pattern(dice, TT_ALL_TILES);
    return tt_board_of(ones, draw_pattern(dice, TT_ALL_TILES ^ ones));
}

static tt_state hardest(sampler *sampler, size_t which) {
    uint64_t number = tt_index_get(&sampler->store->index, tt_hardest_part, which);
    return tt_state_numbered(&tt_rotation_rules, number);
}

static int distance_of(const sampler *sampler, tt_pattern pattern) {
    tt_rank rank = tt_rank_of(&sampler->store->ranker, pattern);
    return tt_route_distance(tt_index_get(&sampler->store->index, tt_patterns_part, rank));
}

static pool patterns_of_distance(sampler *sampler, int distance) {
    if (!sampler->pools[distance].keys)
        for (tt_pattern p = TT_FIRST_PATTERN; p <= TT_ALL_TILES; p = tt_next_pattern(p))
            if (distance_of(sampler, p) == distance)
                sampler_add_key(sampler, distance, p);
    return sampler->pools[distance];
}

/* Gives one symbol a pattern of the right distance and places the others at random. The board is
 * kept if that symbol is the lowest of its nearest ones, so each has exactly one way to be drawn.
 * The hardest boards are too rare for this, and are stored. */
static tt_state draw_of_length(sampler *sampler, int length) {
    dice *dice = &sampler->dice;
    if (length == sampler->longest)
        return hardest(sampler, roll(dice, (size_t)sampler_total(sampler, length)));
    pool nearest = patterns_of_distance(sampler, length);
    for (;;) {
        tt_pattern patterns[TT_SYMBOLS];
        size_t chosen = roll(dice, TT_SYMBOLS);
        size_t second = (chosen + 1) % TT_SYMBOLS;
        size_t third = (chosen + 2) % TT_SYMBOLS;
        patterns[chosen] = nearest.keys[roll(dice, nearest.size)];
        patterns[second] = draw_pattern(dice, TT_ALL_TILES ^ patterns[chosen]);
        patterns[third] = TT_ALL_TILES ^ patterns[chosen] ^ patterns[second];
        if (distance_of(sampler, patterns[second]) >= length + (second < chosen) &&
            distance_of(sampler, patterns[third]) >= length + (third < chosen))
            return tt_board_of(patterns[0], patterns[1]);
    }
}

static bool read_claim(claim *claim) {
    tt_span moves = take_word(&claim->output);
    if (tt_span_is(moves, "No")) {
        bool is_phrase = tt_span_is(take_word(&claim->output), "moves") &&
                         tt_span_is(take_word(&claim->output), "needed");
        moves.end = claim->output.start;
        if (!is_phrase)
            return reject(claim, VERDICT_MALFORMED, "found %s, expected \"%s\"",
                          tt_quote(moves).text, tt_rotation_rules.no_moves);
    } else if (!claim_moves(claim, moves)) {
        return false;
    }

    tt_span symbol = take_word(&claim->output);
    if (claim->length == 1 && tt_span_size(symbol) == 1 && *symbol.start >= 'A' &&
        *symbol.start <= 'H')
        return reject(claim, VERDICT_MALFORMED, "found %s, expected the moves without spaces",
                      tt_quote((tt_span){moves.start, symbol.end}).text);
    claim->symbol = tt_span_size(symbol) == 1 ? *symbol.start - '0' : 0;
    if (claim->symbol < 1 || claim->symbol > TT_SYMBOLS)
        return reject(claim, VERDICT_MALFORMED, "no symbol after %s: found %s, expected 1, 2 or 3",
                      tt_quote(moves).text,
                      symbol.start < symbol.end ? tt_quote(symbol).text : "the end of the output");
    return true;
}

/* Each further move makes a textbook search several times slower. */
static int cases_of_length(int length) {
    return length <= 9 ? 30 : length == 10 ? 15 : length == 11 ? 8 : 2;
}

const judge rotation_judge = {
    .solver = &tt_rotation_solver,
    .histogram = TT_BOARDS_HISTOGRAM,
    .draw = draw,
    .draw_of_length = draw_of_length,
    .hardest = hardest,
    .read_claim = read_claim,
    .cases_of_length = cases_of_length,
    .usual_max_length = 11,
    .random_runs = 15,
};
