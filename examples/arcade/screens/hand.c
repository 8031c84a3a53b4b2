#include "hand.h"

#include "menu.h"

static const float LONGEST_DRAG = 26; /* that is not yet a swipe */

/* With a tile picked up, or with no cursor at all, an arrow is a swipe. */
static void steer(struct hand *hand, struct table *table, int direction) {
    bool swipes = table->play.selected || table->play.deal.kind == GG_GAME_2048;
    if (table->play.selected)
        hand->cursor = table->play.selection;
    if (swipes)
        table_act(table, (struct gesture){SWIPE, hand->cursor, .direction = direction});
    if (scene_contains(scene_of(table), neighbor(hand->cursor, direction)))
        hand->cursor = neighbor(hand->cursor, direction);
}

static void handle_key(struct hand *hand, struct table *table, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym;
    if (direction_of_key(key) >= 0)
        steer(hand, table, direction_of_key(key));
    else if (!event->repeat && (is_confirm_key(key) || key == SDLK_f))
        table_act(table, (struct gesture){key == SDLK_f ? MARK : PICK, .cell = hand->cursor});
    else
        return;
    hand->cursor_shown = true;
    hand->by_mouse = false;
}

/* A swipe counts as soon as it is long enough, without waiting for the button to come up. */
static void drag(struct hand *hand, struct table *table, vec2 pointer) {
    vec2 way = minus(pointer, hand->pressed_at);
    if (distance(pointer, hand->pressed_at) < fminf(LONGEST_DRAG, table->layout.pitch.x / 2))
        return;
    int direction = fabsf(way.x) > fabsf(way.y) ? (way.x > 0 ? GG_RIGHT : GG_LEFT)
                                                : (way.y > 0 ? GG_DOWN : GG_UP);
    hand->pressing = false;
    table_act(table, (struct gesture){SWIPE, layout_pick(&table->layout, hand->pressed_at),
                                      .direction = direction});
}

static void press(struct hand *hand, struct table *table, int button, vec2 pointer) {
    bool control = (SDL_GetModState() & KMOD_CTRL) != 0;
    if (button == SDL_BUTTON_RIGHT || control) {
        table_act(table, (struct gesture){MARK, .cell = hand->cursor});
        return;
    }
    hand->pressing = true;
    hand->pressed_at = pointer;
}

static void handle_mouse(struct hand *hand, struct table *table, const SDL_Event *event,
                         vec2 pointer) {
    point cell = layout_pick(&table->layout, pointer);
    hand->by_mouse = true;
    hand->cursor_shown = scene_contains(scene_of(table), cell);
    if (hand->cursor_shown)
        hand->cursor = cell;
    if (hand->pressing && table->play.deal.kind != GG_GAME_MINES)
        drag(hand, table, pointer);
    if (event->type == SDL_MOUSEBUTTONDOWN && hand->cursor_shown)
        press(hand, table, event->button.button, pointer);
    if (event->type != SDL_MOUSEBUTTONUP)
        return;
    if (hand->pressing && same_point(cell, layout_pick(&table->layout, hand->pressed_at)))
        table_act(table, (struct gesture){TAP, .cell = cell});
    hand->pressing = false;
}

void hand_handle(struct hand *hand, struct table *table, const SDL_Event *event, vec2 pointer) {
    if (event->type == SDL_KEYDOWN)
        handle_key(hand, table, &event->key);
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_MOUSEBUTTONUP)
        handle_mouse(hand, table, event, pointer);
}
