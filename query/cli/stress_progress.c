/* Shows how a hunt is getting on. A terminal has a line that is always current. Anything else, such
 * as a log, gets a line now and then, and only if the hunt is slow. */
#include <inttypes.h>
#include <unistd.h>

#include "query/cli/cli.h"
#include "query/cli/stress_report.h"

enum { SECONDS_BETWEEN_LINES = 10 };

/* Like stderr itself, there is one per process. */
static struct {
    const tool_call *call;
    tt_phrase stage;
    double start; /* of this program's hunt */
    int seconds;  /* since then, when the clock was last read */
} progress;

static void show(bool is_due) {
    tt_phrase line = tt_phrase_of("%s (%d s)", progress.stage.text, progress.seconds);
    if (isatty(STDERR_FILENO))
        show_progress(line.text);
    else if (is_due)
        print_remark(progress.call, "progress", line.text);
}

void show_hunt_time(void) {
    int before = progress.seconds;
    progress.seconds = (int)(monotonic_seconds() - progress.start);
    if (progress.seconds > before)
        show(progress.seconds / SECONDS_BETWEEN_LINES > before / SECONDS_BETWEEN_LINES);
}

void show_hunt_stage(const hunt *hunt, hunt_stage stage) {
    static const char *const texts[] = {
        [STAGE_BUILDING] = "Building",
        [STAGE_TRYING_ALONE] = "Timed out; trying each case alone",
        [STAGE_FINDING_HINT] = "It fails at once; trying other forms of input and output",
        [STAGE_SHRINKING] = "Found a failure; shrinking it",
        [STAGE_FINDING_CAUSE] = "Looking for the line at fault",
    };
    if (stage == STAGE_BUILDING) {
        progress.call = hunt->call;
        progress.start = monotonic_seconds();
        progress.seconds = 0;
    }
    progress.stage = stage == STAGE_RUNNING ? tt_phrase_of("Run %" PRIu64 " of %" PRIu64,
                                                           hunt->coverage.runs + 1, hunt->runs)
                                            : tt_phrase_of("%s", texts[stage]);
    show(false);
}
