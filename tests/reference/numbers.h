/* The reference programs' input: as quick as a contestant's usual hand-written reader. */
#ifndef TESTS_REFERENCE_NUMBERS_H
#define TESTS_REFERENCE_NUMBERS_H

#include <stdio.h>

/* Returns 0 if the input ends first. */
static inline int read_numbers(int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        int c = getchar_unlocked();
        while (c != EOF && (c < '0' || c > '9'))
            c = getchar_unlocked();
        if (c == EOF)
            return 0;
        for (numbers[i] = 0; c >= '0' && c <= '9'; c = getchar_unlocked())
            numbers[i] = numbers[i] * 10 + (c - '0');
    }
    return 1;
}

#endif
