/* The Clocks by brute force, sharing nothing with the product: try all 4^9 move counts.
 *
 *     clocks_brute            one state from stdin, as on POJ
 *     clocks_brute usaco      hours from clocks.in to clocks.out
 *     clocks_brute all        the answer to every state, in order
 *     clocks_brute counts     a planted bug: prints how often each move is made
 *     clocks_brute twice      a planted bug: makes no move more than twice
 *     clocks_brute index      a planted bug: move 6 misses a clock
 */
#include <stdio.h>
#include <string.h>

#include "tests/reference/numbers.h"

enum { STATES = 1 << 18 };

static int turns[9][9] = {
    {1, 1, 0, 1, 1, 0, 0, 0, 0}, {1, 1, 1, 0, 0, 0, 0, 0, 0}, {0, 1, 1, 0, 1, 1, 0, 0, 0},
    {1, 0, 0, 1, 0, 0, 1, 0, 0}, {0, 1, 0, 1, 1, 1, 0, 1, 0}, {0, 0, 1, 0, 0, 1, 0, 0, 1},
    {0, 0, 0, 1, 1, 0, 1, 1, 0}, {0, 0, 0, 0, 0, 0, 1, 1, 1}, {0, 0, 0, 0, 1, 1, 0, 1, 1},
};

static int times(int choice, int move) {
    return choice >> 2 * move & 3;
}

static int size_of(int choice) {
    int size = 0;
    for (int move = 0; move < 9; move++)
        size += times(choice, move);
    return size;
}

/* Where a clock must start for the choice to bring it to 12. */
static int start_of(int choice, int clock) {
    int turned = 0;
    for (int move = 0; move < 9; move++)
        turned += times(choice, move) * turns[move][clock];
    return (4 - turned % 4) % 4;
}

static void print_moves(int choice) {
    const char *gap = "";
    for (int move = 0; move < 9; move++)
        for (int i = 0; i < times(choice, move); i++, gap = " ")
            printf("%s%d", gap, move + 1);
    printf("\n");
}

static int answer_all(void) {
    static int best[STATES];
    memset(best, -1, sizeof best);
    for (int choice = 0; choice < STATES; choice++) {
        int state = 0;
        for (int clock = 0; clock < 9; clock++)
            state = state * 4 + start_of(choice, clock);
        if (best[state] < 0 || size_of(choice) < size_of(best[state]))
            best[state] = choice;
    }
    for (int state = 0; state < STATES; state++)
        print_moves(best[state]);
    return 0;
}

static int search(const int clocks[9]) {
    int best = -1;
    for (int choice = 0; choice < STATES; choice++) {
        int clock = 0;
        while (clock < 9 && start_of(choice, clock) == clocks[clock])
            clock++;
        if (clock == 9 && (best < 0 || size_of(choice) < size_of(best)))
            best = choice;
    }
    return best;
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    if (strcmp(mode, "all") == 0)
        return answer_all();
    int usaco = strcmp(mode, "usaco") == 0;
    if (usaco && (!freopen("clocks.in", "r", stdin) || !freopen("clocks.out", "w", stdout)))
        return 1;
    if (strcmp(mode, "index") == 0)
        turns[5][8] = 0;

    for (int clocks[9]; read_numbers(clocks, 9);) {
        for (int clock = 0; usaco && clock < 9; clock++)
            clocks[clock] = clocks[clock] / 3 % 4;
        int best = search(clocks);
        if (strcmp(mode, "twice") == 0)
            best &= ~(best >> 1 & STATES / 3);
        if (strcmp(mode, "counts") != 0)
            print_moves(best < 0 ? 0 : best);
        else
            for (int move = 0; move < 9; move++)
                printf("%d ", times(best, move));
    }
    return 0;
}
