#include "menu.h"

#include "../gfx/text.h"

void menu_add(struct menu *menu, struct button button) {
    if (menu->count < MAX_BUTTONS)
        menu->buttons[menu->count++] = button;
}

int direction_of_key(SDL_Keycode key) {
    static const SDL_Keycode KEYS[] = {SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT,
                                       SDLK_w,  SDLK_d,     SDLK_s,    SDLK_a};
    for (int i = 0; i < COUNT(KEYS); i++)
        if (KEYS[i] == key)
            return i % 4;
    return -1;
}

bool is_confirm_key(SDL_Keycode key) {
    return key == SDLK_SPACE || key == SDLK_RETURN || key == SDLK_KP_ENTER;
}

static int button_under(const struct menu *menu, vec2 pointer) {
    for (int i = 0; i < menu->count; i++)
        if (contains(menu->buttons[i].area, pointer))
            return i;
    return -1;
}

/* The nearest button that way, where straying to the side counts for more than going ahead. */
static int button_towards(const struct menu *menu, int direction) {
    vec2 ahead = heading(direction);
    int best = menu->focus;
    float lowest = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        vec2 gap =
            minus(center_of(menu->buttons[i].area), center_of(menu->buttons[menu->focus].area));
        float cost = dot(gap, ahead) + 3 * fabsf(dot(gap, (vec2){ahead.y, -ahead.x}));
        if (dot(gap, ahead) > 1 && cost < lowest) {
            lowest = cost;
            best = i;
        }
    }
    return best;
}

/* A held key may go on undoing, but must not run on through the screens. */
static int handle_key(struct menu *menu, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->keysym.sym;
    if (event->repeat && (key == SDLK_ESCAPE || is_confirm_key(key)))
        return -1;
    for (int i = 0; key != SDLK_UNKNOWN && i < menu->count; i++)
        if (menu->buttons[i].shortcut == key)
            return i;
    if (!menu->arrows)
        return -1;
    if (direction_of_key(key) >= 0)
        menu->focus = button_towards(menu, direction_of_key(key));
    return is_confirm_key(key) ? menu->focus : -1;
}

static int handle_mouse(struct menu *menu, const SDL_Event *event, vec2 pointer) {
    int under = button_under(menu, pointer);
    if (under >= 0 || !menu->arrows)
        menu->focus = under;
    if (event->type == SDL_MOUSEMOTION || event->button.button != SDL_BUTTON_LEFT)
        return -1;
    bool clicked = event->type == SDL_MOUSEBUTTONUP && menu->held == under;
    menu->held = event->type == SDL_MOUSEBUTTONDOWN ? under : -1;
    return clicked ? under : -1;
}

const struct button *menu_handle(struct menu *menu, const SDL_Event *event, vec2 pointer) {
    int pressed = -1;
    if (event->type == SDL_KEYDOWN)
        pressed = handle_key(menu, &event->key);
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_MOUSEBUTTONUP)
        pressed = handle_mouse(menu, event, pointer);
    return pressed >= 0 && !menu->buttons[pressed].disabled ? &menu->buttons[pressed] : NULL;
}

static void draw_label(struct canvas *canvas, const struct button *button, box face, rgb color) {
    vec2 middle = center_of(face);
    if (!button->shortcut) {
        draw_text(canvas, button->label, middle,
                  (struct lettering){16, color, .room = face.w - 14});
        return;
    }
    const char *key = button->shortcut == SDLK_ESCAPE   ? "Esc"
                      : button->shortcut == SDLK_RETURN ? "Enter"
                                                        : SDL_GetKeyName(button->shortcut);
    draw_text(canvas, button->label, (vec2){face.x + 11, middle.y},
              (struct lettering){17, color, .align = ALIGN_LEFT});
    draw_text(canvas, key, (vec2){face.x + face.w - 9, middle.y},
              (struct lettering){13, fade(color, 0.55f), .align = ALIGN_RIGHT});
}

static void draw_button(struct canvas *canvas, const struct button *button, bool focused,
                        bool held) {
    const float depth = 4;
    bool lit = !button->disabled && (focused || button->bright);
    rgb color = lit ? button->accent : button->disabled ? mix(PANEL, BUTTON, 0.25f) : BUTTON;
    box face = button->area;
    face.h -= depth;
    face.y += held || button->disabled ? depth : 0;
    if (!held && !button->disabled)
        draw_box(canvas, button->area, 11, darker(color, 0.4f));
    draw_box(canvas, face, 11, lighter(color, lit && focused && button->bright ? 0.25f : 0));
    draw_label(canvas, button, face, lit ? NIGHT : button->disabled ? 0x6660a4 : WHITE);
}

void menu_draw(struct canvas *canvas, const struct menu *menu) {
    for (int i = 0; i < menu->count; i++)
        if (!menu->buttons[i].card)
            draw_button(canvas, &menu->buttons[i], i == menu->focus, i == menu->held);
}
