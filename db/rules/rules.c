#include "db/rules/rules.h"

#include <stdlib.h>
#include <string.h>

#include "common/builder.h"

struct tt_allocation {
    struct tt_allocation *next;
    max_align_t bytes[];
};

void *tt_rules_allocate(tt_rules *rules, size_t size, tt_error *error) {
    struct tt_allocation *allocation = tt_allocate(1, sizeof *allocation + size, error);
    if (!allocation)
        return NULL;
    allocation->next = rules->allocations;
    rules->allocations = allocation;
    return allocation->bytes;
}

void tt_rules_free(tt_rules *rules) {
    while (rules && rules->allocations) {
        struct tt_allocation *next = rules->allocations->next;
        free(rules->allocations);
        rules->allocations = next;
    }
    free(rules);
}

void tt_add_notes_to_error(const tt_rules *rules, tt_error *error) {
    for (int i = 0; i < rules->note_count; i++)
        tt_set_error(error, error->fault, "%s\nnote: %s", error->message, rules->notes[i]);
}

static bool is_same_text(const char *first, const char *second) {
    return first && second ? strcmp(first, second) == 0 : first == second;
}

static bool is_same_notation(const tt_notation *first, const tt_notation *second) {
    for (int value = 0; value < TT_MAX_VALUES; value++)
        if (!is_same_text(first->values[value], second->values[value]))
            return false;
    return is_same_text(first->name, second->name);
}

static bool is_same_cell(const tt_cell *first, const tt_cell *second) {
    return is_same_text(first->name, second->name) && first->row == second->row &&
           first->column == second->column;
}

static bool is_same_move(const tt_move *first, const tt_move *second) {
    return is_same_text(first->name, second->name) && first->is_slide == second->is_slide &&
           first->tile == second->tile && memcmp(first->from, second->from, TT_MAX_CELLS) == 0 &&
           memcmp(first->turns, second->turns, TT_MAX_CELLS) == 0;
}

bool tt_is_same_puzzle(const tt_rules *first, const tt_rules *second) {
    bool same = is_same_text(first->name, second->name) && first->limit == second->limit &&
                first->cell_count == second->cell_count &&
                first->notation_count == second->notation_count &&
                first->move_count == second->move_count &&
                first->goal_count == second->goal_count &&
                memcmp(first->tiles, second->tiles, sizeof first->tiles) == 0 &&
                memcmp(first->pdb_tiles, second->pdb_tiles, sizeof first->pdb_tiles) == 0 &&
                memcmp(first->goals, second->goals, sizeof first->goals) == 0;
    for (int i = 0; same && i < first->cell_count; i++)
        same = is_same_cell(&first->cells[i], &second->cells[i]);
    for (int i = 0; same && i < first->notation_count; i++)
        same = is_same_notation(&first->notations[i], &second->notations[i]);
    for (int i = 0; same && i < first->move_count; i++)
        same = is_same_move(&first->moves[i], &second->moves[i]);
    return same;
}

int tt_value_named(const tt_rules *rules, const tt_notation *notation, tt_span text) {
    if (tt_span_size(text) == 1 && (uint8_t)*text.start < 128)
        return notation->value_of_ascii[(uint8_t)*text.start];
    for (int value = 0; value < rules->value_count; value++)
        if (tt_span_is(text, notation->values[value]))
            return value;
    return -1;
}

/* The place of `wanted` among `count` names. If there is none, it gives -1 and lists the names. */
static int find_name(const char *noun, const char *wanted, const char *const *names, int count,
                     tt_error *error) {
    for (int place = 0; place < count; place++)
        if (is_same_text(wanted, names[place]))
            return place;
    int unnamed = names[0] ? 0 : 1; /* only the first notation may have no name */
    tt_set_error(error, TT_FAULT_USAGE, "unknown %s %s, expected one of %s", noun,
                 tt_quote(tt_span_of(wanted)).text,
                 tt_list_of(names + unnamed, count - unnamed, ", ").text);
    return -1;
}

bool tt_find_notation(const tt_rules *rules, const char *name, const tt_notation **notation,
                      tt_error *error) {
    *notation = NULL;
    if (!name)
        return true;
    if (!rules->notations[rules->notation_count - 1].name)
        return tt_fail(error, TT_FAULT_USAGE, "%s has no notations to choose from", rules->name);
    const char *names[TT_MAX_SPELLINGS] = {NULL};
    for (int i = 0; i < rules->notation_count; i++)
        names[i] = rules->notations[i].name;
    int place = find_name("notation", name, names, rules->notation_count, error);
    *notation = place >= 0 ? &rules->notations[place] : NULL;
    return place >= 0;
}

bool tt_find_judge(const tt_rules *rules, const char *name, const tt_judge **judge,
                   tt_error *error) {
    const char *names[TT_COUNT(rules->judges)] = {NULL};
    for (int i = 0; i < rules->judge_count; i++)
        names[i] = rules->judges[i].name;
    int place = name ? find_name("judge", name, names, rules->judge_count, error) : 0;
    *judge = place >= 0 ? &rules->judges[place] : NULL;
    return place >= 0;
}
