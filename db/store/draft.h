/* Replaces a file all at once: write a draft beside it, sync the draft, rename it.
 *
 * Every generator uses the same draft name for a target, and holds a lock on the file while it
 * works. So generators take turns, and a killed one leaves a single file, which the next reuses.
 *
 *     bool ok = tt_draft_name(&draft, &location, &error) && tt_draft_claim(&draft, true, &error) &&
 *               fill(draft.path) && tt_draft_publish(&draft, false, &error);
 *     tt_draft_release(&draft);
 */
#ifndef TT_STORE_DRAFT_H
#define TT_STORE_DRAFT_H

#include "db/store/location.h"

typedef struct {
    char target[TT_PATH_SIZE]; /* with symbolic links followed */
    char folder[TT_PATH_SIZE];
    char path[TT_PATH_SIZE];
    int descriptor; /* holds the lock; -1 unless the draft is ours */
} tt_draft;

/* Works out the names, and makes the folder of the default location. */
bool tt_draft_name(tt_draft *draft, const tt_location *location, tt_error *error);

/* Whether publishing would destroy something. */
bool tt_draft_target_has_content(const tt_draft *draft);

/* Makes the draft ours, and empty. If another generator has it and `wait` is false, succeeds with
 * the descriptor still -1. A signal ends the wait with a failure. */
bool tt_draft_claim(tt_draft *draft, bool wait, tt_error *error);

/* Unless `replace` is set, fails if the target has content. */
bool tt_draft_publish(tt_draft *draft, bool replace, tt_error *error);

/* Deletes a draft that is ours and was not published. */
void tt_draft_release(tt_draft *draft);

#endif
