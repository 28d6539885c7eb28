/* Catches the processes that escape a program's process group. That takes Linux; elsewhere they
 * stay free. */
#ifndef TT_JUDGE_ORPHANS_H
#define TT_JUDGE_ORPHANS_H

#include <stddef.h>
#include <sys/types.h>

typedef struct {
    pid_t ids[256];
    size_t count;
} children;

/* From now on, orphans among our descendants become our children. Returns those we already have,
 * such as a shell's process substitution. */
children adopt_orphans(void);

/* Kills every child but those, until no more turn up. */
void kill_orphans(const children *spared);

void kill_and_reap(pid_t child);

/* For a child to call, in case we are killed outright. */
void die_with_parent(void);

#endif
