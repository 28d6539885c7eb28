/* The Clocks: the first three moves force the rest. Each argument gives it a habit:
 *
 *     hours      read 12, 3, 6 and 9
 *     files      use clocks.in and clocks.out
 *     joined     print 4589
 *     reversed   print the moves last to first
 *     status     exit with 10
 *     memory     use 64 MiB
 *     stack      use 64 MiB of stack
 *     twice      a bug: make no move more than twice
 *     hang       a bug: loop for ever if only the clocks C, E, F and I are at 9
 *     picky      loop for ever on a 0, which is not an hour
 *     input      a bug: a leftover freopen of stdin
 *     output     a bug: a leftover freopen of stdout
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const moves[] = {"ABDE", "ABC",  "BCEF", "ADG", "BDEFH",
                                    "CFI",  "DEGH", "GHI",  "EFHI"};
static char **habits;

static int has(const char *name) {
    for (char **habit = habits; *habit; habit++)
        if (strcmp(*habit, name) == 0)
            return 1;
    return 0;
}

static int solves(const int start[9], int choice, int times[9]) {
    static const char forcing[] = "...ABCDFG"; /* the clock that each move must bring to 12 */
    static const int order[] = {0, 1, 2, 3, 4, 5, 6, 8, 7};
    int clocks[9];
    memcpy(clocks, start, sizeof clocks);
    for (int i = 0; i < 9; i++) {
        int move = order[i];
        times[move] = i < 3 ? choice >> 2 * i & 3 : -clocks[forcing[i] - 'A'] & 3;
        for (const char *clock = moves[move]; *clock; clock++)
            clocks[*clock - 'A'] = (clocks[*clock - 'A'] + times[move]) & 3;
    }
    return memcmp(clocks, (int[9]){0}, sizeof clocks) == 0;
}

static void print_moves(const int times[9]) {
    const char *gap = "";
    for (int i = 0; i < 9; i++) {
        int move = has("reversed") ? 8 - i : i;
        for (int made = 0; made < times[move] && (made < 2 || !has("twice")); made++) {
            printf("%s%d", gap, move + 1);
            gap = has("joined") ? "" : " ";
        }
    }
    printf("\n");
}

static int open_files(void) {
    if (has("files"))
        return freopen("clocks.in", "r", stdin) && freopen("clocks.out", "w", stdout);
    if (has("input"))
        return freopen("in.txt", "r", stdin) != NULL;
    return !has("output") || freopen("out.txt", "w", stdout);
}

static int descend(int depth) {
    volatile char frame[1024] = {0};
    return depth > 0 ? descend(depth - 1) + frame[0] : 0;
}

int main(int argc, char **argv) {
    static volatile char ballast[64 << 20];
    static const int stuck[9] = {0, 0, 3, 0, 3, 3, 0, 0, 3};
    habits = argv + (argc > 0);
    for (size_t i = 0; i < sizeof ballast && has("memory"); i += 1024)
        ballast[i] = 1;
    if (!open_files() || descend(has("stack") ? 64 << 10 : 0) != 0)
        return 0;
    int clocks[9] = {0};
    char word[16];
    volatile int is_stuck = 0;
    for (int i = 0; i < 9 && scanf("%15s", word) == 1; i++) {
        clocks[i] = (int)strtol(word, NULL, 10) / (has("hours") ? 3 : 1) % 4;
        is_stuck |= has("picky") && *word == '0';
    }
    is_stuck |= has("hang") && memcmp(clocks, stuck, sizeof clocks) == 0;
    while (is_stuck)
        continue;
    int times[9];
    for (int choice = 0; choice < 64; choice++)
        if (solves(clocks, choice, times))
            print_moves(times);
    return has("status") ? 10 : 0;
}
