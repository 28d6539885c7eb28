/* Splits a rules file into words, takes them one at a time, and reports mistakes in them. */
#include "db/rules/statements.h"

#include <stdlib.h>
#include <string.h>

void tt_set_mistake(const tt_parser *parser, const tt_word *at, const char *what) {
    tt_phrase place = tt_phrase_of("line %d, column %d: ", at->line, at->column);
    tt_set_error(parser->error, TT_FAULT_INPUT, "%s: %s%s", parser->file_name,
                 at->line > 0 ? place.text : "", what);
}

/* A note for which there is no room is left out. */
void tt_note_slip(const tt_parser *parser, const tt_word *at, const char *what) {
    tt_rules *rules = parser->rules;
    tt_error note;
    tt_parser noter = {rules, parser->file_name, &note};
    tt_set_mistake(&noter, at, what);
    if (rules->note_count < TT_MAX_RULES_NOTES &&
        tt_keep_text(&noter, tt_span_of(note.message), &rules->notes[rules->note_count]))
        rules->note_count++;
}

void tt_set_unexpected(const tt_parser *parser, const tt_word *found, const char *expected) {
    tt_word at = *found;
    tt_phrase what = tt_quote(tt_span_of(found->text ? found->text : ""));
    if (found == parser->end) {
        const tt_word *last = found - 1;
        bool has_comment = last->comment.line == last->line;
        at = (tt_word){.line = last->line,
                       .column = has_comment ? last->comment.column : last->end_column};
        what = tt_phrase_of(has_comment ? "a # that starts a comment" : "the end of the line");
    }
    (void)tt_mistake(parser, &at, "found %s, expected %s", what.text, expected);
}

typedef struct {
    tt_parser *parser;
    tt_span rest;
    tt_word place;  /* of the next character */
    char *out;      /* where the next byte of a word's text goes */
    int noted_line; /* the last line that got a note, so that two quotes get only one */
} scanner;

/* A loop is faster here than strchr(), and this runs several times for each byte of the rules. */
static inline bool is_at(const scanner *scanner, const char *characters) {
    if (scanner->rest.start == scanner->rest.end)
        return false;
    for (; *characters; characters++)
        if (*characters == *scanner->rest.start)
            return true;
    return false;
}

static bool is_at_line_end(const scanner *scanner) {
    return scanner->rest.start == scanner->rest.end || is_at(scanner, "\r\n");
}

static uint32_t peek_character(const scanner *scanner) {
    tt_span rest = scanner->rest;
    return rest.start < rest.end ? tt_take_character(&rest) : 0;
}

static bool is_no_break_space(uint32_t code) {
    return code == 0x00A0 || code == 0x2007 || code == 0x202F;
}

/* Not U+2019, which is also the apostrophe. */
static bool is_curly_quote(uint32_t code) {
    return code == 0x2018 || code == 0x201C || code == 0x201D || code == 0x201E;
}

static bool is_at_space(const scanner *scanner) {
    return is_at(scanner, " \t") || (scanner->parser->rules->splits_at_no_break_spaces &&
                                     is_no_break_space(peek_character(scanner)));
}

static bool is_at_word_end(const scanner *scanner) {
    return is_at_line_end(scanner) || is_at_space(scanner) || is_at(scanner, "#");
}

static void skip_character(scanner *scanner) {
    tt_take_character(&scanner->rest);
    scanner->place.column++;
}

static bool copy_character(scanner *scanner) {
    tt_span character = scanner->rest;
    uint32_t code = tt_take_character(&scanner->rest);
    character.end = scanner->rest.start;
    if (!tt_is_printable(code) && code != '\t')
        return tt_mistake(scanner->parser, &scanner->place,
                          "found %s, expected printable text in UTF-8", tt_quote(character).text);
    memcpy(scanner->out, character.start, tt_span_size(character));
    scanner->out += tt_span_size(character);
    scanner->place.column++;
    return true;
}

static bool copy_escape(scanner *scanner) {
    tt_word backslash = scanner->place;
    const char *start = scanner->rest.start;
    skip_character(scanner);
    bool is_known = is_at(scanner, "n\"\\");
    if (!is_at_line_end(scanner))
        skip_character(scanner);
    if (!is_known)
        return tt_mistake(scanner->parser, &backslash, "found %s, expected \\n, \\\" or \\\\",
                          tt_quote((tt_span){start, scanner->rest.start}).text);
    *scanner->out++ = (char)(start[1] == 'n' ? '\n' : start[1]);
    return true;
}

static bool copy_quoted(scanner *scanner) {
    tt_word opening = scanner->place;
    bool has_curly_quote = false;
    skip_character(scanner);
    while (!is_at(scanner, "\"")) {
        if (is_at_line_end(scanner))
            return tt_mistake(scanner->parser, &opening,
                              "found a quote that is never closed, expected \" on this line%s",
                              has_curly_quote ? "; a curly quote does not close it" : "");
        has_curly_quote |= is_curly_quote(peek_character(scanner));
        if (!(is_at(scanner, "\\") ? copy_escape(scanner) : copy_character(scanner)))
            return false;
    }
    skip_character(scanner);
    return is_at_word_end(scanner) ||
           tt_mistake(scanner->parser, &scanner->place,
                      "found text right after a closing quote, expected a space");
}

/* Word processors and web pages put these in place of the characters that mean something here. */
static void note_lookalike(scanner *scanner) {
    uint32_t code = peek_character(scanner);
    const char *note =
        is_curly_quote(code)      ? "this curly quote is kept as text; to quote text, use \""
        : is_no_break_space(code) ? "this no-break space is kept as text, and is not a space"
                                  : NULL;
    if (note && scanner->noted_line != scanner->place.line) {
        tt_note_slip(scanner->parser, &scanner->place, note);
        scanner->noted_line = scanner->place.line;
    }
}

static bool copy_unquoted(scanner *scanner) {
    while (!is_at_word_end(scanner)) {
        note_lookalike(scanner);
        if (!copy_character(scanner))
            return false;
    }
    return true;
}

static bool scan_word(scanner *scanner, tt_word *word) {
    *word = scanner->place;
    word->text = scanner->out;
    word->source.start = scanner->rest.start;
    word->starts_statement = word->column == 1;
    bool ok = is_at(scanner, "\"") ? copy_quoted(scanner) : copy_unquoted(scanner);
    *scanner->out++ = '\0';
    word->source.end = scanner->rest.start;
    word->end_column = scanner->place.column;
    scanner->place.starts_line = false;
    return ok;
}

/* A comment may be in any encoding. A zero byte is refused, as the file is kept as a string. */
static bool skip_comment(scanner *scanner, tt_word *next_word) {
    tt_comment comment = {scanner->rest, scanner->place.line, scanner->place.column};
    while (!is_at_line_end(scanner) && *scanner->rest.start != '\0')
        skip_character(scanner);
    comment.text.end = scanner->rest.start;
    if (comment.column > 1 && next_word > scanner->parser->words &&
        !next_word[-1].comment.text.start)
        next_word[-1].comment = comment;
    return is_at_line_end(scanner) || copy_character(scanner);
}

static void skip_line_end(scanner *scanner) {
    scanner->rest.start += tt_starts_with(scanner->rest, "\r\n") ? 2 : 1;
    scanner->place = (tt_word){.line = scanner->place.line + 1, .column = 1, .starts_line = true};
}

static bool scan_words(scanner *scanner, const char *limit) {
    tt_word *word = scanner->parser->words;
    bool ok = true;
    while (ok && scanner->rest.start < scanner->rest.end && scanner->rest.start < limit) {
        if (is_at_line_end(scanner))
            skip_line_end(scanner);
        else if (is_at_space(scanner))
            skip_character(scanner);
        else
            ok = is_at(scanner, "#") ? skip_comment(scanner, word) : scan_word(scanner, word++);
    }
    *word = scanner->place;
    word->starts_statement = word->starts_line = true;
    return ok;
}

bool tt_split_words(tt_parser *parser, tt_span text) {
    size_t size = tt_span_size(text);
    scanner scanner = {
        parser, tt_without_mark(text), {.line = 1, .column = 1, .starts_line = true}};
    scanner.out = tt_rules_allocate(parser->rules, size + 1, parser->error);
    /* At most every second byte starts a word, and one more word marks the end. */
    parser->next = parser->words = malloc((size / 2 + 2) * sizeof *parser->words);
    if (!scanner.out || !parser->words)
        return tt_fail_memory(parser->error);

    bool is_too_long = size > TT_MAX_RULES_SIZE;
    bool ok = scan_words(&scanner, is_too_long ? text.start + TT_MAX_RULES_SIZE : text.end);
    if (is_too_long)
        return tt_mistake(parser, &scanner.place,
                          "found a file that goes on, expected at most 64 KiB");
    return ok;
}

bool tt_take_keyword(tt_parser *parser, const char *text) {
    if (!tt_has_word(parser) || strcmp(parser->next->text, text) != 0)
        return false;
    parser->next++;
    return true;
}

bool tt_take_text(tt_parser *parser, const char *what, const char **text) {
    if (!tt_has_word(parser))
        return tt_unexpected(parser, parser->next, "%s", what);
    *text = parser->next++->text;
    return true;
}

bool tt_take_number(tt_parser *parser, const char *what, int least, int most, int *number) {
    const tt_word *word = parser->next;
    const char *text = tt_has_word(parser) ? word->text : "";
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < least || value > most)
        return tt_unexpected(parser, word, "%s from %d to %d", what, least, most);
    *number = (int)value;
    parser->next++;
    return true;
}

bool tt_take_name(tt_parser *parser, const char *what, const char **name) {
    const tt_word *word = parser->next;
    if (!tt_take_text(parser, what, name))
        return false;
    if (!**name || strpbrk(*name, " \t\n"))
        return tt_unexpected(parser, word, "%s, as one word", what);
    return strlen(*name) <= TT_MAX_NAME ||
           tt_unexpected(parser, word, "%s of at most %d bytes", what, TT_MAX_NAME);
}

bool tt_expect_end(const tt_parser *parser) {
    if (!tt_has_word(parser))
        return true;
    return tt_unexpected(parser, parser->next, "%s",
                         parser->next->starts_line
                             ? "a new statement, which is not indented"
                             : "the end of the line (text with spaces needs quotes)");
}

bool tt_keep_text(tt_parser *parser, tt_span text, const char **kept) {
    char *copy = tt_rules_allocate(parser->rules, tt_span_size(text) + 1, parser->error);
    *kept = copy ? memcpy(copy, text.start, tt_span_size(text)) : NULL;
    return copy != NULL;
}

bool tt_keep_words(tt_parser *parser, const tt_word *first, const char **kept) {
    tt_builder text = tt_builder_on_heap();
    for (const tt_word *word = first; word < parser->end; word++) {
        tt_add(&text, text.size ? " " : "");
        tt_add(&text, word->text);
    }
    bool ok = tt_builder_check(&text, parser->error) && tt_keep_text(parser, tt_built(&text), kept);
    tt_builder_free(&text);
    return ok;
}

bool tt_is_action_word(const char *word) {
    return strcmp(word, "turn") == 0 || strcmp(word, "cycle") == 0 || strcmp(word, "do") == 0 ||
           strcmp(word, "slide") == 0;
}
