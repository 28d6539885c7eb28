/* libFuzzer target. The first two bytes pick the puzzle and the options; the rest is input. Beyond
 * not crashing, the reader must say the same however the reads split it, with the fast path or
 * without, and say it without control characters. */
#include "db/rules/rules.h"
#include "db/tables/catalog.h"
#include "tests/unit/transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static tt_reader_options options_for(unsigned puzzle, unsigned choice) {
    static tt_catalog catalog;
    unsigned count = 1;
    while (tt_shipped_puzzles[count].name)
        count++;
    tt_error error;
    const tt_table *table =
        tt_find_puzzle(&catalog, tt_shipped_puzzles[puzzle % count].name, &error);
    const tt_rules *rules = table->rules;
    unsigned notation = choice >> 1 & 3;
    bool names_one = notation > 0 && notation <= (unsigned)rules->notation_count;
    return (tt_reader_options){rules, &rules->judges[puzzle / count % (unsigned)rules->judge_count],
                               names_one ? &rules->notations[notation - 1] : NULL,
                               table->kind->solver->takes_wrong_tiles, .strict = choice & 1};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2)
        return 0;
    tt_reader_options options = options_for(data[0], data[1]);
    tt_span input = {(const char *)data + 2, (const char *)data + size};
    char *whole = transcribe(options, input, &(reading){FAST_VECTORS, SIZE_MAX});
    char *split = transcribe(options, input, &(reading){READER_ALONE, 1 + (data[1] >> 4)});
    if (strcmp(whole, split) != 0)
        abort();
    for (const char *byte = whole; *byte; byte++)
        if ((uint8_t)*byte < ' ')
            abort();
    free(whole);
    free(split);
    return 0;
}
