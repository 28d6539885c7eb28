/* POJ 1222: try every first row of presses, and let each later row put out the one above it. With
 * any argument it has a bug: it does not look at the last light. */
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 5, COLUMNS = 6, FULL_ROW = (1 << COLUMNS) - 1 };

static int read_number(void) {
    char word[16] = "";
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

/* Returns the lights that are left on in the last row. */
static int chase(const int *lights, int *presses) {
    for (int row = 0; row < ROWS; row++) {
        int above = row > 0 ? presses[row - 1] : 0;
        int own = presses[row] ^ presses[row] << 1 ^ presses[row] >> 1;
        presses[row + 1] = (lights[row] ^ above ^ own) & FULL_ROW;
    }
    return presses[ROWS];
}

int main(int argc, char **argv) {
    (void)argv;
    for (int number = 1, count = read_number(); number <= count; number++) {
        int lights[ROWS] = {0};
        for (int cell = 0; cell < ROWS * COLUMNS; cell++)
            lights[cell / COLUMNS] |= read_number() << cell % COLUMNS;
        int presses[ROWS + 1] = {0};
        while (chase(lights, presses) & (argc > 1 ? FULL_ROW / 2 : FULL_ROW))
            presses[0]++;
        printf("PUZZLE #%d\n", number);
        for (int cell = 0; cell < ROWS * COLUMNS; cell++)
            printf("%d%c", presses[cell / COLUMNS] >> cell % COLUMNS & 1,
                   (cell + 1) % COLUMNS ? ' ' : '\n');
    }
    return 0;
}
