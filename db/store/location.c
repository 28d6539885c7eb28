#include "db/store/location.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *variable; /* that gives the path; NULL if the caller does */
    enum { THAT_FILE, BESIDE_IT, UNDER_IT } place;
    const char *folder; /* for UNDER_IT */
    const char *reason;
} origins[TT_ORIGINS] = {
    [TT_IN_HOST] = {NULL, THAT_FILE, "", "the connection's database"},
    [TT_BESIDE_HOST] = {NULL, BESIDE_IT, "", "beside the connection's database"},
    [TT_BY_OPTION] = {NULL, THAT_FILE, "", "named by --db"},
    [TT_BESIDE_OPTION] = {NULL, BESIDE_IT, "", "beside the file named by --db"},
    [TT_BY_VARIABLE] = {"TURNTABLE_DB", THAT_FILE, "", "named by $TURNTABLE_DB"},
    [TT_BESIDE_VARIABLE] = {"TURNTABLE_DB", BESIDE_IT, "",
                            "beside the file named by $TURNTABLE_DB"},
    [TT_IN_CURRENT_FOLDER] = {NULL, BESIDE_IT, "", "found in the current folder"},
    [TT_IN_DATA_HOME] = {"XDG_DATA_HOME", UNDER_IT, "/turntable/",
                         "the default, under $XDG_DATA_HOME"},
    [TT_IN_HOME] = {"HOME", UNDER_IT, "/.local/share/turntable/", "the default, under $HOME"},
};

bool tt_locate(tt_origin origin, const char *named, const char *file_name, tt_location *location,
               tt_error *error) {
    location->origin = origin;
    location->generator = "turntable-gen";
    location->goal = NULL;
    *location->puzzle = *location->path = '\0';
    if (origin == TT_BY_OPTION && named && !*named)
        return tt_fail(error, TT_FAULT_USAGE, "the database's name is empty");
    const char *given = origins[origin].variable ? getenv(origins[origin].variable) : named;
    if (origin == TT_IN_CURRENT_FOLDER)
        given = file_name;
    /* The XDG specification says to ignore a relative path. */
    if (!given || !*given || (origin == TT_IN_DATA_HOME && *given != '/'))
        return true;
    int length = origins[origin].place == BESIDE_IT ? tt_folder_length(given) : (int)strlen(given);
    return tt_set_path(location->path, "%.*s%s%s", length, given, origins[origin].folder,
                       origins[origin].place == THAT_FILE ? "" : file_name) ||
           tt_fail(error, TT_FAULT_DATABASE, "the database's path is too long");
}

const char *tt_reason_for(tt_origin origin) {
    return origins[origin].reason;
}

void tt_set_advised_puzzle(tt_location *location, const char *puzzle, const char *goal) {
    location->goal = goal;
    snprintf(location->puzzle, sizeof location->puzzle, "%s", puzzle);
}

void tt_set_advice(tt_error *error, const tt_location *location, const char *problem,
                   const char *advice, const char *flag) {
    tt_builder command = tt_builder_on_stack(TT_MESSAGE_SIZE);
    tt_add_shell_word(&command, location->generator);
    if (*location->puzzle)
        tt_add_shell_word(&command, location->puzzle);
    if (location->goal) {
        tt_add_shell_word(&command, "--goal");
        tt_add_shell_word(&command, location->goal);
    }
    if (flag)
        tt_add_shell_word(&command, flag);
    if (!tt_is_default_origin(location->origin)) {
        tt_add_shell_word(&command, "--db");
        tt_add_shell_word(&command, location->path);
    }
    tt_set_error(error, TT_FAULT_DATABASE, "%s %s\n%s: %s", location->path, problem, advice,
                 command.text);
}
