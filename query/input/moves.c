#include "query/input/moves.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "db/rules/format.h"
#include "query/input/tokens.h"

enum { NAMES_LISTED = 8 };

/* As tt_take_move_name(), but it ignores case, and takes full-width letters for ASCII ones. */
static int take_loosely(const tt_rules *rules, const tt_judge *judge, tt_span *text) {
    char buffer[TT_MAX_NAME + 1];
    const char *ends[TT_MAX_NAME + 1] = {text->start};
    size_t length = 0;
    for (tt_span rest = *text; rest.start < rest.end && length < TT_MAX_NAME;) {
        uint32_t code = tt_narrowed(tt_take_character(&rest));
        buffer[length++] = (char)(code < 0x80 ? code : ' ');
        ends[length] = rest.start;
    }
    int longest = -1;
    for (int move = 0; move < rules->move_count; move++) {
        size_t size = strlen(judge->move_names[move]);
        if (size <= length && strncasecmp(buffer, judge->move_names[move], size) == 0 &&
            ends[size] > text->start) {
            longest = move;
            text->start = ends[size];
        }
    }
    return longest;
}

/* Reads moves for as long as it can, and leaves `text` at what follows. A name may look like a
 * separator or a comment, so names are tried first. If `moves` has no items, it only counts. */
static void take_moves(const tt_rules *rules, const tt_judge *judge, tt_span *text,
                       tt_move_list *moves) {
    moves->count = 0;
    for (tt_skip_space(text); text->start < text->end; tt_skip_space(text)) {
        int move = tt_take_move_name(rules, judge, text);
        move = move >= 0 ? move : take_loosely(rules, judge, text);
        if (move >= 0) {
            assert(!moves->items || moves->count < moves->capacity);
            if (moves->items)
                moves->items[moves->count] = (uint8_t)move;
            moves->count++;
            tt_take_literal(text, tt_span_of(judge->join));
            continue;
        }
        tt_span ahead = *text;
        tt_character_class class = tt_class_of(tt_take_character(&ahead));
        if (class == TT_COMMENT)
            tt_take_line(&ahead);
        else if (class != TT_SEPARATOR)
            return;
        *text = ahead;
    }
}

/* Tries the puzzle's names, and then the judge's. Returns the text that neither gets past. */
static tt_span take_in_either_naming(const tt_rules *rules, const tt_judge *judge, tt_span text,
                                     tt_move_list *moves) {
    tt_span rest = text;
    take_moves(rules, rules->plain, &rest, moves);
    if (rest.start == rest.end)
        return rest;
    take_moves(rules, judge, &text, moves);
    return text.start > rest.start ? text : rest;
}

static bool fail_name(const tt_rules *rules, tt_span rest, tt_error *error) {
    tt_span past_first = rest;
    tt_take_character(&past_first);
    bool has_long_names = strlen(rules->plain->move_names[0]) > 1;
    tt_span found = has_long_names ? tt_take_word(&rest) : (tt_span){rest.start, past_first.start};
    return tt_fail(error, TT_FAULT_INPUT, "found the move %s, expected one of %s",
                   tt_quote(found).text, tt_move_names(rules, rules->plain).text);
}

bool tt_read_moves(const tt_table *table, const tt_judge *judge, const char *text,
                   tt_move_list *moves, tt_error *error) {
    const tt_rules *rules = table->rules;
    if (strcmp(text, tt_wording_of(table)->no_moves) == 0)
        return true;
    if (!tt_array_reserve(moves, strlen(text))) /* every move takes at least one byte */
        return tt_fail_memory(error);
    tt_span rest = take_in_either_naming(rules, judge, tt_span_of(text), moves);
    return rest.start == rest.end || fail_name(rules, rest, error);
}

bool tt_play_moves(const tt_rules *rules, const tt_move_list *moves, tt_state *state,
                   tt_error *error) {
    size_t made = tt_play(rules, state, moves->items, moves->count);
    return made >= moves->count ||
           tt_fail(error, TT_FAULT_INPUT, "move %zu, %s, is not possible there", made + 1,
                   tt_quote(tt_span_of(rules->moves[moves->items[made]].name)).text);
}

bool tt_apply_moves(const tt_table *table, const char *text, tt_state *state, tt_error *error) {
    tt_move_list moves = {0};
    bool ok = tt_read_moves(table, table->rules->plain, text, &moves, error) &&
              tt_play_moves(table->rules, &moves, state, error);
    free(moves.items);
    return ok;
}

bool tt_reads_as_moves(const tt_rules *rules, const tt_judge *judge, tt_span text) {
    tt_move_list moves = {0};
    tt_span rest = take_in_either_naming(rules, judge, text, &moves);
    return rest.start == rest.end && moves.count > 0;
}

tt_sentence tt_move_names(const tt_rules *rules, const tt_judge *judge) {
    const char *const *names = judge->move_names;
    int count = rules->move_count;
    bool is_range = count > 2;
    for (int move = 0; move < count; move++)
        is_range &= !names[move][1] && *names[move] == *names[0] + move;
    if (is_range)
        return tt_sentence_of("%s-%s", names[0], names[count - 1]);
    if (count <= NAMES_LISTED)
        return tt_list_of(names, count, " or ");
    return tt_sentence_of("%s ... %s", tt_list_of(names, NAMES_LISTED / 2, ", ").text,
                          names[count - 1]);
}
