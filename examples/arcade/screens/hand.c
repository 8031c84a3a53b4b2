#include "hand.h"

#include "menu.h"

static const float LONGEST_DRAG = 26; /* that is not yet a swipe */

/* With a tile picked up, or with no cursor at all, an arrow is a swipe. */
static void steer(struct hand *hand, struct table *table, int direction) {
    bool swipes = table->selected || !table->game->has_cursor;
    if (table->selected)
        hand->cursor = table->selection;
    if (swipes)
        table_act(table, (struct action){SWIPE, hand->cursor, .direction = direction});
    if (scene_contains(&table->animator.scene, spot_beside(hand->cursor, direction)))
        hand->cursor = spot_beside(hand->cursor, direction);
}

static void handle_key(struct hand *hand, struct table *table, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym;
    if (direction_of_key(key) >= 0)
        steer(hand, table, direction_of_key(key));
    else if (!event->repeat && (is_confirm_key(key) || key == SDLK_f))
        table_act(table, (struct action){key == SDLK_f ? MARK : TAP, .cell = hand->cursor});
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
    table_act(table, (struct action){SWIPE, layout_pick(&table->layout, hand->pressed_at),
                                     .direction = direction});
}

static void press(struct hand *hand, struct table *table, int button, vec2 pointer) {
    bool control = (SDL_GetModState() & KMOD_CTRL) != 0;
    if (button == SDL_BUTTON_RIGHT || control) {
        table_act(table, (struct action){MARK, .cell = hand->cursor});
        return;
    }
    hand->pressing = true;
    hand->pressed_at = pointer;
}

static void handle_mouse(struct hand *hand, struct table *table, const SDL_Event *event,
                         vec2 pointer) {
    spot cell = layout_pick(&table->layout, pointer);
    hand->by_mouse = true;
    hand->cursor_shown = scene_contains(&table->animator.scene, cell);
    if (hand->cursor_shown)
        hand->cursor = cell;
    if (hand->pressing && table->game->has_swipes)
        drag(hand, table, pointer);
    if (event->type == SDL_MOUSEBUTTONDOWN && hand->cursor_shown)
        press(hand, table, event->button.button, pointer);
    if (event->type != SDL_MOUSEBUTTONUP)
        return;
    if (hand->pressing && same_spot(cell, layout_pick(&table->layout, hand->pressed_at)))
        table_act(table, (struct action){TAP, .cell = cell});
    hand->pressing = false;
}

void hand_handle(struct hand *hand, struct table *table, const SDL_Event *event, vec2 pointer) {
    if (event->type == SDL_KEYDOWN)
        handle_key(hand, table, &event->key);
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_MOUSEBUTTONUP)
        handle_mouse(hand, table, event, pointer);
}
