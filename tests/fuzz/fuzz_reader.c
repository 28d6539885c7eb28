/* libFuzzer target. The first byte picks the options; the rest is input. Beyond not crashing, the
 * reader must say the same however the reads split it, and say it without control characters. */
#include "db/rules/clocks.h"
#include "db/rules/rotation.h"
#include "tests/unit/transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    unsigned choice = data[0];
    tt_reader_options options = {choice & 1 ? &tt_rotation_rules : &tt_clocks_rules,
                                 .strict = choice & 2};
    unsigned notation = choice >> 2 & 3;
    if (!(choice & 1) && notation > 0)
        options.notation = &tt_clocks_rules.notations[notation - 1];

    tt_span input = {(const char *)data + 1, (const char *)data + size};
    char *whole = transcribe(options, input, SIZE_MAX);
    char *split = transcribe(options, input, 1 + (choice >> 4));
    if (strcmp(whole, split) != 0)
        abort();
    for (const char *byte = whole; *byte; byte++)
        if ((uint8_t)*byte < ' ')
            abort();
    free(whole);
    free(split);
    return 0;
}
