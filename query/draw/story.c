#include "query/draw/story.h"

#include <stdio.h>
#include <stdlib.h>

#include "db/rules/format.h"

typedef struct {
    const tt_solver *solver;
    tt_store *store;
    tt_error *error;
} narrator;

static bool solve(const narrator *narrator, const tt_state *state, tt_solution *solution) {
    return narrator->solver->solve(narrator->store, state, solution, narrator->error);
}

static bool caption_best_moves(const narrator *narrator, const frame *frame, char *caption) {
    const tt_rules *rules = narrator->solver->rules;
    char *end = stpcpy(caption, "best:");
    for (int move = 0; move < rules->move_count; move++) {
        tt_state next = frame->state;
        tt_solution rest;
        rules->apply(&next, move);
        if (!solve(narrator, &next, &rest))
            return false;
        if (rest.length < frame->moves_left)
            end = stpcpy(end, (char[]){' ', tt_move_name(rules, move), '\0'});
    }
    return true;
}

static bool caption_symbols(const narrator *narrator, const frame *frame, char *caption) {
    size_t used = 0;
    for (int symbol = 1; symbol <= narrator->solver->rules->symbol_count; symbol++) {
        int distance = 0;
        if (!tt_symbol_distance(narrator->store, &frame->state, symbol, &distance, narrator->error))
            return false;
        used += (size_t)snprintf(caption + used, CAPTION_SIZE - used, "%s%ds: %s", used ? "  " : "",
                                 symbol, distance < 0 ? "-" : tt_grouped((uint64_t)distance).text);
    }
    return true;
}

static bool caption_frame(const narrator *narrator, frame *frame) {
    tt_solution solution;
    if (!solve(narrator, &frame->state, &solution))
        return false;
    frame->moves_left = solution.length;
    char(*caption)[CAPTION_SIZE] = frame->captions;
    if (solution.length == 0) {
        snprintf(*caption++, CAPTION_SIZE, "solved");
    } else {
        snprintf(*caption++, CAPTION_SIZE, "%.16s left",
                 tt_counted((uint64_t)solution.length, "move").text);
        if (!caption_best_moves(narrator, frame, *caption++))
            return false;
    }
    return caption_symbols(narrator, frame, *caption);
}

static void summarise(story *story, const tt_rules *rules, const tt_solution *best, bool replayed) {
    char moves[TT_TEXT_SIZE];
    tt_format_moves(moves, rules, best);
    char *out = story->summary;
    const char *end = out + sizeof story->summary;
    if (best->length == 0)
        out += snprintf(out, (size_t)(end - out), "Already solved.");
    else
        out += snprintf(out, (size_t)(end - out), "Shortest: %s (%s).", moves,
                        tt_counted((uint64_t)best->length, "move").text);
    if (!replayed)
        return;

    int left = story->frames[story->count - 1].moves_left;
    out += snprintf(out, (size_t)(end - out), " Yours: %s, %s",
                    tt_counted(story->count - 1, "move").text, left ? "not solved" : "solved");
    size_t step = 0;
    while (step < story->count && !story->frames[step].is_first_waste)
        step++;
    if (step < story->count)
        snprintf(out, (size_t)(end - out), "; step %zu (%c) is the first wasted.", step,
                 story->frames[step].move);
    else
        snprintf(out, (size_t)(end - out), "; none wasted.");
}

bool tell_story(story *story, const tt_solver *solver, tt_store *store, const tt_state *start,
                const char *moves, tt_error *error) {
    const narrator narrator = {solver, store, error};
    const tt_rules *rules = solver->rules;
    story->frames = NULL;
    tt_solution best;
    if (!solve(&narrator, start, &best))
        return false;
    const char *played = moves ? moves : best.moves;
    story->count = strlen(played) + 1;
    story->frames = calloc(story->count, sizeof *story->frames);
    if (!story->frames)
        return tt_fail_memory(error);

    story->frames[0] = (frame){.state = *start, .title = "start"};
    bool ok = caption_frame(&narrator, story->frames);
    bool has_wasted = false;
    for (size_t step = 1; ok && step < story->count; step++) {
        frame *now = &story->frames[step];
        int move = played[step - 1] - rules->first_move;
        *now = (frame){now[-1].state, played[step - 1], .changed = rules->touched_by(move)};
        rules->apply(&now->state, move);
        ok = caption_frame(&narrator, now);
        now->is_first_waste = !has_wasted && now->moves_left >= now[-1].moves_left;
        has_wasted |= now->is_first_waste;
        snprintf(now->title, sizeof now->title, "step %zu: move %c%s", step, now->move,
                 now->is_first_waste ? " WASTED" : "");
    }
    summarise(story, rules, &best, moves != NULL);
    return ok;
}
