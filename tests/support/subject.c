#include "subject.h"

const subject *const subjects[SUBJECT_COUNT] = {&subject_2048, &subject_mines, &subject_match3};

const char *follow_events(const subject *api, const void *game, picture *view) {
    static picture truth;
    size_t count;
    const gg_event *events = api->events(game, &count);
    const char *fault = picture_apply(view, events, count);
    api->look(game, &truth);
    return fault ? fault : picture_compare(view, &truth, true);
}
