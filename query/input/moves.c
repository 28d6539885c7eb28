#include "query/input/moves.h"

#include <stdlib.h>
#include <string.h>

#include "query/input/token.h"

/* The move that a character names, whatever its case, or -1. */
static int move_named(const tt_rules *rules, uint32_t character) {
    if (character >= 'a' && character <= 'z')
        character = character - 'a' + 'A';
    int move = (int)character - rules->first_move;
    return move >= 0 && move < rules->move_count ? move : -1;
}

static bool append_moves(const tt_rules *rules, tt_span text, char **end, tt_error *error) {
    while (text.start < text.end) {
        const char *start = text.start;
        int move = move_named(rules, tt_narrowed(tt_take_character(&text)));
        if (move < 0)
            return tt_fail(error, TT_FAULT_INPUT, "found the move %s, expected one of %c-%c",
                           tt_quote((tt_span){start, text.start}).text, rules->first_move,
                           tt_move_name(rules, rules->move_count - 1));
        *(*end)++ = tt_move_name(rules, move);
    }
    return true;
}

static bool append_line(const tt_rules *rules, tt_span line, char **end, tt_error *error) {
    tt_token token;
    for (tt_take_token(&line, &token); token.kind != TT_TOKEN_END; tt_take_token(&line, &token))
        if (!append_moves(rules, token.text, end, error))
            return false;
    return true;
}

char *tt_read_moves(const tt_rules *rules, const char *text, tt_error *error) {
    char *moves = calloc(strlen(text) + 1, 1);
    bool ok = moves || tt_fail_memory(error);
    if (strcmp(text, rules->no_moves) == 0)
        return moves;
    for (char *end = moves; ok && *text; text += strspn(text, "\r\n")) {
        tt_span line = {text, text + strcspn(text, "\r\n")};
        ok = append_line(rules, line, &end, error);
        text = line.end;
    }
    if (ok)
        return moves;
    free(moves);
    return NULL;
}
