#include "common/error.h"

#include <stdio.h>

tt_sentence tt_sentence_of(const char *format, ...) {
    tt_sentence sentence;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    return sentence;
}

void tt_set_error(tt_error *error, tt_fault fault, const char *format, ...) {
    char raw[TT_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    error->fault = fault;
    tt_escape(tt_span_of(raw), true, error->message, sizeof error->message);
}
