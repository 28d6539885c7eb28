/* The rows that the table-valued functions give for a state. */
#ifndef TT_SQL_ROWS_H
#define TT_SQL_ROWS_H

#include "query/sql/table_function.h"

/* For each shortest solution: its moves, and the goal that it reaches. */
extern const sql_rows solution_rows;

/* For each possible move: its name, the state after it, and that state's length or NULL. */
extern const sql_rows move_rows;

#endif
