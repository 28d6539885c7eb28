#include "db/store/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* Unlike realpath(), also follows a link to a file that does not exist yet. */
static bool follow_links(char *path) {
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[TT_PATH_SIZE];
        char followed[TT_PATH_SIZE];
        ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT;
        link[length] = '\0';
        if (!tt_set_path(followed, "%.*s%s", *link == '/' ? 0 : tt_folder_length(path), path, link))
            return false;
        memcpy(path, followed, sizeof followed);
    }
    errno = ELOOP;
    return false;
}

/* Only their owner may use the new folders, as the XDG specification asks. */
static bool make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool exists = mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
        if (!exists)
            return false;
    }
    return true;
}

bool tt_draft_name(tt_draft *draft, const tt_location *location, tt_error *error) {
    draft->descriptor = -1;
    char *target = draft->target;
    memcpy(target, location->path, sizeof draft->target);
    if ((tt_is_default_origin(location->origin) && !make_folders(target)) || !follow_links(target))
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "create", location->path);

    struct stat status;
    if (stat(target, &status) == 0 && !S_ISREG(status.st_mode))
        return tt_fail(error, TT_FAULT_DATABASE, "%s is not a regular file", location->path);

    /* The draft of "a/t.db" is "a/.t.db.turntable-draft". The folder, "a/.", is how that starts. */
    int length = tt_folder_length(target);
    if (!tt_set_path(draft->folder, "%.*s.", length, target) ||
        !tt_set_path(draft->path, "%s%s.turntable-draft", draft->folder, target + length))
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "create", location->path);
    return true;
}

bool tt_draft_target_has_content(const tt_draft *draft) {
    struct stat status;
    return stat(draft->target, &status) == 0 ? status.st_size > 0 : errno != ENOENT;
}

/* While we waited for the lock, its holder may have renamed or deleted the file. */
static bool is_still_the_draft(const tt_draft *draft, int descriptor) {
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && lstat(draft->path, &named) == 0 &&
           tt_is_same_file(&opened, &named);
}

bool tt_draft_claim(tt_draft *draft, bool wait, tt_error *error) {
    while (draft->descriptor < 0) {
        int descriptor = open(draft->path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0644);
        if (descriptor < 0)
            return tt_fail_errno(error, TT_FAULT_SYSTEM, "create a file beside", draft->target);
        if (flock(descriptor, wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
            bool ok =
                errno == EWOULDBLOCK || tt_fail_errno(error, TT_FAULT_SYSTEM, "lock", draft->path);
            close(descriptor);
            return ok;
        }
        if (is_still_the_draft(draft, descriptor))
            draft->descriptor = descriptor;
        else
            close(descriptor);
    }
    return ftruncate(draft->descriptor, 0) == 0 ||
           tt_fail_errno(error, TT_FAULT_SYSTEM, "write", draft->path);
}

/* SQLite would apply the old file's journal to the new one. */
static bool remove_journals(const tt_draft *draft, tt_error *error) {
    static const char *const suffixes[] = {"-journal", "-wal", "-shm"};
    for (size_t i = 0; i < TT_COUNT(suffixes); i++) {
        char path[TT_PATH_SIZE];
        if (!tt_set_path(path, "%s%s", draft->target, suffixes[i]) ||
            (unlink(path) != 0 && errno != ENOENT))
            return tt_fail_errno(error, TT_FAULT_SYSTEM, "remove", path);
    }
    return true;
}

/* A failure is ignored, since some file systems cannot sync a folder. Even then, a crash leaves
 * either the old database or the whole new one. */
static void sync_folder(const tt_draft *draft) {
    int descriptor = open(draft->folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/* The new file gets the old one's mode, and its owner too if we may give it away. */
static bool inherit_access(const tt_draft *draft) {
    struct stat old;
    if (stat(draft->target, &old) != 0)
        return true;
    mode_t mode = old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    if (fchown(draft->descriptor, old.st_uid, old.st_gid) != 0 &&
        fchown(draft->descriptor, (uid_t)-1, old.st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3; /* our group gets no more than others */
    return fchmod(draft->descriptor, mode) == 0;
}

bool tt_draft_publish(tt_draft *draft, bool replace, tt_error *error) {
    if (fsync(draft->descriptor) != 0)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "write", draft->target);
    if (!replace && tt_draft_target_has_content(draft))
        return tt_fail(error, TT_FAULT_DATABASE,
                       "%s appeared during the build, and only --force replaces it", draft->target);
    if (!remove_journals(draft, error))
        return false;
    sync_folder(draft); /* so that no crash brings a journal back beside the new file */
    /* The mode is set last. It may be read-only, and if we are killed after setting it, the next
     * generator cannot reuse the draft. */
    if (!inherit_access(draft) || rename(draft->path, draft->target) != 0)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "write", draft->target);
    sync_folder(draft);
    close(draft->descriptor);
    draft->descriptor = -1;
    return true;
}

void tt_draft_release(tt_draft *draft) {
    if (draft->descriptor < 0)
        return;
    unlink(draft->path);
    close(draft->descriptor);
    draft->descriptor = -1;
}
