/* The fast path for boards with eight of each symbol, one to a line, ended by LF or CRLF. */
#include "db/store/entry.h"
#include "query/lib/bulk.h"

enum { BOARD_BYTES = 2 * TT_TILES, BOARD_WORDS = BOARD_BYTES / 8 };

/* The length of the line at `text` if it has the form, else 0. */
static size_t measure_line(const char *text, const char *end) {
    if (end - text <= BOARD_BYTES)
        return 0;
    bool is_crlf = text[BOARD_BYTES - 1] == '\r' && text[BOARD_BYTES] == '\n';
    uint64_t mismatch =
        tt_bulk_mismatch(text + BOARD_BYTES - 8, is_crlf ? "0 0 0 0\r" : "0 0 0 0\n");
    for (size_t word = 0; word < BOARD_WORDS - 1; word++)
        mismatch |= tt_bulk_mismatch(text + 8 * word, "0 0 0 0 ");
    return mismatch ? 0 : BOARD_BYTES + (size_t)is_crlf;
}

/* Given lanes that hold a bit at 0, 4, 8 and 12, interleaves them into sixteen bits. */
static tt_cells interleave(uint64_t lanes) {
    const uint64_t bits = 0x1111 * TT_EACH_LANE;
    const uint64_t gather = 1ULL << 48 | 1ULL << 33 | 1ULL << 18 | 1ULL << 3;
    return (tt_cells)((lanes & bits) * gather >> 48);
}

/* Stacks the digits of several words into the lanes of one, four bits apart. */
static uint64_t stack_digits(const char *text, size_t words) {
    uint64_t lanes = 0;
    for (size_t word = 0; word < words; word++)
        lanes |= (tt_load_word(text + 8 * word) & TT_DIGIT_BITS) << 4 * word;
    return lanes;
}

/* Three patterns of eight leave no room for a 0, so ranking them completes the validation. */
static bool request_board(tt_store *store, const char *text, tt_rank ranks[TT_SYMBOLS]) {
    uint64_t first_16 = stack_digits(text, 4);
    uint64_t last_8 = stack_digits(text + 32, 2);
    tt_cells odd = interleave(first_16) | interleave(last_8) << 16;
    tt_cells above_one = interleave(first_16 >> 1) | interleave(last_8 >> 1) << 16;
    ranks[0] = tt_rank_of(&store->ranker, odd & ~above_one);
    ranks[1] = tt_rank_of(&store->ranker, above_one & ~odd);
    ranks[2] = tt_rank_of(&store->ranker, odd & above_one);
    return ranks[0] < TT_PATTERNS && ranks[1] < TT_PATTERNS && ranks[2] < TT_PATTERNS &&
           tt_bulk_request(store, tt_patterns_part, ranks[0]) &&
           tt_bulk_request(store, tt_patterns_part, ranks[1]) &&
           tt_bulk_request(store, tt_patterns_part, ranks[2]);
}

/* Spreads eight three-bit moves, the first highest, into eight letters, the first lowest. */
static uint64_t eight_letters(uint64_t moves) {
    moves = (moves >> 12 | moves << 32) & 07777 * UINT64_C(0x0000000100000001);
    moves = (moves >> 6 | moves << 16) & 077 * TT_EACH_LANE;
    moves = (moves >> 3 | moves << 8) & 07 * UINT64_C(0x0101010101010101);
    return moves + 'A' * UINT64_C(0x0101010101010101);
}

static char *put_answer(char *out, const tt_index *index, const tt_rank ranks[TT_SYMBOLS]) {
    /* With the symbol below the route, one minimum finds both, without a branch. */
    uint64_t best = UINT64_MAX;
    for (uint64_t symbol = 1; symbol <= TT_SYMBOLS; symbol++) {
        uint64_t entry = tt_index_get(index, tt_patterns_part, ranks[symbol - 1]) << 2 | symbol;
        best = entry < best ? entry : best;
    }
    tt_route route = best >> 2;
    if (tt_route_distance(route) == 0) {
        out = stpcpy(out, tt_rotation_rules.no_moves);
    } else {
        const uint64_t eight_moves = (1 << 8 * TT_MOVE_BITS) - 1;
        const int six_moves = (TT_ROUTE_MOVES - 8) * TT_MOVE_BITS;
        tt_store_bytes(out, eight_letters(route >> six_moves & eight_moves), 8);
        tt_store_bytes(out + 6, eight_letters(route & eight_moves), 8);
        out += tt_route_distance(route);
    }
    *out++ = '\n';
    *out++ = (char)('0' + best % 4);
    *out++ = '\n';
    return out;
}

void tt_answer_rotation_in_bulk(tt_store *store, tt_bulk *bulk) {
    tt_rank ranks[TT_BULK_STATES][TT_SYMBOLS];
    size_t count = 0;
    const char *text = bulk->input.start;
    for (; count < TT_BULK_STATES; count++) {
        size_t length = measure_line(text, bulk->input.end);
        if (length == 0 || !request_board(store, text, ranks[count]))
            break;
        text += length;
    }

    char *out = bulk->output;
    for (size_t i = 0; i < count; i++)
        out = put_answer(out, &store->index, ranks[i]);
    bulk->input.start = text;
    bulk->states = bulk->lines = count;
    bulk->output_size = (size_t)(out - bulk->output);
}
