/* Looks for the reason why a program fails at once, by giving it input in other forms. */
#include "query/stress/hunt.h"

/* Cases of two moves are enough to show what a program prints between moves. */
enum { LONGEST_TRIED = 2 };

/* The tries stop after a few time-outs. If the failure was itself a time-out, more are likely, so
 * each try gets only a share of the usual time. */
enum { TIMEOUTS_ALLOWED = 2, SHORT_TIMEOUTS_ALLOWED = 4 };

typedef struct {
    tester tester;
    const test_run *failure;
    test_run attempt;
    int timeouts_left;
    tt_error *error;
} inquiry;

static bool try_cases(inquiry *inquiry, const batch *batch, bool *passes) {
    *passes = false;
    if (inquiry->timeouts_left == 0)
        return true;
    if (!try_batch(&inquiry->tester, batch, &inquiry->attempt, inquiry->error))
        return false;
    if (inquiry->attempt.outcome == TIMED_OUT)
        inquiry->timeouts_left--;
    *passes = inquiry->attempt.outcome == PASSED;
    return true;
}

/* Tries the case that was wrong, or else the first. It passes if this judge could not give it. */
static bool try_failed_case(inquiry *inquiry, bool *passes) {
    const tester *tester = &inquiry->tester;
    batch failed = batch_in(inquiry->failure);
    size_t named = inquiry->failure->verdict.case_number;
    batch alone = {failed.theme, 1, &failed.cases[named > 0 ? named - 1 : 0]};
    *passes = true;
    return !judge_gives(tester->form.judge, longest_in_batch(alone)) ||
           try_cases(inquiry, &alone, passes);
}

static bool try_short_cases(inquiry *inquiry, bool *passes) {
    tt_sampler *sampler = inquiry->tester.sampler;
    tt_form form = inquiry->tester.form;
    *passes = false;
    if (sampler->longest < 0) /* the table has no listing to draw them from */
        return true;
    int max_length = sampler->longest < LONGEST_TRIED ? sampler->longest : LONGEST_TRIED;
    plan plan;
    bool ok = make_plan(&plan, sampler, &usual_pacing, form.judge, max_length, inquiry->error);
    *passes = plan.edge_batches.count > 0;
    for (uint64_t run = 0; ok && *passes && run < plan.edge_batches.count; run++) {
        batch batch;
        ok = plan_batch(&plan, run, &batch, inquiry->error) &&
             (batch.theme == THEME_UNSOLVABLE || try_cases(inquiry, &batch, passes));
    }
    free_plan(&plan);
    return ok;
}

/* A program that answered a second case, even wrongly, was not written for a one-case judge. */
static bool is_ruled_out(const inquiry *inquiry, const tt_judge *judge) {
    const verdict *verdict = &inquiry->failure->verdict;
    return judge->cases == TT_CASES_ONE && verdict->case_number > 1 && !verdict->is_missing;
}

/* A form suits the program if it passes the case that failed, and all the short edge cases. */
static bool try_form(inquiry *inquiry, tt_form form, bool *passes) {
    inquiry->tester.form = form;
    *passes = false;
    if (is_ruled_out(inquiry, form.judge))
        return true;
    return try_failed_case(inquiry, passes) && (!*passes || try_short_cases(inquiry, passes));
}

/* Tries each judge with its own notation (i is -1), and then with every other named notation. */
static bool try_other_forms(inquiry *inquiry, tt_form failed, hint *hint) {
    const tt_rules *rules = failed.rules;
    for (int i = -1; i < rules->notation_count; i++) {
        const tt_notation *notation = i < 0 ? NULL : &rules->notations[i];
        for (const tt_judge *judge = rules->judges; judge < rules->judges + rules->judge_count;
             judge++) {
            tt_form form = tt_form_of(rules, judge, notation);
            bool is_new = !notation ||
                          (notation->name && notation != tt_form_of(rules, judge, NULL).notation);
            bool passes = false;
            if (!is_new || (judge == failed.judge && form.notation == failed.notation))
                continue;
            if (!try_form(inquiry, form, &passes))
                return false;
            if (passes) {
                hint->kind = HINT_OTHER_FORM;
                hint->judge = judge;
                hint->notation = notation;
                return true;
            }
        }
    }
    return true;
}

static bool try_without_final_zero(inquiry *inquiry, tt_form failed, bool *passes) {
    tt_judge judge = *failed.judge;
    judge.cases = TT_CASES_ALL;
    inquiry->tester.form = (tt_form){failed.rules, &judge, failed.notation};
    batch cases = batch_in(inquiry->failure);
    *passes = false;
    bool ok = failed.judge->cases != TT_CASES_ZERO || try_cases(inquiry, &cases, passes);
    inquiry->tester.form = failed;
    return ok;
}

/* A freopen is no mistake if the judge itself uses files. */
static bool may_have_leftover_freopen(const tester *tester, const test_run *failure) {
    const execution *execution = &failure->execution;
    bool is_unconnected = execution->left_input_unread ||
                          (execution->output.size == 0 && failure->outcome == WRONG_OUTPUT);
    return is_unconnected && !tester->form.judge->input_file &&
           program_mentions(tester->program, "freopen");
}

static inquiry start_inquiry(const tester *tester, const test_run *failure, tt_error *error) {
    inquiry inquiry = {*tester, failure, new_test_run(), TIMEOUTS_ALLOWED, error};
    if (failure->outcome == TIMED_OUT) {
        inquiry.timeouts_left = SHORT_TIMEOUTS_ALLOWED;
        inquiry.tester.seconds /= (double)SHORT_TIMEOUTS_ALLOWED;
    }
    return inquiry;
}

bool passes_short_cases(const tester *tester, const test_run *failure, bool *passes,
                        tt_error *error) {
    inquiry inquiry = start_inquiry(tester, failure, error);
    bool ok = try_short_cases(&inquiry, passes);
    free_test_run(&inquiry.attempt);
    return ok;
}

bool find_hint(const tester *tester, const test_run *failure, hint *hint, tt_error *error) {
    inquiry inquiry = start_inquiry(tester, failure, error);
    bool passes_without_zero = false;
    bool ok = try_without_final_zero(&inquiry, tester->form, &passes_without_zero) &&
              (passes_without_zero || try_other_forms(&inquiry, tester->form, hint));
    free_test_run(&inquiry.attempt);
    if (passes_without_zero)
        hint->kind = HINT_FINAL_ZERO;
    else if (ok && hint->kind == NO_HINT && may_have_leftover_freopen(tester, failure))
        hint->kind = HINT_FREOPEN;
    return ok;
}
