#include "controls.h"

static bool act_at_cursor(player *self, enum verb verb) {
    return player_act(self, (struct gesture){verb, .cell = self->cursor});
}

/* With a tile picked up, or with no cursor at all, an arrow is a swipe. */
static void steer(player *self, int direction) {
    bool swipes = self->play.selected || !self->shows_cursor;
    if (!swipes || player_act(self, (struct gesture){SWIPE, self->cursor, .direction = direction}))
        player_move_cursor(self, direction);
}

/* A hint may point at a mine to flag, which a space must not open. */
static bool rests_on_hint(const player *self) {
    const struct hint *hint = &self->play.hint;
    enum role role = hint->roles[scene_index(scene_of(self), self->cursor)];
    return hint->shown && (role == ROLE_TARGET || same_point(self->cursor, hint->gesture.cell));
}

void controls_press(player *self, int key) {
    if (input_direction(key) >= 0)
        steer(self, input_direction(key));
    else if (key == ' ')
        act_at_cursor(self, rests_on_hint(self) ? OBEY_HINT : PICK);
    else if (key == 'f')
        act_at_cursor(self, MARK);
    else if (key == 'u' || key == 'r')
        act_at_cursor(self, key == 'u' ? UNDO : REDO);
    else if (key == 'o' && self->play.deal.kind == GG_GAME_MINES)
        player_toggle_odds(self);
    else if (key == 'h')
        player_hint(self);
    else if (key == KEY_ESCAPE)
        session_tidy(&self->play);
}

/* A drag slides or swaps, and a click that stays on a special taps it. */
static void release(player *self, point cell) {
    if (!same_point(cell, self->cursor))
        steer(self, direction_towards(self->cursor, cell));
    else if (can_be_tapped(scene_of(self), cell))
        act_at_cursor(self, TAP);
}

static void press_button(player *self, int button, point cell) {
    bool is_number = scene_cell(scene_of(self), cell)->kind == GG_MINES_OPEN;
    self->cursor = cell;
    self->play.selected = self->play.selected && button == MOUSE_LEFT;
    if (button == MOUSE_RIGHT)
        act_at_cursor(self, MARK);
    else if (button == MOUSE_LEFT || is_number)
        act_at_cursor(self, PICK);
    self->is_dragging = button == MOUSE_LEFT && (self->play.selected || !self->shows_cursor);
}

void controls_point(player *self, input mouse) {
    point cell;
    bool is_on_board = layout_find(&self->plan, mouse.at, &cell);
    bool was_dragging = self->is_dragging;
    self->is_dragging = false;
    if (mouse.key == MOUSE_WHEEL_UP || mouse.key == MOUSE_WHEEL_DOWN) {
        self->play.selected = false;
        player_move_cursor(self, mouse.key == MOUSE_WHEEL_UP ? GG_UP : GG_DOWN);
    } else if (is_on_board && mouse.key != MOUSE_RELEASE) {
        press_button(self, mouse.key, cell);
    } else if (is_on_board && was_dragging) {
        release(self, cell);
    }
}
