/* turntable-gen verify */
#include <stdio.h>

#include "gen/audit.h"
#include "gen/commands.h"
#include "gen/proof.h"

static const struct {
    const char *phase;
    bool (*check)(tt_store *store, tt_error *error);
} steps[] = {
    {"Checking the checksums", tt_store_load_all},
    {"Proving every clock entry optimal", prove_clocks},
    {"Proving every pattern entry optimal", prove_patterns},
    {"Recounting the histograms and the hardest boards", prove_census},
    {"Comparing the tables with the packed index", audit_tables},
};

static bool run(tool_call *call, tt_error *error) {
    tt_store *store = open_database(call, error);
    bool ok = store != NULL;
    for (size_t i = 0; ok && i < TT_COUNT(steps); i++) {
        announce(call, steps[i].phase);
        ok = steps[i].check(store, error);
    }
    if (ok && !option_text(call, "--quiet"))
        printf("%s is verified: every entry is optimal and every row agrees\n",
               store->location.path);
    tt_store_close(store);
    return ok;
}

const tool_command verify_command = {
    .name = "verify",
    .operands = "",
    .summary = "prove a database right",
    .details = "Proves the database right: its structure and checksums, every entry optimal by\n"
               "the rules, and every row equal to the packed index. Exit 3 names what is wrong.",
    .example = "turntable-gen verify --db turntable.db",
    .options = {{"--quiet", NULL, "print only errors"}},
    .run = run,
};
