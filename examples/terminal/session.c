#include "session.h"

#include "game.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { UNDO_LIMIT = 1000 };

static gg_status open_game(session *play, gg_error *error) {
    if (play->choice.path)
        return play->kind->open(play, play->choice.level, play->choice.level_length, error);
    phrase rules = setup_rules(&play->choice);
    return play->kind->open(play, rules.text, strlen(rules.text), error);
}

session *session_open(const setup *choice, gg_error *error) {
    session *play = renew(NULL, 1, choice->kind->session_size);
    play->kind = choice->kind;
    play->choice = *choice;
    play->host = (gg_host){.size = sizeof(gg_host), .undo_limit = UNDO_LIMIT};
    if (open_game(play, error) != GG_OK) {
        session_close(play);
        return NULL;
    }
    session_follow(play, GG_OK);
    scene_finish(&play->stage);
    play->marks = renew(NULL, scene_cell_count(&play->stage), 1);
    play->cursor = (point){play->stage.size.width / 2, play->stage.size.height / 2};
    play->shows_cursor = play->kind->has_cursor;
    return play;
}

void session_close(session *play) {
    play->kind->close(play);
    scene_free(&play->stage);
    free(play->marks);
    free(play);
}

void session_say(session *play, const char *message) {
    play->message = (phrase){""};
    phrase_add(&play->message, "%s", message);
}

bool session_check(session *play, gg_status status) {
    if (status < 0) {
        session_say(play, "That failed: ");
        phrase_add(&play->message, "%s.", gg_status_text(status));
        play->has_failed = true;
    }
    return status == GG_OK;
}

void session_follow(session *play, gg_status status) {
    size_t count = 0;
    const gg_event *events = play->kind->events(play, &count);
    scene_queue(&play->stage, events, count);
    session_check(play, status);
}

void session_mark(session *play, point cell, uint8_t mark) {
    play->marks[scene_index(&play->stage, cell)] = mark;
}

void session_drop_hint(session *play) {
    memset(play->marks, MARK_NONE, scene_cell_count(&play->stage));
    session_say(play, "");
    play->holding = play->has_failed = false;
}

bool session_acted(session *play, gg_status status) {
    scene_finish(&play->stage);
    play->stage.gain = 0;
    session_drop_hint(play);
    session_follow(play, status);
    return status == GG_OK;
}

void session_move_cursor(session *play, int direction) {
    point next = neighbor(play->cursor, direction);
    if (scene_contains(&play->stage, next))
        play->cursor = next;
}

void session_update(session *play, uint32_t elapsed_ms) {
    scene_advance(&play->stage, elapsed_ms);
    if (play->kind->update)
        play->kind->update(play, elapsed_ms);
}

bool session_has_ended(const session *play) {
    return play->stage.state != GG_STATE_PLAYING && play->stage.state != GG_STATE_RESOLVING;
}

phrase session_title(const session *play) {
    phrase words = {""};
    phrase_add(&words, "%s (%s), seed %" PRIu64, play->kind->title,
               setup_describe(&play->choice).text, play->choice.seed);
    return words;
}

phrase session_status(const session *play) {
    phrase words = {""};
    play->kind->describe_status(play, &words);
    return words;
}

phrase session_remark(const session *play) {
    phrase words = play->message;
    if (!words.text[0] && session_has_ended(play))
        play->kind->describe_end(play, &words);
    return words;
}
