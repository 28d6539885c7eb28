/* A function that fails returns false or NULL, and fills in a tt_error.
 *
 *     if (count > limit)
 *         return tt_fail(error, TT_FAULT_INPUT, "found %d, expected at most %d", count, limit);
 */
#ifndef TT_COMMON_ERROR_H
#define TT_COMMON_ERROR_H

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "common/text.h"

#define TT_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef enum {
    TT_FAULT_INPUT = 1, /* the user's states or moves */
    TT_FAULT_USAGE,     /* the options or arguments */
    TT_FAULT_DATABASE,  /* missing, foreign, damaged or too new */
    TT_FAULT_SYSTEM,    /* a read, a write or an allocation failed */
    TT_FAULT_GAVE_UP,   /* a search ran out of nodes */
} tt_fault;

enum { TT_MESSAGE_SIZE = 2048 };

typedef struct {
    tt_fault fault;
    char message[TT_MESSAGE_SIZE];
} tt_error;

/* As tt_phrase, for text that may be as long as a message. */
typedef struct {
    char text[TT_MESSAGE_SIZE];
} tt_sentence;

tt_sentence tt_sentence_of(const char *format, ...) TT_PRINTF(1, 2);

/* Control characters other than newlines are escaped, so the message is safe to print. */
void tt_set_error(tt_error *error, tt_fault fault, const char *format, ...) TT_PRINTF(3, 4);

/* A macro, so that compilers and analysers can see that the result is false. */
#define tt_fail(...) (tt_set_error(__VA_ARGS__), false)

#define tt_fail_memory(error) tt_fail(error, TT_FAULT_SYSTEM, "out of memory")

/* "cannot read FILE: Permission denied", from errno. */
#define tt_fail_errno(error, fault, verb, name)                                                    \
    tt_fail(error, fault, "cannot %s %s: %s", verb, name, strerror(errno))

#endif
