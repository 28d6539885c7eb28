#include "db/store/rows.h"
#include "common/tool.h"

#include <assert.h>
#include <inttypes.h>

bool tt_next_row(const tt_row_source *table, tt_row_cursor *cursor, tt_row *row) {
    row->count = 0;
    tt_builder_rewind(&row->bytes, 0);
    if (!table->fill(cursor, row))
        return false;
    cursor->position++;
    return true;
}

tt_span tt_column_bytes(const tt_row *row, int column) {
    const char *bytes = row->bytes.text;
    return (tt_span){bytes + (column > 0 ? row->columns[column - 1].end : 0),
                     bytes + row->columns[column].end};
}

static void end_column(tt_row *row, int type, int64_t integer) {
    assert(row->count < TT_MAX_COLUMNS);
    row->columns[row->count++] = (tt_column){type, integer, row->bytes.size};
}

void tt_add_integer_column(tt_row *row, int64_t integer) {
    end_column(row, SQLITE_INTEGER, integer);
}

void tt_add_real_column(tt_row *row, double real) {
    end_column(row, SQLITE_FLOAT, 0);
    row->columns[row->count - 1].real = real;
}

void tt_end_text_column(tt_row *row) {
    end_column(row, SQLITE_TEXT, 0);
}

void tt_add_text_column(tt_row *row, const char *text) {
    tt_add(&row->bytes, text);
    tt_end_text_column(row);
}

bool tt_fill_chunk_row(tt_row_cursor *cursor, tt_row *row) {
    const tt_index *index = cursor->content->index;
    size_t chunk = cursor->position;
    if (chunk == index->chunks)
        return false;
    tt_add_integer_column(row, (int64_t)chunk);
    uint8_t *data = (uint8_t *)tt_builder_room(&row->bytes, TT_CHUNK_SIZE + TT_CHECKSUM_SIZE);
    if (data) {
        memcpy(data, index->bytes + chunk * TT_CHUNK_SIZE, TT_CHUNK_SIZE);
        tt_chunk_checksum(index, chunk, data + TT_CHUNK_SIZE);
        tt_builder_advance(&row->bytes, TT_CHUNK_SIZE + TT_CHECKSUM_SIZE);
    }
    end_column(row, SQLITE_BLOB, 0);
    return true;
}

bool tt_fill_meta_row(const tt_row_cursor *cursor, tt_row *row, size_t first_chunk,
                      size_t end_chunk, const char *version) {
    static const char *const keys[] = {"content_digest", "format_version", "generator_version"};
    const tt_index *index = cursor->content->index;
    if (cursor->position >= TT_COUNT(keys))
        return false;
    tt_add_text_column(row, keys[cursor->position]);
    if (cursor->position == 0)
        tt_add_format(
            &row->bytes, "%08" PRIx32,
            tt_index_digest(index, first_chunk * TT_CHUNK_SIZE, end_chunk * TT_CHUNK_SIZE));
    else if (cursor->position == 1)
        tt_add_number(&row->bytes, (uint64_t)index->format);
    else
        tt_add(&row->bytes, version);
    tt_end_text_column(row);
    return true;
}

/* Rows are inserted many at a time. That is faster, as each INSERT must search the b-tree anew. */
enum { BATCH_ROWS = 128 };

static int prepare_insert(sqlite3 *connection, const char *table, int rows, int columns,
                          sqlite3_stmt **insert) {
    sqlite3_str *sql = sqlite3_str_new(connection);
    sqlite3_str_appendf(sql, "INSERT OR FAIL INTO %s VALUES ", table);
    for (int row = 0; row < rows; row++) {
        sqlite3_str_appendall(sql, row ? ",(?" : "(?");
        for (int column = 1; column < columns; column++)
            sqlite3_str_appendall(sql, ",?");
        sqlite3_str_appendall(sql, ")");
    }
    char *text = sqlite3_str_finish(sql);
    sqlite3_finalize(*insert);
    *insert = NULL;
    int result = text ? sqlite3_prepare_v2(connection, text, -1, insert, NULL) : SQLITE_NOMEM;
    sqlite3_free(text);
    return result;
}

static int bind_column(sqlite3_stmt *insert, int parameter, const tt_row *row, int column) {
    const tt_column *value = &row->columns[column];
    tt_span bytes = tt_column_bytes(row, column);
    int size = (int)tt_span_size(bytes);
    if (value->type == SQLITE_INTEGER)
        return sqlite3_bind_int64(insert, parameter, value->integer);
    if (value->type == SQLITE_FLOAT)
        return sqlite3_bind_double(insert, parameter, value->real);
    if (value->type == SQLITE_TEXT)
        return sqlite3_bind_text(insert, parameter, bytes.start, size, SQLITE_STATIC);
    return sqlite3_bind_blob(insert, parameter, bytes.start, size, SQLITE_STATIC);
}

static int insert_rows(sqlite3_stmt *insert, const tt_row *rows, int count) {
    int parameter = 1;
    for (const tt_row *row = rows; row < rows + count; row++) {
        if (row->bytes.is_cut)
            return SQLITE_NOMEM;
        for (int column = 0; column < row->count; column++) {
            int result = bind_column(insert, parameter++, row, column);
            if (result != SQLITE_OK)
                return result;
        }
    }
    sqlite3_step(insert);
    return sqlite3_reset(insert);
}

static int fill_table(sqlite3 *connection, const tt_row_source *table, tt_row_cursor cursor) {
    tt_row batch[BATCH_ROWS];
    for (int i = 0; i < BATCH_ROWS; i++)
        batch[i].bytes = tt_builder_on_heap();
    sqlite3_stmt *insert = NULL;
    tt_error stopped; /* SQLITE_INTERRUPT says the same */
    int result = SQLITE_OK;
    int count = BATCH_ROWS;
    while (result == SQLITE_OK && count == BATCH_ROWS) {
        count = 0;
        while (count < BATCH_ROWS && tt_next_row(table, &cursor, &batch[count]))
            count++;
        if (count == 0)
            break;
        if (!insert || count < BATCH_ROWS)
            result = prepare_insert(connection, table->name, count, batch->count, &insert);
        if (result == SQLITE_OK)
            result =
                not_interrupted(&stopped) ? insert_rows(insert, batch, count) : SQLITE_INTERRUPT;
    }
    sqlite3_finalize(insert);
    for (int i = 0; i < BATCH_ROWS; i++)
        tt_builder_free(&batch[i].bytes);
    return result;
}

/* There is no journal and no sync: a draft that fails is thrown away, and one that succeeds is
 * synced when it is published. */
static int begin_writing(const tt_draft *draft, sqlite3 **connection) {
    static const char settings[] = "PRAGMA page_size = 4096; PRAGMA auto_vacuum = NONE;"
                                   "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN";
    int result = tt_sqlite_open(draft->path, "nolock=1", SQLITE_OPEN_READWRITE, connection);
    return result == SQLITE_OK ? sqlite3_exec(*connection, settings, NULL, NULL, NULL) : result;
}

/* Commits, unless `result` is a failure, and closes the connection. */
static bool end_writing(const tt_draft *draft, sqlite3 *connection, int result, tt_error *error) {
    if (result == SQLITE_OK)
        result = sqlite3_exec(connection, "COMMIT", NULL, NULL, NULL);
    if (result != SQLITE_OK) {
        int cause = result == SQLITE_IOERR ? sqlite3_system_errno(connection) : 0;
        tt_set_error(error, TT_FAULT_SYSTEM, "cannot write %s: %s", draft->target,
                     cause ? strerror(cause) : sqlite3_errstr(result));
    }
    sqlite3_close(connection);
    return result == SQLITE_OK;
}

bool tt_write_database(const tt_draft *draft, const tt_content *content, tt_error *error) {
    tt_phrase marks = tt_phrase_of("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                   TT_APPLICATION_ID, content->index->format);
    sqlite3 *connection = NULL;
    int result = begin_writing(draft, &connection);
    if (result == SQLITE_OK)
        result = sqlite3_exec(connection, marks.text, NULL, NULL, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_exec(connection, content->schema, NULL, NULL, NULL);
    for (const tt_row_source *table = content->tables; result == SQLITE_OK && table->name; table++)
        result = fill_table(connection, table, (tt_row_cursor){content});
    return end_writing(draft, connection, result, error);
}

bool tt_add_meta_rows(const tt_draft *draft, sqlite3_stmt *select, tt_error *error) {
    sqlite3 *connection = NULL;
    sqlite3_stmt *insert = NULL;
    int result = begin_writing(draft, &connection);
    if (result == SQLITE_OK)
        result = sqlite3_prepare_v2(
            connection, "INSERT INTO meta VALUES (?, ?) ON CONFLICT DO NOTHING", -1, &insert, NULL);
    while (result == SQLITE_OK && sqlite3_step(select) == SQLITE_ROW) {
        /* A column that cannot be bound stays NULL, and then meta refuses the row. */
        sqlite3_bind_value(insert, 1, sqlite3_column_value(select, 0));
        sqlite3_bind_value(insert, 2, sqlite3_column_value(select, 1));
        sqlite3_step(insert);
        result = sqlite3_reset(insert);
    }
    sqlite3_finalize(insert);
    return end_writing(draft, connection, result, error);
}
