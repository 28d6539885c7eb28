/* The SQL rows of a file that is solved by algebra. */
#include "db/tables/algebra/algebra.h"

static void add_array_column(tt_row *row, const uint8_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        tt_add_char(&row->bytes, i == 0 ? '[' : ',');
        tt_add_number(&row->bytes, numbers[i]);
    }
    tt_add_char(&row->bytes, ']');
    tt_end_text_column(row);
}

/* Adds the columns `moves` and `counts`. */
static void add_moves(tt_row *row, const tt_rules *rules, const tt_vector *vector) {
    const uint8_t *counts = vector->at + rules->cell_count;
    const char *join = "";
    for (int move = 0; move < rules->move_count; move++)
        for (int made = 0; made < counts[move]; made++, join = rules->plain->join)
            tt_add_format(&row->bytes, "%s%s", join, rules->moves[move].name);
    tt_end_text_column(row);
    add_array_column(row, counts, rules->move_count);
}

/* Gives the next row that is not zero, of those from `first` up to `end`; or NULL. The cursor's
 * memo is how many of them it has passed. */
static const tt_vector *next_row(tt_row_cursor *cursor, int first, int end) {
    const tt_system *system = cursor->content->context;
    for (int column = first + (int)cursor->memo; column < end; column++) {
        cursor->memo++;
        if (tt_order_of(system, column) > 1)
            return &system->rows[column];
    }
    return NULL;
}

static bool cell_row(tt_row_cursor *cursor, tt_row *row) {
    const tt_rules *rules = cursor->content->rules;
    const tt_vector *vector = next_row(cursor, 0, rules->cell_count);
    if (!vector)
        return false;
    tt_add_integer_column(row, (int64_t)cursor->memo);
    add_moves(row, rules, vector);
    add_array_column(row, vector->at, rules->cell_count);
    return true;
}

static bool idle_row(tt_row_cursor *cursor, tt_row *row) {
    const tt_rules *rules = cursor->content->rules;
    const tt_vector *vector =
        next_row(cursor, rules->cell_count, rules->cell_count + rules->move_count);
    if (!vector)
        return false;
    tt_add_integer_column(row, (int64_t)cursor->position + 1);
    add_moves(row, rules, vector);
    return true;
}

tt_content tt_algebra_content(const tt_index *index, tt_system *system) {
    static const tt_row_source sources[] = {
        {"packed_index", "chunk", tt_fill_chunk_row}, {"meta", "key", tt_fill_puzzle_meta_row},
        {"moves", "rowid", tt_fill_move_row},         {"cell_moves", "cell", cell_row},
        {"idle_moves", "number", idle_row},           {NULL},
    };
    return (tt_content){index, tt_algebra_schema, sources, system->rules, system};
}
