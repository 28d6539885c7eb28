/* Where to look for a table's file, and messages that tell the user how to rebuild one. */
#ifndef TT_STORE_LOCATION_H
#define TT_STORE_LOCATION_H

#include "common/paths.h"

/* Where a path comes from. They are tried in this order. */
typedef enum {
    TT_IN_HOST, /* the main database of the connection that loaded the extension */
    TT_BESIDE_HOST,
    TT_BY_OPTION,
    TT_BESIDE_OPTION,
    TT_BY_VARIABLE,
    TT_BESIDE_VARIABLE,
    TT_IN_CURRENT_FOLDER,
    TT_IN_DATA_HOME,
    TT_IN_HOME,
    TT_ORIGINS
} tt_origin;

typedef struct {
    char path[TT_PATH_SIZE];
    tt_origin origin;

    /* For advice: how to run turntable-gen, its PUZZLE or "", and its --goal or NULL. */
    const char *generator;
    char puzzle[TT_PATH_SIZE / 4];
    const char *goal;
} tt_location;

/* Sets location->path to where `origin` says that `file_name` is. The path is "" if the origin does
 * not apply, as when its variable is not set. `named` is the host's or --db's file, or NULL. */
bool tt_locate(tt_origin origin, const char *named, const char *file_name, tt_location *location,
               tt_error *error);

/* Why a file was chosen, such as "named by --db". */
const char *tt_reason_for(tt_origin origin);

/* Whether it is the default folder, such as ~/.local/share/turntable. */
static inline bool tt_is_default_origin(tt_origin origin) {
    return origin == TT_IN_DATA_HOME || origin == TT_IN_HOME;
}

void tt_set_advised_puzzle(tt_location *location, const char *puzzle, const char *goal);

/* Fails with "PATH <problem>", and on a second line "<advice>: turntable-gen PUZZLE <flag>". */
void tt_set_advice(tt_error *error, const tt_location *location, const char *problem,
                   const char *advice, const char *flag);
#define tt_fail_with_advice(...) (tt_set_advice(__VA_ARGS__), false)

#endif
