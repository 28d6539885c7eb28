/* The fast path's automaton. */
#include "query/input/fast_path.h"

#include <string.h>

/* A node's name is where its steps start. A step that is zero leads to REFUSED, and none leads out
 * of it. The nodes after these are part way through a value. */
enum {
    REFUSED = 0 * TT_NODE_SIZE,
    BETWEEN = 1 * TT_NODE_SIZE,
    AFTER_VALUE = 2 * TT_NODE_SIZE,
    IN_FRACTION = 3 * TT_NODE_SIZE,
    AFTER_CR = 4 * TT_NODE_SIZE,
    AFTER_LF = 5 * TT_NODE_SIZE,
};

/* A tally counts values in its low half and groups in its high half, so one addition keeps both.
 * Neither half overflows in a case of at most LONGEST_CASE bytes. */
enum { ONE_VALUE = 1, ONE_GROUP = 1 << 16, LONGEST_CASE = ONE_GROUP - 1 };

enum { NO_VALUE = -1 };

static tt_step step_to(uint16_t node, int value) {
    return value == NO_VALUE ? (tt_step){node} : (tt_step){node, (uint8_t)value, ONE_VALUE};
}

/* Lets a group end at a node. The byte that ends it gives `value`. */
static void allow_end(tt_scanner *scanner, uint16_t node, int value, bool allows_fraction) {
    tt_step *steps = &scanner->steps[node];
    for (const char *separator = " \t,;/|[](){}\"'"; *separator; separator++)
        steps[(uint8_t)*separator] = step_to(BETWEEN, value);
    steps['\r'] = step_to(AFTER_CR, value);
    steps['\n'] = step_to(AFTER_LF, value);
    if (allows_fraction)
        steps['.'] = step_to(IN_FRACTION, value);
}

/* Follows `length` bytes from BETWEEN, adding nodes as needed. Returns the last, or REFUSED if
 * there is no room. */
static uint16_t add_path(tt_scanner *scanner, const char *text, size_t length) {
    uint16_t node = BETWEEN;
    for (size_t i = 0; i < length; i++) {
        tt_step *step = &scanner->steps[node + (uint8_t)text[i]];
        if (step->node == REFUSED) {
            scanner->last_node += TT_NODE_SIZE;
            if (scanner->last_node == TT_COUNT(scanner->steps))
                return REFUSED;
            step->node = scanner->last_node;
        }
        node = step->node;
    }
    return node;
}

/* A value of one character is given at its last byte, so that others may follow at once. */
static bool add_value(tt_scanner *scanner, const tt_notation *notation, int value,
                      bool allows_fraction) {
    const char *text = notation->values[value];
    size_t last = strlen(text) - 1;
    uint16_t node = add_path(scanner, text, notation->runs_together ? last : last + 1);
    if (node == REFUSED)
        return false;
    if (notation->runs_together)
        scanner->steps[node + (uint8_t)text[last]] = step_to(AFTER_VALUE, value);
    else
        allow_end(scanner, node, value, allows_fraction);
    return true;
}

/* Whether some run in this notation is a single value in another. */
static bool has_ambiguous_run(const tt_lexicon *lexicon, const tt_notation *notation) {
    const tt_rules *rules = lexicon->rules;
    for (tt_spellings rest = lexicon->spellings & ~lexicon->terse; rest; rest &= rest - 1) {
        for (int value = 0; value < rules->value_count; value++) {
            const char *text = rules->notations[tt_first_of(rest)].values[value];
            size_t length = 0;
            while (tt_is_digit(text[length]) &&
                   notation->value_of_ascii[(uint8_t)text[length]] >= 0)
                length++;
            if (!text[length] && length > 1 && tt_is_width(lexicon, length))
                return true;
        }
    }
    return false;
}

bool tt_scanner_init(tt_scanner *scanner, const tt_lexicon *lexicon, const tt_notation *notation) {
    const tt_rules *rules = lexicon->rules;
    scanner->lexicon = *lexicon;
    scanner->allows_whole_runs = !has_ambiguous_run(lexicon, notation);
    scanner->last_node = AFTER_LF;
    bool allows_fraction = !tt_spells_value(lexicon, '.');
    for (int value = 0; value < rules->value_count; value++)
        allows_fraction &= tt_is_digit(*notation->values[value]);
    for (int value = 0; value < rules->value_count; value++)
        if (!add_value(scanner, notation, value, allows_fraction))
            return false;

    tt_step *between = &scanner->steps[BETWEEN];
    memcpy(&scanner->steps[AFTER_VALUE], between, TT_NODE_SIZE * sizeof *between);
    for (int byte = 0; byte < TT_NODE_SIZE; byte++)
        if (between[byte].node != REFUSED)
            between[byte].tally += ONE_GROUP;
    allow_end(scanner, BETWEEN, NO_VALUE, false);
    allow_end(scanner, AFTER_VALUE, NO_VALUE, allows_fraction);
    allow_end(scanner, IN_FRACTION, NO_VALUE, false);
    scanner->steps[IN_FRACTION + '0'].node = IN_FRACTION;
    scanner->steps[AFTER_CR + '\n'].node = AFTER_LF;
    return true;
}

/* Whether a line with this tally is a row or a state, with no run that is not allowed. */
static bool is_plain_line(const tt_scanner *scanner, uint32_t tally) {
    size_t width = tally % ONE_GROUP;
    size_t groups = tally / ONE_GROUP;
    return tt_is_width(&scanner->lexicon, width) &&
           (groups == width || tt_allows_any_run(&scanner->lexicon) ||
            (groups == 1 && scanner->allows_whole_runs));
}

bool tt_scan_case(const tt_scanner *scanner, tt_span *text, uint64_t *lines, tt_state *state) {
    const uint32_t cells = (uint32_t)scanner->lexicon.rules->cell_count;
    uint8_t values[UINT8_MAX + 1];
    memset(values, 0, sizeof *state);
    const char *at = text->start;
    uint64_t line_count = 0;
    uint32_t tally = 0;
    for (; tally % ONE_GROUP < cells; line_count++) {
        if (at == text->end)
            return false;
        const char *line = at;
        uint32_t before = tally;
        size_t node = BETWEEN;
        /* No branch but the loop's own: a byte that gives no value writes a 0 that the next does
         * not mind, and a line that is too long wraps around until it is refused below. Testing
         * the byte, not the node, lets the processor find the line's end ahead of the steps. */
        for (size_t byte = 0; byte != '\n';) {
            byte = (uint8_t)*at++;
            const tt_step step = scanner->steps[node + byte];
            values[(uint8_t)tally] = step.value;
            tally += step.tally;
            node = step.node;
        }
        if (node != AFTER_LF)
            return false;
        if (tally == 0 ? *line != '\n' && *line != '\r' : !is_plain_line(scanner, tally - before))
            return false;
    }
    if (tally % ONE_GROUP > cells || at - text->start > LONGEST_CASE)
        return false;
    memcpy(state, values, sizeof *state);
    text->start = at;
    *lines += line_count;
    return true;
}

void tt_mask_values(const tt_scanner *scanner, tt_span text, char *masked) {
    uint16_t node = BETWEEN;
    for (const char *at = text.start; at < text.end; at++) {
        tt_step step = scanner->steps[node + (uint8_t)*at];
        *masked++ = (char)(step.tally & ONE_VALUE ? '?' : *at);
        node = step.node == AFTER_LF ? BETWEEN : step.node;
    }
    *masked = '\0';
}
