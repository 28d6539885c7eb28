/* The 15-puzzle by IDA* with Manhattan distance, as Aizu's judge wants it, or with the word `uva`
 * as UVa 10181 does. Other words plant bugs:
 *
 *   parity   never checks whether the board is solvable
 *   blank    counts the blank's own distance too, so the bound may be too high
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int board[16];
static char path[256];
static bool counts_blank;

static bool has(char **words, const char *word) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

static bool read_number(int *number) {
    char word[16];
    if (scanf("%15s", word) != 1)
        return false;
    *number = (int)strtol(word, NULL, 10);
    return true;
}

static int distance_of(int tile, int cell) {
    int home = (tile + 15) % 16;
    return tile || counts_blank ? abs(home / 4 - cell / 4) + abs(home % 4 - cell % 4) : 0;
}

static bool search(int blank, int previous, int bound, int depth, int limit) {
    static const int steps[] = {-4, 4, -1, 1};
    path[depth] = '\0';
    if (bound == 0 || depth + bound > limit)
        return bound == 0;
    for (int move = 0; move < 4; move++) {
        int next = blank + steps[move];
        if (next < 0 || next > 15 || next == previous || (move > 1 && next / 4 != blank / 4))
            continue;
        int tile = board[next];
        int change = distance_of(tile, blank) - distance_of(tile, next) + distance_of(0, next) -
                     distance_of(0, blank);
        board[blank] = tile;
        path[depth] = "UDLR"[move];
        if (search(next, blank, bound + change, depth + 1, limit))
            return true;
        board[next] = tile;
    }
    return false;
}

static bool solve(bool checks_parity) {
    int blank = 0;
    int bound = 0;
    int inversions = 0;
    for (int cell = 0; cell < 16; cell++) {
        blank = board[cell] ? blank : cell;
        bound += distance_of(board[cell], cell);
        for (int later = cell + 1; later < 16; later++)
            inversions += board[later] && board[later] < board[cell];
    }
    if (checks_parity && (inversions + blank / 4) % 2 == 0)
        return false;
    for (int limit = bound; !search(blank, -1, bound, 0, limit); limit++)
        continue;
    return true;
}

int main(int argc, char **argv) {
    (void)argc;
    bool is_uva = has(argv, "uva");
    int cases = 1;
    counts_blank = has(argv, "blank");
    if (is_uva && !read_number(&cases))
        return 1;
    while (cases-- > 0) {
        for (int cell = 0; cell < 16; cell++)
            if (!read_number(&board[cell]))
                return 1;
        if (!solve(!has(argv, "parity")))
            puts("This puzzle is not solvable.");
        else if (is_uva)
            puts(path);
        else
            printf("%zu\n", strlen(path));
    }
    return 0;
}
