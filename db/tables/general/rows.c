/* The SQL rows of a general table's file. */
#include <stdlib.h>

#include "db/rules/format.h"
#include "db/tables/general/general.h"

/* One kind's patterns in key order, solved a batch at a time. */
typedef struct {
    tt_key *next, *end;
    size_t taken, ready;
    tt_state patterns[TT_BATCH_SIZE];
    tt_solution solutions[TT_BATCH_SIZE];
} stream;

/* The streams' keys follow them in memory. */
typedef struct {
    tt_table *table;
    stream streams[];
} listing;

static bool refill(tt_table *table, int kind, stream *stream) {
    const tt_packing *packing = &((const tt_section *)table->data)[kind].packing;
    tt_state states[TT_BATCH_SIZE];
    size_t count = 0;
    for (; count < TT_BATCH_SIZE && stream->next < stream->end; count++) {
        states[count] = stream->patterns[count] = tt_unpack(packing, *stream->next++);
        if (table->rules->has_patterns)
            states[count] = tt_stand_in(packing, states[count]);
    }
    stream->taken = 0;
    stream->ready = count;
    return count > 0 && tt_follow_batch(table, kind, states, count, true, stream->solutions);
}

static bool comes_before(const tt_rules *rules, const stream *first, const stream *second) {
    const uint8_t *ours = first->patterns[first->taken].cells;
    const uint8_t *theirs = second->patterns[second->taken].cells;
    int cell = 0;
    while (cell + 1 < rules->cell_count && ours[cell] == theirs[cell])
        cell++;
    return strcmp(rules->notations->values[ours[cell]], rules->notations->values[theirs[cell]]) < 0;
}

/* Gives the next row in key order, from whichever kind's stream has it. */
static bool solution_row(tt_row_cursor *cursor, tt_row *row) {
    listing *listing = cursor->content->context;
    const tt_rules *rules = listing->table->rules;
    stream *first = NULL;
    for (int kind = 0; kind < rules->kind_count; kind++) {
        stream *stream = &listing->streams[kind];
        if ((stream->taken < stream->ready || refill(listing->table, kind, stream)) &&
            (!first || comes_before(rules, stream, first)))
            first = stream;
    }
    if (!first)
        return false;
    const tt_solution *solution = &first->solutions[first->taken];
    tt_add_state(&row->bytes, rules, NULL, &first->patterns[first->taken++]);
    tt_end_text_column(row);
    tt_add_integer_column(row, solution->length);
    tt_add_moves(&row->bytes, rules->plain, solution->moves, (size_t)solution->length);
    tt_end_text_column(row);
    return true;
}

static bool histogram_row(tt_row_cursor *cursor, tt_row *row) {
    if (cursor->position > TT_MAX_LENGTH)
        return false;
    uint64_t total = tt_header_word(cursor->content->index, TT_HISTOGRAM_WORDS + cursor->position);
    tt_add_integer_column(row, (int64_t)cursor->position);
    tt_add_integer_column(row, (int64_t)total);
    return total > 0;
}

static int compare_keys(const void *first, const void *second) {
    const tt_key *a = first;
    const tt_key *b = second;
    if (a->high != b->high)
        return a->high < b->high ? -1 : 1;
    return (a->low > b->low) - (a->low < b->low);
}

/* Gathers a section's keys from `keys` on, and returns their end. */
static tt_key *sort_section(const tt_index *index, const tt_section *section, tt_key *keys,
                            const tt_key *limit) {
    tt_key *end = keys;
    for (size_t number = 0; end < limit && number < tt_slot_count(section); number++) {
        const uint8_t *slot = tt_slot_numbered(index, section, number);
        if (slot[TT_SLOT_STEPS])
            *end++ = tt_key_in_slot(section, slot, number);
    }
    if (!tt_is_direct(section))
        qsort(keys, (size_t)(end - keys), sizeof *keys, compare_keys);
    return end;
}

bool tt_general_content(tt_table *table, tt_content *content, tt_error *error) {
    static const tt_row_source sources[] = {
        {"packed_index", "chunk", tt_fill_chunk_row}, {"meta", "key", tt_fill_puzzle_meta_row},
        {"histogram", "length", histogram_row},       {"moves", "rowid", tt_fill_move_row},
        {"solutions", "state", solution_row},         {NULL},
    };
    const tt_index *index = &table->store->index;
    size_t kinds = (size_t)table->rules->kind_count;
    tt_histogram histogram = tt_stored_histogram(index);
    size_t rows =
        tt_header_word(index, TT_HAS_ROWS_WORD) ? (size_t)tt_histogram_total(&histogram) : 0;
    size_t fixed_size = sizeof(listing) + kinds * sizeof(stream);
    listing *listing = tt_allocate(fixed_size / sizeof(tt_key) + 1 + rows, sizeof(tt_key), error);
    *content = (tt_content){index, tt_general_schema, sources, table->rules, listing};
    if (!listing)
        return false;

    listing->table = table;
    tt_key *keys = (tt_key *)(listing->streams + kinds);
    const tt_key *limit = keys + rows;
    for (size_t kind = 0; kind < kinds; kind++) {
        listing->streams[kind].next = keys;
        keys = sort_section(index, (const tt_section *)table->data + kind, keys, limit);
        listing->streams[kind].end = keys;
    }
    return true;
}
