#include "advice.h"

#include "frame_budget.h"

#include <stdlib.h>

/* The numbers that a proof cites: how many, and the first two. */
struct proof {
    int count, numbers[2];
};

size_t look_at_mines(struct session *play, uint64_t budget) {
    size_t cells = (size_t)scene_cell_count(&play->animator.scene);
    gg_mines_get_board(gg_game_as_mines(play->game), play->view, cells);
    gg_mines_solver_set_budget(play->solver_mines, budget);
    return cells;
}

bool mines_are_laid(const struct session *play) {
    const struct scene *scene = &play->animator.scene;
    return scene->cells_of_kind[GG_MINES_OPEN] > 0 ||
           scene->setting.mines.first_click == GG_MINES_FIRST_ANY;
}

static struct proof mark_proof(struct session *play, size_t cells) {
    struct proof proof = {0};
    uint32_t *indices = renew(NULL, cells, sizeof *indices);
    size_t count = 0;
    if (gg_mines_solver_proof(play->solver_mines, indices, cells, &count) != GG_OK)
        count = 0;
    for (size_t i = 0; i < count; i++) {
        gg_mines_cell cell = play->view[indices[i]];
        play->hint.roles[indices[i]] = cell.kind == GG_MINES_OPEN ? ROLE_PROOF : ROLE_MINE;
        if (cell.kind == GG_MINES_OPEN && proof.count++ < COUNT(proof.numbers))
            proof.numbers[proof.count - 1] = cell.adjacent;
    }
    free(indices);
    return proof;
}

static void give_reason(phrase *words, int32_t reason, bool is_mine, struct proof proof) {
    const char *otherwise = is_mine ? "without one here" : "with a mine here";
    if (reason == GG_MINES_REASON_MINE_TOTAL && proof.count == 0)
        phrase_add(words, is_mine ? "as many mines as cells are left." : "no mines are left.");
    else if (reason == GG_MINES_REASON_MINE_TOTAL)
        phrase_add(words, "%s, the marked numbers and the mines left would not add up.", otherwise);
    else if (proof.count == 1)
        phrase_add(words, "the marked %d %s.", proof.numbers[0],
                   is_mine ? "has only just enough covered cells" : "already has all its mines");
    else if (proof.count == 2)
        phrase_add(words, "%s, the marked %d and %d could not both be right.", otherwise,
                   proof.numbers[0], proof.numbers[1]);
    else
        phrase_add(words, "%s, the marked numbers could not all be right.", otherwise);
}

static void explain(struct session *play, const gg_mines_advice *advice, struct proof proof) {
    static const char *const verdicts[] = {[GG_MINES_ADVICE_OPEN] = "This cell is safe: ",
                                           [GG_MINES_ADVICE_FLAG] = "Flag this mine: ",
                                           [GG_MINES_ADVICE_UNFLAG] = "This flag is wrong: "};
    phrase *words = &play->message;
    if (!mines_are_laid(play)) {
        phrase_add(words, "Start here. The first click is always safe.");
    } else if (advice->reason != GG_MINES_REASON_GUESS) {
        phrase_add(words, "%s", verdicts[advice->action]);
        give_reason(words, advice->reason, advice->action == GG_MINES_ADVICE_FLAG, proof);
    } else if (play->deal.is_fair && !advice->estimated) {
        phrase_add(words, "You must guess, which is safe in a fair game. Try this cell.");
    } else {
        phrase_add(words, "You must guess. This is the best try, at %s%.1f%% risk.",
                   advice->estimated ? "about " : "", 100 * advice->probability);
    }
    if (advice->action == GG_MINES_ADVICE_UNFLAG && advice->reason == GG_MINES_REASON_GUESS)
        phrase_add(words, " Take its flag off first.");
}

gg_status advise(struct session *play, point near) {
    size_t cells = look_at_mines(play, FRAME_BUDGET_MINES);
    gg_mines_advice advice;
    gg_status status = gg_mines_solver_advise(play->solver_mines, play->view, cells, near.x, near.y,
                                              &advice, sizeof advice);
    if (status != GG_OK)
        return status;
    point at = {advice.x, advice.y};
    bool is_guess = advice.reason == GG_MINES_REASON_GUESS && mines_are_laid(play);
    explain(play, &advice, mark_proof(play, cells));
    play->hint.gesture =
        (struct gesture){advice.action == GG_MINES_ADVICE_OPEN ? PICK : MARK, .cell = at};
    play->hint.roles[scene_index(&play->animator.scene, at)] = advice.action == GG_MINES_ADVICE_FLAG
                                                                   ? ROLE_FLAG
                                                               : is_guess ? ROLE_GUESS
                                                                          : ROLE_TARGET;
    return GG_OK;
}
