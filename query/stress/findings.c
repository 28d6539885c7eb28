/* Turns what the sanitizers and the compiler print about a source into one line. For example,
 *
 *     ==7==ERROR: AddressSanitizer: global-buffer-overflow on address ...
 *     READ of size 4 at ...
 *         #0 0x55d in main /home/me/flip.cpp:10
 *     0x55e is located 0 bytes to the right of global variable 'd' ...
 *
 * becomes "flip.cpp:10: reads past the end of d". It knows the wording of GCC and of Clang. */
#include <limits.h>
#include <stdlib.h>

#include "query/stress/hunt.h"

static const char address_mark[] = "ERROR: AddressSanitizer: ";
static const char undefined_mark[] = ": runtime error: ";

/* An access this close to an array was meant for it. One further off may be another array's. */
enum { NEAR_BYTES = 8 };

/* How likely a finding is to be the cause, the least first. SUSPECT is a compiler's warning, or bad
 * arithmetic that a program may well survive, as in a hash. STOPPED is where its time ran out. */
typedef enum { NOTHING, SUSPECT, STOPPED, FATAL } gravity;

typedef struct {
    gravity gravity;
    long line;
    tt_phrase what;
    bool names_array;
} finding;

/* The text after the first `mark`, or an empty span at the end. Each text here is part of a string
 * with a zero byte at its end, so strtol() may read from it. */
static tt_span after(tt_span text, const char *mark) {
    const char *found = tt_find(text, mark);
    return (tt_span){found ? found + strlen(mark) : text.end, text.end};
}

static tt_span before(tt_span text, const char *mark) {
    const char *found = tt_find(text, mark);
    return (tt_span){text.start, found ? found : text.end};
}

/* The number in the first "FILE:10" of the text, or 0. */
static long line_in(tt_span text, const char *file) {
    for (const char *start = text.start; text.start < text.end;) {
        const char *name = tt_find(text, file);
        text = after(text, file);
        bool is_whole = name && (name == start || name[-1] == '/' || tt_is_space(name[-1]));
        if (is_whole && tt_starts_with(text, ":") && tt_is_digit(text.start[1]))
            return strtol(text.start + 1, NULL, 10);
    }
    return 0;
}

static tt_phrase phrase_from(tt_span text) {
    tt_phrase phrase;
    tt_escape(text, false, phrase.text, sizeof phrase.text);
    return phrase;
}

/* `report` starts with "FILE:7:5: runtime error: WHAT". If that file is a header, the trace that
 * follows leads to the source. */
static finding undefined_finding(tt_span report, const char *file) {
    tt_span what = before(after(report, undefined_mark), "\n");
    finding found = {SUSPECT, line_in(before(report, "\n\n"), file), phrase_from(what)};
    bool lacks_return = tt_find(what, "without returning a value");
    if (lacks_return)
        found.what = (tt_phrase){"the function ends without returning a value"};
    if (lacks_return || tt_find(what, "out of bounds") || tt_find(what, "null pointer") ||
        tt_find(what, "division by zero"))
        found.gravity = FATAL;
    return found;
}

/* Says which array was overrun, if the report places the access next to one. */
static void name_array(tt_span report, const char *verb, finding *found) {
    long nearest = NEAR_BYTES + 1;
    while (report.start < report.end) {
        tt_span line = tt_take_line(&report);
        long distance = LONG_MAX;
        if (tt_find(line, " is located ") && !tt_find(line, "inside") && !tt_find(line, "in stack"))
            distance = strtol(after(line, " is located ").start, NULL, 10);
        else if (tt_find(line, "flows this variable"))
            distance = 0;
        if (distance >= nearest)
            continue;
        nearest = distance;
        bool is_before = tt_find(line, "to the left of") || tt_find(line, "bytes before") ||
                         tt_find(line, "underflows");
        tt_span name = before(after(line, "'"), "'");
        found->names_array = true;
        found->what = tt_phrase_of(
            "%s %s of %s", verb, is_before ? "before the start" : "past the end",
            name.start < name.end ? phrase_from(name).text : "a vector or an allocated array");
    }
}

/* `errors` is all that the program wrote, since a failed assertion comes before the report. */
static finding address_finding(tt_span errors, const char *file) {
    static const struct {
        const char *sign, *what;
    } known[] = {
        {"__n < this->size()", "uses an index past the end of a container"},
        {"!this->empty()", "takes an element from an empty container"},
        {"AddressSanitizer: ABRT", "aborts, by a failed assertion or an uncaught exception"},
        {"AddressSanitizer: stack-overflow", "runs out of stack; does the recursion end?"},
        {"AddressSanitizer: SEGV", "uses a bad pointer, or an index far outside its array"},
        {"AddressSanitizer: heap-use-after-free", "uses memory that was freed"},
    };
    tt_span report = after(errors, address_mark);
    finding found = {FATAL, line_in(before(report, "\n\n"), file)};
    for (size_t i = 0; i < TT_COUNT(known); i++) {
        if (tt_find(errors, known[i].sign)) {
            found.what = tt_phrase_of("%s", known[i].what);
            return found;
        }
    }
    tt_span kind = before(before(report, "\n"), " on ");
    const char *verb = tt_find(report, "WRITE of size") ? "writes" : "reads";
    found.what = phrase_from(kind);
    if (tt_find(kind, "buffer-")) {
        found.what = tt_phrase_of("%s outside an array", verb);
        name_array(report, verb, &found);
    }
    return found;
}

/* Picks the likeliest cause, and of equals the one that came first. If both sanitizers report one
 * overrun, it picks the report that names the array. */
static finding sanitizers_finding(const execution *run, const char *file, bool may_be_loop) {
    tt_span errors = errors_of(run);
    finding best = {NOTHING};
    for (tt_span rest = errors; rest.start < rest.end;) {
        tt_span report = rest;
        if (!tt_find(tt_take_line(&rest), undefined_mark))
            continue;
        finding found = undefined_finding(report, file);
        if (found.line && found.gravity > best.gravity)
            best = found;
    }
    finding found = address_finding(errors, file);
    if (run->timed_out) /* then the abort was ours */
        found = (finding){may_be_loop ? STOPPED : NOTHING,
                          found.line,
                          {"was still running here when it was stopped"}};
    bool is_better = found.gravity > best.gravity || (found.names_array && found.line == best.line);
    return found.line && is_better ? found : best;
}

/* Most warnings are about style. These often mean a bug. */
static bool is_about_a_bug(tt_span warning) {
    static const char *const signs[] = {
        "uninitialized]",
        "control reaches end",
        "no return statement",
        "does not return a value",
        "[-Warray-bounds",
        "[-Wformat=]",
        "[-Wformat]",
        "[-Wunsequenced]",
        "[-Wsequence-point]",
        "as truth value",
        "as a condition",
        "around comparison",
        "has lower precedence than =",
    };
    for (size_t i = 0; i < TT_COUNT(signs); i++)
        if (tt_find(warning, signs[i]))
            return true;
    return false;
}

static finding compilers_finding(tt_span messages, const char *file) {
    while (messages.start < messages.end) {
        tt_span line = tt_take_line(&messages);
        tt_span warning = after(line, ": warning: ");
        if (line_in(line, file) && is_about_a_bug(warning))
            return (finding){
                SUSPECT, line_in(line, file),
                tt_phrase_of("warning: %s", phrase_from(before(warning, " [-W")).text)};
    }
    return (finding){NOTHING};
}

bool has_sanitizer_report(const execution *run) {
    tt_span errors = errors_of(run);
    return tt_find(errors, address_mark) || tt_find(errors, undefined_mark);
}

tt_sentence cause_in(const char *source, const execution *run, tt_span compiler, bool may_be_loop) {
    const char *file = source + tt_folder_length(source);
    finding found = sanitizers_finding(run, file, may_be_loop);
    if (found.gravity == NOTHING)
        found = compilers_finding(compiler, file);
    tt_sentence path;
    tt_escape(tt_span_of(source), false, path.text, sizeof path.text);
    return found.gravity == NOTHING
               ? (tt_sentence){""}
               : tt_sentence_of("%s:%ld: %s", path.text, found.line, found.what.text);
}
