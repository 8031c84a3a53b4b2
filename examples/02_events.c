/* Events: each call leaves a list of what happened, and a view can be driven by that list alone.
 * The view here is an array of sprites. A real one would start an animation where this one prints.
 */
#include <gridgames/2048.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* For a moment, a tile that is about to merge shares its cell with another. */
enum { MAX_SPRITES = 2 * 4 * 4 };

typedef struct sprite {
    uint32_t tile; /* A tile keeps its id for life. No tile has id 0, which marks a free sprite. */
    int x, y;
    int64_t value;
} sprite;

typedef struct view {
    sprite sprites[MAX_SPRITES];
    int64_t score;
} view;

static sprite *find(view *shown, uint32_t tile) {
    int i = 0;
    while (i < MAX_SPRITES - 1 && shown->sprites[i].tile != tile)
        i++;
    return &shown->sprites[i];
}

static void apply(view *shown, const gg_event *event) {
    sprite *subject = find(shown, event->tile);
    switch (event->type) {
    case GG_EVENT_RESET:
        *shown = (view){0};
        printf("clear a board of %d by %d\n", event->x, event->y);
        break;
    case GG_EVENT_SPAWN:
        *find(shown, 0) = (sprite){event->tile, event->x, event->y, event->value};
        printf("a %" PRId64 " appears at (%d, %d)\n", event->value, event->x, event->y);
        break;
    case GG_EVENT_MOVE:
        subject->x = event->x;
        subject->y = event->y;
        printf("the %" PRId64 " at (%d, %d) slides to (%d, %d)\n", subject->value, event->from_x,
               event->from_y, event->x, event->y);
        break;
    case GG_EVENT_MERGE:
        find(shown, event->other)->tile = 0;
        subject->value = event->value;
        printf("two tiles at (%d, %d) become one %" PRId64 "\n", event->x, event->y, event->value);
        break;
    case GG_EVENT_SCORE:
        shown->score += event->value;
        printf("+%" PRId64 " points\n", event->value);
        break;
    default: /* Skip what you have no use for. Undo would also need REMOVE and CHANGE. */
        printf("an event of type %d\n", event->type);
    }
}

/* The game owns the list, and the next call that can change the game replaces it. Events of one
 * beat play together: first all the slides, then all the merges, then the new tile. */
static void show(view *shown, const gg_2048 *game, const char *heading) {
    size_t count;
    const gg_event *events = gg_2048_events(game, &count);
    printf("%s\n", heading);
    for (size_t i = 0; i < count; i++) {
        printf("  beat %" PRIu32 ": ", events[i].beat);
        apply(shown, &events[i]);
    }
}

/* The view never read the board, and yet it agrees with it. That holds for all three games. */
static int mirrors(view *shown, const gg_2048 *game) {
    int agrees = shown->score == gg_2048_score(game);
    for (int i = 0; i < MAX_SPRITES; i++) {
        const sprite *tile = &shown->sprites[i];
        gg_2048_cell cell;
        if (tile->tile && gg_2048_get_cell(game, tile->x, tile->y, &cell) == GG_OK)
            agrees = agrees && cell.tile == tile->tile && cell.value == tile->value;
    }
    return agrees;
}

int main(void) {
    gg_2048 *game;
    if (gg_2048_create(NULL, 3, NULL, &game, NULL) != GG_OK) /* NULL rules are the classic ones. */
        return EXIT_FAILURE;

    /* Even the deal comes as events, so the view needs no code of its own to start. */
    view shown = {0};
    show(&shown, game, "Deal");
    gg_2048_move(game, GG_LEFT);
    show(&shown, game, "Left");
    gg_2048_move(game, GG_UP);
    show(&shown, game, "Up");

    printf("The view %s the game.\n", mirrors(&shown, game) ? "mirrors" : "differs from");
    gg_2048_destroy(game);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
