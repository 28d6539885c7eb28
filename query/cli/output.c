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
    const job *job = context;
    tt_phrase count = tt_counted(nodes, "node");
    show_progress(tt_phrase_of("%s %d: %s", job->depth_label.text, depth, count.text).text);
    return flush_output(error) && not_interrupted(error);
}

bool print_text(job *job, tt_error *error) {
    if (!tt_builder_check(&job->text, error))
        return false;
    show_progress("");
    fwrite(job->text.text, 1, job->text.size, stdout);
    tt_builder_rewind(&job->text, 0);
    return output_ok(error);
}
