/* How Minesweeper is drawn. */
#include "game.h"
#include "screen.h"

#include <stdio.h>
#include <string.h>

enum { BLACK = 16, WHITE = 231, RED = 160, CURSOR = 220, HINT = 83, PROOF = 117 };

typedef struct face {
    char text[12];
    style pen;
} face;

/* Neighbouring cells differ in shade, so that they need no lines between them. */
static uint8_t shade(const session *play, point cell) {
    return (uint8_t)(play->plan.staggered ? (cell.x + cell.y % 2 * 2) % 3 : (cell.x + cell.y) % 2);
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

static face plain_face(const session *play, point cell) {
    static const uint8_t number_inks[] = {BLACK, 21, 28, 160, 18, 88, 30, BLACK, 240};
    static const uint8_t covers[] = {67, 68, 74};
    const scene_cell *seen = &play->stage.cells[scene_index(&play->stage, cell)];
    uint8_t cover = covers[shade(play, cell)];
    uint8_t ground = (uint8_t)(255 - shade(play, cell));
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
        return (face){"@", {WHITE, RED, BOLD}};
    case GG_MINES_WRONG_FLAG:
        return (face){"X", {RED, 229, BOLD}};
    default:
        return (face){{screen_has_color() ? ' ' : '#'}, {BLACK, cover, 0}};
    }
}

static face face_of(const session *play, point cell) {
    size_t index = scene_index(&play->stage, cell);
    uint8_t kind = play->stage.cells[index].kind;
    if (!play->odds || kind > GG_MINES_QUESTION)
        return plain_face(play, cell);
    /* A flag stays in view unless the odds prove it wrong. */
    if (kind == GG_MINES_FLAG && play->odds[index] > 0)
        return plain_face(play, cell);
    return odds_face(play->odds[index]);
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

static void draw_cell(const session *play, point cell, point at) {
    extent pitch = play->plan.pitch;
    face shown = face_of(play, cell);
    uint8_t mark = play->marks[scene_index(&play->stage, cell)];
    emphasis around = {' ', ' ', ' '};
    if (mark != MARK_NONE) {
        shown.pen.paper = mark == MARK_HINT ? HINT : PROOF;
        around = (emphasis){'(', ')', '+'};
    }
    if (play->shows_cursor && same_point(cell, play->cursor)) {
        shown.pen.flags |= STAND_OUT;
        if (mark == MARK_NONE && shown.pen.paper != RED)
            shown.pen.paper = CURSOR;
        if (shown.pen.ink == WHITE && shown.pen.paper != RED)
            shown.pen.ink = BLACK;
        around = (emphasis){'[', ']', '>'};
    }
    screen_fill(at, pitch, shown.pen, " ");
    screen_text(at, shown.pen, emphasized(shown.text, around, pitch.width).text);
}

const look look_mines = {.draw_cell = draw_cell};
