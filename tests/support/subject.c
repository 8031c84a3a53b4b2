#include "subject.h"

const subject *const subjects[SUBJECT_COUNT] = {&subject_2048, &subject_mines, &subject_match3};

gg_status game_from_text(const subject *api, const char *text, size_t length, uint64_t seed,
                         const gg_host *host, gg_game **game, gg_error *error) {
    if (api == &subject_2048)
        return gg_2048_from_text(text, length, seed, host, (gg_2048 **)game, error);
    if (api == &subject_mines)
        return gg_mines_from_text(text, length, seed, host, (gg_mines **)game, error);
    return gg_match3_from_text(text, length, seed, host, (gg_match3 **)game, error);
}

const char *follow_events(const void *game, picture *view) {
    static picture truth;
    size_t count;
    const gg_event *events = gg_game_events(game, &count);
    const char *fault = picture_apply(view, events, count);
    subject_of(game)->look(game, &truth);
    return fault ? fault : picture_compare(view, &truth, true);
}
