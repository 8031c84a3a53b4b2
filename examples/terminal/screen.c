#include "screen.h"

#include "tty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct glyph {
    char bytes[4]; /* One character of UTF-8, padded with NULs. All NULs is a blank. */
    style pen;
} glyph;

enum { MAX_BYTES_A_GLYPH = 40 };

static struct {
    bool color, unicode;
    extent size;
    point clip_start, clip_end;
    glyph *drawn, *shown;
    bool shown_is_stale;
    char *output;
} screen;

void screen_configure(bool color, bool unicode) {
    screen.color = color;
    screen.unicode = unicode;
}

bool screen_has_color(void) {
    return screen.color;
}

bool screen_has_unicode(void) {
    return screen.unicode;
}

void screen_clip(point corner, extent size) {
    screen.clip_start = (point){larger(corner.x, 0), larger(corner.y, 0)};
    screen.clip_end = (point){smaller(corner.x + size.width, screen.size.width),
                              smaller(corner.y + size.height, screen.size.height)};
}

void screen_unclip(void) {
    screen_clip((point){0, 0}, screen.size);
}

void screen_begin(extent size) {
    size_t count = (size_t)size.width * (size_t)size.height;
    if (size.width != screen.size.width || size.height != screen.size.height) {
        screen.size = size;
        screen.drawn = renew(screen.drawn, count, sizeof(glyph));
        screen.shown = renew(screen.shown, count, sizeof(glyph));
        screen.output = renew(screen.output, count + (size_t)size.height, MAX_BYTES_A_GLYPH);
        screen.shown_is_stale = true;
    }
    memset(screen.drawn, 0, count * sizeof(glyph));
    screen_unclip();
}

static size_t character_length(const char *text) {
    size_t length = 1;
    while (length < 4 && (text[0] & 0x80) && (text[length] & 0xC0) == 0x80)
        length++;
    return length;
}

/* A file's name may hold anything, and a control code must not reach the terminal. */
static bool is_printable(const char *character, size_t length) {
    unsigned char lead = (unsigned char)character[0];
    if (length == 1)
        return lead >= ' ' && lead <= '~';
    return screen.unicode && lead > 0xC2;
}

static void put(point at, style pen, const char *character) {
    if (at.x < screen.clip_start.x || at.x >= screen.clip_end.x || at.y < screen.clip_start.y ||
        at.y >= screen.clip_end.y)
        return;
    glyph *target = &screen.drawn[at.y * screen.size.width + at.x];
    size_t length = character_length(character);
    pen.paper = pen.paper ? pen.paper : target->pen.paper;
    *target = (glyph){"?", pen};
    if (is_printable(character, length))
        memcpy(target->bytes, character, length);
}

void screen_text(point at, style pen, const char *text) {
    for (; *text; text += character_length(text), at.x++)
        put(at, pen, text);
}

void screen_fill(point corner, extent size, style pen, const char *character) {
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            put((point){corner.x + x, corner.y + y}, pen, character);
}

void screen_centered(point at, int width, style pen, const char *text) {
    int length = 0;
    for (const char *rest = text; *rest; rest += character_length(rest))
        length++;
    screen_text((point){at.x + larger(0, (width - length + 1) / 2), at.y}, pen, text);
}

/* The bytes of `text` that fit in `width` columns, in whole words if possible. A longer run of
 * spaces, up to WIDE_GAP, separates larger items, and so is a better place to break. */
static size_t fitting_length(const char *text, int width) {
    enum { WIDE_GAP = 3 };
    size_t length = 0;
    size_t best_break = 0;
    int best_gap = 1;
    for (int column = 0; text[length] && column < width; column++) {
        length += character_length(text + length);
        int gap = smaller((int)strspn(text + length, " "), WIDE_GAP);
        if (gap >= best_gap && text[length - 1] != ' ') {
            best_break = length;
            best_gap = gap;
        }
    }
    return text[length] && best_break ? best_break : length;
}

/* Takes what fits in `width` columns from the start of `*text`. */
static phrase take_line(const char **text, int width) {
    phrase line = {""};
    size_t length = fitting_length(*text, width);
    phrase_add(&line, "%.*s", (int)length, *text);
    *text += length + strspn(*text + length, " ");
    return line;
}

bool screen_fits(const char *text) {
    return !text[fitting_length(text, screen.size.width)];
}

void screen_paragraph(int row, int rows, style pen, const char *text) {
    int width = screen.size.width;
    for (int y = row; y < row + rows && *text; y++)
        screen_centered((point){0, y}, width, pen, take_line(&text, width).text);
}

int screen_wrapped(point at, style pen, const char *text) {
    do {
        screen_text(at, pen, take_line(&text, larger(1, screen.size.width - at.x)).text);
        at.y++;
    } while (*text);
    return at.y;
}

static char *encode_style(char *out, style pen) {
    out += sprintf(out, "\033[0%s%s", pen.flags & BOLD ? ";1" : "", pen.flags & DIM ? ";2" : "");
    if (!screen.color && (pen.flags & STAND_OUT))
        out += sprintf(out, ";7");
    if (screen.color && pen.ink)
        out += sprintf(out, ";38;5;%d", pen.ink);
    if (screen.color && pen.paper)
        out += sprintf(out, ";48;5;%d", pen.paper);
    return out + sprintf(out, "m");
}

static bool is_blank(const glyph *place) {
    return place->bytes[0] == '\0' || place->bytes[0] == ' ';
}

static char *encode_row(char *out, int y, const glyph *row) {
    int end = screen.size.width;
    while (end > 0 && row[end - 1].bytes[0] == '\0')
        end--;
    out += sprintf(out, "\033[%d;1H\033[0m", y + 1);
    style pen = {0};
    for (int x = 0; x < end; x++) {
        if (memcmp(&pen, &row[x].pen, sizeof pen) != 0)
            out = encode_style(out, row[x].pen);
        pen = row[x].pen;
        out += sprintf(out, "%.4s", is_blank(&row[x]) ? " " : row[x].bytes);
    }
    return out + sprintf(out, "\033[0m%s", end < screen.size.width ? "\033[K" : "");
}

void screen_show(void) {
    bool everything = tty_take_disturbance() || screen.shown_is_stale;
    size_t row_size = (size_t)screen.size.width * sizeof(glyph);
    char *out = screen.output;
    for (int y = 0; y < screen.size.height; y++) {
        const glyph *row = &screen.drawn[y * screen.size.width];
        glyph *shown = &screen.shown[y * screen.size.width];
        if (everything || memcmp(row, shown, row_size) != 0)
            out = encode_row(out, y, row);
        memcpy(shown, row, row_size);
    }
    screen.shown_is_stale = false;
    tty_write(screen.output, (size_t)(out - screen.output));
}

void screen_print(void) {
    for (int y = 0; y < screen.size.height; y++) {
        const glyph *row = &screen.drawn[y * screen.size.width];
        int end = screen.size.width;
        while (end > 0 && is_blank(&row[end - 1]))
            end--;
        for (int x = 0; x < end; x++)
            printf("%.4s", is_blank(&row[x]) ? " " : row[x].bytes);
        putchar('\n');
    }
}

void screen_free(void) {
    free(screen.drawn);
    free(screen.shown);
    free(screen.output);
    memset(&screen, 0, sizeof screen);
}
