#include "demo.h"

#include "status.h"
#include "view.h"

#include <stdio.h>

/* The solver makes at most this many moves divided by the board's cells, since a hint costs more on
 * a large board. */
static const int work[] = {
    [GG_GAME_2048] = 200 * 4 * 4, [GG_GAME_MINES] = 4 * 1024 * 1024, [GG_GAME_MATCH3] = 50 * 9 * 9};

static int play_moves(player *self) {
    int limit = work[self->play.deal.kind] / scene_cell_count(scene_of(self));
    int moves = 0;
    for (; moves < limit && player_play_hint(self); moves++) {
        session_finish(&self->play);
        session_update(&self->play, 1);
    }
    session_finish(&self->play);
    return moves;
}

bool demo_run(player *self) {
    if (self->play.message.text[0])
        fprintf(stderr, "%s\n", self->play.message.text);
    int moves = play_moves(self);
    printf("%s, after %d %s, one a second\n", status_title(self).text, moves,
           moves == 1 ? "move" : "moves");
    view_print(self);
    return !self->play.has_failed;
}
