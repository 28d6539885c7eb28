#include "common/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16 };

bool tt_set_path(char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool fits = vsnprintf(path, TT_PATH_SIZE, format, arguments) < TT_PATH_SIZE;
    va_end(arguments);
    if (!fits)
        errno = ENAMETOOLONG;
    return fits;
}

int tt_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

bool tt_has_content(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

static bool fail_to_read(const char *name, tt_error *error) {
    bool is_input = errno == ENOENT || errno == EISDIR;
    return tt_fail_errno(error, is_input ? TT_FAULT_INPUT : TT_FAULT_SYSTEM, "read", name);
}

bool tt_read_some(int descriptor, const char *name, char *bytes, size_t *size, tt_error *error) {
    for (;;) {
        ssize_t count = read(descriptor, bytes, *size);
        if (count >= 0) {
            *size = (size_t)count;
            return true;
        }
        if (errno == EAGAIN) /* someone made our stdin non-blocking */
            poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return fail_to_read(name, error);
    }
}

bool tt_read_file(const char *path, size_t most, tt_builder *content, tt_error *error) {
    bool is_stdin = strcmp(path, "-") == 0;
    int descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    bool ok = descriptor >= 0 || fail_to_read(path, error);
    for (size_t size = 1; ok && size > 0 && most > 0; most -= size) {
        size = most < READ_SIZE ? most : READ_SIZE;
        char *room = tt_builder_room(content, size);
        ok = room ? tt_read_some(descriptor, is_stdin ? "stdin" : path, room, &size, error)
                  : tt_fail_memory(error);
        if (ok)
            tt_builder_advance(content, size);
    }
    if (descriptor >= 0 && !is_stdin)
        close(descriptor);
    return ok;
}
