/* Reads the packed index from a file. Opening is cheap; each chunk is loaded, and its checksum
 * checked, on first use.
 *
 *     tt_store *store = tt_store_open(&location, &error);
 *     bool ok = store && tt_store_expect(store, chunks, &error) &&
 *               tt_store_get(store, part, slot, &entry, &error);
 *     tt_store_close(store);
 */
#ifndef TT_STORE_STORE_H
#define TT_STORE_STORE_H

#include "db/store/index.h"
#include "db/store/location.h"

struct sqlite3;

typedef struct tt_store {
    tt_index index; /* takes up memory only where chunks are loaded */
    bool *loaded;
    struct sqlite3 *connection;
    struct sqlite3_blob *blob; /* kept open between chunks, unless the connection is borrowed */
    bool is_connected;         /* the connection is open, and the file's format was accepted */
    char *real_path;           /* absolute, without links; NULL unless we opened the file */
    tt_location location;
    struct tt_store *next; /* for its owner to keep a list */
} tt_store;

/* Never writes, locks or creates a file. The index has the file's format, and no chunks yet.
 * Returns NULL on failure. */
tt_store *tt_store_open(const tt_location *location, tt_error *error);

/* Reads the main database of someone else's connection, and keeps no statement open on it. If that
 * is not a turntable database, succeeds with *store NULL. */
bool tt_store_borrow(struct sqlite3 *connection, tt_store **store, tt_error *error);

/* A store without a file, for the generator to fill. Every chunk is zero, and counts as loaded. */
tt_store *tt_store_create(const tt_location *location, int format, size_t chunks, tt_error *error);

void tt_store_close(tt_store *store);

/* Makes room for at least this many chunks. */
bool tt_store_expect(tt_store *store, size_t chunks, tt_error *error);

/* Moves the index to large pages if it can. That is worth doing before many lookups. */
void tt_store_make_dense(tt_store *store);

bool tt_store_load(tt_store *store, size_t chunk, tt_error *error);
bool tt_store_load_all(tt_store *store, tt_error *error);

/* Loads a chunk, unless it is loaded already. */
static inline bool tt_store_need(tt_store *store, size_t chunk, tt_error *error) {
    return store->loaded[chunk] || tt_store_load(store, chunk, error);
}

/* Makes an entry ready for tt_index_get(), and starts fetching it into the cache. */
static inline bool tt_store_request(tt_store *store, tt_part part, size_t slot, tt_error *error) {
    size_t offset = tt_entry_offset(part, slot);
    __builtin_prefetch(store->index.bytes + offset);
    return tt_store_need(store, offset / TT_CHUNK_SIZE, error);
}

static inline bool tt_store_get(tt_store *store, tt_part part, size_t slot, uint64_t *entry,
                                tt_error *error) {
    if (!tt_store_request(store, part, slot, error))
        return false;
    *entry = tt_index_get(&store->index, part, slot);
    return true;
}

/* Fails with "PATH is damaged: <what>" and the command that rebuilds it. */
void tt_store_set_damage(const tt_store *store, tt_error *error, const char *what);
#define tt_store_damaged(store, error, ...)                                                        \
    (tt_store_set_damage(store, error, tt_sentence_of(__VA_ARGS__).text), false)

/* Fails with the last error of a connection to the store's file, which need not be damage. */
bool tt_store_fail_sqlite(const tt_store *store, struct sqlite3 *connection, tt_error *error);

/* Whether the file's "-journal" or "-wal" has content. */
bool tt_store_has_journal(const tt_store *store, const char *suffix);

#endif
