/* The rows of turntable.db. */
#ifndef TT_TABLES_TUNED_ROWS_H
#define TT_TABLES_TUNED_ROWS_H

#include "db/store/rows.h"
#include "db/tables/table.h"

/* Both open on one store, which is wholly loaded. */
typedef struct {
    tt_table clocks, rotation;
} tt_tuned_tables;

/* schema.sql, embedded by the build. */
extern const char tt_tuned_schema[];

tt_content tt_tuned_content(tt_tuned_tables *tables);

#endif
