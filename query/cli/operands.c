#include "query/cli/cli.h"

#include <string.h>
#include <unistd.h>

#include "query/input/reader.h"

enum { BYTES_LOOKED_AT = 1024 };

typedef struct {
    bool is_values; /* and nothing else */
    size_t value_count;
    bool has_run, is_near_state;
    bool has_letter; /* that is no value */
} looks;

static looks looks_of(const tt_lexicon *lexicon, const char *operand) {
    tt_token room[BYTES_LOOKED_AT];
    tt_span text = {operand, operand + strnlen(operand, BYTES_LOOKED_AT)};
    tt_tokens tokens = tt_lex(lexicon, text, room);
    tt_survey survey = tt_survey_of(lexicon, tokens, false);
    looks looks = {survey.is_clean, survey.count, tt_has_run(lexicon, tokens),
                   tt_is_near_state(lexicon, tokens)};
    for (const tt_token *token = tokens.start; token < tokens.end; token++)
        looks.has_letter |=
            !token->spellings && (token->class == TT_LETTER || token->class == TT_IDEOGRAPH);
    return looks;
}

/* Three or more values are no option, though they may start with a dash. */
bool check_options_are_known(const tool_call *call, const tt_lexicon *lexicon, tt_error *error) {
    for (int i = 1; i < call->operands_among_options; i++) {
        const char *operand = call->operands[i];
        if (!looks_like_option(operand))
            continue;
        looks looks = looks_of(lexicon, operand);
        if (!looks.is_values || looks.value_count < 3)
            return fail_unknown_option(operand, error);
    }
    return true;
}

/* Where - is a value, it is still stdin when it stands alone or among files. */
static bool is_among_values(const tool_call *call, const tt_lexicon *lexicon) {
    bool is_among = call->operand_count > 2;
    for (char *const *operand = call->operands + 1; is_among && *operand; operand++)
        is_among = !looks_of(lexicon, *operand).has_letter || access(*operand, F_OK) != 0;
    return is_among;
}

bool names_a_file(const tool_call *call, const tt_lexicon *lexicon, const char *operand) {
    looks looks = looks_of(lexicon, operand);
    if (strcmp(operand, "-") == 0)
        return !looks.is_values || !is_among_values(call, lexicon);
    if ((*operand == '/' && operand[1]) || tt_starts_with(tt_span_of(operand), "./") ||
        (*operand == '.' && !looks.is_values))
        return true;
    if (!looks.has_letter)
        return false;
    bool is_like_a_state = looks.is_near_state ||
                           (looks.has_run && strpbrk(operand, " [(:") && !strpbrk(operand, "/."));
    return !is_like_a_state || access(operand, F_OK) == 0;
}
