/* A seeded generator (SplitMix64) that gives the same numbers on every platform. */
#ifndef TT_JUDGE_RANDOM_H
#define TT_JUDGE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t counter; /* starts as the seed */
} dice;

/* Uniform over 0 ... limit - 1. */
uint64_t roll(dice *dice, uint64_t limit);

#endif
