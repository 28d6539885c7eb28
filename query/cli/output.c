/* Answers on stdout, and a line of progress on stderr. */
#include <stdio.h>
#include <unistd.h>

#include "query/cli/cli.h"

/* Like stderr itself, there is one line of progress per process. */
static bool is_progress_shown;

void show_progress(const char *text) {
    if ((!*text && !is_progress_shown) || !isatty(STDERR_FILENO))
        return;
    fprintf(stderr, "\r%-70s\r", text);
    is_progress_shown = *text != '\0';
}

bool show_search_progress(void *context, int depth, uint64_t nodes, tt_error *error) {
    (void)error;
    const job *job = context;
    show_progress(
        tt_phrase_of("%s %d: %s", job->depth_label.text, depth, tt_counted(nodes, "node").text)
            .text);
    return true;
}

bool print_text(tt_builder *text, tt_error *error) {
    if (!tt_builder_check(text, error))
        return false;
    if (is_progress_shown)
        show_progress("");
    fwrite(text->text, 1, text->size, stdout);
    tt_builder_rewind(text, 0);
    return output_ok(error);
}
