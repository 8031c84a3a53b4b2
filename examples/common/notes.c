#include "notes.h"

#include <string.h>

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\r\n");
}

static const char *first_line(const char *text) {
    return skip_blanks(strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text);
}

/* The rest of the first line that starts with `start`; or nothing. */
static phrase rest_of_line(const char *line, const char *start) {
    phrase rest = {""};
    while (*line && strncmp(line, start, strlen(start)) != 0)
        line = skip_blanks(line + strcspn(line, "\r\n"));
    line += *line ? strlen(start) : 0;
    line += strspn(line, " \t");
    phrase_add(&rest, "%.*s", (int)strcspn(line, "\r\n"), line);
    return rest;
}

phrase level_title(const char *text) {
    const char *line = first_line(text);
    phrase title = rest_of_line(line, "title:");
    if (title.text[0])
        return title;
    title = rest_of_line(line + strspn(line, "/"), "");
    return strchr(line, ':') && !strchr(title.text, ':') ? title : (phrase){""};
}

phrase level_tip(const char *text) {
    phrase tip = rest_of_line(first_line(text), "x_tip:");
    if (tip.text[0])
        return tip;
    tip = rest_of_line(first_line(text), "// ");
    return tip.text[0] && strchr(".!?", tip.text[strlen(tip.text) - 1]) ? tip : (phrase){""};
}
