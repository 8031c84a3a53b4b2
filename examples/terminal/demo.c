#include "demo.h"

#include "../common/output.h"
#include "game.h"
#include "screen.h"
#include "view.h"

#include <stdio.h>

enum { MOVE_MS = 1000 };

static void come_to_rest(session *play) {
    while (scene_is_busy(&play->stage) ||
           (play->stage.state == GG_STATE_RESOLVING && !play->has_failed)) {
        scene_finish(&play->stage);
        session_update(play, 0);
    }
    play->stage.gain = 0;
}

static int play_moves(session *play) {
    int limit = play->kind->demo_work / (int)scene_cell_count(&play->stage);
    int moves = 0;
    come_to_rest(play);
    while (moves < limit && !session_has_ended(play) && play->kind->play_hint(play)) {
        come_to_rest(play);
        session_update(play, MOVE_MS);
        come_to_rest(play);
        moves++;
    }
    return moves;
}

/* At the smallest pitch, with no cursor. */
static void print_board(session *play) {
    static const extent page = {160, 64};
    layout *plan = &play->plan;
    while (plan->pitches[1].width)
        plan->pitches++;
    play->shows_cursor = false;
    layout_fit(plan, play->stage.size, page, play->cursor);
    screen_begin(plan->size);
    view_draw_board(play);
    screen_print();
}

static void print_unless_empty(FILE *stream, phrase words) {
    if (words.text[0])
        fprintf(stream, "%s\n", words.text);
}

bool demo_run(session *play) {
    int moves = play_moves(play);
    printf("%s, after %d %s, one a second\n", session_title(play).text, moves,
           moves == 1 ? "move" : "moves");
    print_board(play);
    print_unless_empty(stdout, view_describe_scroll(play));
    print_unless_empty(stdout, session_status(play));
    output_flush_or_exit(); /* An error on stderr must come after the board. */
    print_unless_empty(play->has_failed ? stderr : stdout, session_remark(play));
    return !play->has_failed;
}
