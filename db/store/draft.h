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

/* Works out the draft's paths. If the location is the default one, it also creates the folder. */
bool tt_draft_name(tt_draft *draft, const tt_location *location, tt_error *error);

/* Whether publishing would destroy something. */
bool tt_draft_target_has_content(const tt_draft *draft);

/* Locks the draft, and empties it. If another generator has the lock and `wait` is false, it
 * succeeds but leaves the descriptor at -1. It fails if a signal comes while it waits. */
bool tt_draft_claim(tt_draft *draft, bool wait, tt_error *error);

/* Renames the draft to the target. Unless `replace` is set, it fails if the target has content. */
bool tt_draft_publish(tt_draft *draft, bool replace, tt_error *error);

/* Deletes a draft that is ours and was not published. */
void tt_draft_release(tt_draft *draft);

#endif
