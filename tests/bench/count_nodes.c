/* count_nodes PUZZLE: solves a state from each line of stdin, and prints how many nodes that took.
 */
#include <inttypes.h>
#include <stdio.h>

#include "db/tables/catalog.h"
#include "query/input/reader.h"

int main(int argc, char **argv) {
    tt_catalog catalog = {.takes_paths = true};
    tt_error error = {.message = "name a puzzle"};
    tt_table *table = argc == 2 ? tt_open_puzzle(&catalog, argv[1], &error) : NULL;
    bool ok = table != NULL;
    for (char line[256]; ok && fgets(line, sizeof line, stdin);) {
        tt_reader_options options = tt_plain_options(table, NULL, NULL);
        tt_state state;
        tt_solution solution;
        ok = tt_read_one(&options, tt_span_of(line), &state, &error) &&
             tt_table_solve(table, &state, &solution, &error);
    }
    if (ok)
        printf("%" PRIu64 "\n", table->nodes);
    else
        fprintf(stderr, "%s\n", error.message);
    tt_catalog_close(&catalog);
    return !ok;
}
