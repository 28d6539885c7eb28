/* The Clocks in closed form: counts = inverse of the move matrix times the turns needed, mod 4. */
#include <stdio.h>

#include "tests/reference/numbers.h"

static const char *const moves[9] = {"ABDE", "ABC",  "BCEF", "ADG", "BDEFH",
                                     "CFI",  "DEGH", "GHI",  "EFHI"};

/* A row per clock: the move matrix, then the identity. */
static int rows[9][18];

static void add_row(int to, int from, int factor) {
    for (int i = 0; i < 18; i++)
        rows[to][i] = (rows[to][i] + factor * rows[from][i]) % 4;
}

static void invert(void) {
    for (int move = 0; move < 9; move++) {
        rows[move][9 + move] = 1;
        for (const char *clock = moves[move]; *clock; clock++)
            rows[*clock - 'A'][move] = 1;
    }
    for (int pivot = 0; pivot < 9; pivot++) {
        for (int row = pivot + 1; row < 9 && rows[pivot][pivot] % 2 == 0; row++)
            add_row(pivot, row, rows[row][pivot] % 2);
        add_row(pivot, pivot, rows[pivot][pivot] - 1);
        for (int row = 0; row < 9; row++)
            if (row != pivot)
                add_row(row, pivot, 4 - rows[row][pivot]);
    }
}

int main(void) {
    invert();
    for (int clocks[9]; read_numbers(clocks, 9);) {
        char line[64];
        size_t used = 0;
        for (int move = 0; move < 9; move++) {
            int count = 0;
            for (int clock = 0; clock < 9; clock++)
                count += rows[move][9 + clock] * (4 - clocks[clock]);
            for (count &= 3; count > 0; count--) {
                line[used++] = (char)('1' + move);
                line[used++] = ' ';
            }
        }
        used += used == 0;
        line[used - 1] = '\n';
        fwrite(line, 1, used, stdout);
    }
    return 0;
}
