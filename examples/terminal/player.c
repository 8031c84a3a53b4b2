#include "player.h"

#include "../common/advice.h"
#include "../common/hint.h"

#include <stdlib.h>
#include <string.h>

static void take_seat(player *self) {
    animator_finish(&self->play.animator);
    self->cursor = scene_middle(scene_of(self));
    self->shows_cursor = self->play.deal.kind != GG_GAME_2048;
}

player *player_open(const setup *choice, gg_error *error) {
    player *self = renew(NULL, 1, sizeof *self);
    struct deal deal = choice->deal;
    phrase rules = setup_rules(choice);
    if (!choice->path) {
        deal.text = rules.text;
        deal.length = strlen(rules.text);
    }
    if (!session_open(&self->play, &deal, error)) {
        player_close(self);
        return NULL;
    }
    take_seat(self);
    self->play.clock_runs = deal.kind == GG_GAME_MATCH3;
    self->choice = *choice;
    self->choice.deal.is_fair = self->play.deal.is_fair;
    return self;
}

player *player_watch(const gg_game *game, const char *path) {
    player *self = renew(NULL, 1, sizeof *self);
    session_watch(&self->play, game);
    take_seat(self);
    self->choice.path = path;
    return self;
}

void player_close(player *self) {
    session_close(&self->play);
    free(self->odds);
    free(self);
}

const struct scene *scene_of(const player *self) {
    return &self->play.animator.scene;
}

static void refresh_odds(player *self) {
    struct session *play = &self->play;
    free(self->odds);
    self->odds = NULL;
    if (!self->wants_odds || gg_game_state(play->game) != GG_STATE_PLAYING)
        return;
    /* Over budget there are no odds at all, so they get the default, which is larger. */
    size_t cells = look_at_mines(play, 0);
    double *odds = renew(NULL, cells, sizeof *odds);
    gg_status status = gg_mines_solver_probabilities(play->solver_mines, play->view, cells, odds);
    if (session_check(play, status))
        self->odds = odds;
    else
        free(odds);
    if (status == GG_ERR_LIMIT)
        session_say(play, "The odds of this position take too long to count.");
}

void player_toggle_odds(player *self) {
    self->wants_odds = !self->wants_odds;
    refresh_odds(self);
}

bool player_act(player *self, struct gesture gesture) {
    session_finish(&self->play);
    if (!session_act(&self->play, gesture))
        return false;
    refresh_odds(self);
    return true;
}

bool player_hint(player *self) {
    session_finish(&self->play);
    if (!hint_find(&self->play, self->cursor))
        return false;
    self->cursor = self->play.hint.gesture.cell;
    return true;
}

bool player_play_hint(player *self) {
    return player_hint(self) && player_act(self, (struct gesture){.verb = OBEY_HINT});
}

void player_move_cursor(player *self, int direction) {
    if (scene_contains(scene_of(self), neighbor(self->cursor, direction)))
        self->cursor = neighbor(self->cursor, direction);
}
