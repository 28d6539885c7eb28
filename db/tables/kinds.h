/* The one registry: which puzzles are shipped, and which type of table and file a puzzle has. */
#ifndef TT_TABLES_KINDS_H
#define TT_TABLES_KINDS_H

#include "db/tables/table.h"

#define TT_TUNED_FILE_NAME "turntable.db"

/* The types that share that file, ended by NULL. */
extern const tt_table_type *const tt_tuned_types[];

const tt_table_type *tt_table_type_of(const char *puzzle);

/* "turntable-NAME.db", or the tuned tables' file. */
tt_phrase tt_file_name_of(const char *puzzle);

/* The puzzle that a file's name is for, as in "turntable-NAME.db"; or "". */
tt_phrase tt_puzzle_of_file(const char *file_name);

/* A shipped puzzle's rules file, or NULL. */
const char *tt_shipped_source(const char *puzzle);

/* Whether a command's PUZZLE is the path of a rules file, and not a name. */
bool tt_is_rules_path(const char *puzzle);

/* Puts a rules file in `text`, which is on the heap, as UTF-8. */
bool tt_read_rules_file(const char *path, tt_builder *text, tt_error *error);

/* The rules of a shipped puzzle, or in a file. A file may take a shipped puzzle's name only with
 * that puzzle's rules. Both return NULL on failure. */
tt_rules *tt_shipped_rules(const char *puzzle, tt_error *error);
tt_rules *tt_rules_in_file(const char *path, tt_error *error);

#endif
