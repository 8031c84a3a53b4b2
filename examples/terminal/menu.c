#include "menu.h"

#include "input.h"
#include "screen.h"
#include "tty.h"

enum { MENU_WIDTH = 66, MENU_HEIGHT = 11, FIRST_ROW = 2, ROW_PITCH = 2, REDRAW_MS = 100 };

typedef struct menu {
    setup rows[GAME_COUNT];
    int selected;
    point corner;
} menu;

static void draw_row(const menu *self, int row) {
    bool is_selected = row == self->selected;
    phrase words = {""};
    phrase_add(&words, "%c %d  %-13s", is_selected ? '>' : ' ', row + 1,
               GAME_TITLES[self->rows[row].deal.kind]);
    phrase_add(&words, is_selected ? "< %s >" : "  %s", setup_describe(&self->rows[row]).text);
    point at = {self->corner.x, self->corner.y + FIRST_ROW + row * ROW_PITCH};
    style pen = is_selected ? (style){231, 25, BOLD | STAND_OUT} : (style){0};
    screen_fill(at, (extent){MENU_WIDTH, 1}, pen, " ");
    screen_text(at, pen, words.text);
}

static void draw(menu *self) {
    extent window = tty_size();
    self->corner = (point){larger(0, (window.width - MENU_WIDTH) / 2),
                           larger(0, (window.height - MENU_HEIGHT) / 2)};
    screen_begin(window);
    screen_paragraph(self->corner.y, 1, (style){.flags = BOLD}, "gridgames");
    for (int row = 0; row < GAME_COUNT; row++)
        draw_row(self, row);
    phrase keys = {"up/down game  left/right preset  enter play  q quit"};
    if (self->rows[self->selected].deal.kind == GG_GAME_MINES)
        phrase_add(&keys, "  t topology  g no guessing  l lives  j fair");
    screen_paragraph(self->corner.y + FIRST_ROW + GAME_COUNT * ROW_PITCH, 3, (style){.flags = DIM},
                     keys.text);
    screen_show();
}

/* Returns whether the event picks a game. */
static bool handle(menu *self, input event) {
    for (int row = 0; row < GAME_COUNT; row++) {
        bool is_clicked =
            event.key == MOUSE_LEFT && event.at.y == self->corner.y + FIRST_ROW + row * ROW_PITCH;
        if (is_clicked || event.key == '1' + row) {
            self->selected = row;
            return true;
        }
    }
    if (event.key == KEY_UP || event.key == KEY_DOWN)
        self->selected = (self->selected + (event.key == KEY_UP ? GAME_COUNT - 1 : 1)) % GAME_COUNT;
    else if (event.key == KEY_LEFT || event.key == KEY_RIGHT)
        setup_turn_preset(&self->rows[self->selected], event.key == KEY_LEFT ? -1 : 1);
    else
        setup_adjust(&self->rows[self->selected], event.key);
    return event.key == ' ';
}

bool menu_run(setup *choice) {
    menu self = {0};
    for (int row = 0; row < GAME_COUNT; row++) {
        self.rows[row] = (setup){.deal = {GG_GAME_2048 + row, .seed = choice->deal.seed,
                                          .network = choice->deal.network}};
        if (GG_GAME_2048 + row == choice->deal.kind)
            self.selected = row;
    }
    if (choice->deal.kind && !choice->path)
        self.rows[self.selected] = *choice;
    input event;
    do {
        draw(&self);
        event = input_read(REDRAW_MS);
        if (event.key == 'q' || event.key == KEY_CLOSED)
            return false;
    } while (!handle(&self, event));
    *choice = self.rows[self.selected];
    return true;
}
