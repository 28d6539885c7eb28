#include "db/store/store.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/store/sqlite.h"

int tt_sqlite_open(const char *path, const char *parameters, int flags, sqlite3 **connection) {
    /* The prefixes keep "//a" from reading as a host, and ":memory:" from being special. */
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, *path == '/' ? "file://" : "file:./");
    for (; *path; path++) {
        if (strchr("%?#", *path))
            sqlite3_str_appendf(uri, "%%%02X", *path);
        else
            sqlite3_str_append(uri, path, 1);
    }
    sqlite3_str_appendf(uri, "?%s", parameters);

    char *name = sqlite3_str_finish(uri);
    *connection = NULL;
    flags |= SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    int result = name ? sqlite3_open_v2(name, connection, flags, NULL) : SQLITE_NOMEM;
    sqlite3_free(name);
    return result;
}

int tt_sqlite_integer(sqlite3 *connection, const char *sql, int64_t *value) {
    sqlite3_stmt *statement = NULL;
    *value = 0;
    int result = sqlite3_prepare_v2(connection, sql, -1, &statement, NULL);
    if (result != SQLITE_OK)
        return result;
    if (sqlite3_step(statement) == SQLITE_ROW)
        *value = sqlite3_column_int64(statement, 0);
    return sqlite3_finalize(statement);
}

bool tt_store_has_journal(const tt_store *store, const char *suffix) {
    char path[TT_PATH_SIZE];
    return store->real_path && tt_set_path(path, "%s%s", store->real_path, suffix) &&
           tt_has_content(path);
}

void tt_store_set_damage(const tt_store *store, tt_error *error, const char *what) {
    /* We never write, so only another program can finish or roll back a user's transaction. */
    bool is_unfinished =
        tt_store_has_journal(store, "-journal") || tt_store_has_journal(store, "-wal");
    tt_sentence problem = tt_sentence_of(
        "is damaged: %.800s%s", what,
        is_unfinished ? "\nA write to it is unfinished. First let that end, or recover it by "
                        "running .tables on it in the sqlite3 shell."
                      : "");
    tt_set_advice(error, &store->location, problem.text,
                  "Rebuild it, without any tables you added, with", "--force");
}

static bool fail_foreign(const tt_store *store, tt_error *error) {
    return tt_fail_with_advice(error, &store->location, "is not a turntable database",
                               "Name another file with --db, or replace this one with", "--force");
}

bool tt_store_fail_sqlite(const tt_store *store, sqlite3 *connection, tt_error *error) {
    const char *cause = sqlite3_errmsg(connection);
    switch (sqlite3_errcode(connection) & 0xFF) {
    case SQLITE_NOTADB:
        return fail_foreign(store, error);
    case SQLITE_ABORT:
    case SQLITE_AUTH:
    case SQLITE_BUSY:
    case SQLITE_CANTOPEN:
    case SQLITE_INTERRUPT:
    case SQLITE_IOERR:
    case SQLITE_LOCKED:
    case SQLITE_NOMEM:
    case SQLITE_PROTOCOL:
    case SQLITE_READONLY:
        /* These say nothing about the file, and rebuilding it would not help. */
        return tt_fail(error, TT_FAULT_SYSTEM, "cannot read %s: %s", store->location.path, cause);
    default:
        return tt_store_damaged(store, error, "%s", cause);
    }
}

/* This does not open the file. Closing it again would drop any locks that this process holds on
 * it, and opening a FIFO would hang. */
static bool check_file(const tt_location *location, tt_error *error) {
    struct stat status;
    bool exists = stat(location->path, &status) == 0;
    if (exists ? access(location->path, R_OK) != 0 : errno != ENOENT)
        return tt_fail_errno(error, TT_FAULT_DATABASE, "read", location->path);
    if (exists && !S_ISREG(status.st_mode))
        return tt_fail(error, TT_FAULT_DATABASE, "%s is not a regular file", location->path);
    if (exists && status.st_size > 0)
        return true;
    return tt_fail_with_advice(error, location, exists ? "is empty" : "does not exist",
                               "Build it with", NULL);
}

static bool read_format(tt_store *store, tt_error *error) {
    int64_t id = 0;
    int64_t version = 0;
    int result = tt_sqlite_integer(store->connection, "PRAGMA main.application_id", &id);
    if (result == SQLITE_OK)
        result = tt_sqlite_integer(store->connection, "PRAGMA main.user_version", &version);
    if (result != SQLITE_OK)
        return tt_store_fail_sqlite(store, store->connection, error);
    if (id != TT_APPLICATION_ID)
        return fail_foreign(store, error);
    if (version > TT_NEWEST_FORMAT) {
        tt_phrase problem =
            tt_phrase_of("has format version %" PRId64 ", newer than this turntable reads (%d)",
                         version, TT_NEWEST_FORMAT);
        return tt_fail_with_advice(error, &store->location, problem.text,
                                   "Upgrade turntable, or replace it with", "--force");
    }
    if (version < 1)
        return tt_store_damaged(store, error, "there is no format version %" PRId64, version);
    /* On reconnecting, keep the first format. If the file was replaced, its checksums will fail. */
    if (store->index.format == 0)
        store->index.format = (int)version;
    return true;
}

static void close_blob(tt_store *store) {
    sqlite3_blob_close(store->blob);
    store->blob = NULL;
}

/* An immutable connection takes no locks and ignores journals, so it works in a read-only folder
 * or while a user writes, and leaves nothing behind. The checksums catch a read that goes wrong. */
static bool reconnect(tt_store *store, tt_error *error) {
    sqlite3 *connection = NULL;
    int result = tt_sqlite_open(store->real_path, "immutable=1", SQLITE_OPEN_READONLY, &connection);
    close_blob(store);
    sqlite3_close(store->connection);
    store->connection = connection;
    store->is_connected = result == SQLITE_OK
                              ? read_format(store, error)
                              : tt_store_fail_sqlite(store, store->connection, error);
    return store->is_connected;
}

static tt_store *new_store(const tt_location *location, tt_error *error) {
    tt_store *store = tt_allocate(1, sizeof *store, error);
    if (store)
        store->location = *location;
    return store;
}

/* Returns the store if `ok`. Otherwise it closes the store, and returns NULL. */
static tt_store *store_or_close(bool ok, tt_store *store) {
    if (!ok)
        tt_store_close(store);
    return ok ? store : NULL;
}

tt_store *tt_store_open(const tt_location *location, tt_error *error) {
    tt_store *store = check_file(location, error) ? new_store(location, error) : NULL;
    if (!store)
        return NULL;
    store->real_path = realpath(location->path, NULL);
    if (!store->real_path)
        (void)tt_fail_errno(error, TT_FAULT_DATABASE, "read", location->path);
    return store_or_close(store->real_path && reconnect(store, error), store);
}

bool tt_store_borrow(sqlite3 *connection, tt_store **store, tt_error *error) {
    *store = NULL;
    int64_t id = 0;
    int result = tt_sqlite_integer(connection, "PRAGMA main.application_id", &id);
    if (result == SQLITE_OK && id != TT_APPLICATION_ID)
        return true;

    tt_location location;
    const char *name = sqlite3_db_filename(connection, "main");
    if (!tt_locate(TT_IN_HOST, name && *name ? name : ":memory:", "", &location, error))
        return false;
    tt_store *borrowed = new_store(&location, error);
    if (!borrowed)
        return false;
    borrowed->connection = connection;
    borrowed->is_connected = result == SQLITE_OK
                                 ? read_format(borrowed, error)
                                 : tt_store_fail_sqlite(borrowed, borrowed->connection, error);
    *store = store_or_close(borrowed->is_connected, borrowed);
    return *store != NULL;
}

tt_store *tt_store_create(const tt_location *location, int format, size_t chunks, tt_error *error) {
    tt_store *store = new_store(location, error);
    if (!store || !tt_store_expect(store, chunks, error))
        return store_or_close(false, store);
    store->index.format = format;
    memset(store->loaded, true, chunks);
    return store;
}

void tt_store_close(tt_store *store) {
    if (!store)
        return;
    if (store->real_path) {
        close_blob(store);
        sqlite3_close(store->connection);
    }
    free(store->real_path);
    free(store->index.bytes);
    free(store->loaded);
    free(store);
}

/* This uses calloc(), whose pages cost nothing until they are used. After realloc(), we would have
 * to clear them all. */
bool tt_store_expect(tt_store *store, size_t chunks, tt_error *error) {
    tt_index *index = &store->index;
    if (chunks <= index->chunks)
        return true;
    bool fits = chunks < SIZE_MAX / TT_CHUNK_SIZE;
    uint8_t *bytes = fits ? calloc(chunks * TT_CHUNK_SIZE + TT_INDEX_SLACK, 1) : NULL;
    bool *loaded = bytes ? calloc(chunks, sizeof *loaded) : NULL;
    if (!loaded) {
        free(bytes);
        return tt_fail_memory(error);
    }
    if (index->chunks > 0) {
        memcpy(bytes, index->bytes, index->chunks * TT_CHUNK_SIZE);
        memcpy(loaded, store->loaded, index->chunks);
    }
    free(index->bytes);
    free(store->loaded);
    *index = (tt_index){index->format, chunks, bytes};
    store->loaded = loaded;
    return true;
}

void tt_store_make_dense(tt_store *store) {
    tt_index *index = &store->index;
    uint8_t *bytes = tt_reserve_dense(index->chunks * TT_CHUNK_SIZE + TT_INDEX_SLACK);
    if (!bytes)
        return;
    for (size_t at = 0; at < index->chunks * TT_CHUNK_SIZE; at += TT_CHUNK_SIZE)
        if (store->loaded[at / TT_CHUNK_SIZE])
            memcpy(bytes + at, index->bytes + at, TT_CHUNK_SIZE);
    free(index->bytes);
    index->bytes = bytes;
}

/* Blob I/O runs no SQL and refuses views, so no schema can make it loop. */
static int open_blob(tt_store *store, size_t chunk) {
    if (store->blob)
        return sqlite3_blob_reopen(store->blob, (sqlite3_int64)chunk);
    /* Each chunk is read once, so a page cache of our own would only cost memory. */
    int result = SQLITE_OK;
    if (store->real_path)
        result = sqlite3_exec(store->connection, "PRAGMA cache_size = 8", NULL, NULL, NULL);
    if (result != SQLITE_OK)
        return result;
    return sqlite3_blob_open(store->connection, "main", "packed_index", "data",
                             (sqlite3_int64)chunk, 0, &store->blob);
}

static bool read_chunk(tt_store *store, size_t chunk, tt_error *error) {
    uint8_t stored[TT_CHECKSUM_SIZE] = {0};
    int result = open_blob(store, chunk);
    bool has_size =
        result == SQLITE_OK && sqlite3_blob_bytes(store->blob) == TT_CHUNK_SIZE + TT_CHECKSUM_SIZE;
    if (has_size)
        result = sqlite3_blob_read(store->blob, store->index.bytes + chunk * TT_CHUNK_SIZE,
                                   TT_CHUNK_SIZE, 0);
    if (has_size && result == SQLITE_OK)
        result = sqlite3_blob_read(store->blob, stored, TT_CHECKSUM_SIZE, TT_CHUNK_SIZE);
    if (result != SQLITE_OK)
        return tt_store_fail_sqlite(store, store->connection, error);

    uint8_t computed[TT_CHECKSUM_SIZE];
    tt_chunk_checksum(&store->index, chunk, computed);
    return (has_size && memcmp(stored, computed, TT_CHECKSUM_SIZE) == 0) ||
           tt_store_damaged(store, error, "chunk %zu of packed_index fails its checksum", chunk);
}

/* An immutable connection does not notice a VACUUM moving its pages, so a failure gets a second
 * try on a new one. The chunks already loaded stay valid, since any file with the same format and
 * stamp has the same content. */
bool tt_store_load(tt_store *store, size_t chunk, tt_error *error) {
    bool ok = store->is_connected && read_chunk(store, chunk, error);
    if (!ok && store->real_path)
        ok = reconnect(store, error) && read_chunk(store, chunk, error);
    if (!ok || !store->real_path)
        close_blob(store);
    store->loaded[chunk] = ok;
    return ok;
}

bool tt_store_load_all(tt_store *store, tt_error *error) {
    for (size_t chunk = 0; chunk < store->index.chunks; chunk++)
        if (!tt_store_need(store, chunk, error))
            return false;
    return true;
}
