/* The Clocks (POJ 1166): nine clocks A-I, each some quarter turns past 12, to be brought to 12. */
#ifndef TT_RULES_CLOCKS_H
#define TT_RULES_CLOCKS_H

#include "db/rules/rules.h"

enum { TT_CLOCKS = 9, TT_CLOCK_MOVES = 9, TT_CLOCK_STATES = 1 << 2 * TT_CLOCKS };

extern const tt_rules tt_clocks_rules;

/* The clocks that a move turns: "ABDE". */
const char *tt_clocks_turned_by(int move);

#endif
