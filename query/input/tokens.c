#include "query/input/tokens.h"

#include <string.h>

enum { SHORTEST_RUN = 3 };

static void add_widths(tt_lexicon *lexicon, tt_span form) {
    while (form.start < form.end) {
        int width = 0;
        for (tt_span line = tt_take_line(&form); line.start < line.end; line.start++)
            width += *line.start == '?';
        lexicon->is_width[width] = width > 0;
    }
}

tt_lexicon tt_lexicon_of(const tt_rules *rules, const tt_judge *judge,
                         const tt_notation *asked_for) {
    tt_lexicon lexicon = {rules, (size_t)rules->cell_count};
    for (int i = 0; i < rules->spelling_count; i++) {
        const tt_notation *spelling = &rules->notations[i];
        if (i >= rules->notation_count && spelling != judge->notation && spelling != asked_for)
            continue;
        lexicon.spellings |= 1U << i;
        lexicon.terse |= spelling->runs_together ? 1U << i : 0;
    }
    lexicon.is_width[rules->cell_count] = true;
    add_widths(&lexicon, tt_span_of(rules->plain->input));
    add_widths(&lexicon, tt_span_of(judge->input));
    return lexicon;
}

/* Ctrl-Z, which ends DOS files, counts as a separator. */
static const char ascii_classes[] =
    /* control characters             */
    "xxxxxxxxx     xxxxxxxxxxxx xxxxx"
    /*  !"#$%&'()*+,-./0123456789:;<=>? */ " . #...   .. .. dddddddddd. ...."
    /* @ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_ */ ".llllllllllllllllllllllllll . .."
    /* `abcdefghijklmnopqrstuvwxyz{|}~  */ " llllllllllllllllllllllllll   .x";
_Static_assert(sizeof ascii_classes == 128 + 1, "a class for each ASCII character");

/* The first range that matches counts. Anything else is a mark. */
static const struct {
    uint32_t first, last;
    tt_character_class class;
} other_classes[] = {
    {0x00A0, 0x00A0, TT_SEPARATOR},                                   /* no-break space */
    {0x00AB, 0x00AB, TT_SEPARATOR},                                   /* guillemets */
    {0x00BB, 0x00BB, TT_SEPARATOR},      {0x00C0, 0x1FFF, TT_LETTER}, /* alphabets */
    {0x2000, 0x200B, TT_SEPARATOR},                                   /* typographic spaces */
    {0x2018, 0x201F, TT_SEPARATOR},                                   /* curly quotes */
    {0x202F, 0x202F, TT_SEPARATOR},                                   /* narrow no-break space */
    {0x3000, 0x3001, TT_SEPARATOR}, /* full-width space, ideographic comma */
    {0x3008, 0x3011, TT_SEPARATOR}, /* CJK brackets */
    {0x3040, 0xD7FF, TT_IDEOGRAPH}, /* kana, Han, Hangul */
    {0xFEFF, 0xFEFF, TT_SEPARATOR}, /* byte order mark */
    {TT_NOT_UTF8, TT_NOT_UTF8, TT_JUNK},
};

tt_character_class tt_class_of(uint32_t code) {
    code = tt_narrowed(code);
    if (code < 0x80)
        return (tt_character_class)ascii_classes[code];
    for (size_t i = 0; i < TT_COUNT(other_classes); i++)
        if (code >= other_classes[i].first && code <= other_classes[i].last)
            return other_classes[i].class;
    return TT_MARK;
}

tt_token tt_value_token(const tt_lexicon *lexicon, tt_span text) {
    tt_token token = {text};
    for (tt_spellings rest = lexicon->spellings; rest; rest &= rest - 1) {
        int i = tt_first_of(rest);
        if (tt_value_named(lexicon->rules, &lexicon->rules->notations[i], text) >= 0)
            token.spellings |= 1U << i;
    }
    token.is_value = token.spellings != 0;
    if (token.is_value)
        memcpy(token.name.text, text.start, tt_span_size(text));
    return token;
}

/* Makes a token of the first character of some text. */
static inline void lex_character(const tt_lexicon *lexicon, tt_span text, tt_token *token) {
    const char *start = text.start;
    uint32_t code = (uint8_t)*start;
    if (code < 0x80) {
        *token = (tt_token){{start, start + 1}};
    } else {
        code = tt_narrowed(tt_take_character(&text));
        *token = tt_value_token(lexicon, (tt_span){start, text.start});
    }
    token->class = tt_class_of(code);
    if (code < 0x80 && !token->is_value) {
        token->name.text[0] = (char)code;
        token->spellings = lexicon->rules->spellings_of_ascii[code] & lexicon->spellings;
        token->is_value = token->spellings != 0;
    }
    if (token->is_value && token->class == TT_COMMENT)
        token->class = TT_MARK;
}

/* After a number, removes a point and a fraction that leaves the number whole. NumPy saves 12 as
 * 1.200000000000000000e+01, where the exponent moves digits out of the fraction. */
static void take_whole_fraction(const tt_lexicon *lexicon, tt_span *text, tt_token_name *number) {
    if (text->start == text->end || *text->start != '.' || tt_spells_value(lexicon, '.'))
        return;
    const char *digit = text->start + 1;
    tt_span rest = {digit, text->end};
    while (rest.start < rest.end && tt_is_digit(*rest.start))
        rest.start++;
    const char *end = rest.start;
    tt_token_name whole = *number;
    if (!whole.text[1] && tt_starts_with(rest, "e+0") && tt_span_size(rest) >= strlen("e+01")) {
        rest.start += strlen("e+01");
        int moved = rest.start[-1] - '0';
        if (moved < 0 || moved >= TT_MAX_VALUE_DIGITS || moved > end - digit)
            return;
        memcpy(whole.text + 1, digit, (size_t)moved);
        digit += moved;
    }
    while (digit < end && *digit == '0')
        digit++;
    if (digit == end &&
        (rest.start == rest.end || (*rest.start != '.' && !tt_is_digit(*rest.start)))) {
        *text = rest;
        *number = whole;
    }
}

/* Digits and values that touch are one number, or values run together, or neither. Decides which,
 * and returns the new end of those tokens. `text` is what follows them. */
static tt_token *settle_group(const tt_lexicon *lexicon, tt_tokens group, tt_span *text) {
    size_t length = tt_token_count(group);
    tt_token_name number = {""};
    bool is_number = true;
    tt_spellings shared = lexicon->terse;
    for (size_t i = 0; i < length; i++) {
        is_number &= group.start[i].class == TT_DIGIT;
        shared &= group.start[i].spellings;
        if (i < TT_MAX_VALUE_DIGITS)
            number.text[i] = group.start[i].name.text[0];
    }
    if (is_number)
        take_whole_fraction(lexicon, text, &number);
    group.end[-1].text.end = text->start;
    if (!number.text[1] && length == 1)
        return group.end;

    bool may_be_one = is_number && length <= TT_MAX_VALUE_DIGITS && !tt_allows_any_run(lexicon);
    tt_spellings as_one =
        may_be_one ? tt_value_token(lexicon, tt_span_of(number.text)).spellings : 0;
    if (as_one || length == 1) {
        group.start->text = tt_text_of(group);
        group.start->name = number;
        group.start->spellings = as_one;
        group.start->is_value = as_one != 0;
        return group.start + 1;
    }
    bool is_allowed = tt_allows_any_run(lexicon) || (shared && tt_is_width(lexicon, length));
    for (tt_token *token = group.start; token < group.end; token++) {
        token->spellings &= lexicon->terse;
        token->is_value &= is_allowed;
    }
    return group.end;
}

tt_tokens tt_lex(const tt_lexicon *lexicon, tt_span text, tt_token *room) {
    tt_tokens group = {room, room}; /* the digits and values just before the next character */
    bool is_joined = false;
    while (text.start < text.end) {
        tt_token *token = group.end;
        lex_character(lexicon, text, token);
        bool is_in_group = token->is_value || token->class == TT_DIGIT;
        if (!is_in_group && group.start < group.end) {
            /* This may take a fraction from the text, so the character is looked at again. */
            group.start = group.end = settle_group(lexicon, group, &text);
            continue;
        }
        text.start = token->text.end;
        token->is_joined = is_joined;
        is_joined = is_in_group || token->class != TT_SEPARATOR;
        if (is_joined)
            group.end++;
        if (!is_in_group)
            group.start = group.end;
    }
    return (tt_tokens){room,
                       group.start < group.end ? settle_group(lexicon, group, &text) : group.end};
}

tt_tokens tt_take_tokens(tt_tokens *tokens, const char *end) {
    tt_token *start = tokens->start;
    while (tokens->start < tokens->end && tokens->start->text.start < end)
        tokens->start++;
    return (tt_tokens){start, tokens->start};
}

tt_tokens tt_before_comment(tt_tokens tokens) {
    tt_token *end = tokens.start;
    while (end < tokens.end && end->class != TT_COMMENT)
        end++;
    return (tt_tokens){tokens.start, end};
}

size_t tt_count_groups(tt_tokens tokens) {
    size_t count = 0;
    for (const tt_token *token = tokens.start; token < tokens.end; token++)
        count += token == tokens.start || !token->is_joined;
    return count;
}

bool tt_take_run(const tt_lexicon *lexicon, tt_tokens *tokens, tt_tokens *run) {
    size_t shortest = lexicon->cells < SHORTEST_RUN ? lexicon->cells : SHORTEST_RUN;
    for (*run = (tt_tokens){tokens->start, tokens->start}; run->end < tokens->end; run->end++) {
        if (run->end->is_value && !run->end->is_read)
            continue;
        if (tt_token_count(*run) >= shortest)
            break;
        run->start = run->end + 1;
    }
    tokens->start = run->end;
    return tt_token_count(*run) >= shortest;
}

/* How many numbers there are, if all are like "3,0" and only a comment follows; otherwise 0. */
static size_t count_decimals(tt_tokens tokens) {
    size_t groups = 0;
    for (tt_token *token = tokens.start; token < tokens.end && token->class != TT_COMMENT;
         token++) {
        if (token->class != TT_DIGIT)
            return 0;
        if (groups > 0 && token->is_joined)
            continue;
        bool follows_comma =
            groups > 0 && tt_span_is((tt_span){token[-1].text.end, token->text.start}, ",");
        if (follows_comma != (groups++ % 2 == 1))
            return 0;
    }
    return groups % 2 == 0 ? groups / 2 : 0;
}

tt_survey tt_survey_of(const tt_lexicon *lexicon, tt_tokens tokens, bool is_one_number) {
    size_t decimals = count_decimals(tokens);
    bool has_decimal_commas = is_one_number ? decimals == 1
                                            : decimals > 2 && tt_is_width(lexicon, decimals) &&
                                                  !tt_is_width(lexicon, 2 * decimals);
    size_t count = 0;
    tt_token *token = tokens.start;
    for (bool is_fraction = false; token < tokens.end; token++) {
        if (has_decimal_commas && token > tokens.start && !token->is_joined)
            is_fraction = !is_fraction;
        token->is_fraction = is_fraction;
        if (is_fraction ? strcmp(token->name.text, "0") != 0 : !token->is_value)
            break;
        count += !is_fraction;
    }
    tt_survey survey = {{tokens.start, token}, count, {token, tokens.end}};
    survey.is_clean = token == tokens.end || token->class == TT_COMMENT;
    survey.ends_in_zero = !survey.is_clean && strcmp(token->name.text, "0") == 0 &&
                          (count == 0 || !token->is_joined) &&
                          (token + 1 == tokens.end || token[1].class == TT_COMMENT);
    return survey;
}
