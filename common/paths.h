/* Small helpers for paths and whole files. */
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

#endif
