/* turntable-query puzzles and info: which puzzles there are, and where their tables are. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "query/cli/cli.h"

static void print_puzzle(tt_catalog *catalog, const char *name) {
    tt_error unusable; /* the list only says so, and the error comes when the table is used */
    tt_table *table = tt_find_puzzle(catalog, name, &unusable);
    const char *state = table && tt_open_table(catalog, table, &unusable) ? "built"
                        : catalog->finding == TT_MISSING                  ? "not built"
                        : catalog->finding == TT_STALE                    ? "stale"
                                                                          : "unusable";
    char title[TT_MESSAGE_SIZE];
    tt_escape(tt_span_of(table ? table->rules->title : ""), false, title, sizeof title);
    printf("%-10s %-9s %-34s", name, state, title);
    for (int i = 0; table && i < table->rules->judge_count; i++)
        printf(" %s", table->rules->judges[i].name);
    putchar('\n');
}

static int compare_names(const void *first, const void *second) {
    return strcmp(first, second);
}

static bool list_puzzles(tt_catalog *catalog, tt_error *error) {
    printf("%-10s %-9s %-34s %s\n", "puzzle", "table", "title", "judges, the default first");
    for (const tt_shipped_puzzle *shipped = tt_shipped_puzzles; shipped->name; shipped++)
        print_puzzle(catalog, shipped->name);

    tt_names built = {0};
    bool ok = tt_list_built(catalog, &built, error);
    if (built.count > 0)
        qsort(built.items, built.count, sizeof *built.items, compare_names);
    for (size_t i = 0; i < built.count; i++) {
        const char *name = built.items[i].text;
        if (!tt_shipped_named(name) && (i == 0 || strcmp(name, built.items[i - 1].text) != 0))
            print_puzzle(catalog, name);
    }
    free(built.items);
    return ok;
}

/* A comment may hold any bytes, and a terminal would obey some of them. Tabs stay, every kind of
 * line end becomes LF, and a byte order mark is left out. */
static void print_escaped(tt_span rest) {
    for (rest = tt_without_mark(rest); rest.start < rest.end;) {
        if (tt_starts_with(rest, "\r\n"))
            rest.start++;
        const char *start = rest.start;
        uint32_t code = tt_take_character(&rest);
        tt_phrase escaped;
        tt_escape((tt_span){start, rest.start}, true, escaped.text, sizeof escaped.text);
        fputs(code == '\t' ? "\t" : code == '\r' ? "\n" : escaped.text, stdout);
    }
}

static bool print_rules(const tool_call *call, tt_catalog *catalog, tt_error *error) {
    tt_choice choice;
    if (!choose_puzzle(call, catalog, call->operands[0], &choice, error))
        return false;
    /* The first judge's goal applies only where that judge would answer. */
    bool is_asked = call->options[OPTION_GOAL] || call->options[OPTION_JUDGE];
    const char *source = is_asked ? choice.table->rules->source : choice.named->source;
    if (isatty(STDOUT_FILENO))
        print_escaped(tt_span_of(source));
    else
        fputs(source, stdout);
    for (int i = 0; i < choice.named->note_count; i++)
        print_remark(call, "note", choice.named->notes[i]);
    return true;
}

static bool run_puzzles(tool_call *call, tt_error *error) {
    if (!check_puzzle_is_named(call, error))
        return false;
    tt_catalog catalog = catalog_of(call);
    bool ok = call->operand_count > 0 ? print_rules(call, &catalog, error)
                                      : list_puzzles(&catalog, error);
    tt_catalog_close(&catalog);
    return ok;
}

const tool_command puzzles_command = {
    .name = "puzzles",
    .operands = "[NAME]",
    .most_operands = 1,
    .summary = "list the puzzles, or print one's rules file",
    .details = "Lists the shipped puzzles and those whose tables you have built, with their\n"
               "judges. With a name, prints that puzzle's rules file.",
    .example = "turntable-query puzzles flip",
    .options = {PUZZLE_HELP},
    .run = run_puzzles,
};

static bool print_info(job *job, tt_error *error) {
    tt_file_facts file = tt_file_of(job->table);
    if (job->call->options[OPTION_PATH]) {
        puts(file.path);
        return true;
    }
    struct stat status;
    tt_phrase version;
    if (stat(file.path, &status) != 0)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "read", file.path);
    if (!tt_generator_version(job->table, &version, error))
        return false;
    printf("path:      %s\n", file.path);
    printf("chosen:    %s\n", file.reason);
    if (!file.is_shared)
        printf("puzzle:    %s\n", job->rules->name);
    printf("format:    version %d\n", file.format);
    printf("generator: version %s\n", version.text);
    printf("size:      %s (%.1f MiB)\n", tt_counted((uint64_t)status.st_size, "byte").text,
           (double)status.st_size / (1 << 20));
    return true;
}

/* Without a puzzle, it is about whatever the first file holds. */
static bool run_info(tool_call *call, tt_error *error) {
    if (call->operand_count > 0)
        return run_job(call, call->operands[0], print_info, error);
    if (!check_puzzle_is_named(call, error))
        return false;
    tt_catalog catalog = catalog_of(call);
    tt_store *store = tt_open_first_file(&catalog, error);
    const char *name = NULL;
    bool ok = store && tt_puzzle_in(store, &name, error) && run_job(call, name, print_info, error);
    tt_catalog_close(&catalog);
    return ok;
}

const tool_command info_command = {
    .name = "info",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "say which file is in use",
    .details = "Prints the path of turntable.db, or of a puzzle's table, and why it was chosen,\n"
               "its format version and its size.",
    .example = "sqlite3 \"$(turntable-query info --path)\"",
    .options = {{OPTION_PATH, NULL, "print the path alone"}, PUZZLE_HELP},
    .run = run_info,
};
