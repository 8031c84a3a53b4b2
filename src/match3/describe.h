/* Building the description of a level, as its text or a save gives it. Both start from a game that
 * has only its rules, fill in the parts of level.h, check each one here, and then summarize.
 *
 * A fault is a phrase that says what is wrong, or NULL if nothing is. */
#ifndef GGI_MATCH3_DESCRIBE_H
#define GGI_MATCH3_DESCRIBE_H

#include "state.h"

/* Gives a new game the level that its rules alone describe. */
void ggi_match3_describe_rules(gg_match3 *game);

/* Makes the definitions and routes ready to be filled. Calling it again does nothing. */
void ggi_match3_make_described(gg_match3 *game);

/* Sets one member of a cell's route. */
#define GGI_MATCH3_EDIT_ROUTE(game, spot, member, value)                                           \
    do {                                                                                           \
        ggi_match3_route edited = ggi_match3_route_at(game, spot);                                 \
        edited.member = (value);                                                                   \
        ggi_match3_set_route(game, spot, edited);                                                  \
    } while (0)

/* Stores 1 to GGI_MATCH3_MAX_CHOICES choices, and returns their list; or 0 if there is no room. */
ggi_match3_draw_list ggi_match3_store_choices(gg_match3 *game, const ggi_match3_choice *choices,
                                              int count);

/* What is wrong with the count of a choice, or of a piece in the pieces grid. */
const char *ggi_match3_count_fault(ggi_match3_choice choice);

/* Every piece must have its slot and size before any choice, effect, offer or goal is checked. */
const char *ggi_match3_choice_fault(const gg_match3 *game, ggi_match3_choice choice);
const char *ggi_match3_effect_fault(const gg_match3 *game, const ggi_match3_piece *piece,
                                    ggi_match3_effect effect);
const char *ggi_match3_offer_fault(const gg_match3 *game, const ggi_match3_offer *offer);

/* Checks the name of a piece that is about to be added to the level's count. */
const char *ggi_match3_name_fault(const gg_match3 *game, const char *name, size_t length);

/* Checks that a piece's slot, properties, numbers and triggers fit together. */
const char *ggi_match3_piece_fault(const gg_match3 *game, const ggi_match3_piece *piece);

/* Checks a goal that the rules cannot hold, and appends it to the level's. */
const char *ggi_match3_add_goal(gg_match3 *game, ggi_match3_aim goal);

/* The word for a thing from GGI_MATCH3_THING_PLAIN on. */
const char *ggi_match3_thing_word(int thing);

/* Works out level.summary from the rules and all the rest. */
void ggi_match3_summarize(gg_match3 *game);

#endif
