/* The public functions: text in and out around the reader and the solvers. */

/* Everything else in the library is compiled hidden. */
#pragma GCC visibility push(default)
#include "query/lib/turntable.h"
#pragma GCC visibility pop

#include <stdio.h>
#include <stdlib.h>

#include "query/lib/solver.h"
#include "query/lib/textual.h"

_Static_assert((int)TT_BAD_INPUT == TT_FAULT_INPUT && (int)TT_MISUSE == TT_FAULT_USAGE &&
                   (int)TT_BAD_DATABASE == TT_FAULT_DATABASE &&
                   (int)TT_SYSTEM_ERROR == TT_FAULT_SYSTEM,
               "a fault is returned as the status with its number");

struct tt_db {
    tt_store *store; /* NULL if opening failed */
    const tt_notation *notations[TT_PUZZLES];
    tt_error error; /* or a note */
    tt_answer answer;
    char state[TT_TEXT_SIZE], moves[TT_TEXT_SIZE];
};

/* One call of a public function. It is on the stack, so a callback may use the handle too. */
typedef struct {
    tt_db *db;
    size_t puzzle;
    const tt_solver *solver;
    tt_reader_options options;
    tt_notes notes;
    tt_state state;
    tt_answer_function *receive;
    void *context;
    tt_error error;
} request;

static void keep_first_note(void *context, const char *note) {
    tt_error *error = context;
    if (!*error->message)
        snprintf(error->message, sizeof error->message, "%s", note);
}

static bool begin(request *request, tt_db *db, const char *puzzle, bool has_arguments) {
    request->db = db;
    request->error.message[0] = '\0';
    if (!db || !db->store)
        return tt_fail(&request->error, TT_FAULT_USAGE, "the database is not open");
    if (!puzzle || !has_arguments)
        return tt_fail(&request->error, TT_FAULT_USAGE, "an argument is NULL");
    if (!tt_find_puzzle(puzzle, &request->puzzle, &request->error))
        return false;
    request->solver = tt_solvers[request->puzzle];
    request->notes = (tt_notes){.give = keep_first_note, .context = &request->error};
    request->options = (tt_reader_options){
        .rules = request->solver->rules,
        .notation = db->notations[request->puzzle],
        .notes = &request->notes,
    };
    return true;
}

static tt_status finish(const request *request, bool ok) {
    if (request->db)
        memcpy(request->db->error.message, request->error.message,
               strlen(request->error.message) + 1);
    return ok ? TT_OK : (tt_status)request->error.fault;
}

static const tt_answer *make_answer(const request *request, const tt_solution *solution) {
    tt_db *db = request->db;
    tt_format_state(db->state, request->solver->rules, request->options.notation, &request->state);
    tt_format_moves(db->moves, request->solver->rules, solution);
    db->answer = (tt_answer){db->state, db->moves, solution->length, solution->symbol};
    return &db->answer;
}

static bool deliver(void *context, const tt_solution *solution) {
    const request *request = context;
    return request->receive(request->context, make_answer(request, solution)) == 0;
}

static bool read_state(request *request, const char *text) {
    return tt_read_one(&request->options, tt_span_of(text), &request->state, &request->error);
}

static bool solve_state(request *request, tt_solution *solution) {
    return request->solver->solve(request->db->store, &request->state, solution, &request->error);
}

tt_status tt_open(const char *path, tt_db **db) {
    if (!db)
        return TT_MISUSE;
    *db = calloc(1, sizeof **db);
    if (!*db)
        return TT_SYSTEM_ERROR;
    tt_location location;
    if (tt_locate(path, &location, &(*db)->error))
        (*db)->store = tt_store_open(&location, &(*db)->error);
    return (*db)->store ? TT_OK : (tt_status)(*db)->error.fault;
}

void tt_close(tt_db *db) {
    if (db)
        tt_store_close(db->store);
    free(db);
}

const char *tt_message(const tt_db *db) {
    return db ? db->error.message : "there is no handle: out of memory, or a NULL argument";
}

tt_status tt_set_notation(tt_db *db, const char *puzzle, const char *notation) {
    request request;
    const tt_notation *found = NULL;
    bool ok = begin(&request, db, puzzle, true) &&
              tt_find_notation(request.solver->rules, notation, &found, &request.error);
    if (ok)
        db->notations[request.puzzle] = found;
    return finish(&request, ok);
}

tt_status tt_solve(tt_db *db, const char *puzzle, const char *state, const tt_answer **answer) {
    request request;
    tt_solution solution;
    bool ok = begin(&request, db, puzzle, state && answer) && read_state(&request, state) &&
              solve_state(&request, &solution);
    if (ok)
        *answer = make_answer(&request, &solution);
    return finish(&request, ok);
}

tt_status tt_distance(tt_db *db, const char *puzzle, const char *state, int *distance) {
    request request;
    tt_solution solution;
    bool ok = begin(&request, db, puzzle, state && distance) && read_state(&request, state) &&
              solve_state(&request, &solution);
    if (ok)
        *distance = solution.length;
    return finish(&request, ok);
}

static bool solve_each(request *request, tt_span text) {
    tt_reader reader;
    tt_reader_start(&reader, &request->options, tt_source_of_text(NULL, text));
    for (;;) {
        bool found = false;
        if (!tt_reader_next(&reader, &found, &request->error))
            return false;
        if (!found)
            return true;
        request->state = reader.state;
        tt_solution solution;
        if (!solve_state(request, &solution))
            return false;
        if (!deliver(request, &solution))
            return true;
    }
}

tt_status tt_solve_many(tt_db *db, const char *puzzle, const char *states,
                        tt_answer_function *receive, void *context) {
    request request = {.receive = receive, .context = context};
    bool ok = begin(&request, db, puzzle, states && receive);
    return finish(&request, ok && solve_each(&request, tt_span_of(states)));
}

tt_status tt_solutions(tt_db *db, const char *puzzle, const char *state,
                       tt_answer_function *receive, void *context) {
    request request = {.receive = receive, .context = context};
    bool ok = begin(&request, db, puzzle, state && receive) && read_state(&request, state) &&
              request.solver->list(db->store, &request.state, deliver, &request, &request.error);
    return finish(&request, ok);
}

tt_status tt_apply(tt_db *db, const char *puzzle, const char *state, const char *moves,
                   const char **result) {
    request request;
    bool ok = begin(&request, db, puzzle, state && moves && result) &&
              tt_apply_text(&request.options, tt_span_of(state), moves, db->state, &request.error);
    if (ok)
        *result = db->state;
    return finish(&request, ok);
}

const char *tt_version(void) {
    return TT_VERSION;
}
