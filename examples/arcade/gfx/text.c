#include "text.h"

#include <string.h>

/* Pads a line above or below, so that its capitals are in the middle in any font. */
static SDL_Surface *centered(SDL_Surface *line_of_text, TTF_Font *font) {
    int cap_height = 0;
    TTF_GlyphMetrics(font, 'H', NULL, NULL, NULL, &cap_height, NULL);
    int above = TTF_FontAscent(font) - (cap_height + 1) / 2;
    int half = SDL_max(above, line_of_text->h - above);
    SDL_Surface *padded =
        SDL_CreateRGBSurfaceWithFormat(0, line_of_text->w, 2 * half, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(line_of_text, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(line_of_text, NULL, padded, &(SDL_Rect){0, half - above, 0, 0});
    return padded;
}

static SDL_Texture *rasterise(struct canvas *canvas, const char *text, int pixels) {
    if (pixels < 1 || TTF_SetFontSize(canvas->font, pixels) != 0)
        return NULL;
    TTF_SetFontHinting(canvas->font, TTF_HINTING_LIGHT_SUBPIXEL);
    SDL_Surface *raw = TTF_RenderUTF8_Blended(canvas->font, text, (SDL_Color){255, 255, 255, 255});
    if (!raw)
        return NULL;
    SDL_Surface *padded = centered(raw, canvas->font);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, padded);
    SDL_FreeSurface(padded);
    SDL_FreeSurface(raw);
    return texture;
}

static SDL_Texture *texture_of(struct canvas *canvas, const char *text, float size) {
    int pixels = (int)(size * canvas->density + 0.25f);
    SDL_Texture **slot =
        cache_slot(&canvas->cache, cache_key((uint64_t)pixels << 16, text, SDL_strlen(text)));
    if (!*slot)
        *slot = rasterise(canvas, text, pixels);
    return *slot;
}

static float width_of(const struct canvas *canvas, SDL_Texture *texture) {
    int width = 0;
    SDL_QueryTexture(texture, NULL, NULL, &width, NULL);
    return (float)width / canvas->density;
}

static void draw_outline(struct canvas *canvas, SDL_Texture *texture, struct pose pose) {
    float opacity = opacity_of(pose.tint);
    struct pose copy = pose_tinted(pose, fade(NIGHT, opacity * opacity * opacity));
    for (int i = 0; i < 10; i++) {
        copy.at = plus(pose.at, polar(pose.size * pose.scale.y * 0.1f, (float)i / 10));
        draw_texture(canvas, texture, copy);
    }
}

void draw_text(struct canvas *canvas, const char *text, vec2 at, struct lettering style) {
    SDL_Texture *texture = texture_of(canvas, text, style.size);
    if (style.room > 0 && width_of(canvas, texture) > style.room)
        texture = texture_of(canvas, text, style.size * style.room / width_of(canvas, texture));
    if (style.align != ALIGN_CENTER)
        at.x += width_of(canvas, texture) / (style.align == ALIGN_LEFT ? 2.0f : -2.0f);
    struct pose pose = pose_tinted(pose_at(at, style.size), style.color);
    pose = pose_scaled(pose, 1 + style.swell);
    if (style.outlined)
        draw_outline(canvas, texture, pose);
    draw_texture(canvas, texture, pose);
}

/* The space nearest to the middle, or 0. A wide gap is the better place, since it ends an item. */
static int best_break(const char *text) {
    const char *gap = SDL_strstr(text, "   ") ? "   " : " ";
    int middle = (int)SDL_strlen(text) / 2;
    int best = 0;
    for (const char *at = text; (at = SDL_strstr(at, gap)); at += SDL_strlen(gap))
        if (SDL_abs((int)(at - text) - middle) < SDL_abs(best - middle))
            best = (int)(at - text);
    return best;
}

void draw_sentence(struct canvas *canvas, const char *text, vec2 at, struct lettering style) {
    int length = best_break(text);
    if (length == 0 || width_of(canvas, texture_of(canvas, text, style.size)) <= style.room) {
        draw_text(canvas, text, at, style);
        return;
    }
    phrase first = {""};
    phrase_add(&first, "%.*s", length, text);
    draw_text(canvas, first.text, (vec2){at.x, at.y - 0.65f * style.size}, style);
    draw_text(canvas, text + length + strspn(text + length, " "),
              (vec2){at.x, at.y + 0.65f * style.size}, style);
}

void draw_number(struct canvas *canvas, int64_t number, vec2 at, struct lettering style) {
    char digits[24];
    SDL_snprintf(digits, sizeof digits, "%" SDL_PRIs64, number);
    draw_text(canvas, digits, at, style);
}
