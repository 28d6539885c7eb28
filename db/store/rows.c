#include "db/store/rows.h"

#include <inttypes.h>
#include <stdio.h>

#include "db/rules/format.h"
#include "db/store/entry.h"
#include "db/store/sqlite.h"
#include "db/store/store.h"

static void add_integer(tt_row *row, int64_t integer) {
    row->fields[row->count++] = (tt_field){.type = SQLITE_INTEGER, .integer = integer};
}

static char *free_bytes(tt_row *row) {
    return row->bytes + row->used;
}

/* Adds the field that was written from free_bytes() up to `end`. */
static void add_written(tt_row *row, int type, const char *end) {
    size_t size = (size_t)(end - free_bytes(row));
    row->fields[row->count++] = (tt_field){.type = type, .bytes = free_bytes(row), .size = size};
    row->used += size;
}

static void add_text(tt_row *row, const char *text) {
    add_written(row, SQLITE_TEXT, stpcpy(free_bytes(row), text));
}

static void add_digits(tt_row *row, const tt_rules *rules, uint64_t number) {
    tt_state digits = tt_state_numbered(rules, number);
    add_written(row, SQLITE_TEXT, tt_format_digits(free_bytes(row), rules, &digits));
}

static bool clocks_solution(tt_row_cursor *cursor, tt_row *row) {
    if (cursor->position == TT_CLOCK_STATES)
        return false;
    tt_counts counts = tt_index_get(cursor->index, tt_clocks_part, cursor->position);
    tt_solution solution = tt_counts_solution(counts);
    add_digits(row, &tt_clocks_rules, cursor->position);
    add_integer(row, solution.length);
    add_written(row, SQLITE_TEXT, tt_format_moves(free_bytes(row), &tt_clocks_rules, &solution));
    add_digits(row, &tt_clocks_rules, counts);
    return true;
}

static bool clocks_move(tt_row_cursor *cursor, tt_row *row) {
    int move = (int)cursor->position;
    if (move == TT_CLOCK_MOVES)
        return false;
    add_integer(row, move + 1);
    add_text(row, tt_clocks_turned_by(move));
    return true;
}

static bool pattern_solution(tt_row_cursor *cursor, tt_row *row) {
    if (cursor->position == TT_PATTERNS)
        return false;
    cursor->pattern = cursor->position ? tt_next_pattern(cursor->pattern) : TT_FIRST_PATTERN;
    tt_route route = tt_index_get(cursor->index, tt_patterns_part, cursor->position);
    tt_solution solution = tt_route_solution(route, 0);
    add_integer(row, cursor->pattern);
    add_integer(row, solution.length);
    add_text(row, solution.moves);
    return true;
}

static bool rotation_move(tt_row_cursor *cursor, tt_row *row) {
    int move = (int)cursor->position;
    if (move == TT_ROTATION_MOVES)
        return false;
    add_text(row, (char[]){tt_move_name(&tt_rotation_rules, move), '\0'});
    char *end = free_bytes(row);
    for (int i = 0; i < TT_LINE_LENGTH; i++)
        end += snprintf(end, sizeof " 23", i ? " %d" : "%d", tt_rotation_line(move)[i] % TT_TILES);
    add_written(row, SQLITE_TEXT, end);
    return true;
}

static bool hardest_board(tt_row_cursor *cursor, tt_row *row) {
    if (cursor->position == tt_hardest_part.capacity)
        return false;
    uint64_t number = tt_index_get(cursor->index, tt_hardest_part, cursor->position);
    if (number == 0)
        return false;
    tt_state board = tt_state_numbered(&tt_rotation_rules, number);
    tt_route best = UINT64_MAX;
    int winner = 0;
    for (int symbol = 1; symbol <= TT_SYMBOLS; symbol++) {
        tt_rank rank = tt_rank_of(cursor->ranker, tt_cells_holding(&board, symbol));
        tt_route route = tt_index_get(cursor->index, tt_patterns_part, rank);
        if (route < best) {
            best = route;
            winner = symbol;
        }
    }
    add_digits(row, &tt_rotation_rules, number);
    add_text(row, tt_route_solution(best, winner).moves);
    add_integer(row, winner);
    return true;
}

static bool histogram_bar(tt_row_cursor *cursor, tt_row *row) {
    static const struct {
        const char *puzzle, *kind;
        tt_histogram histogram;
    } in_key_order[] = {
        {"clocks", "states", TT_CLOCKS_HISTOGRAM},
        {"rotation", "patterns", TT_PATTERNS_HISTOGRAM},
        {"rotation", "states", TT_BOARDS_HISTOGRAM},
    };
    for (; cursor->position < tt_totals_part.capacity; cursor->position++) {
        size_t which = cursor->position / TT_LENGTH_LIMIT;
        int length = (int)(cursor->position % TT_LENGTH_LIMIT);
        uint64_t total = tt_index_total(cursor->index, in_key_order[which].histogram, length);
        if (total == 0)
            continue;
        add_text(row, in_key_order[which].puzzle);
        add_text(row, in_key_order[which].kind);
        add_integer(row, length);
        add_integer(row, (int64_t)total);
        return true;
    }
    return false;
}

static bool meta_item(tt_row_cursor *cursor, tt_row *row) {
    tt_phrase value;
    switch (cursor->position) {
    case 0:
        add_text(row, "content_digest");
        snprintf(value.text, sizeof value.text, "%08" PRIx32, tt_index_digest(cursor->index));
        break;
    case 1:
        add_text(row, "format_version");
        snprintf(value.text, sizeof value.text, "%d", TT_FORMAT_VERSION);
        break;
    case 2:
        add_text(row, "generator_version");
        value = tt_generator_version(cursor->index);
        break;
    default:
        return false;
    }
    add_text(row, value.text);
    return true;
}

static bool packed_chunk(tt_row_cursor *cursor, tt_row *row) {
    size_t chunk = cursor->position;
    if (chunk == TT_CHUNKS)
        return false;
    uint8_t *data = (uint8_t *)row->bytes;
    memcpy(data, cursor->index->bytes + chunk * TT_CHUNK_SIZE, TT_CHUNK_SIZE);
    tt_chunk_checksum(data, chunk, data + TT_CHUNK_SIZE);
    add_integer(row, (int64_t)chunk);
    add_written(row, SQLITE_BLOB, row->bytes + sizeof row->bytes);
    return true;
}

const tt_table tt_tables[] = {
    {"packed_index", "chunk", 2, packed_chunk},
    {"meta", "key", 2, meta_item},
    {"histogram", "puzzle, kind, length", 4, histogram_bar},
    {"clocks_moves", "move", 2, clocks_move},
    {"rotation_moves", "move", 2, rotation_move},
    {"rotation_hardest", "state", 3, hardest_board},
    {"clocks_solutions", "state", 4, clocks_solution},
    {"pattern_solutions", "pattern", 3, pattern_solution},
    {0},
};

bool tt_next_row(const tt_table *table, tt_row_cursor *cursor, tt_row *row) {
    row->count = 0;
    row->used = 0;
    if (!table->fill(cursor, row))
        return false;
    cursor->position++;
    return true;
}
