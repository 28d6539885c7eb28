/* Answers on stdout, and a line of progress on stderr. */
#include <stdio.h>
#include <unistd.h>

#include "query/cli/job.h"

bool print_text(tt_builder *text, tt_error *error) {
    if (!tt_builder_check(text, error))
        return false;
    fwrite(text->text, 1, text->size, stdout);
    tt_builder_rewind(text, 0);
    return output_ok(error);
}

void show_progress(const char *text) {
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%-70s\r", text);
}
