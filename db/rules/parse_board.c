/* The statements that say what a state is: board, grid, values and notation. */
#include <string.h>

#include "db/rules/statements.h"

static bool check_state_size(const tt_parser *parser, const tt_word *statement) {
    const tt_rules *rules = parser->rules;
    int bits = tt_bits_for(rules->value_count);
    return rules->cell_count * bits <= TT_MAX_STATE_BITS ||
           tt_mistake(parser, statement,
                      "found %d cells of %d bits each, expected at most %d bits a state",
                      rules->cell_count, bits, TT_MAX_STATE_BITS);
}

static bool begin_board(tt_parser *parser) {
    if (parser->places.board)
        return tt_mistake(parser, parser->next - 1, "found a second board, expected one");
    parser->places.board = parser->next - 1;
    return true;
}

static void add_cell(tt_rules *rules, const char *name, int row, int column) {
    rules->cells[rules->cell_count++] = (tt_cell){name, row, column};
    rules->rows = row + 1;
    rules->columns = column >= rules->columns ? column + 1 : rules->columns;
}

static bool take_cell(tt_parser *parser, int row, int column) {
    tt_rules *rules = parser->rules;
    const tt_word *word = parser->next;
    const char *name = NULL;
    if (!tt_take_name(parser, "a cell's name", &name))
        return false;
    if (tt_is_action_word(name))
        return tt_unexpected(parser, word, "a cell's name that is not an action's");
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (strcmp(name, rules->cells[cell].name) == 0)
            return tt_unexpected(parser, word, "a name that no other cell has");
    if (rules->cell_count == TT_MAX_CELLS)
        return tt_unexpected(parser, word, "at most %d cells", TT_MAX_CELLS);
    if (row >= TT_MAX_CELLS || column >= TT_MAX_CELLS)
        return tt_unexpected(parser, word, "at most %d rows and columns", TT_MAX_CELLS);
    add_cell(rules, name, row, column);
    return true;
}

bool tt_parse_board(tt_parser *parser) {
    if (!begin_board(parser))
        return false;
    const tt_word *first = parser->next;
    for (int row = 0, column = 0; tt_has_word(parser); column++) {
        if (parser->next->starts_line && parser->next > first) {
            row++;
            column = 0;
        }
        if (!tt_take_keyword(parser, ".") && !take_cell(parser, row, column))
            return false;
    }
    if (parser->rules->cell_count == 0)
        return tt_unexpected(parser, parser->next, "rows of cells' names, indented");
    return check_state_size(parser, parser->places.board);
}

/* As in a spreadsheet: a1, b1 ... z1, aa1. */
static bool add_grid_cell(tt_parser *parser, int row, int column) {
    tt_builder name = tt_builder_on_stack(8);
    if (column >= 26)
        tt_add_char(&name, (char)('a' + column / 26 - 1));
    tt_add_char(&name, (char)('a' + column % 26));
    tt_add_number(&name, (uint64_t)row + 1);
    const char *kept = NULL;
    if (!tt_keep_text(parser, tt_built(&name), &kept))
        return false;
    add_cell(parser->rules, kept, row, column);
    return true;
}

bool tt_parse_grid(tt_parser *parser) {
    int rows = 0;
    int columns = 0;
    if (!begin_board(parser) ||
        !tt_take_number(parser, "a number of rows", 1, TT_MAX_CELLS, &rows) ||
        !tt_take_number(parser, "a number of columns", 1, TT_MAX_CELLS, &columns))
        return false;
    if (rows * columns > TT_MAX_CELLS)
        return tt_mistake(parser, parser->places.board, "found %d cells, expected at most %d",
                          rows * columns, TT_MAX_CELLS);
    for (int cell = 0; cell < rows * columns; cell++)
        if (!add_grid_cell(parser, cell / columns, cell % columns))
            return false;
    return check_state_size(parser, parser->places.board);
}

static bool is_value(const char *text) {
    size_t digits = strspn(text, "0123456789");
    if (tt_count_characters(tt_span_of(text)) == 1)
        return !strchr("?" TT_VALUE_SEPARATORS, *text);
    return digits > 0 && !text[digits] && digits <= TT_MAX_VALUE_DIGITS;
}

static bool add_value(tt_parser *parser, tt_notation *notation, int value) {
    const tt_word *word = parser->next++;
    const char *text = word->text;
    if (!is_value(text))
        return tt_unexpected(parser, word,
                             "a value: up to %d digits, or one character other "
                             "than ? , ; / \\ |, quotes and brackets",
                             TT_MAX_VALUE_DIGITS);
    if (value == TT_MAX_VALUES)
        return tt_unexpected(parser, word, "at most %d values", TT_MAX_VALUES);
    for (int other = 0; other < value; other++)
        if (strcmp(text, notation->values[other]) == 0)
            return tt_unexpected(parser, word, "a value that is not in the list already");
    notation->values[value] = text;
    notation->runs_together &= tt_count_characters(tt_span_of(text)) == 1;
    if (!text[1]) {
        notation->value_of_ascii[(uint8_t)*text] = (int8_t)value;
        parser->rules->spellings_of_ascii[(uint8_t)*text] |= 1U << parser->rules->spelling_count;
    }
    return true;
}

bool tt_take_spelling(tt_parser *parser) {
    tt_rules *rules = parser->rules;
    const tt_word *first = parser->next;
    if (rules->spelling_count == TT_MAX_SPELLINGS)
        return tt_unexpected(parser, first, "at most %d spellings", TT_MAX_SPELLINGS);
    tt_notation *notation = &rules->notations[rules->spelling_count];
    *notation = (tt_notation){.values[TT_ANY] = "?", .runs_together = true};
    memset(notation->value_of_ascii, -1, sizeof notation->value_of_ascii);
    int count = 0;
    while (tt_has_word(parser))
        if (!add_value(parser, notation, count++))
            return false;
    if (rules->value_count > 0 && count != rules->value_count)
        return tt_mistake(parser, count ? first : first - 1,
                          "found %s, expected %d, to stand for %.400s",
                          tt_counted((uint64_t)count, "value").text, rules->value_count,
                          tt_list_of(rules->notations->values, rules->value_count, " and ").text);
    if (count < 2)
        return tt_unexpected(parser, parser->next, "at least two values");
    rules->value_count = count;
    return true;
}

/* What a text means in the default notation, or -1. If that has no "01", then "01" means "1". */
static int usual_meaning(const tt_rules *rules, const char *text) {
    int value = tt_value_named(rules, rules->notations, tt_span_of(text));
    return value < 0 && text[0] == '0' && text[1] ? usual_meaning(rules, text + 1) : value;
}

/* Someone who lists the values in their own order, as 0 1 2 for 1 2 0, changes their meaning. The
 * note names one such value: a tile that now slides, or else the first. */
static void note_moved_value(const tt_parser *parser, const tt_notation *spelling) {
    const tt_rules *rules = parser->rules;
    int moved = -1;
    for (int value = 0; value < rules->value_count; value++) {
        int usual = usual_meaning(rules, spelling->values[value]);
        if (usual >= 0 && usual != value && (moved < 0 || tt_is_sliding_tile(rules, value)))
            moved = value;
    }
    if (moved < 0)
        return;
    tt_sentence note = tt_sentence_of(
        "the list stands for %.400s, in that order, so %s now means %s%s",
        tt_list_of(rules->notations->values, rules->value_count, " and ").text,
        spelling->values[moved], rules->notations->values[moved],
        tt_is_sliding_tile(rules, moved)
            ? ", the tile that slides; list your blank in that place, whatever the goal"
            : "");
    tt_note_slip(parser, parser->words, note.text);
}

const tt_notation *tt_add_spelling(tt_rules *rules, const char *text, tt_error *error) {
    static const char separators[] = " \t\r\n,";
    /* A parser expects a keyword before the values, and a word that marks their end. */
    tt_word words[1 + (TT_MAX_VALUES + 1) + 1] = {{NULL}};
    tt_parser parser = {rules, "--values", error, words, words + 1};
    bool runs_together = !strpbrk(text, separators);
    tt_word *word = words + 1;
    for (text += strspn(text, separators); *text && word <= words + TT_MAX_VALUES + 1; word++) {
        tt_span rest = tt_span_of(text);
        tt_take_character(&rest);
        const char *end = runs_together ? rest.start : text + strcspn(text, separators);
        if (!tt_keep_text(&parser, (tt_span){text, end}, &word->text))
            return NULL;
        text = end + strspn(end, separators);
    }
    parser.end = word;
    if (!tt_take_spelling(&parser))
        return NULL;
    note_moved_value(&parser, &rules->notations[rules->spelling_count]);
    return &rules->notations[rules->spelling_count++];
}

static bool add_notation(tt_parser *parser, const tt_word *statement, const char *name) {
    tt_rules *rules = parser->rules;
    tt_note_comment_in_values(parser);
    if (!tt_take_spelling(parser))
        return false;
    rules->notations[rules->notation_count++].name = name;
    rules->spelling_count++;
    parser->places.values = statement;
    return check_state_size(parser, statement);
}

bool tt_parse_values(tt_parser *parser) {
    if (parser->places.values)
        return tt_unexpected(parser, parser->next - 1,
                             "it before any notation; a further spelling is a notation");
    return add_notation(parser, parser->next - 1, NULL);
}

bool tt_parse_notation(tt_parser *parser) {
    const tt_rules *rules = parser->rules;
    const tt_word *word = parser->next;
    const char *name = NULL;
    if (!tt_take_name(parser, "a notation's name", &name))
        return false;
    for (int i = 0; i < rules->notation_count; i++)
        if (rules->notations[i].name && strcmp(name, rules->notations[i].name) == 0)
            return tt_unexpected(parser, word, "a name that no other notation has");
    return add_notation(parser, word - 1, name);
}

bool tt_expect_board_and_values(const tt_parser *parser) {
    return (parser->places.board && parser->places.values) ||
           tt_unexpected(parser, parser->next - 1, "%s before it",
                         parser->places.board ? "values" : "a board or a grid");
}
