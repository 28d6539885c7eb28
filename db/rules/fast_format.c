/* Writes batches of answers quickly. */
#include "db/rules/format.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Text is copied a BLOCK of bytes at a time, and moves are spelled MOVES_A_STEP at a time. So up to
 * OVERRUN bytes past the end of an answer may be written. */
enum { BLOCK = 16, MOVES_A_STEP = 32, OVERRUN = 2 * MOVES_A_STEP };

/* Enough for a name and a join, or for a name in which JSON escapes every character. */
enum { NAME_ROOM = 2 * TT_MAX_NAME + BLOCK };

/* The text around the moves, for all answers of one length and goal. */
typedef struct {
    uint32_t start;         /* in `texts`; 0 until it is made */
    uint16_t before, after; /* the sizes of the text on either side of the moves */
    uint32_t moves;         /* how many go between */
} frame;

/* Where the moves' names are consecutive bytes, as in "AC" or "4 5 8 9", a name is the first name
 * plus the move's number. Any other names are copied one by one. */
typedef enum { BY_NAME, RUN_TOGETHER, WITH_A_BYTE_BETWEEN } spelling;

struct tt_formatter {
    const tt_rules *rules;
    tt_answer_style style;
    spelling spelling;
    size_t join_size, longest_name;
    bool has_byte_values;
    char value_bytes[TT_MAX_VALUES];
    uint8_t name_sizes[TT_MAX_MOVES];
    char names[TT_MAX_MOVES][NAME_ROOM]; /* each with the join after it */
    tt_builder texts;
    frame frames[]; /* by length, from TT_NO_LENGTH up, and then by goal */
};

bool tt_has_fixed_frames(const tt_judge *judge) {
    const char *const templates[] = {judge->output, judge->solved, judge->none};
    for (size_t i = 0; i < TT_COUNT(templates); i++)
        if (tt_has_field(templates[i], TT_FIELD_CASE) ||
            tt_has_field(templates[i], TT_FIELD_COUNTS))
            return false;
    return true;
}

static size_t add_judges_frame(tt_builder *out, const void *context, const tt_solution *solution) {
    const tt_judge *judge = context;
    const char *field = strstr(judge->output, "{moves}");
    if (!field || solution->length == 0 || tt_counts_as_none(judge, solution->length)) {
        tt_add_answer(out, judge, solution, 0);
        return TT_SHOWS_NO_MOVES;
    }
    tt_add_template(out, (tt_span){judge->output, field}, judge, solution, 0);
    size_t moves_offset = out->size;
    tt_add_template(out, tt_span_of(field + strlen("{moves}")), judge, solution, 0);
    tt_add_char(out, '\n');
    return moves_offset;
}

tt_answer_style tt_style_of_judge(const tt_judge *judge) {
    return (tt_answer_style){
        .context = judge,
        .add_frame = add_judges_frame,
        /* A number is never longer than the {length} or {goal} that it replaces. */
        .longest_frame = strlen(judge->output) + strlen(judge->solved) + strlen(judge->none) + 1,
        .move_names = judge->move_names,
        .join = judge->join,
        .needs_moves = tt_shows_moves(judge->output) ||
                       tt_has_field(judge->output, TT_FIELD_GOAL) ||
                       tt_has_field(judge->solved, TT_FIELD_GOAL),
    };
}

static void learn_names(tt_formatter *formatter) {
    const tt_answer_style *style = &formatter->style;
    size_t join_size = formatter->join_size = strlen(style->join);
    bool is_consecutive = join_size <= 1;
    for (int move = 0; move < formatter->rules->move_count; move++) {
        tt_builder name = tt_builder_in(formatter->names[move], NAME_ROOM);
        if (style->quotes_names)
            tt_add_json_string(&name, tt_span_of(style->move_names[move]));
        else
            tt_add(&name, style->move_names[move]);
        is_consecutive &= name.size == 1 && name.text[0] == formatter->names[0][0] + move;
        tt_add(&name, style->join);
        assert(!name.is_cut);
        formatter->name_sizes[move] = (uint8_t)name.size;
        if (name.size > formatter->longest_name)
            formatter->longest_name = name.size;
    }
    formatter->spelling = !is_consecutive ? BY_NAME
                          : join_size     ? WITH_A_BYTE_BETWEEN
                                          : RUN_TOGETHER;
}

tt_formatter *tt_formatter_new(const tt_rules *rules, const tt_answer_style *style) {
    size_t frames = (size_t)(TT_MAX_LENGTH + 2) * (size_t)rules->goal_count;
    tt_formatter *formatter = calloc(1, sizeof *formatter + frames * sizeof(frame));
    if (!formatter)
        return NULL;
    formatter->rules = rules;
    formatter->style = *style;
    formatter->has_byte_values = true;
    for (int value = 0; value < rules->value_count; value++) {
        formatter->value_bytes[value] = rules->notations->values[value][0];
        formatter->has_byte_values &= !rules->notations->values[value][1];
    }
    learn_names(formatter);
    formatter->texts = tt_builder_on_heap();
    tt_add_char(&formatter->texts, ' '); /* so that no frame starts at 0 */
    return formatter;
}

void tt_formatter_free(tt_formatter *formatter) {
    if (formatter)
        tt_builder_free(&formatter->texts);
    free(formatter);
}

/* Cold, so that the loop that calls it does not give up registers for the call. */
static __attribute__((cold)) bool make_frame(tt_formatter *formatter, const tt_solution *solution,
                                             frame *made) {
    const tt_answer_style *style = &formatter->style;
    tt_builder *texts = &formatter->texts;
    size_t start = texts->size;
    size_t moves_offset = style->add_frame(texts, style->context, solution);
    assert(texts->size - start <= style->longest_frame);
    bool has_moves = moves_offset != TT_SHOWS_NO_MOVES && solution->length > 0;
    size_t middle = has_moves ? moves_offset : texts->size;
    if (!tt_builder_room(texts, BLOCK))
        return false;
    *made = (frame){(uint32_t)start, (uint16_t)(middle - start), (uint16_t)(texts->size - middle),
                    has_moves ? (uint32_t)solution->length : 0};
    return true;
}

static inline char *copy_blocks(char *out, const char *text, size_t size) {
    memcpy(out, text, BLOCK);
    for (size_t done = BLOCK; done < size; done += BLOCK)
        memcpy(out + done, text + done, BLOCK);
    return out + size;
}

/* The inner loops have a fixed length, so compilers make vector code of them. */
static inline char *add_to_moves(char *restrict out, const uint8_t *restrict moves, size_t count,
                                 uint8_t first_name) {
    for (size_t done = 0; done < count; done += BLOCK)
        for (size_t i = done; i < done + BLOCK; i++)
            out[i] = (char)(first_name + moves[i]);
    return out + count;
}

static inline char *add_to_moves_and_join(char *restrict out, const uint8_t *restrict moves,
                                          size_t count, uint8_t first_name, char join) {
    size_t done = 0;
    do {
        for (size_t i = 0; i < MOVES_A_STEP; i++) {
            out[2 * (done + i)] = (char)(first_name + moves[done + i]);
            out[2 * (done + i) + 1] = join;
        }
        done += MOVES_A_STEP;
    } while (done < count);
    return out + 2 * count - 1;
}

static inline char *put_names(char *out, const tt_formatter *formatter, const uint8_t *moves,
                              size_t count) {
    for (size_t i = 0; i < count; i++)
        out = copy_blocks(out, formatter->names[moves[i]], formatter->name_sizes[moves[i]]);
    return out - formatter->join_size;
}

static char *put_state(char *out, const tt_formatter *formatter, const tt_state *state) {
    out = stpcpy(out, formatter->style.before_state);
    int cells = formatter->rules->cell_count;
    if (!formatter->has_byte_values) {
        tt_builder text = tt_builder_in(out, TT_STATE_TEXT_SIZE);
        tt_add_state(&text, formatter->rules, NULL, state);
        return out + text.size;
    }
    for (int cell = 0; cell < cells; cell++)
        out[cell] = formatter->value_bytes[state->cells[cell]];
    return out + cells;
}

static size_t room_for_answer(const tt_formatter *formatter) {
    const char *before_state = formatter->style.before_state;
    return (before_state ? strlen(before_state) + TT_STATE_TEXT_SIZE : 0) +
           formatter->style.longest_frame + TT_MAX_LENGTH * formatter->longest_name + OVERRUN;
}

/* `spelling` and `has_state` are constants in the commonest calls, which each get a loop of their
 * own. Returns the text's end, or NULL when out of memory. */
static inline __attribute__((always_inline)) char *
put_answers(char *end, tt_formatter *formatter, const tt_state *states,
            const tt_solution *solutions, size_t count, spelling spelling, bool has_state) {
    /* Copied, or the compiler would have to read them again after every store of a char. */
    const int goals = formatter->rules->goal_count;
    const uint8_t first_name = (uint8_t)formatter->names[0][0];
    const char join = formatter->names[0][1];
    for (size_t i = 0; i < count; i++) {
        const tt_solution *solution = &solutions[i];
        frame *kept = &formatter->frames[(solution->length + 1) * goals + solution->goal];
        if (!kept->start && !make_frame(formatter, solution, kept))
            return NULL;
        const frame frame = *kept;
        const char *text = formatter->texts.text + frame.start;
        if (has_state)
            end = put_state(end, formatter, &states[i]);
        if (frame.before > 0)
            end = copy_blocks(end, text, frame.before);
        if (frame.moves == 0)
            continue;
        if (spelling == RUN_TOGETHER)
            end = add_to_moves(end, solution->moves, frame.moves, first_name);
        else if (spelling == WITH_A_BYTE_BETWEEN)
            end = add_to_moves_and_join(end, solution->moves, frame.moves, first_name, join);
        else
            end = put_names(end, formatter, solution->moves, frame.moves);
        end = copy_blocks(end, text + frame.before, frame.after);
    }
    return end;
}

void tt_add_answers(tt_builder *out, tt_formatter *formatter, const tt_state *states,
                    const tt_solution *solutions, size_t count) {
    assert(count <= TT_BATCH_SIZE);
    char *start = tt_builder_room(out, count * room_for_answer(formatter));
    if (!start)
        return;
    bool has_state = formatter->style.before_state != NULL;
    spelling spelling = formatter->spelling;
    char *end = NULL;
    if (has_state || spelling == BY_NAME)
        end = put_answers(start, formatter, states, solutions, count, spelling, has_state);
    else if (spelling == RUN_TOGETHER)
        end = put_answers(start, formatter, states, solutions, count, RUN_TOGETHER, false);
    else
        end = put_answers(start, formatter, states, solutions, count, WITH_A_BYTE_BETWEEN, false);
    if (end)
        tt_builder_advance(out, (size_t)(end - start));
    else
        out->is_cut = true;
}

void tt_add_numbered_answers(tt_builder *out, const tt_judge *judge, const tt_solution *solutions,
                             size_t count, uint64_t first_case) {
    tt_piece pieces[TT_MAX_TEMPLATE];
    size_t piece_count = 0;
    for (const char *rest = judge->output; *rest;)
        pieces[piece_count++] = tt_take_piece(&rest);
    for (size_t i = 0; i < count; i++) {
        if (solutions[i].length == 0 || tt_counts_as_none(judge, solutions[i].length)) {
            tt_add_answer(out, judge, &solutions[i], first_case + i);
            continue;
        }
        for (size_t piece = 0; piece < piece_count; piece++)
            tt_add_piece(out, pieces[piece], judge, &solutions[i], first_case + i);
        tt_add_char(out, '\n');
    }
}
