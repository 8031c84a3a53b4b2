#include "canvas.h"

#include "font.h"

static int comfortable_width(void) {
    SDL_Rect display;
    if (SDL_GetDisplayUsableBounds(0, &display) != 0)
        return CANVAS_WIDTH;
    return SDL_min(display.w, display.h * CANVAS_WIDTH / CANVAS_HEIGHT) * 4 / 5;
}

bool canvas_open(struct canvas *canvas, int width, const char *font_path) {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0)
        return false;
    canvas->font = font_open(font_path);
    if (!canvas->font)
        return false;
    if (width == 0)
        width = comfortable_width();
    canvas->window = SDL_CreateWindow(
        "gridgames arcade", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
        width * CANVAS_HEIGHT / CANVAS_WIDTH, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!canvas->window)
        return false;
    SDL_SetWindowMinimumSize(canvas->window, CANVAS_HEIGHT / 2, CANVAS_HEIGHT / 2);
    canvas->renderer = SDL_CreateRenderer(canvas->window, -1, 0);
    if (!canvas->renderer)
        return false;
    canvas_measure(canvas);
    return true;
}

void canvas_close(struct canvas *canvas) {
    cache_clear(&canvas->cache);
    if (canvas->renderer)
        SDL_DestroyRenderer(canvas->renderer);
    if (canvas->window)
        SDL_DestroyWindow(canvas->window);
    if (canvas->font)
        TTF_CloseFont(canvas->font);
    TTF_Quit();
    SDL_Quit();
}

void canvas_measure(struct canvas *canvas) {
    int width = 0;
    int height = 0;
    int window_width = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    SDL_GetWindowSize(canvas->window, &window_width, NULL);
    vec2 pixels = {(float)SDL_max(width, 1), (float)SDL_max(height, 1)};
    canvas->is_tall = height > width;
    vec2 least =
        canvas->is_tall ? (vec2){CANVAS_HEIGHT, CANVAS_WIDTH} : (vec2){CANVAS_WIDTH, CANVAS_HEIGHT};
    canvas->density = fminf(pixels.x / least.x, pixels.y / least.y);
    canvas->area = (box){0, 0, pixels.x / canvas->density, pixels.y / canvas->density};
    canvas->page = box_around(center_of(canvas->area), least.x, least.y);
    canvas->mouse_scale = canvas->area.w / (float)SDL_max(window_width, 1);
}

static int to_pixels(const struct canvas *canvas, float length) {
    return (int)floorf(length * canvas->density + 0.5f);
}

static SDL_Rect to_rect(const struct canvas *canvas, box area) {
    int x = to_pixels(canvas, area.x);
    int y = to_pixels(canvas, area.y);
    return (SDL_Rect){x, y, to_pixels(canvas, area.x + area.w) - x,
                      to_pixels(canvas, area.y + area.h) - y};
}

float canvas_snap(const struct canvas *canvas, float length) {
    return (float)to_pixels(canvas, length) / canvas->density;
}

static uint8_t alpha_of(rgb color) {
    return (uint8_t)(255 - channel(color, 24));
}

static void set_color(struct canvas *canvas, rgb color) {
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               alpha_of(color) < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(canvas->renderer, channel(color, 16), channel(color, 8),
                           channel(color, 0), alpha_of(color));
}

static void set_tint(SDL_Texture *texture, rgb tint, bool glows) {
    SDL_SetTextureColorMod(texture, channel(tint, 16), channel(tint, 8), channel(tint, 0));
    SDL_SetTextureAlphaMod(texture, alpha_of(tint));
    SDL_SetTextureBlendMode(texture, glows ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
}

void canvas_clear(struct canvas *canvas, rgb color) {
    set_color(canvas, color);
    SDL_RenderClear(canvas->renderer);
}

void canvas_clip(struct canvas *canvas, const box *area) {
    SDL_Rect rect = to_rect(canvas, area ? *area : canvas->area);
    SDL_RenderSetClipRect(canvas->renderer, area ? &rect : NULL);
}

struct pose pose_at(vec2 at, float size) {
    return (struct pose){.at = at, .size = size, .scale = {1, 1}, .tint = WHITE};
}

struct pose pose_scaled(struct pose pose, float factor) {
    pose.scale = times(pose.scale, factor);
    return pose;
}

struct pose pose_tinted(struct pose pose, rgb tint) {
    pose.tint = tint;
    return pose;
}

/* At a scale of 1 the texture lands on whole pixels, and so is not blurred. */
void draw_texture(struct canvas *canvas, SDL_Texture *texture, struct pose pose) {
    SDL_Rect rect;
    if (!texture || SDL_QueryTexture(texture, NULL, NULL, &rect.w, &rect.h) != 0)
        return;
    rect.w += 2 * (int)lroundf((float)rect.w * (pose.scale.x - 1) / 2);
    rect.h += 2 * (int)lroundf((float)rect.h * (pose.scale.y - 1) / 2);
    rect.x = to_pixels(canvas, pose.at.x) - rect.w / 2;
    rect.y = to_pixels(canvas, pose.at.y) - rect.h / 2;
    if (rect.w < 2 || rect.h < 2 || alpha_of(pose.tint) == 0)
        return;
    set_tint(texture, pose.tint, pose.glows);
    SDL_RenderCopy(canvas->renderer, texture, NULL, &rect);
}

static SDL_Texture *bake(struct canvas *canvas, painter *art, int variant, int size) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return NULL;
    art(&(struct sheet){surface->pixels, size}, variant);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

static SDL_Texture *sprite(struct canvas *canvas, painter *art, int variant, int size) {
    uint64_t key = cache_key((uint64_t)variant << 32 | (uint64_t)size, &art, sizeof art);
    SDL_Texture **slot = cache_slot(&canvas->cache, key);
    if (!*slot && size > 0)
        *slot = bake(canvas, art, variant, size);
    return *slot;
}

void draw_sprite(struct canvas *canvas, painter *art, int variant, struct pose pose) {
    draw_texture(canvas, sprite(canvas, art, variant, to_pixels(canvas, pose.size)), pose);
}

static void paint_corners(struct sheet *sheet, int variant) {
    (void)variant;
    paint_flat(sheet, circle(0, 0, 1), WHITE);
}

/* Three plain bands, and a quarter of a disc in each corner. */
void draw_box(struct canvas *canvas, box area, float radius, rgb color) {
    SDL_Rect all = to_rect(canvas, area);
    int r = SDL_min(to_pixels(canvas, radius), SDL_min(all.w, all.h) / 2);
    SDL_Rect bands[] = {{all.x + r, all.y, all.w - 2 * r, r},
                        {all.x, all.y + r, all.w, all.h - 2 * r},
                        {all.x + r, all.y + all.h - r, all.w - 2 * r, r}};
    set_color(canvas, color);
    for (int i = 0; i < COUNT(bands); i++)
        if (!SDL_RectEmpty(&bands[i]))
            SDL_RenderFillRect(canvas->renderer, &bands[i]);
    SDL_Texture *disc = r > 0 ? sprite(canvas, paint_corners, 0, 2 * r) : NULL;
    if (!disc)
        return;
    set_tint(disc, color, false);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int low = corner / 2;
        SDL_Rect quarter = {right * r, low * r, r, r};
        SDL_Rect target = {all.x + right * (all.w - r), all.y + low * (all.h - r), r, r};
        SDL_RenderCopy(canvas->renderer, disc, &quarter, &target);
    }
}
