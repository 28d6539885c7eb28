/* Tables of inputs, each with all that the reader says about it. */
#ifndef TESTS_UNIT_READER_ROWS_H
#define TESTS_UNIT_READER_ROWS_H

#include "tests/unit/transcript.h"
#include "tests/unit/unit.h"

typedef struct {
    const char *input;
    size_t size;
    const char *transcript;
} row;

#define ROW(input, transcript)                                                                     \
    { input, sizeof(input) - 1, transcript }

#define C "330222212;"
#define GRID "3 3 0\n2 2 2\n2 1 2\n"
#define B "111132323132231222312133"
#define LINE_23 "1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3"
#define LINE LINE_23 " 3"

static inline bool is_read_as_told(tt_reader_options options, const row *row) {
    static const size_t pieces[] = {1, 2, 7, SIZE_MAX};
    bool is_same = true;
    for (size_t i = 0; is_same && i < TT_COUNT(pieces); i++) {
        char *said = transcribe(options, (tt_span){row->input, row->input + row->size},
                                &(reading){FAST_VECTORS, pieces[i]});
        is_same = strcmp(said, row->transcript) == 0;
        if (!is_same)
            print_error("expected %s\n   found %s\n", row->transcript, said);
        free(said);
    }
    return is_same;
}

static inline void check_rows(tt_reader_options options, const row *rows, size_t count) {
    size_t mistakes = 0;
    for (size_t i = 0; i < count; i++)
        mistakes += !is_read_as_told(options, &rows[i]);
    assert_int_equal(mistakes, 0);
}

static inline void check_puzzle(const char *puzzle, const char *judge, const row *rows,
                                size_t count) {
    tt_reader_options options = {shipped(puzzle)};
    tt_error error;
    assert_true(tt_find_judge(options.rules, judge, &options.judge, &error));
    check_rows(options, rows, count);
}

#endif
