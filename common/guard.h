/* Keeps the tools from overwriting a file by mistake. Every write to a user's path is checked here.
 *
 *     write_guard guard = {.reads = inputs, .read_count = 2};
 *     bool ok = check_may_write(path, &guard, error) && work() &&
 *               write_file(path, text, &guard, error);
 */
#ifndef TT_COMMON_GUARD_H
#define TT_COMMON_GUARD_H

#include "common/builder.h"

typedef struct {
    /* The files that the call reads. "-" is stdin, and NULL is skipped. */
    const char *const *reads;
    size_t read_count;
    /* Optional. Given the first bytes of an existing file, says whether we may replace it. */
    bool (*is_ours)(const char *start);
    const char *ours;     /* describes such a file, for the message: "an earlier report" */
    bool may_be_database; /* then the content is not checked at all */
} write_guard;

/* Fails, naming the file, if writing `path` would destroy a database, a file that the call reads,
 * or content that is not ours. */
bool check_may_write(const char *path, const write_guard *guard, tt_error *error);

/* Creates or replaces a file, if the guard lets it. */
bool write_file(const char *path, tt_span content, const write_guard *guard, tt_error *error);

#endif
