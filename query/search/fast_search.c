/* The fast path of search.c, for the bounds that are sums of costs.
 *
 * Most nodes are cut, and never need their state. A move changes the sums by a few terms, each
 * looked up by the value in one cell, so a child's sums are known before the move is made. In the
 * rotation game there are two terms, for the tiles that enter and leave the centre. In the
 * 15-puzzle there is one, for the tile that slides. */
#include "query/search/search.h"

/* The sums for up to four goals, in 16 bits each. No sum reaches the top bit of its 16. */
typedef uint64_t sums;
enum { SUM_BITS = 16, MOST_GOALS = 4, TOP_BIT = 1 << (SUM_BITS - 1) };

typedef struct {
    size_t cell;
    sums change[TT_MAX_VALUES]; /* by the cell's value before the move */
} term;

/* A move as it is made with the blank in one cell. Where nothing slides, each move is one step. */
typedef struct step {
    const struct step **next; /* those that are tried after it, and then NULL */
    const tt_move *how;
    uint8_t move;
    uint8_t blank, target; /* the blank's cell before and after */
    size_t term_count;
    term terms[];
} step;

/* The steps and then their lists follow it, in one allocation. */
typedef struct fast_search {
    sums top_bits, one_move; /* TOP_BIT and the costs' `per_move`, in each goal's bits */
    size_t step_size;
    size_t term_count; /* of every step, or 0 if they differ */
} fast_search;

static step *step_at(const search *search, int blank, int move) {
    size_t number = (size_t)blank * (size_t)search->table->rules->move_count + (size_t)move;
    return (step *)((char *)(search->fast_path + 1) + number * search->fast_path->step_size);
}

static sums costs_of(const search *search, int cell, int value) {
    sums all = 0;
    for (int goal = 0; goal < search->table->rules->goal_count; goal++)
        all |= (sums)search->costs->of[goal][cell][value] << SUM_BITS * goal;
    return all;
}

/* A change may be negative, and borrow from the next goal's bits. Adding it to the sums repays
 * that. Returns whether any value makes a change. */
static bool make_term(const search *search, int from, int to, int turns, term *term) {
    const tt_rules *rules = search->table->rules;
    bool matters = false;
    term->cell = (size_t)from;
    for (int value = 0; value < rules->value_count; value++) {
        term->change[value] =
            costs_of(search, to, tt_turned(rules, value, turns)) - costs_of(search, from, value);
        matters |= term->change[value] != 0;
    }
    return matters;
}

static step *make_step(const search *search, int blank, int move) {
    const tt_move *how = &search->table->rules->moves[move];
    step *step = step_at(search, blank, move);
    *step = (struct step){.how = how, (uint8_t)move, (uint8_t)blank};
    if (how->is_slide) {
        step->target = how->from[blank];
        make_term(search, step->target, blank, 0, &step->terms[step->term_count++]);
    }
    for (const uint8_t *cell = how->touched; cell < how->touched + how->touched_count; cell++)
        if (make_term(search, how->from[*cell], *cell, how->turns[*cell],
                      &step->terms[step->term_count]))
            step->term_count++;
    return step;
}

/* Lists the steps to try after `last`, which is NULL at the root. */
static void list_steps(const search *search, int blank, const step *last, const step **list) {
    const tt_rules *rules = search->table->rules;
    for (int move = 0; move < rules->move_count; move++) {
        const tt_move *how = &rules->moves[move];
        if (!(how->is_slide && how->from[blank] == blank) &&
            !(last && is_skipped(search, last->move, move)))
            *list++ = step_at(search, blank, move);
    }
    *list = NULL;
}

/* Either no move slides, or all slide one tile. */
static bool are_moves_alike(const tt_rules *rules) {
    for (const tt_move *move = rules->moves; move < rules->moves + rules->move_count; move++)
        if (move->is_slide != rules->moves->is_slide || move->tile != rules->moves->tile)
            return false;
    return true;
}

bool prepare_fast_search(search *search) {
    const tt_rules *rules = search->table->rules;
    if (search->options->trace || rules->goal_count > MOST_GOALS || !are_moves_alike(rules))
        return true;
    int blanks = rules->moves->is_slide ? rules->cell_count : 1;
    size_t step_size = sizeof(step) + (size_t)most_cells_changed(rules) * sizeof(term);
    size_t list_length = (size_t)rules->move_count + 1;
    size_t step_count = (size_t)blanks * (size_t)rules->move_count;
    fast_search *fast = search->fast_path =
        malloc(sizeof *fast + step_count * (step_size + list_length * sizeof(void *)));
    if (!fast)
        return tt_fail_memory(search->error);
    sums ones = 0;
    for (int goal = 0; goal < rules->goal_count; goal++)
        ones |= (sums)1 << SUM_BITS * goal;
    *fast = (fast_search){ones * TOP_BIT, ones * (sums)search->costs->per_move, step_size};
    const step **list = (const step **)step_at(search, blanks, 0);
    for (int i = 0; i < (int)step_count; i++, list += list_length) {
        step *step = make_step(search, i / rules->move_count, i % rules->move_count);
        step->next = list;
        list_steps(search, step->target, step, list);
        fast->term_count = i == 0 || step->term_count == fast->term_count ? step->term_count : 0;
    }
    return true;
}

typedef struct {
    tt_state state;
    sums sums;
    /* Subtracting a child's sums from this leaves a top bit set, unless the child is cut. */
    sums allowance;
    int depth;
} node;

typedef bool visitor(search *search, const node *parent, const step *const *steps);

static inline void make_child(const search *search, const node *parent, const step *step,
                              node *child) {
    const tt_move *how = step->how;
    const uint8_t *before = parent->state.cells;
    child->state = parent->state;
    child->allowance = parent->allowance - search->fast_path->one_move;
    child->depth = parent->depth + 1;
    if (how->is_slide) {
        child->state.cells[step->blank] = before[step->target];
        child->state.cells[step->target] = how->tile;
    } else if (search->table->rules->turns) {
        tt_make_move(search->table->rules, &child->state, step->move);
    } else {
        for (const uint8_t *cell = how->touched, *end = cell + how->touched_count; cell < end;
             cell++)
            child->state.cells[*cell] = before[how->from[*cell]];
    }
}

static __attribute__((cold)) void lower_next_limit(search *search, const node *cut) {
    int total = cut->depth + bound_from_costs(search->table->rules, search->costs, &cut->state);
    search->next_limit = total < search->next_limit ? total : search->next_limit;
}

/* Returns true once the search is over. Each visitor below inlines it with a constant `term_count`,
 * which unrolls the inner loop. */
static inline __attribute__((always_inline)) bool visit_children(search *search, const node *parent,
                                                                 const step *const *steps,
                                                                 size_t term_count,
                                                                 visitor *itself) {
    const fast_search *fast = search->fast_path;
    const sums top_bits = fast->top_bits;
    /* A child that is cut even with this much more cannot lower the next limit, and is only
     * counted. */
    const sums extra = fast->one_move * (sums)(search->next_limit - search->limit - 1);
    const sums room = parent->allowance + extra - parent->sums;
    const step *const *at = steps;
    for (; *at; at++) {
        const step *step = *at;
        sums change = 0;
        for (size_t i = 0; i < (term_count ? term_count : step->term_count); i++)
            change += step->terms[i].change[parent->state.cells[step->terms[i].cell]];
        if (!((room - change) & top_bits))
            continue;
        node child;
        child.sums = parent->sums + change;
        make_child(search, parent, step, &child);
        search->path[parent->depth] = step->move;
        if (!((parent->allowance - child.sums) & top_bits)) {
            lower_next_limit(search, &child);
        } else if ((child.depth == search->limit &&
                    tt_goal_met(search->table->rules, &child.state) >= 0) ||
                   itself(search, &child, step->next)) {
            search->nodes += (uint64_t)(at - steps) + 1;
            return true;
        }
    }
    search->nodes += (uint64_t)(at - steps);
    return search->nodes >= search->next_check && !may_go_on(search);
}

static bool visit_with_one_term(search *search, const node *parent, const step *const *steps) {
    return visit_children(search, parent, steps, 1, visit_with_one_term);
}

static bool visit_with_two_terms(search *search, const node *parent, const step *const *steps) {
    return visit_children(search, parent, steps, 2, visit_with_two_terms);
}

static bool visit_with_any_terms(search *search, const node *parent, const step *const *steps) {
    return visit_children(search, parent, steps, 0, visit_with_any_terms);
}

bool descend_fast(search *search, const tt_state *state) {
    const tt_rules *rules = search->table->rules;
    const fast_search *fast = search->fast_path;
    node root = {*state, .allowance = fast->top_bits + fast->one_move * (sums)(search->limit - 1)};
    for (int cell = 0; cell < rules->cell_count; cell++)
        root.sums += costs_of(search, cell, state->cells[cell]);
    int blank = rules->moves->is_slide
                    ? tt_first_of(tt_cells_holding(rules, state, rules->moves->tile))
                    : 0;
    const step *steps[TT_MAX_MOVES + 1];
    list_steps(search, blank, NULL, steps);
    visitor *visit = fast->term_count == 1   ? visit_with_one_term
                     : fast->term_count == 2 ? visit_with_two_terms
                                             : visit_with_any_terms;
    return visit(search, &root, steps);
}
