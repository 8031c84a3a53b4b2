#include "view.h"

#include "../common/beat.h"
#include "../common/motion.h"
#include "../common/output.h"
#include "../common/words.h"
#include "input.h"
#include "legend.h"
#include "look.h"
#include "screen.h"
#include "status.h"
#include "tty.h"

#include <stdio.h>

enum { HEADER_ROWS = 3, FOOTER_ROWS = 3, NARROWEST = 28, FEWEST_BOARD_ROWS = 3, LEGEND_GAP = 3 };

static const char *const common_help[] = {
    "h  hint       a  autoplay on or off      p  next preset",
    "u  undo       s  start this deal again   n  new game",
    "r  redo       w  write a replay          m  menu      q  quit",
    "",
    NULL,
};

static const char *const replay_help[] = {
    "space        pause or go on        + -  faster, slower",
    "left, right  a move back or on     0-9  go to that tenth",
    "up, down     ten moves back or on  e    go to the end    q  quit",
    "",
    NULL,
};

static const look *look_of(const player *self) {
    static const look *const looks[] = {NULL, &look_2048, &look_mines, &look_match3};
    return looks[self->play.deal.kind];
}

/* The place on the screen of a position that may lie between cells. */
static point place_of(const layout *plan, vec2 position) {
    point origin = layout_place(plan, (point){0, 0});
    return (point){origin.x + (int)lroundf(position.x * (float)plan->pitch.width),
                   origin.y + (int)lroundf(position.y * (float)plan->pitch.height)};
}

static void draw_blast(const player *self, const gg_event *blast) {
    point start = layout_place(&self->plan, (point){blast->from_x, blast->from_y});
    point end = layout_place(&self->plan, (point){blast->x + 1, blast->y + 1});
    screen_fill(start, (extent){end.x - start.x, end.y - start.y}, (style){229, 94, 0}, ":");
}

static void draw_flight(const player *self, const gg_event *seek) {
    const struct animator *animator = &self->play.animator;
    float progress = scene_progress(&animator->scene, animator->beat_started_at, FLIGHT_SECONDS);
    point at = place_of(&self->plan, between((vec2){seek->from_x, seek->from_y},
                                             (vec2){seek->x, seek->y}, progress));
    screen_text((point){at.x + 1, at.y}, (style){16, 226, BOLD | STAND_OUT}, "^*^");
}

/* Draws each event of that type in the beat that is playing. */
static void draw_events(const player *self, int type,
                        void (*draw)(const player *, const gg_event *)) {
    const struct animator *animator = &self->play.animator;
    for (size_t i = animator->playing; i < animator->next && !animator_at_rest(animator); i++)
        if (animator->queue[i].type == type)
            draw(self, &animator->queue[i]);
}

static void draw_cells(const player *self, void (*draw)(const player *, point, point)) {
    const layout *plan = &self->plan;
    for (int y = plan->first.y; draw && y < plan->first.y + plan->visible.height; y++)
        for (int x = plan->first.x; x < plan->first.x + plan->visible.width; x++)
            draw(self, (point){x, y}, layout_place(plan, (point){x, y}));
}

static void draw_board(const player *self) {
    const struct scene *scene = scene_of(self);
    screen_clip(self->plan.corner, self->plan.size);
    draw_cells(self, look_of(self)->draw_cell);
    draw_events(self, GG_EVENT_BLAST, draw_blast);
    for (int i = 0; i < scene->tile_count; i++) {
        const struct tile *tile = &scene->tiles[i];
        if (tile_lead(scene, tile) > -0.5f)
            look_of(self)->draw_tile(self, tile, place_of(&self->plan, tile_position(scene, tile)));
    }
    draw_cells(self, look_of(self)->draw_signs);
    draw_events(self, GG_EVENT_SEEK, draw_flight);
    screen_unclip();
}

/* Which part of the board is in view, or nothing if all of it is. */
static phrase describe_scroll(const player *self) {
    const layout *plan = &self->plan;
    const struct scene *scene = scene_of(self);
    phrase words = {""};
    if (plan->visible.width < scene->width)
        phrase_add(&words, "Columns %d-%d of %d.", plan->first.x + 1,
                   plan->first.x + plan->visible.width, scene->width);
    if (plan->visible.height < scene->height)
        phrase_add(&words, "%sRows %d-%d of %d.", words.text[0] ? " " : "", plan->first.y + 1,
                   plan->first.y + plan->visible.height, scene->height);
    return words;
}

static void fit(player *self, extent room, bool at_smallest) {
    const struct scene *scene = scene_of(self);
    self->plan.staggered = scene->setting.mines.topology == GG_MINES_HEX;
    const extent *pitches = look_of(self)->pitches(self);
    while (at_smallest && pitches[1].width)
        pitches++;
    layout_fit(&self->plan, pitches, (extent){scene->width, scene->height}, room, self->cursor);
}

/* The columns that a legend takes beside the board, or 0 if there is no need or no room for one. */
static int legend_width(const player *self, extent window) {
    int width = LEGEND_GAP + LEGEND_WIDTH;
    return legend_is_needed(scene_of(self)) && self->plan.size.width + width <= window.width ? width
                                                                                             : 0;
}

/* A board can scroll only if it has a cursor to follow. */
static bool arrange(player *self, extent window) {
    layout *plan = &self->plan;
    extent room = {window.width, window.height - HEADER_ROWS - FOOTER_ROWS};
    fit(self, room, false);
    plan->corner = (point){(room.width - plan->size.width - legend_width(self, window)) / 2,
                           HEADER_ROWS + (room.height - plan->size.height) / 2};
    return room.width >= NARROWEST && room.height >= FEWEST_BOARD_ROWS &&
           (self->shows_cursor || !describe_scroll(self).text[0]);
}

static void draw_keys(const player *self, int row, const char *keys) {
    const char *at_end = "n new game  s same deal  u undo  w write replay  m menu";
    phrase words = {"? help  q quit  "};
    phrase_add(&words, "%s",
               keys                              ? keys
               : scene_has_ended(scene_of(self)) ? at_end
                                                 : look_of(self)->keys);
    screen_paragraph(row, 1, (style){.flags = DIM}, words.text);
}

static bool draw_game(player *self, extent window, const char *keys) {
    screen_begin(window);
    if (!arrange(self, window)) {
        screen_paragraph(0, window.height, (style){0},
                         "The window is too small. Enlarge it to go on, or press q to quit.");
        return false;
    }
    int top = self->plan.corner.y - HEADER_ROWS;
    int bottom = self->plan.corner.y + self->plan.size.height;
    phrase remark = status_remark(self);
    phrase_append(&remark, describe_scroll(self).text);
    phrase title = status_title(self);
    screen_paragraph(top, 1, (style){.flags = BOLD},
                     screen_fits(title.text) ? title.text : GAME_TITLES[self->play.deal.kind]);
    screen_paragraph(top + 1, 2, (style){0}, status_figures(self).text);
    draw_board(self);
    if (legend_width(self, window))
        legend_draw_brief(
            scene_of(self),
            (point){self->plan.corner.x + self->plan.size.width + LEGEND_GAP, self->plan.corner.y},
            self->plan.size.height);
    screen_paragraph(bottom, 2, (style){.flags = BOLD}, remark.text);
    draw_keys(self, bottom + 2, keys);
    return true;
}

static int draw_lines(point at, const char *const *lines) {
    for (; *lines; lines++)
        at.y = screen_wrapped(at, (style){0}, *lines);
    return at.y;
}

/* `page` counts from 0. Returns whether another follows. */
static bool draw_help(const player *self, extent window, int page) {
    enum { HELP_WIDTH = 67, HELP_HEIGHT = 23 };
    const struct setting *setting = &scene_of(self)->setting;
    int rows = larger(window.height - 1, 1);
    point at = {larger(0, (window.width - HELP_WIDTH) / 2),
                window.width < HELP_WIDTH ? 0 : larger(0, (window.height - HELP_HEIGHT) / 2)};
    at.y -= page * rows;
    screen_begin(window);
    screen_clip((point){0, 0}, (extent){window.width, rows});
    screen_text(at, (style){.flags = BOLD}, GAME_TITLES[setting->kind]);
    at.y = draw_lines((point){at.x, at.y + 2}, self->play.game ? common_help : replay_help);
    if (setting->kind == GG_GAME_2048)
        at.y = screen_wrapped(at, (style){0}, words_for_merging(setting));
    at.y = draw_lines(at, look_of(self)->help);
    if (setting->kind == GG_GAME_MATCH3)
        at.y = legend_draw_all(scene_of(self), at, window.width);
    screen_unclip();
    screen_text((point){at.x, smaller(at.y + 1, rows)}, (style){.flags = DIM},
                at.y > rows ? "Press any key for more." : "Press any key to go on.");
    return at.y > rows;
}

bool pager_press(pager *help, int key) {
    if (key == KEY_NONE || key == MOUSE_RELEASE || (help->page == 0 && key != '?'))
        return help->page > 0;
    help->page = help->page == 0 || help->has_more ? help->page + 1 : 0;
    return true;
}

bool view_show(player *self, pager *help, const char *keys) {
    bool is_shown = false;
    if (help->page)
        help->has_more = draw_help(self, tty_size(), help->page - 1);
    else
        is_shown = draw_game(self, tty_size(), keys);
    screen_show();
    return is_shown;
}

static void print_unless_empty(FILE *stream, phrase words) {
    if (words.text[0])
        fprintf(stream, "%s\n", words.text);
}

void view_print(player *self) {
    self->shows_cursor = false;
    self->play.animator.scene.gain = 0;
    fit(self, (extent){160, 64}, true);
    screen_begin(self->plan.size);
    draw_board(self);
    screen_print();
    print_unless_empty(stdout, describe_scroll(self));
    print_unless_empty(stdout, status_figures(self));
    output_flush_or_exit(); /* An error on stderr must come after the board. */
    print_unless_empty(self->play.has_failed ? stderr : stdout, status_remark(self));
    output_flush_or_exit();
}
