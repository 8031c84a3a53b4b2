#include "session.h"

#include "level_file.h"

#include <stdlib.h>
#include <string.h>

enum { UNDO_LIMIT = 1000 };

const char *const GAME_NAMES[] = {NULL, "2048", "mines", "match3"};
const char *const GAME_TITLES[] = {NULL, "2048", "Minesweeper", "Match-3"};

int32_t game_named(const char *name) {
    int32_t kind = GG_GAME_MATCH3;
    while (kind > 0 && strcmp(name, GAME_NAMES[kind]) != 0)
        kind--;
    return kind;
}

char *deal_read(struct deal *deal, const char *path) {
    const char *suffix = strrchr(path, '.');
    char *text = level_file_read(path, &deal->length);
    deal->is_mbf = suffix && (strcmp(suffix, ".mbf") == 0 || strcmp(suffix, ".MBF") == 0);
    deal->text = text;
    return text;
}

/* Returns NULL with the cause in `error`. */
static gg_game *read_level(const struct deal *deal, gg_error *error) {
    const gg_host host = {.size = sizeof host, .undo_limit = UNDO_LIMIT};
    gg_2048 *tiles = NULL;
    gg_mines *mines = NULL;
    gg_match3 *match3 = NULL;
    if (deal->kind == GG_GAME_2048)
        gg_2048_from_text(deal->text, deal->length, deal->seed, &host, &tiles, error);
    else if (deal->kind == GG_GAME_MATCH3)
        gg_match3_from_text(deal->text, deal->length, deal->seed, &host, &match3, error);
    else if (deal->is_mbf)
        gg_mines_from_mbf(deal->text, deal->length, &host, &mines, error);
    else
        gg_mines_from_text(deal->text, deal->length, deal->seed, &host, &mines, error);
    return tiles ? gg_2048_game(tiles) : mines ? gg_mines_game(mines) : gg_match3_game(match3);
}

void session_watch(struct session *play, const gg_game *game) {
    play->shown = game;
    play->deal.kind = gg_game_kind(game);
    setting_read(&play->animator.scene.setting, game);
    session_show(play, GG_OK);
    play->hint.roles = renew(NULL, (size_t)scene_cell_count(&play->animator.scene), 1);
}

/* Mines that cannot even be moved to where they are have been fixed by the level. */
static void check_fairness(struct session *play) {
    gg_mines *game = gg_game_as_mines(play->game);
    size_t cells = (size_t)scene_cell_count(&play->animator.scene);
    uint8_t *is_mine = renew(NULL, cells, 1);
    play->deal.is_fair = game != NULL;
    if (gg_mines_get_layout(game, is_mine, cells) == GG_OK &&
        gg_mines_move_mines(game, is_mine, cells) != GG_OK) {
        play->deal.is_fair = false;
        session_say(play, "The level fixes its mines, so this game cannot be made fair.");
    }
    free(is_mine);
}

static gg_status make_solver(struct session *play, gg_error *error) {
    const struct scene *scene = &play->animator.scene;
    const gg_2048_network *network = play->deal.network;
    play->deal.network = NULL;
    if (play->deal.kind == GG_GAME_MATCH3)
        return gg_match3_solver_create(&scene->setting.match3, NULL, &play->solver_match3, error);
    if (play->deal.kind == GG_GAME_MINES) {
        play->view = renew(NULL, (size_t)scene_cell_count(scene), sizeof *play->view);
        return gg_mines_solver_create(&scene->setting.mines, NULL, &play->solver_mines, error);
    }
    gg_status status =
        gg_2048_solver_create(&scene->setting.rules_2048, NULL, &play->solver_2048, error);
    if (gg_2048_solver_set_network(play->solver_2048, network) == GG_OK)
        play->deal.network = network;
    else
        session_say(play, "The network was trained for other rules, so the hints do without it.");
    return status;
}

bool session_open(struct session *play, const struct deal *deal, gg_error *error) {
    play->deal = *deal;
    play->game = read_level(deal, error);
    if (!play->game)
        return false;
    session_watch(play, play->game);
    if (deal->is_fair)
        check_fairness(play);
    session_check(play, gg_game_record(play->game));
    return make_solver(play, error) == GG_OK;
}

void session_close(struct session *play) {
    gg_2048_solver_destroy(play->solver_2048);
    gg_mines_solver_destroy(play->solver_mines);
    gg_match3_solver_destroy(play->solver_match3);
    gg_game_destroy(play->game);
    animator_release(&play->animator);
    free(play->view);
    free(play->hint.roles);
}

void session_say(struct session *play, const char *message) {
    play->message = (phrase){""};
    phrase_add(&play->message, "%s", message);
    play->has_failed = false;
}

bool session_check(struct session *play, gg_status status) {
    if (status < 0) {
        session_say(play, "That failed: ");
        phrase_add(&play->message, "%s.", gg_status_text(status));
        play->has_failed = true;
    }
    return status == GG_OK;
}

gg_status session_show(struct session *play, gg_status status) {
    size_t count = 0;
    const gg_event *events = gg_game_events(play->shown, &count);
    animator_push(&play->animator, events, count);
    session_check(play, status);
    return status;
}

gg_status session_apply(struct session *play, gg_action action) {
    return session_show(play, gg_game_apply(play->game, &action, 1));
}

void session_tidy(struct session *play) {
    if (play->hint.shown)
        memset(play->hint.roles, ROLE_NONE, (size_t)scene_cell_count(&play->animator.scene));
    play->hint.shown = play->selected = play->has_queued = false;
    session_say(play, "");
}

bool session_at_rest(const struct session *play) {
    return animator_at_rest(&play->animator) && !play->has_queued &&
           play->animator.scene.state != GG_STATE_RESOLVING;
}

void session_finish(struct session *play) {
    if (gg_game_state(play->game) == GG_STATE_RESOLVING)
        session_apply(play, (gg_action){.type = GG_ACTION_SETTLE});
    animator_finish(&play->animator);
}
