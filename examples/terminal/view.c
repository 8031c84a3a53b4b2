#include "view.h"

#include "game.h"
#include "screen.h"

enum { HEADER_ROWS = 3, FOOTER_ROWS = 3, NARROWEST = 28, FEWEST_BOARD_ROWS = 3 };

static const char *const common_help[] = {
    "h  hint             a  autoplay on or off",
    "u  undo             r  redo",
    "n  new game         s  start this deal again",
    "p  next preset      m  menu        q  quit",
    "",
    NULL,
};

static int between(int from, int to, double progress) {
    return from + (int)((to - from) * progress + (to > from ? 0.5 : -0.5));
}

static void draw_tile(const session *play, const sprite *tile) {
    double progress = scene_progress(&play->stage);
    point from = layout_place(&play->plan, tile->from);
    point to = layout_place(&play->plan, tile->to);
    point at = {between(from.x, to.x, progress), between(from.y, to.y, progress)};
    play->kind->look->draw_tile(play, tile, at);
}

static void draw_blast(const session *play, const gg_event *blast) {
    const layout *plan = &play->plan;
    point start = layout_place(plan, (point){blast->from_x, blast->from_y});
    point end = layout_place(plan, (point){blast->x + 1, blast->y + 1});
    screen_fill(start, (extent){end.x - start.x, end.y - start.y}, (style){229, 94, 0}, ":");
}

void view_draw_board(const session *play) {
    const layout *plan = &play->plan;
    const scene *stage = &play->stage;
    screen_clip(plan->corner, plan->size);
    for (int y = plan->first.y; y < plan->first.y + plan->visible.height; y++)
        for (int x = plan->first.x; x < plan->first.x + plan->visible.width; x++)
            play->kind->look->draw_cell(play, (point){x, y}, layout_place(plan, (point){x, y}));
    for (size_t i = stage->beat_start; i < stage->beat_end; i++)
        if (stage->queue[i].type == GG_EVENT_BLAST)
            draw_blast(play, &stage->queue[i]);
    for (size_t i = 0; i < stage->sprite_count; i++)
        draw_tile(play, &stage->sprites[i]);
    screen_unclip();
}

phrase view_describe_scroll(const session *play) {
    const layout *plan = &play->plan;
    phrase words = {""};
    if (plan->visible.width < play->stage.size.width)
        phrase_add(&words, "Columns %d-%d of %d.", plan->first.x + 1,
                   plan->first.x + plan->visible.width, play->stage.size.width);
    if (plan->visible.height < play->stage.size.height)
        phrase_add(&words, "%sRows %d-%d of %d.", words.text[0] ? " " : "", plan->first.y + 1,
                   plan->first.y + plan->visible.height, play->stage.size.height);
    return words;
}

/* A board can scroll only if it has a cursor to follow. */
static bool arrange(session *play, extent window) {
    layout *plan = &play->plan;
    extent room = {window.width, window.height - HEADER_ROWS - FOOTER_ROWS};
    layout_fit(plan, play->stage.size, room, play->cursor);
    plan->corner = (point){(room.width - plan->size.width) / 2,
                           HEADER_ROWS + (room.height - plan->size.height) / 2};
    bool is_whole = !view_describe_scroll(play).text[0];
    return room.width >= NARROWEST && room.height >= FEWEST_BOARD_ROWS &&
           (is_whole || play->kind->has_cursor);
}

static void draw_keys(const session *play, int row, bool autoplay) {
    phrase keys = {"? help  q quit  "};
    if (autoplay)
        phrase_add(&keys, "Autoplay is on: any key stops it.");
    else if (session_has_ended(play))
        phrase_add(&keys, "n new game  s same deal  u undo  m menu");
    else
        phrase_add(&keys, "%s", play->kind->keys);
    screen_paragraph(row, 1, (style){.flags = DIM}, keys.text);
}

bool view_draw(session *play, extent window, bool autoplay) {
    screen_begin(window);
    if (!arrange(play, window)) {
        screen_paragraph(0, window.height, (style){0},
                         "The window is too small. Enlarge it to go on, or press q to quit.");
        return false;
    }
    int top = play->plan.corner.y - HEADER_ROWS;
    int bottom = play->plan.corner.y + play->plan.size.height;
    phrase remark = session_remark(play);
    phrase scroll = view_describe_scroll(play);
    phrase_add(&remark, "%s%s", remark.text[0] && scroll.text[0] ? "   " : "", scroll.text);
    phrase title = session_title(play);
    screen_paragraph(top, 1, (style){.flags = BOLD},
                     screen_fits(title.text) ? title.text : play->kind->title);
    screen_paragraph(top + 1, 2, (style){0}, session_status(play).text);
    view_draw_board(play);
    screen_paragraph(bottom, 2, (style){.flags = BOLD}, remark.text);
    draw_keys(play, bottom + 2, autoplay);
    return true;
}

static int draw_lines(point at, const char *const *lines) {
    for (; *lines; lines++)
        at.y = screen_wrapped(at, (style){0}, *lines);
    return at.y;
}

void view_draw_help(const session *play, extent window) {
    enum { HELP_WIDTH = 67, HELP_HEIGHT = 23 };
    point at = {larger(0, (window.width - HELP_WIDTH) / 2),
                window.width < HELP_WIDTH ? 0 : larger(0, (window.height - HELP_HEIGHT) / 2)};
    screen_begin(window);
    screen_clip((point){0, 0}, (extent){window.width, window.height - 1});
    screen_text(at, (style){.flags = BOLD}, play->kind->title);
    at.y = draw_lines((point){at.x, at.y + 2}, common_help);
    at.y = draw_lines(at, play->kind->help);
    if (play->kind->look->draw_legend)
        at.y = play->kind->look->draw_legend(at, window.width - at.x);
    screen_unclip();
    screen_text((point){at.x, smaller(at.y + 1, window.height - 1)}, (style){.flags = DIM},
                at.y < window.height ? "Press any key to go on." : "Enlarge the window for more.");
}
