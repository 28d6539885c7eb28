/* Notes on what a rules file says, but its author probably did not mean. */
#include "db/rules/statements.h"

/* Scripts such as Chinese start here. In them, one character can be a whole comment. */
enum { FIRST_IDEOGRAPH = 0x2E80 };

/* One character, a number, or a row such as "#.o" of values that are declared. */
static bool looks_like_values(const tt_rules *rules, tt_span word) {
    if (tt_count_characters(word) == 1)
        return tt_take_character(&word) < FIRST_IDEOGRAPH;
    for (const char *byte = word.start; byte < word.end; byte++) {
        bool is_value = (uint8_t)*byte < 128 && rules->spellings_of_ascii[(uint8_t)*byte];
        if (!is_value && !tt_is_digit(*byte) && *byte != '#' && *byte != '?')
            return false;
    }
    return true;
}

/* Whether a comment looks like more values: "#", "# x" or "#  # a wall", not "# off and on". */
static bool is_rest_of_values(const tt_rules *rules, tt_span comment) {
    tt_span word = tt_take_word(&comment);
    while (looks_like_values(rules, word)) {
        word = tt_take_word(&comment);
        if (word.start == word.end || tt_span_is(word, "#"))
            return true;
    }
    return false;
}

static void note_comment(const tt_parser *parser, const tt_comment *comment) {
    if (comment->text.start && is_rest_of_values(parser->rules, comment->text))
        tt_note_slip(parser, &(tt_word){.line = comment->line, .column = comment->column},
                     "this # starts a comment, so the rest of the line is not read; for the "
                     "value, write \"#\" in quotes");
}

void tt_note_comment_in_values(const tt_parser *parser) {
    for (const tt_word *word = parser->next - 1; word < parser->end; word++) {
        tt_span text = word->comment.text;
        /* A comment on a line of its own matters only where each value has its own line. */
        bool is_in_list = word->comment.line == word->line || word->starts_line;
        if (is_in_list && text.start && tt_span_is(tt_take_word(&text), "#"))
            note_comment(parser, &word->comment);
    }
}

void tt_note_comment_in_goal(const tt_parser *parser, const tt_word *statement) {
    for (const tt_word *word = statement; word < parser->end; word++)
        note_comment(parser, &word->comment);
}

/* A layout is the set of cells that start a row, without cell 0. That of "grid 3 2" is {2, 4}. */

static tt_cells layout_of_board(const tt_rules *rules) {
    tt_cells starts = 0;
    for (int cell = 1; cell < rules->cell_count; cell++)
        if (rules->cells[cell].row != rules->cells[cell - 1].row)
            starts |= (tt_cells)1 << cell;
    return starts;
}

/* Whether the board is not square, and this is its layout with rows and columns exchanged. */
static bool is_transposed(const tt_rules *rules, tt_cells layout) {
    tt_cells starts = 0;
    for (int cell = rules->rows; cell < rules->cell_count; cell += rules->rows)
        starts |= (tt_cells)1 << cell;
    return layout != 0 && layout == starts && rules->rows != rules->columns &&
           rules->rows * rules->columns == rules->cell_count;
}

/* A goal shows its rows as lines, or on one line as groups: "123 45x" or "1 2 3  4 5 x". */
static void find_goal_layouts(const tt_parser *parser, const tt_word *first, tt_cells *lines,
                              tt_cells *groups) {
    bool runs_together = parser->rules->notations->runs_together;
    int cell = 0;
    for (const tt_word *word = first; word < parser->end; word++) {
        int count = runs_together ? tt_count_characters(tt_span_of(word->text)) : 1;
        if (cell > 0 && word->starts_line)
            *lines |= (tt_cells)1 << cell;
        else if (cell > 0 && (count > 1 || word->column > word[-1].end_column + 1))
            *groups |= (tt_cells)1 << cell;
        cell += count;
    }
}

void tt_note_goal_layout(const tt_parser *parser, const tt_word *statement) {
    const tt_rules *rules = parser->rules;
    tt_cells lines = 0;
    tt_cells groups = 0;
    find_goal_layouts(parser, statement + 1, &lines, &groups);
    /* A long row may take several lines, and a line may hold several rows, but not both. */
    tt_cells board = layout_of_board(rules);
    bool splits_a_row = lines & ~board;
    bool joins_rows = board & ~lines;
    if (is_transposed(rules, lines) || (!lines && board && is_transposed(rules, groups)))
        tt_note_slip(
            parser, statement,
            tt_sentence_of(
                "this goal has %s of %d, but the board has %s of %d; a grid gives its rows "
                "first, and then its columns",
                tt_counted((uint64_t)rules->columns, "row").text, rules->rows,
                tt_counted((uint64_t)rules->rows, "row").text, rules->columns)
                .text);
    else if (splits_a_row && joins_rows)
        tt_note_slip(parser, statement,
                     "this goal's lines are not the board's rows; its values fill the board in "
                     "reading order, wherever the lines end");
}
