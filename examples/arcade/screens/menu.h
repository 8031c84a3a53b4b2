/* The buttons of a screen. It lists them afresh each frame. */
#ifndef ARCADE_MENU_H
#define ARCADE_MENU_H

#include "../gfx/canvas.h"

enum { MAX_BUTTONS = 48 };

struct app;

struct button {
    box area;
    const char *label;
    void (*press)(struct app *app, int argument);
    int argument;
    SDL_Keycode shortcut;
    rgb accent;  /* its colour when in focus */
    bool bright; /* has that colour always */
    bool disabled;
    bool card; /* the screen draws its face */
};

struct menu {
    struct button buttons[MAX_BUTTONS];
    int count;
    int focus, held; /* indices, or -1 */
    bool arrows;     /* the arrow keys move the focus, and it stays when the mouse leaves */
};

void menu_add(struct menu *menu, struct button button);
/* Returns the button that the event presses, or NULL. */
const struct button *menu_handle(struct menu *menu, const SDL_Event *event, vec2 pointer);
void menu_draw(struct canvas *canvas, const struct menu *menu);

/* A direction for an arrow key or W, A, S or D; otherwise -1. */
int direction_of_key(SDL_Keycode key);
bool is_confirm_key(SDL_Keycode key);

#endif
