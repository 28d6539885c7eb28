/* A plain IDA* for the 15-puzzle alone, as in Korf's paper of 1985: Manhattan distance, no move
 * that undoes the last, the goal 0 1 ... 15, and the blank's moves in the order up, left, right,
 * down. Reads one solvable state, and prints how many nodes it visited. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "../reference/numbers.h"

enum { SIDE = 4, CELLS = SIDE * SIDE };

static int board[CELLS];
static int distance[CELLS][CELLS];      /* by tile and cell */
static int neighbours[CELLS][SIDE + 1]; /* each list ends with -1 */
static long long nodes;

static bool search(int blank, int previous, int bound, int moves_left) {
    for (const int *next = neighbours[blank]; *next >= 0; next++) {
        if (*next == previous)
            continue;
        nodes++;
        int tile = board[*next];
        int next_bound = bound + distance[tile][blank] - distance[tile][*next];
        if (next_bound >= moves_left)
            continue;
        board[blank] = tile;
        if (next_bound == 0 || search(*next, blank, next_bound, moves_left - 1))
            return true;
        board[*next] = tile;
    }
    return false;
}

static void learn_cell(int cell) {
    for (int tile = 1; tile < CELLS; tile++)
        distance[tile][cell] = abs(tile / SIDE - cell / SIDE) + abs(tile % SIDE - cell % SIDE);
    int *list = neighbours[cell];
    for (int other = 0; other < CELLS; other++)
        if (abs(other / SIDE - cell / SIDE) + abs(other % SIDE - cell % SIDE) == 1)
            *list++ = other;
    *list = -1;
}

int main(void) {
    int blank = 0;
    int bound = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!read_numbers(&board[cell], 1) || board[cell] >= CELLS)
            return 1;
        learn_cell(cell);
        blank = board[cell] == 0 ? cell : blank;
        bound += distance[board[cell]][cell];
    }
    nodes = 1;
    for (int limit = bound; bound > 0 && !search(blank, -1, bound, limit); limit += 2)
        nodes++;
    printf("%lld\n", nodes);
    return 0;
}
