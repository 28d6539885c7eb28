/* Output that has the right tokens, but that a stricter judge would refuse. */
#include "query/check/verdict.h"

#define STRICTER "; a judge that compares lines will refuse that"

const warning_wording warning_wordings[WARNINGS] = {
    [WARNING_LINES] = {"tokens on the wrong lines",
                       "the right tokens are on the wrong lines" STRICTER},
    [WARNING_BLANK_LINES] = {"extra blank lines", "the output has extra blank lines" STRICTER},
    [WARNING_INDENTS] = {"indented lines", "a line of the output starts with a space" STRICTER},
    [WARNING_NUL] = {"NUL bytes", "a NUL byte follows a token, as when a string is printed with "
                                  "its end; most judges will refuse that"},
};

void add_without_final_nuls(tt_builder *out, tt_span output) {
    while (output.start < output.end) {
        const char *start = output.start;
        tt_span word = tt_take_word(&output);
        while (word.end > word.start && word.end[-1] == '\0')
            word.end--;
        tt_add_span(out, (tt_span){start, word.end});
    }
}

typedef struct {
    size_t blank_lines, indents;
} spacing;

/* No judge minds blank lines at the end. */
static spacing spacing_of(tt_span text) {
    spacing found = {0};
    while (text.end > text.start && tt_is_space(text.end[-1]))
        text.end--;
    while (text.start < text.end) {
        tt_span line = tt_take_line(&text);
        if (!has_words(line))
            found.blank_lines++;
        else if (tt_is_space(*line.start))
            found.indents++;
    }
    return found;
}

bool warn_of_spacing(const expectation *expected, tt_span output, verdict *verdict,
                     tt_error *error) {
    spacing given = spacing_of(output);
    if (expected->judge->ignores_spaces || (given.blank_lines == 0 && given.indents == 0))
        return true;
    tt_builder answers = tt_builder_on_heap();
    add_batch_answers(&answers, expected->judge,
                      (batch){THEME_GIVEN, expected->count, expected->cases});
    spacing due = spacing_of(tt_built(&answers));
    verdict->warnings[WARNING_BLANK_LINES] = given.blank_lines > due.blank_lines;
    verdict->warnings[WARNING_INDENTS] = given.indents > due.indents;
    bool ok = tt_builder_check(&answers, error);
    tt_builder_free(&answers);
    return ok;
}
