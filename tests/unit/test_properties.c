/* Seeded properties of the reader, the solvers and the fast path. */
#include "tests/unit/unit.h"

#include "tests/unit/transcript.h"

#define ONE_OF(seed, choices) (choices)[pick(seed, TT_COUNT(choices))]

typedef struct {
    char bytes[1 << 14];
    size_t size;
    unsigned encoding; /* UTF-8, UTF-8 with a mark, UTF-16LE, UTF-16BE */
} spelling;

static void put(spelling *out, unsigned code) {
    char *at = out->bytes + out->size;
    if (out->encoding >= 2) {
        at[out->encoding == 3] = (char)(code & 0xFF);
        at[out->encoding == 2] = (char)(code >> 8);
        out->size += 2;
        return;
    }
    unsigned tail = (unsigned)(code >= 0x80) + (code >= 0x800);
    *at++ = (char)((tail == 0 ? 0 : tail == 1 ? 0xC0 : 0xE0) | code >> 6 * tail);
    for (out->size += tail + 1; tail-- > 0;)
        *at++ = (char)(0x80 | (code >> 6 * tail & 0x3F));
}

static void put_ascii(spelling *out, const char *text, bool full_width) {
    for (; *text; text++)
        put(out, (unsigned)*text + (full_width ? 0xFEE0 : 0));
}

static void spell(spelling *out, uint64_t *seed, const tt_rules *rules, const tt_state *state,
                  unsigned notation) {
    static const char *const values[3][4] = {
        {"0", "1", "2", "3"}, {"12", "3", "6", "9"}, {"0", "90", "180", "270"}};
    static const unsigned gaps[] = {' ', '\t', ',', ';',  '/',    '|',
                                    '[', ')',  '"', 0xA0, 0x3000, 0xFF0C};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " # 1 2 3 x\n", "\n#\n"};
    bool grouped = notation == 0 && pick(seed, 3) == 0;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        put_ascii(out, values[notation][state->cells[cell]], pick(seed, 9) == 0);
        bool joins = grouped && (rules->symbol_count ? pick(seed, 4) > 0 : cell % 3 < 2);
        if (cell + 1 == rules->cell_count || (!joins && pick(seed, 6) == 0))
            put_ascii(out, ONE_OF(seed, line_ends), false);
        else
            for (unsigned count = joins ? 0 : 1 + pick(seed, 2); count > 0; count--)
                put(out, ONE_OF(seed, gaps));
    }
}

TEST(any_spelling_reads_the_same_however_the_reads_split_it) {
    uint64_t seed = 3;
    for (int round = 0; round < 4000; round++) {
        const tt_rules *rules = tt_solvers[round % 2]->rules;
        unsigned notation = pick(&seed, (size_t)rules->notation_count);
        spelling text = {.encoding = pick(&seed, 4)};
        if (text.encoding > 0)
            put(&text, 0xFEFF);
        char expected[4 * TT_TEXT_SIZE];
        char *end = expected;
        for (unsigned count = 1 + pick(&seed, 4); count > 0; count--) {
            tt_state state = random_state(&seed, rules, true);
            if (!rules->symbol_count)
                state.cells[4] = 2; /* shows the notation */
            spell(&text, &seed, rules, &state, notation);
            end = stpcpy(tt_format_digits(end, rules, &state), ";");
        }
        char *said = transcribe((tt_reader_options){rules},
                                (tt_span){text.bytes, text.bytes + text.size}, 1 + pick(&seed, 99));
        assert_string_equal(said, expected);
        free(said);
    }
}

static bool keep_first(void *first, const tt_solution *solution) {
    *(tt_solution *)first = *solution;
    return false;
}

TEST(every_answer_solves_its_state_and_is_the_searchs_first) {
    tt_store *store = open_test_store();
    uint64_t seed = 5;
    for (int round = 0; round < 20000; round++) {
        const tt_solver *solver = tt_solvers[round % 2];
        tt_state state = random_state(&seed, solver->rules, round % 16 != 1);
        tt_solution answer;
        tt_solution first;
        tt_error error;
        assert_true(solver->solve(store, &state, &answer, &error));
        assert_true(solver->list(store, &state, keep_first, &first, &error));
        assert_string_equal(answer.moves, first.moves);
        assert_int_equal(answer.symbol, first.symbol);
        tt_play(solver->rules, &state, answer.moves);
        assert_true(solver->rules->is_solved(&state));
        assert_int_equal(solver->rules->winner(&state), answer.symbol);
    }
    tt_store_close(store);
}

/* The output and any message; *fast counts the states that the fast path took. */
static char *answer(tt_store *store, const tt_solver *solver, trickle input, size_t *fast) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    tt_bulk *bulk = calloc(1, sizeof *bulk);
    tt_notes notes = {.give = write_note, .context = out};
    tt_reader reader;
    tt_reader_start(&reader, &(tt_reader_options){solver->rules, .notes = &notes},
                    tt_source_of_stream(NULL, read_trickle, &input));
    tt_error error = {0};
    for (bool found = true; found;) {
        if (fast) {
            bulk->input = tt_reader_peek(&reader);
            solver->answer_in_bulk(store, bulk);
            tt_reader_skip(&reader, bulk->input.start, bulk->lines, bulk->states);
            fwrite(bulk->output, 1, bulk->output_size, out);
            *fast += bulk->states;
        }
        tt_solution solution;
        char line[TT_TEXT_SIZE] = "";
        found = tt_reader_next(&reader, &found, &error) && found &&
                solver->solve(store, &reader.state, &solution, &error);
        if (found)
            tt_format_answer(line, solver->rules, &solution);
        fputs(line, out);
    }
    fputs(error.message, out);
    tt_source_close(&reader.source);
    free(bulk);
    fclose(out);
    return text;
}

static size_t assert_paths_agree(tt_store *store, const tt_solver *solver, trickle input) {
    size_t fast = 0;
    char *plain_output = answer(store, solver, input, NULL);
    char *fast_output = answer(store, solver, input, &fast);
    assert_string_equal(fast_output, plain_output);
    free(plain_output);
    free(fast_output);
    return fast;
}

/* Both layouts of clocks, both line ends of boards, and now and then a solved state. */
static char *put_exact(char *end, uint64_t *seed, const tt_solver *solver, tt_store *store) {
    const tt_rules *rules = solver->rules;
    tt_state state = random_state(seed, rules, true);
    tt_solution solution;
    tt_error error;
    if (pick(seed, 50) == 0 && solver->solve(store, &state, &solution, &error))
        tt_play(rules, &state, solution.moves);
    bool other = pick(seed, 2);
    end = tt_format_rows(end, rules, rules->notations, &state,
                         other ? rules->cell_count : rules->row_length);
    return other && rules->symbol_count ? stpcpy(end - 1, "\r\n") : end;
}

TEST(the_fast_path_equals_the_plain_one_across_buffer_boundaries) {
    static char text[5000 * 50];
    static const size_t pieces[] = {47, 97, 1000, 4801, SIZE_MAX};
    tt_store *store = open_test_store();
    uint64_t seed = 7;
    for (size_t round = 0; round < 2 * TT_COUNT(pieces); round++) {
        char *end = text;
        for (int i = 0; i < 5000; i++)
            end = put_exact(end, &seed, tt_solvers[round % 2], store);
        end = stpcpy(end, "x 1\n"); /* the message shows that lines were counted alike */
        size_t piece = pieces[round / 2];
        size_t fast =
            assert_paths_agree(store, tt_solvers[round % 2], (trickle){{text, end}, piece});
        assert_true(piece < 1000 || fast > 4500);
    }
    tt_store_close(store);
}

TEST(the_fast_path_equals_the_plain_one_whatever_byte_is_changed) {
    tt_store *store = open_test_store();
    uint64_t seed = 11;
    for (size_t round = 0; round < 4; round++) {
        const tt_solver *solver = tt_solvers[round % 2];
        char text[4 * TT_TEXT_SIZE];
        char *second = put_exact(text, &seed, solver, store);
        char *third = put_exact(second, &seed, solver, store);
        char *end = put_exact(third, &seed, solver, store);
        for (char *byte = second; byte < third; byte++) {
            char original = *byte;
            for (int value = 0; value < 256; value++) {
                *byte = (char)value;
                assert_paths_agree(store, solver, (trickle){{text, end}, SIZE_MAX});
            }
            *byte = original;
        }
    }
    tt_store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_spelling_reads_the_same_however_the_reads_split_it),
        cmocka_unit_test(every_answer_solves_its_state_and_is_the_searchs_first),
        cmocka_unit_test(the_fast_path_equals_the_plain_one_across_buffer_boundaries),
        cmocka_unit_test(the_fast_path_equals_the_plain_one_whatever_byte_is_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
