/* The one list of the kinds of table, and where the rules of a puzzle come from. */
#ifndef TT_TABLES_KINDS_H
#define TT_TABLES_KINDS_H

#include "db/tables/table.h"

/* Ended by NULL. The kinds that serve one puzzle come first. A command that names no puzzle means
 * theirs. */
extern const tt_table_kind *const tt_kinds[];

/* The kind that the generator builds for a puzzle. */
const tt_table_kind *tt_kind_for(const char *puzzle);

/* The kind of the table that a file has for a puzzle, or NULL if it holds other puzzles. */
bool tt_kind_in(tt_store *store, const char *puzzle, const tt_table_kind **kind, tt_error *error);

/* The name of the first puzzle that a file holds. */
bool tt_puzzle_in(tt_store *store, const char **name, tt_error *error);

/* "turntable-NAME.db", or the file that the puzzle shares with others. */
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
