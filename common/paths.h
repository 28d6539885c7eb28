/* Small helpers for paths, and for reading files. */
#ifndef TT_COMMON_PATHS_H
#define TT_COMMON_PATHS_H

#include <sys/stat.h>

#include "common/builder.h"

enum { TT_PATH_SIZE = 4096 };

/* Formats into a buffer of TT_PATH_SIZE bytes. If the path is too long, sets errno and fails. */
bool tt_set_path(char *path, const char *format, ...) TT_PRINTF(2, 3);

/* The length of a path up to and including its last slash. */
int tt_folder_length(const char *path);

/* Whether there is a file that is not empty. */
bool tt_has_content(const char *path);

static inline bool tt_is_same_file(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

/* Waits for up to *size bytes, and sets *size to how many came: 0 at the end. */
bool tt_read_some(int descriptor, const char *name, char *bytes, size_t *size, tt_error *error);

/* Adds a file's bytes to `content`, up to `most` of them. "-" is stdin. If the file is missing or
 * is a folder, the fault is TT_FAULT_INPUT. */
bool tt_read_file(const char *path, size_t most, tt_builder *content, tt_error *error);

/* utf16.c turns UTF-16, as Notepad and PowerShell save it, into UTF-8. */

/* If `text` starts with a UTF-16 byte order mark, removes it and returns iconv's name for that
 * encoding. Otherwise returns NULL. */
const char *tt_take_utf16_mark(tt_span *text);

/* Adds `text` to `out` as UTF-8, which needs room for twice its size. An unfinished character at
 * the end stays in `text`. A surrogate without its pair becomes a byte that is not UTF-8, so that
 * whoever reads the text can say where it is. */
bool tt_decode_utf16(const char *encoding, tt_span *text, tt_builder *out, tt_error *error);

/* If a whole file's content, on the heap, has a UTF-16 byte order mark, replaces it with UTF-8. */
bool tt_decode_file(tt_builder *content, tt_error *error);

#endif
