#include "font.h"

#include "../../common/geometry.h"

enum { ANY_SIZE = 16 };

/* Best first. */
static const char *const FILES[] = {
    "Lato-Black.ttf",          "seguibl.ttf",    "Arial Rounded Bold.ttf",
    "NotoSans-Bold.ttf",       "Ubuntu-B.ttf",   "DejaVuSans-Bold.ttf",
    "LiberationSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf"};

static const char *const FOLDERS[] = {"/usr/share/fonts/truetype/lato",
                                      "/usr/share/fonts/truetype/noto",
                                      "/usr/share/fonts/truetype/ubuntu",
                                      "/usr/share/fonts/truetype/dejavu",
                                      "/usr/share/fonts/truetype/liberation",
                                      "/usr/share/fonts/truetype",
                                      "/usr/share/fonts/TTF",
                                      "/usr/share/fonts/noto",
                                      "/usr/share/fonts/google-noto",
                                      "/usr/share/fonts/dejavu",
                                      "/usr/share/fonts/dejavu-sans-fonts",
                                      "/usr/local/share/fonts/dejavu",
                                      "/System/Library/Fonts/Supplemental",
                                      "C:/Windows/Fonts"};

static TTF_Font *open_usual_font(void) {
    for (int file = 0; file < COUNT(FILES); file++) {
        for (int folder = 0; folder < COUNT(FOLDERS); folder++) {
            char path[128];
            SDL_snprintf(path, sizeof path, "%s/%s", FOLDERS[folder], FILES[file]);
            TTF_Font *font = TTF_OpenFont(path, ANY_SIZE);
            if (font)
                return font;
        }
    }
    SDL_SetError("found no font: install Lato or DejaVu Sans, or name a .ttf file with --font");
    return NULL;
}

TTF_Font *font_open(const char *path) {
    if (!path)
        path = SDL_getenv("ARCADE_FONT");
    if (!path || !*path)
        return open_usual_font();
    TTF_Font *font = TTF_OpenFont(path, ANY_SIZE);
    if (!font)
        SDL_SetError("%s is not a TrueType or OpenType font that can be read", path);
    return font;
}
