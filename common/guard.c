/* Checks that a write destroys nothing. */
#include "common/tool.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool is_an_input(const struct stat *target, const write_guard *guard) {
    for (size_t i = 0; i < guard->read_count; i++) {
        const char *path = guard->reads[i];
        struct stat input;
        if (!path)
            continue;
        int result = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(path, &input);
        if (result == 0 && tt_is_same_file(&input, target))
            return true;
    }
    return false;
}

/* A database, its rollback journal or its write-ahead log, by SQLite's magic numbers. */
static bool is_database(const char *start) {
    static const char *const marks[] = {"SQLite format 3", "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7",
                                        "\x37\x7F\x06"};
    for (size_t i = 0; i < TT_COUNT(marks); i++)
        if (tt_starts_with(tt_span_of(start), marks[i]))
            return true;
    return false;
}

/* Sets *must_add if the file has content that must stay. */
static bool check_target(const char *path, const write_guard *guard, bool *must_add,
                         tt_error *error) {
    struct stat target;
    if (stat(path, &target) != 0 || !S_ISREG(target.st_mode))
        return true;
    if (is_an_input(&target, guard))
        return tt_fail(error, TT_FAULT_USAGE,
                       "writing %s would destroy a file that this call reads", path);
    if (target.st_size == 0 || guard->may_be_database)
        return true;

    tt_builder start = tt_builder_on_stack(128);
    if (!tt_read_file(path, start.capacity - 1, &start, error))
        return false;
    if (is_database(start.text))
        return tt_fail(error, TT_FAULT_USAGE, "writing %s would destroy a database", path);
    *must_add = guard->is_ours && !guard->is_ours(start.text);
    if (*must_add && !guard->adds_to_others)
        return tt_fail(error, TT_FAULT_USAGE, "writing %s would destroy a file that is not %s",
                       path, guard->ours);
    return true;
}

bool check_may_write(const char *path, const write_guard *guard, tt_error *error) {
    bool must_add = false;
    return check_target(path, guard, &must_add, error);
}

static bool end_last_line(FILE *file) {
    bool is_ended = fseek(file, -1, SEEK_END) == 0 && getc(file) == '\n';
    return fseek(file, 0, SEEK_END) == 0 && (is_ended || putc('\n', file) != EOF);
}

bool write_file(const char *path, tt_span content, const write_guard *guard, tt_error *error) {
    bool must_add = false;
    if (!check_target(path, guard, &must_add, error))
        return false;
    size_t size = tt_span_size(content);
    FILE *file = fopen(path, must_add ? "a+" : "w");
    bool written =
        file && (!must_add || end_last_line(file)) && fwrite(content.start, 1, size, file) == size;
    if ((file && fclose(file) != 0) || !written)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "write", path);
    return true;
}
