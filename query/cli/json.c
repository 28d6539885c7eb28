#include "query/cli/json.h"

static void add_key(tt_builder *out, const char *key) {
    if (out->size > 0 && !strchr("{[\n", out->text[out->size - 1]))
        tt_add_char(out, ',');
    if (key)
        tt_add_format(out, "\"%s\":", key);
}

void json_open(tt_builder *out, const char *key, char bracket) {
    add_key(out, key);
    tt_add_char(out, bracket);
}

void json_string(tt_builder *out, const char *key, tt_span text) {
    add_key(out, key);
    tt_add_json_string(out, text);
}

void json_number(tt_builder *out, const char *key, uint64_t number) {
    add_key(out, key);
    tt_add_number(out, number);
}

void json_decimal(tt_builder *out, const char *key, double number) {
    add_key(out, key);
    tt_add_format(out, "%.6f", number);
}

void json_word(tt_builder *out, const char *key, const char *word) {
    add_key(out, key);
    tt_add(out, word);
}

/* Ends the string that is being built, and returns where the next will start. */
static const char *next_string(tt_builder *texts) {
    tt_add_char(texts, '\0');
    return texts->text + texts->size;
}

void make_json_form(json_form *form, const tt_table *table) {
    const tt_rules *rules = form->rules = table->rules;
    tt_judge *judge = &form->judge;
    *judge = (tt_judge){.move_names = form->names, .join = ",", .limit = TT_NO_LIMIT};
    tt_builder texts = tt_builder_in(form->texts, sizeof form->texts);
    for (int move = 0; move < rules->move_count; move++) {
        form->names[move] = next_string(&texts);
        tt_add_json_string(&texts, tt_span_of(rules->moves[move].name));
    }

    judge->output = judge->solved = next_string(&texts);
    tt_add(&texts, "\",\"length\":{length},\"moves\":[{moves}]");
    if (rules->goal_count > 1)
        tt_add_format(&texts, ",\"%s\":{goal}", tt_wording_of(table)->goal_noun);
    tt_add(&texts, "}");

    judge->none = next_string(&texts);
    tt_add(&texts, "\",\"length\":null,\"moves\":null");
    if (rules->limit != TT_NO_LIMIT)
        tt_add_format(&texts, ",\"limit\":%d", rules->limit);
    tt_add(&texts, "}");
}

void add_json_answer(tt_builder *out, const json_form *form, const tt_state *state,
                     const tt_solution *solution) {
    tt_add(out, JSON_BEFORE_STATE);
    tt_add_state(out, form->rules, NULL, state);
    tt_add_answer(out, &form->judge, solution);
    if (!out->is_cut)
        tt_builder_rewind(out, out->size - 1);
}
