/* The fast path for clock states in quarters: on three lines as judges give them, or on one. */
#include "db/rules/format.h"
#include "db/store/entry.h"
#include "query/lib/bulk.h"

enum { STATE_BYTES = 2 * TT_CLOCKS, PHRASE_BITS = 6, PHRASES = 1 << PHRASE_BITS };

static void make_phrases(tt_bulk *bulk) {
    for (int third = 0; third < 3; third++) {
        for (tt_counts counts = 0; counts < PHRASES; counts++) {
            tt_solution solution = tt_counts_solution(counts << PHRASE_BITS * (2 - third));
            char *text = bulk->phrases[third][counts].text;
            *tt_format_moves(text, &tt_clocks_rules, &solution) = ' ';
            bulk->phrases[third][counts].size = (uint8_t)(2 * solution.length);
        }
    }
    bulk->has_phrases = true;
}

/* The four digits of a word as a base-4 number. The multiplier lines them up in the top byte. */
static uint32_t four_digits(const char *text) {
    const uint64_t gather = 1ULL << 62 | 1ULL << 44 | 1ULL << 26 | 1ULL << 8;
    return (uint32_t)((tt_load_word(text) & TT_DIGIT_BITS) * gather >> 56);
}

static bool has_form(const char *text, const char form[STATE_BYTES]) {
    return !(tt_bulk_mismatch(text, form) | tt_bulk_mismatch(text + 8, form + 8) |
             tt_bulk_mismatch(text + 10, form + 10));
}

static char *put_answer(char *out, const tt_bulk *bulk, tt_counts counts) {
    char *start = out;
    for (int third = 0; third < 3; third++) {
        size_t which = counts >> PHRASE_BITS * (2 - third) & (PHRASES - 1);
        memcpy(out, &bulk->phrases[third][which], sizeof bulk->phrases[third][which]);
        out += bulk->phrases[third][which].size;
    }
    out += out == start;
    out[-1] = '\n';
    return out;
}

void tt_answer_clocks_in_bulk(tt_store *store, tt_bulk *bulk) {
    uint32_t numbers[TT_BULK_STATES];
    size_t count = 0;
    size_t lines = 0;
    const char *text = bulk->input.start;
    for (; count < TT_BULK_STATES && bulk->input.end - text >= STATE_BYTES; text += STATE_BYTES) {
        bool is_grid = has_form(text, "0 0 0\n0 0 0\n0 0 0\n");
        if (!is_grid && !has_form(text, "0 0 0 0 0 0 0 0 0\n"))
            break;
        uint32_t number = four_digits(text) << 10 | four_digits(text + 8) << 2 | (text[16] & 3);
        if (!tt_bulk_request(store, tt_clocks_part, number))
            break;
        numbers[count++] = number;
        lines += is_grid ? 3 : 1;
    }

    if (count > 0 && !bulk->has_phrases)
        make_phrases(bulk);
    char *out = bulk->output;
    for (size_t i = 0; i < count; i++)
        out = put_answer(out, bulk, tt_index_get(&store->index, tt_clocks_part, numbers[i]));
    bulk->input.start = text;
    bulk->states = count;
    bulk->lines = lines;
    bulk->output_size = (size_t)(out - bulk->output);
}
