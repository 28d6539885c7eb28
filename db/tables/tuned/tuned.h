/* The two tuned tables, and the layout of turntable.db, which holds them. docs/format.md specifies
 * that layout as format 1. */
#ifndef TT_TABLES_TUNED_TUNED_H
#define TT_TABLES_TUNED_TUNED_H

#include "db/store/rows.h"
#include "db/tables/table.h"

/* pattern.c. A pattern of The Rotation Game is the eight cells that hold one symbol. Its rank is
 * the number of smaller patterns.
 *
 *     for (tt_pattern p = TT_FIRST_PATTERN; p <= TT_ALL_TILES; p = tt_next_pattern(p))
 *         printf("%u\n", tt_rank_of(&ranker, p));    prints 0, 1, 2, ...
 */

enum {
    TT_TILES = 24,
    TT_SYMBOLS = 3,
    TT_ALL_TILES = (1 << TT_TILES) - 1,
    TT_PATTERN_TILES = 8,
    TT_FIRST_PATTERN = (1 << TT_PATTERN_TILES) - 1,
    TT_PATTERNS = 24ULL * 23 * 22 * 21 * 20 * 19 * 18 * 17 / (8ULL * 7 * 6 * 5 * 4 * 3 * 2),
    TT_HALF_TILES = TT_TILES / 2,
};

typedef uint32_t tt_pattern; /* bit i is cell i */
typedef uint32_t tt_rank;

/* What each half of the board adds to a rank. */
typedef struct {
    uint32_t low[1 << TT_HALF_TILES], high[1 << TT_HALF_TILES];
} tt_ranker;

void tt_ranker_init(tt_ranker *ranker);

/* TT_PATTERNS or more if `cells` are not exactly eight, so ranking also validates. */
static inline tt_rank tt_rank_of(const tt_ranker *ranker, tt_pattern cells) {
    return ranker->low[cells % (1U << TT_HALF_TILES)] + ranker->high[cells >> TT_HALF_TILES];
}

/* The next larger pattern; beyond TT_ALL_TILES after the last. */
tt_pattern tt_next_pattern(tt_pattern pattern);

/* The board with `ones` holding the first symbol, `twos` the second, and the third elsewhere. */
tt_state tt_board_of(tt_pattern ones, tt_pattern twos);

/* The cells that hold each symbol. */
static inline void tt_patterns_of(const tt_state *board, tt_pattern patterns[TT_SYMBOLS]) {
    /* Eight cells at a time: the multiplier lines up the low bit of each byte in the top byte. */
    const uint64_t each_byte = UINT64_C(0x0101010101010101);
    const uint64_t gather = UINT64_C(0x0102040810204080);
    patterns[1] = patterns[2] = 0;
    for (int first = 0; first < TT_TILES; first += 8) {
        uint64_t cells = tt_load_word(board->cells + first);
        patterns[1] |= (tt_pattern)((cells & each_byte) * gather >> 56) << first;
        patterns[2] |= (tt_pattern)((cells >> 1 & each_byte) * gather >> 56) << first;
    }
    patterns[0] = TT_ALL_TILES ^ patterns[1] ^ patterns[2];
}

/* The cells that the goals fill. */
tt_pattern tt_centre_of(const tt_rules *rules);

/* Where the tiles on some cells are after a move, and where they were before it. */
tt_pattern tt_pattern_after(const tt_move *move, tt_pattern pattern);
tt_pattern tt_pattern_before(const tt_move *move, tt_pattern pattern);

/* The cell at the end of a move's line where its letter stands. Each cell takes the tile of the
 * next one, move->from[cell], and the last takes this one's. */
int tt_front_of_line(const tt_rules *rules, const tt_move *move);

/* layout.c: the parts of the file. */

enum {
    TT_TUNED_FORMAT = 1,
    TT_CLOCKS = 9, /* and as many moves */
    TT_CLOCK_STATES = 1 << 2 * TT_CLOCKS,
    TT_HISTOGRAM_LENGTHS = 32,
    TT_NARROW = 3,
    TT_WIDE = 6,
};

enum {
    TT_TOTALS_CHUNK,
    TT_HARDEST_CHUNK,
    TT_CLOCKS_CHUNK,
    TT_PATTERNS_CHUNK = TT_CLOCKS_CHUNK + TT_CHUNKS_FOR(TT_CLOCK_STATES * TT_NARROW),
    TT_GENERATOR_CHUNK = TT_PATTERNS_CHUNK + TT_CHUNKS_FOR(TT_PATTERNS * TT_WIDE),
    TT_TUNED_CHUNKS,
};

typedef enum { TT_CLOCK_TOTALS, TT_BOARD_TOTALS, TT_PATTERN_TOTALS } tt_totals;

/* The histograms, addressed by tt_total_slot(). */
static const tt_part tt_totals_part = {TT_TOTALS_CHUNK, TT_WIDE, (size_t)3 * TT_HISTOGRAM_LENGTHS};
/* State numbers of the hardest boards, ascending. The boards' histogram says how many. */
static const tt_part tt_hardest_part = {TT_HARDEST_CHUNK, TT_WIDE, TT_CHUNK_SIZE / TT_WIDE};
/* A tt_counts per state number. */
static const tt_part tt_clocks_part = {TT_CLOCKS_CHUNK, TT_NARROW, TT_CLOCK_STATES};
/* A tt_route per pattern rank. */
static const tt_part tt_patterns_part = {TT_PATTERNS_CHUNK, TT_WIDE, TT_PATTERNS};
/* The generator's major, minor and patch version. */
static const tt_part tt_generator_part = {TT_GENERATOR_CHUNK, TT_WIDE, 3};

static inline size_t tt_total_slot(tt_totals which, int length) {
    return (size_t)which * TT_HISTOGRAM_LENGTHS + (size_t)length;
}

static inline uint64_t tt_index_total(const tt_index *index, tt_totals which, int length) {
    return tt_index_get(index, tt_totals_part, tt_total_slot(which, length));
}

/* A state number has a base-4 digit for each of `cells`, the first highest. A digit is its value
 * plus `lowest_digit`. */
uint64_t tt_state_number(const tt_state *state, int cells, int lowest_digit);
tt_state tt_state_numbered(uint64_t number, int cells, int lowest_digit);

bool tt_read_totals(tt_store *store, tt_totals which, tt_histogram *histogram, tt_error *error);

extern const tt_format tt_tuned_format;

/* clocks.c: the table of The Clocks. A state's number leads to its whole solution. */

extern const tt_table_kind tt_clocks_table;

/* A multiset of moves: nine base-4 digits, the count of the first move highest. */
typedef uint64_t tt_counts;

static inline tt_counts tt_counts_of_one(int move) {
    return UINT64_C(1) << 2 * (TT_CLOCKS - 1 - move);
}

static inline int tt_count_of(tt_counts counts, int move) {
    return (int)(counts / tt_counts_of_one(move) % 4);
}

int tt_counts_length(tt_counts counts);
void tt_counts_solution(tt_counts counts, tt_solution *solution);

static inline uint32_t tt_clocks_number(const tt_state *state) {
    return (uint32_t)tt_state_number(state, TT_CLOCKS, 0);
}

static inline tt_state tt_clocks_numbered(uint64_t number) {
    return tt_state_numbered(number, TT_CLOCKS, 0);
}

/* rotation.c: the table of The Rotation Game. Other tiles play no part in bringing eight of one
 * symbol to the centre, so a board's answer is the best of its patterns' answers, and one pattern
 * database serves all three symbols. */

extern const tt_table_kind tt_rotation_table;

/* A pattern's solution: its length in the top bits, and then fourteen three-bit moves, the first
 * highest and the unused ones zero. So routes compare as the judges compare answers, by length and
 * then in dictionary order. */
typedef uint64_t tt_route;

enum { TT_MOVE_BITS = 3, TT_ROUTE_MOVES = 14, TT_DISTANCE_SHIFT = TT_MOVE_BITS * TT_ROUTE_MOVES };

/* The least route of a distance. */
static inline tt_route tt_route_of_distance(int distance) {
    return (tt_route)distance << TT_DISTANCE_SHIFT;
}

/* Within the room for moves, even in a forged entry. */
static inline int tt_route_distance(tt_route route) {
    tt_route distance = route >> TT_DISTANCE_SHIFT;
    return distance < TT_ROUTE_MOVES ? (int)distance : TT_ROUTE_MOVES;
}

/* The route that makes `move` and then follows `rest`. */
static inline tt_route tt_route_after(int move, tt_route rest) {
    tt_route moves = (tt_route)move << TT_DISTANCE_SHIFT | rest % tt_route_of_distance(1);
    return tt_route_of_distance(tt_route_distance(rest) + 1) | moves >> TT_MOVE_BITS;
}

/* Sets the solution's length and moves. */
void tt_route_solution(tt_route route, tt_solution *solution);

/* Both need an open table of this kind, and the second needs its store wholly loaded. */
const tt_ranker *tt_ranker_of(const tt_table *table);
tt_state tt_hardest_board(const tt_table *table, size_t which);

/* rows.c: the SQL rows of the file. */

/* Both open on one store, which is wholly loaded. */
typedef struct {
    tt_table clocks, rotation;
} tt_tuned_tables;

/* schema.sql, embedded by the build. */
extern const char tt_tuned_schema[];

tt_content tt_tuned_content(tt_tuned_tables *tables);

#endif
