/* Finds a bold font on the system. */
#ifndef ARCADE_FONT_H
#define ARCADE_FONT_H

#include <SDL_ttf.h>

/* Opens `path`; if that is NULL, the file that ARCADE_FONT names; failing that, the best of the
 * usual fonts. Returns NULL with the cause in SDL_GetError(). */
TTF_Font *font_open(const char *path);

#endif
