/* The steps that solve and prove a system of equations. recipe.c puts them together. */
#ifndef TT_GEN_ALGEBRA_STEPS_H
#define TT_GEN_ALGEBRA_STEPS_H

#include "db/tables/algebra/algebra.h"
#include "gen/generator.h"

/* elimination.c. The rules must only turn. */
void solve_system(tt_system *system, const tt_rules *rules);

/* proof.c. The table must be open. */
bool prove_system(const tt_table *table, tt_error *error);

#endif
