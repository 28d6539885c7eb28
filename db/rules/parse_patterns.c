/* The statement pattern, and which puzzles may have it. */
#include "db/rules/format.h"
#include "db/rules/statements.h"

static bool add_pattern_word(tt_parser *parser, tt_values *tiles) {
    const tt_rules *rules = parser->rules;
    const tt_word *word = parser->next++;
    tt_span rest = tt_span_of(word->text);
    do {
        int value = tt_value_named(rules, rules->notations, tt_take_value_text(rules, &rest));
        if (value < 0)
            return tt_unexpected(parser, word, "a value: %s",
                                 tt_values_text(rules, rules->notations).text);
        if (tt_has(*tiles, value))
            return tt_mistake(parser, word, "found %s twice in a pattern, expected each tile once",
                              rules->notations->values[value]);
        *tiles |= 1U << value;
    } while (rest.start < rest.end);
    return true;
}

bool tt_parse_pattern(tt_parser *parser) {
    tt_rules *rules = parser->rules;
    const tt_word *statement = parser->next - 1;
    if (!tt_expect_board_and_values(parser))
        return false;
    if (rules->pdb_count == TT_MAX_PDBS)
        return tt_mistake(parser, statement, "found another pattern, expected at most %d",
                          TT_MAX_PDBS);
    if (!tt_has_word(parser))
        return tt_unexpected(parser, parser->next, "the tiles of the pattern");
    parser->places.patterns[rules->pdb_count] = statement;
    tt_values *tiles = &rules->pdb_tiles[rules->pdb_count++];
    while (tt_has_word(parser))
        if (!add_pattern_word(parser, tiles))
            return false;
    return true;
}

static bool has_reverse(const tt_rules *rules, int slide) {
    for (int move = 0; move < rules->move_count; move++)
        if (tt_slides_back(rules, &rules->moves[slide], &rules->moves[move]))
            return true;
    return false;
}

static tt_sentence obstacle_in_moves(const tt_rules *rules) {
    const tt_move *first = rules->moves;
    for (int i = 0; i < rules->move_count; i++) {
        const tt_move *move = &rules->moves[i];
        if (move->is_slide != first->is_slide)
            return tt_sentence_of("moves that are all cycles or all slides, but of %s and %s only "
                                  "one is a slide",
                                  first->name, move->name);
        if (move->is_slide && move->tile != first->tile)
            return tt_sentence_of("slides of one tile, but %s and %s slide different tiles",
                                  first->name, move->name);
    }
    for (int i = 0; first->is_slide && i < rules->move_count; i++)
        if (!has_reverse(rules, i))
            return tt_sentence_of("each slide to have its reverse, but no move undoes %s",
                                  rules->moves[i].name);
    return (tt_sentence){""};
}

tt_sentence tt_obstacle_to_pdbs(const tt_rules *rules) {
    if (rules->turns)
        return tt_sentence_of("moves that are all cycles or all slides, but a move turns cells");
    for (int value = 0; value < rules->value_count; value++)
        if (rules->tiles[value] > 1)
            return tt_sentence_of("tiles that all differ, but %d have the value %s",
                                  rules->tiles[value], rules->notations->values[value]);
    if (rules->goal_count > 1)
        return tt_sentence_of("one goal, but there are %d", rules->goal_count);
    if (rules->has_patterns)
        return tt_sentence_of("a goal without ?");
    return obstacle_in_moves(rules);
}

static bool check_tiles(const tt_parser *parser, int pattern) {
    const tt_rules *rules = parser->rules;
    for (int value = 0; value < rules->value_count; value++) {
        bool slides = rules->moves->is_slide && rules->moves->tile == value;
        if (tt_has(rules->pdb_tiles[pattern], value) && (slides || rules->tiles[value] == 0))
            return tt_mistake(parser, parser->places.patterns[pattern],
                              "found %s in a pattern, expected only tiles %s",
                              rules->notations->values[value],
                              slides ? "other than the one that slides" : "that the goal has");
    }
    return true;
}

static void note_shared_tile(const tt_parser *parser) {
    const tt_rules *rules = parser->rules;
    tt_values seen = 0;
    for (int pattern = 0; pattern < rules->pdb_count; seen |= rules->pdb_tiles[pattern++]) {
        tt_values shared = seen & rules->pdb_tiles[pattern];
        if (!shared)
            continue;
        tt_phrase note =
            tt_phrase_of("%s is in an earlier pattern too, so the distances do not add "
                         "up, and the search is slower",
                         rules->notations->values[tt_first_of(shared)]);
        tt_note_slip(parser, parser->places.patterns[pattern], note.text);
        return;
    }
}

bool tt_finish_patterns(tt_parser *parser) {
    const tt_rules *rules = parser->rules;
    if (rules->pdb_count == 0)
        return true;
    tt_sentence obstacle = tt_obstacle_to_pdbs(rules);
    if (*obstacle.text)
        return tt_mistake(parser, parser->places.patterns[0], "patterns need %.500s",
                          obstacle.text);
    for (int pattern = 0; pattern < rules->pdb_count; pattern++)
        if (!check_tiles(parser, pattern))
            return false;
    if (rules->moves->is_slide)
        note_shared_tile(parser);
    return true;
}
