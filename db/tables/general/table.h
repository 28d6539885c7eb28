/* The general table, which serves any puzzle. Its data is a tt_section for each kind of pattern. */
#ifndef TT_TABLES_GENERAL_TABLE_H
#define TT_TABLES_GENERAL_TABLE_H

#include "db/tables/table.h"

extern const tt_table_kind tt_general_table;

#endif
