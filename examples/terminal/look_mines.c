/* How Minesweeper is drawn. */
#include "look.h"
#include "screen.h"

#include <stdio.h>
#include <string.h>

enum { BLACK = 16, WHITE = 231, RED = 160, CURSOR = 220, SAFE = 83, RISKY = 214, PROOF = 117 };

typedef struct face {
    char text[12];
    style pen;
} face;

/* Neighbouring cells differ in shade, so that they need no lines between them. */
static uint8_t shade(const player *self, point cell) {
    return (uint8_t)(self->plan.staggered ? (cell.x + cell.y % 2 * 2) % 3 : (cell.x + cell.y) % 2);
}

static face odds_face(double chance) {
    static const uint8_t heat[] = {151, 187, 223, 216, 210};
    if (chance == 0)
        return (face){"ok", {BLACK, 77, BOLD}};
    if (chance == 1)
        return (face){"!!", {WHITE, RED, BOLD}};
    int percent = clamp((int)(100 * chance + 0.5), 1, 99);
    face shown = {"", {BLACK, heat[smaller(percent / 13, COUNT(heat) - 1)], DIM}};
    snprintf(shown.text, sizeof shown.text, "%02d", percent);
    return shown;
}

static face plain_face(const player *self, point cell) {
    static const uint8_t number_inks[] = {BLACK, 21, 28, 160, 18, 88, 30, BLACK, 240};
    static const uint8_t covers[] = {67, 68, 74};
    const struct cell *seen = scene_cell(scene_of(self), cell);
    uint8_t cover = covers[shade(self, cell)];
    uint8_t ground = (uint8_t)(255 - shade(self, cell));
    switch (seen->kind) {
    case GG_MINES_OPEN:
        if (seen->adjacent == 0)
            return (face){{screen_has_color() ? ' ' : '.'}, {0, ground, DIM}};
        return (face){{(char)('0' + seen->adjacent)}, {number_inks[seen->adjacent], ground, BOLD}};
    case GG_MINES_FLAG:
        return (face){"F", {WHITE, 166, BOLD}};
    case GG_MINES_QUESTION:
        return (face){"?", {WHITE, cover, BOLD}};
    case GG_MINES_MINE:
        return (face){"*", {BLACK, 217, BOLD}};
    case GG_MINES_EXPLODED:
    case GG_MINES_SURVIVED:
        return (face){"@", {WHITE, RED, BOLD}};
    case GG_MINES_WRONG_FLAG:
        return (face){"X", {RED, 229, BOLD}};
    default:
        return (face){{screen_has_color() ? ' ' : '#'}, {BLACK, cover, 0}};
    }
}

static face face_of(const player *self, point cell) {
    int index = scene_index(scene_of(self), cell);
    uint8_t kind = scene_of(self)->cells[index].kind;
    if (!self->odds || kind > GG_MINES_QUESTION)
        return plain_face(self, cell);
    /* A flag stays in view unless the odds prove it wrong. */
    if (kind == GG_MINES_FLAG && self->odds[index] > 0)
        return plain_face(self, cell);
    return odds_face(self->odds[index]);
}

/* A cell with no room for both brackets gets one sign before its text instead. */
typedef struct emphasis {
    char opening, closing, sign;
} emphasis;

static phrase emphasized(const char *text, emphasis around, int width) {
    phrase row = {""};
    if ((int)strlen(text) + 2 <= width)
        phrase_add(&row, "%c%s%c", around.opening, text, around.closing);
    else
        phrase_add(&row, "%c%s", around.sign, text);
    return row;
}

static void draw_cell(const player *self, point cell, point at) {
    static const uint8_t papers[] = {[ROLE_TARGET] = SAFE,
                                     [ROLE_GUESS] = RISKY,
                                     [ROLE_FLAG] = 210,
                                     [ROLE_PROOF] = PROOF,
                                     [ROLE_MINE] = PROOF};
    extent pitch = self->plan.pitch;
    face shown = face_of(self, cell);
    enum role role = self->play.hint.roles[scene_index(scene_of(self), cell)];
    emphasis around = {' ', ' ', ' '};
    if (role != ROLE_NONE) {
        shown.pen.paper = papers[role];
        shown.pen.ink = shown.pen.ink == WHITE ? BLACK : shown.pen.ink;
        around = (emphasis){'(', ')', '+'};
    }
    if (self->shows_cursor && same_point(cell, self->cursor)) {
        shown.pen.flags |= STAND_OUT;
        if (role == ROLE_NONE && shown.pen.paper != RED)
            shown.pen.paper = CURSOR;
        if (shown.pen.ink == WHITE && shown.pen.paper != RED)
            shown.pen.ink = BLACK;
        around = (emphasis){'[', ']', '>'};
    }
    screen_fill(at, pitch, shown.pen, " ");
    screen_text(at, shown.pen, emphasized(shown.text, around, pitch.width).text);
}

/* Staggered rows need an even width, and the odds need room for two digits and a gap. */
static const extent *pitches(const player *self) {
    static const extent square[] = {{4, 2}, {3, 1}, {2, 1}, {0, 0}};
    static const extent square_with_odds[] = {{4, 2}, {3, 1}, {0, 0}};
    static const extent hex[] = {{4, 2}, {4, 1}, {2, 1}, {0, 0}};
    static const extent hex_with_odds[] = {{4, 2}, {4, 1}, {0, 0}};
    if (self->wants_odds)
        return self->plan.staggered ? hex_with_odds : square_with_odds;
    return self->plan.staggered ? hex : square;
}

static const char *const help[] = {
    "Open every cell that hides no mine. A number counts the mines",
    "beside it; the edges of a torus wrap, and a hex cell has six sides.",
    "",
    "space, left click   open; on a number, open around its flags",
    "f, right click      flag; on a number, flag the mines around it",
    "o                   odds of a mine in percent: ok none, !! certain",
    "t                   next topology: square, torus, hex",
    "g                   boards that need no guessing, on or off",
    "l                   one more life, up to four",
    "j                   fair: only a needless guess hits a mine",
    "",
    "F  flag    X  wrong flag    *  mine    @  a mine that blew up",
    "[1] or >1  the cursor. A hint moves it, and space does as advised",
    "(1) or +1  a number or a mine that proves the hint",
    NULL,
};

const look look_mines = {"space open  f flag  h hint  o odds  u undo  n new  g no-guess", help,
                         pitches, .draw_cell = draw_cell};
