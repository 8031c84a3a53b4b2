/* Every public size, offset and constant, which hold on every platform. Lines are only ever added,
 * save that the SIZE of a struct that starts with `size` may rise by a multiple of 8. */
#include <gridgames/gridgames.h>

#define POINTER sizeof(void *)
#define SIZE(type, bytes) _Static_assert(sizeof(type) == (bytes), #type " changed its size")
#define VALUE(name, value) _Static_assert((name) == (value), #name " changed")
#define FIELD(type, field, offset, bytes)                                                          \
    _Static_assert(offsetof(type, field) == (offset) && sizeof(((type *)0)->field) == (bytes),     \
                   #type "." #field " moved")

VALUE(GG_VERSION_MAJOR, 1);

VALUE(GG_OK, 0);
VALUE(GG_REJECTED, 1);
VALUE(GG_ERR_ARGUMENT, -1);
VALUE(GG_ERR_MEMORY, -2);
VALUE(GG_ERR_BUFFER, -3);
VALUE(GG_ERR_FORMAT, -4);
VALUE(GG_ERR_VERSION, -5);
VALUE(GG_ERR_LIMIT, -6);

VALUE(GG_GAME_2048, 1);
VALUE(GG_GAME_MINES, 2);
VALUE(GG_GAME_MATCH3, 3);

VALUE(GG_ACTION_MOVE, 1);
VALUE(GG_ACTION_SLIDE, 2);
VALUE(GG_ACTION_REVEAL, 3);
VALUE(GG_ACTION_FLAG, 4);
VALUE(GG_ACTION_CHORD, 5);
VALUE(GG_ACTION_SWAP, 6);
VALUE(GG_ACTION_STEP, 7);
VALUE(GG_ACTION_SETTLE, 8);
VALUE(GG_ACTION_TICK, 9);
VALUE(GG_ACTION_HIT, 10);
VALUE(GG_ACTION_UNDO, 11);
VALUE(GG_ACTION_REDO, 12);
VALUE(GG_ACTION_SHUFFLE, 13);
VALUE(GG_ACTION_EXTEND, 14);
VALUE(GG_ACTION_SET_CELL, 15);
VALUE(GG_ACTION_RESEED, 16);
VALUE(GG_ACTION_DRAW, 17);
VALUE(GG_ACTION_EXCHANGE, 18);
VALUE(GG_ACTION_SPEND, 19);
VALUE(GG_ACTION_END, 20);
VALUE(GG_ACTION_FLAG_CHORD, 21);
VALUE(GG_ACTION_MOVE_MINES, 22);

VALUE(GG_BEAT_NONE, 0);
VALUE(GG_BEAT_STATUS, 1);
VALUE(GG_BEAT_CHANGE, 2);
VALUE(GG_BEAT_SPAWN, 3);
VALUE(GG_BEAT_REVEAL, 4);
VALUE(GG_BEAT_MERGE, 5);
VALUE(GG_BEAT_CLEAR, 6);
VALUE(GG_BEAT_BLAST, 7);
VALUE(GG_BEAT_SLIDE, 8);
VALUE(GG_BEAT_SWAP, 9);
VALUE(GG_BEAT_SWAP_BACK, 10);
VALUE(GG_BEAT_FALL, 11);
VALUE(GG_BEAT_BELT, 12);
VALUE(GG_BEAT_SHUFFLE, 13);
VALUE(GG_BEAT_FINALE, 14);
VALUE(GG_BEAT_RESET, 15);

VALUE(GG_GAME_MAX_ACTIONS, 4096);
VALUE(GG_REPLAY_MAX_BYTES, 67108864);

SIZE(gg_action, 48);
FIELD(gg_action, type, 0, 4);
FIELD(gg_action, reserved, 4, 4);
FIELD(gg_action, x, 8, 2);
FIELD(gg_action, y, 10, 2);
FIELD(gg_action, x2, 12, 2);
FIELD(gg_action, y2, 14, 2);
FIELD(gg_action, value, 16, 8);
FIELD(gg_action, value2, 24, 8);
FIELD(gg_action, cell, 32, 16);

VALUE(GG_UP, 0);
VALUE(GG_RIGHT, 1);
VALUE(GG_DOWN, 2);
VALUE(GG_LEFT, 3);

VALUE(GG_STATE_INVALID, 0);
VALUE(GG_STATE_PLAYING, 1);
VALUE(GG_STATE_RESOLVING, 2);
VALUE(GG_STATE_WON, 3);
VALUE(GG_STATE_LOST, 4);
VALUE(GG_STATE_OVER, 5);

SIZE(gg_error, 256);
FIELD(gg_error, status, 0, 4);
FIELD(gg_error, line, 4, 4);
FIELD(gg_error, column, 8, 4);
FIELD(gg_error, message, 12, 244);

VALUE(GG_HOST_HEADLESS, 1);

SIZE(gg_host, 16 + 5 * POINTER);
FIELD(gg_host, size, 0, 4);
FIELD(gg_host, flags, 4, 4);
FIELD(gg_host, undo_limit, 8, 4);
FIELD(gg_host, reserved, 12, 4);
FIELD(gg_host, allocate, 16, POINTER);
FIELD(gg_host, release, 16 + POINTER, POINTER);
FIELD(gg_host, allocator_user, 16 + 2 * POINTER, POINTER);
FIELD(gg_host, random_below, 16 + 3 * POINTER, POINTER);
FIELD(gg_host, random_user, 16 + 4 * POINTER, POINTER);

VALUE(GG_EVENT_RESET, 1);
VALUE(GG_EVENT_LAYER, 2);
VALUE(GG_EVENT_SPAWN, 3);
VALUE(GG_EVENT_MOVE, 4);
VALUE(GG_EVENT_MERGE, 5);
VALUE(GG_EVENT_CHANGE, 6);
VALUE(GG_EVENT_REMOVE, 7);
VALUE(GG_EVENT_MATCH, 8);
VALUE(GG_EVENT_BLAST, 9);
VALUE(GG_EVENT_SHUFFLE, 10);
VALUE(GG_EVENT_REVEAL, 11);
VALUE(GG_EVENT_MARK, 12);
VALUE(GG_EVENT_SCORE, 13);
VALUE(GG_EVENT_GOAL, 14);
VALUE(GG_EVENT_STATE, 15);
VALUE(GG_EVENT_COUNTER, 16);
VALUE(GG_EVENT_COLLECT, 17);
VALUE(GG_EVENT_JUMP, 18);
VALUE(GG_EVENT_SEEK, 19);
VALUE(GG_EVENT_TRIGGER, 20);
VALUE(GG_EVENT_FINALE, 21);

VALUE(GG_MOTION_SLIDE, 0);
VALUE(GG_MOTION_SWAP, 1);
VALUE(GG_MOTION_SWAP_BACK, 2);
VALUE(GG_MOTION_FALL, 3);
VALUE(GG_MOTION_SHUFFLE, 4);
VALUE(GG_MOTION_BELT, 5);

VALUE(GG_COUNTER_MOVES_LEFT, 0);
VALUE(GG_COUNTER_TIME_LEFT_MS, 1);
VALUE(GG_COUNTER_STARS, 2);
VALUE(GG_COUNTER_LIVES_LEFT, 3);

VALUE(GG_LAYER_WALL, 0);
VALUE(GG_LAYER_HOLE, 1);
VALUE(GG_LAYER_CRATE, 2);
VALUE(GG_LAYER_JELLY, 3);
VALUE(GG_LAYER_LOCK, 4);
VALUE(GG_LAYER_TAG, 5);

SIZE(gg_event, 40);
FIELD(gg_event, type, 0, 2);
FIELD(gg_event, kind, 2, 2);
FIELD(gg_event, beat, 4, 4);
FIELD(gg_event, tile, 8, 4);
FIELD(gg_event, other, 12, 4);
FIELD(gg_event, x, 16, 2);
FIELD(gg_event, y, 18, 2);
FIELD(gg_event, from_x, 20, 2);
FIELD(gg_event, from_y, 22, 2);
FIELD(gg_event, value, 24, 8);
FIELD(gg_event, group, 32, 4);
FIELD(gg_event, reserved, 36, 4);
FIELD(gg_event, piece, 36, 4);

VALUE(GG_BATCH_FULL_PROGRESS, 1000000);

VALUE(GG_BATCH_COUNTER_STATE, 0);
VALUE(GG_BATCH_COUNTER_SCORE, 1);
VALUE(GG_BATCH_COUNTER_PROGRESS, 2);

VALUE(GG_BATCH_2048_PLANE_RANK, 0);
VALUE(GG_BATCH_2048_COUNTER_MOVES_MADE, 3);

VALUE(GG_BATCH_MINES_PLANE_KIND, 0);
VALUE(GG_BATCH_MINES_PLANE_ADJACENT, 1);

VALUE(GG_BATCH_MINES_COUNTER_REMAINING, 3);
VALUE(GG_BATCH_MINES_COUNTER_SAFE_LEFT, 4);
VALUE(GG_BATCH_MINES_COUNTER_LIVES_LEFT, 5);

VALUE(GG_BATCH_MATCH3_PLANE_COLOR, 0);
VALUE(GG_BATCH_MATCH3_PLANE_KIND, 1);
VALUE(GG_BATCH_MATCH3_PLANE_TERRAIN, 2);
VALUE(GG_BATCH_MATCH3_PLANE_JELLY, 3);
VALUE(GG_BATCH_MATCH3_PLANE_LOCK, 4);
VALUE(GG_BATCH_MATCH3_PLANE_CRATE, 5);
VALUE(GG_BATCH_MATCH3_PLANE_FLOOR, 6);
VALUE(GG_BATCH_MATCH3_PLANE_PIECE, 7);
VALUE(GG_BATCH_MATCH3_PLANE_COVER, 8);
VALUE(GG_BATCH_MATCH3_PLANE_TILE_COUNT, 9);

VALUE(GG_BATCH_MATCH3_COUNTER_MOVES_MADE, 3);
VALUE(GG_BATCH_MATCH3_COUNTER_MOVES_LEFT, 4);
VALUE(GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS, 5);
VALUE(GG_BATCH_MATCH3_COUNTER_GOALS, 6);

VALUE(GG_BATCH_GOAL_LEFT, 0);
VALUE(GG_BATCH_GOAL_TARGET, 1);
VALUE(GG_BATCH_GOAL_KIND, 2);
VALUE(GG_BATCH_GOAL_SUBJECT, 3);
VALUE(GG_BATCH_GOAL_PARTNER, 4);
VALUE(GG_BATCH_GOAL_COUNTERS, 5);

SIZE(gg_batch_shape, 24);
FIELD(gg_batch_shape, size, 0, 4);
FIELD(gg_batch_shape, actions, 4, 4);
FIELD(gg_batch_shape, width, 8, 4);
FIELD(gg_batch_shape, height, 12, 4);
FIELD(gg_batch_shape, planes, 16, 4);
FIELD(gg_batch_shape, counters, 20, 4);

SIZE(gg_batch_outcome, 32);
FIELD(gg_batch_outcome, status, 0, 4);
FIELD(gg_batch_outcome, state, 4, 4);
FIELD(gg_batch_outcome, points, 8, 8);
FIELD(gg_batch_outcome, progress, 16, 4);
FIELD(gg_batch_outcome, progress_gained, 20, 4);
FIELD(gg_batch_outcome, reserved, 24, 8);

VALUE(GG_2048_PRESET_CLASSIC, 0);

VALUE(GG_2048_MERGE_PAIRS, 0);
VALUE(GG_2048_MERGE_TRIPLES, 1);
VALUE(GG_2048_MERGE_FIBONACCI, 2);

VALUE(GG_2048_WALL, -1);

SIZE(gg_2048_rules, 56);
FIELD(gg_2048_rules, size, 0, 4);
FIELD(gg_2048_rules, width, 4, 4);
FIELD(gg_2048_rules, height, 8, 4);
FIELD(gg_2048_rules, base, 12, 4);
FIELD(gg_2048_rules, double_percent, 16, 4);
FIELD(gg_2048_rules, start_tiles, 20, 4);
FIELD(gg_2048_rules, stop_at_target, 24, 4);
FIELD(gg_2048_rules, reserved, 28, 4);
FIELD(gg_2048_rules, target, 32, 8);
FIELD(gg_2048_rules, merge_cap, 40, 8);
FIELD(gg_2048_rules, merge, 48, 4);
FIELD(gg_2048_rules, reserved2, 52, 4);

SIZE(gg_2048_cell, 16);
FIELD(gg_2048_cell, value, 0, 8);
FIELD(gg_2048_cell, tile, 8, 4);
FIELD(gg_2048_cell, reserved, 12, 4);

SIZE(gg_2048_training, 40);
FIELD(gg_2048_training, size, 0, 4);
FIELD(gg_2048_training, reserved, 4, 4);
FIELD(gg_2048_training, moves, 8, 8);
FIELD(gg_2048_training, games, 16, 8);
FIELD(gg_2048_training, mean_score, 24, 8);
FIELD(gg_2048_training, largest_tile, 32, 8);

SIZE(gg_2048_progress, 24);
FIELD(gg_2048_progress, size, 0, 4);
FIELD(gg_2048_progress, target_reached, 4, 4);
FIELD(gg_2048_progress, moves_made, 8, 8);
FIELD(gg_2048_progress, largest_tile, 16, 8);

VALUE(GG_MATCH3_PRESET_CLASSIC, 0);
VALUE(GG_MATCH3_PRESET_TIMED, 1);
VALUE(GG_MATCH3_PRESET_SPECIALS, 2);

VALUE(GG_MATCH3_BY_STEP, 0);
VALUE(GG_MATCH3_BY_GROUP, 1);

VALUE(GG_MATCH3_SPECIALS_OFF, 0);
VALUE(GG_MATCH3_SPECIALS_ON, 1);
VALUE(GG_MATCH3_SPECIALS_TAP, 2);

VALUE(GG_MATCH3_OPEN, 0);
VALUE(GG_MATCH3_HOLE, 1);
VALUE(GG_MATCH3_WALL, 2);

VALUE(GG_MATCH3_EMPTY, 0);
VALUE(GG_MATCH3_PLAIN, 1);
VALUE(GG_MATCH3_ROW_STRIPE, 2);
VALUE(GG_MATCH3_COLUMN_STRIPE, 3);
VALUE(GG_MATCH3_WRAPPED, 4);
VALUE(GG_MATCH3_WRAPPED_ARMED, 5);
VALUE(GG_MATCH3_COLOR_BOMB, 6);
VALUE(GG_MATCH3_INGREDIENT, 7);
VALUE(GG_MATCH3_SEEKER, 8);

VALUE(GG_MATCH3_SHAPE_THREE, 0);
VALUE(GG_MATCH3_SHAPE_FOUR, 1);
VALUE(GG_MATCH3_SHAPE_CROSS, 2);
VALUE(GG_MATCH3_SHAPE_FIVE, 3);
VALUE(GG_MATCH3_SHAPE_SQUARE, 4);

VALUE(GG_MATCH3_GOAL_SCORE, 0);
VALUE(GG_MATCH3_GOAL_JELLY, 1);
VALUE(GG_MATCH3_GOAL_CRATES, 2);
VALUE(GG_MATCH3_GOAL_INGREDIENTS, 3);
VALUE(GG_MATCH3_GOAL_COLOR, 4);
VALUE(GG_MATCH3_GOAL_PIECES, 5);
VALUE(GG_MATCH3_GOAL_ALL, 6);
VALUE(GG_MATCH3_GOAL_FILL, 7);
VALUE(GG_MATCH3_GOAL_LAYERS, 8);
VALUE(GG_MATCH3_GOAL_FIRED, 9);

VALUE(GG_MATCH3_PIECE_JELLY, 1);
VALUE(GG_MATCH3_PIECE_INGREDIENT, 2);
VALUE(GG_MATCH3_PIECE_CRATE, 3);
VALUE(GG_MATCH3_PIECE_LOCK, 4);

VALUE(GG_MATCH3_SLOT_FLOOR, 0);
VALUE(GG_MATCH3_SLOT_TILE, 1);
VALUE(GG_MATCH3_SLOT_BLOCK, 2);
VALUE(GG_MATCH3_SLOT_COVER, 3);

VALUE(GG_MATCH3_HURT_BY_MATCH, 1);
VALUE(GG_MATCH3_HURT_BESIDE, 2);
VALUE(GG_MATCH3_HURT_BY_BLAST, 4);
VALUE(GG_MATCH3_COLORED, 8);
VALUE(GG_MATCH3_DELIVERED, 16);
VALUE(GG_MATCH3_STOPS_BLAST, 32);
VALUE(GG_MATCH3_HEAVY, 64);
VALUE(GG_MATCH3_SPREADS, 128);

VALUE(GG_MATCH3_TRIGGER_BROKEN, 0);
VALUE(GG_MATCH3_TRIGGER_SWAPPED, 1);
VALUE(GG_MATCH3_TRIGGER_TURN, 2);
VALUE(GG_MATCH3_TRIGGER_UNHURT, 3);
VALUE(GG_MATCH3_TRIGGER_ZERO, 4);

VALUE(GG_MATCH3_FINDING_NO_SOURCE, 0);
VALUE(GG_MATCH3_FINDING_NO_EXIT, 1);
VALUE(GG_MATCH3_FINDING_UNREACHED, 2);
VALUE(GG_MATCH3_FINDING_UNBREAKABLE, 3);
VALUE(GG_MATCH3_FINDING_SHORT_SUPPLY, 4);
VALUE(GG_MATCH3_FINDING_NO_POINTS, 5);
VALUE(GG_MATCH3_FINDING_CLOSED_ROUTE, 6);
VALUE(GG_MATCH3_FINDING_UNUSED_SOURCE, 7);
VALUE(GG_MATCH3_FINDING_IDLE_EVERY, 8);
VALUE(GG_MATCH3_FINDING_IDLE_ZERO, 9);

VALUE(GG_MATCH3_PLAYTEST_MOVE_MS, 1500);

SIZE(gg_match3_rules, 168);
FIELD(gg_match3_rules, size, 0, 4);
FIELD(gg_match3_rules, width, 4, 4);
FIELD(gg_match3_rules, height, 8, 4);
FIELD(gg_match3_rules, colors, 12, 4);
FIELD(gg_match3_rules, specials, 16, 4);
FIELD(gg_match3_rules, move_limit, 20, 4);
FIELD(gg_match3_rules, time_limit_ms, 24, 4);
FIELD(gg_match3_rules, scoring, 28, 4);
FIELD(gg_match3_rules, tile_points, 32, 20);
FIELD(gg_match3_rules, cascade_percent, 52, 4);
FIELD(gg_match3_rules, goal_jelly, 56, 4);
FIELD(gg_match3_rules, goal_crates, 60, 4);
FIELD(gg_match3_rules, goal_ingredients, 64, 4);
FIELD(gg_match3_rules, goal_colors, 68, 32);
FIELD(gg_match3_rules, reserved, 100, 4);
FIELD(gg_match3_rules, goal_score, 104, 8);
FIELD(gg_match3_rules, stars, 112, 24);
FIELD(gg_match3_rules, layer_points, 136, 16);
FIELD(gg_match3_rules, deal_colors, 152, 4);
FIELD(gg_match3_rules, squares, 156, 4);
FIELD(gg_match3_rules, play_on, 160, 4);
FIELD(gg_match3_rules, finale, 164, 4);

SIZE(gg_match3_cell, 16);
FIELD(gg_match3_cell, tile, 0, 4);
FIELD(gg_match3_cell, color, 4, 1);
FIELD(gg_match3_cell, kind, 5, 1);
FIELD(gg_match3_cell, terrain, 6, 1);
FIELD(gg_match3_cell, jelly, 7, 1);
FIELD(gg_match3_cell, lock, 8, 1);
FIELD(gg_match3_cell, crate, 9, 1);
FIELD(gg_match3_cell, tag, 10, 1);
FIELD(gg_match3_cell, reserved, 11, 5);
FIELD(gg_match3_cell, floor, 11, 1);
FIELD(gg_match3_cell, piece, 12, 1);
FIELD(gg_match3_cell, cover, 13, 1);
FIELD(gg_match3_cell, count, 14, 1);

SIZE(gg_match3_pair, 8);
FIELD(gg_match3_pair, x1, 0, 2);
FIELD(gg_match3_pair, y1, 2, 2);
FIELD(gg_match3_pair, x2, 4, 2);
FIELD(gg_match3_pair, y2, 6, 2);

SIZE(gg_match3_goal, 32);
FIELD(gg_match3_goal, kind, 0, 4);
FIELD(gg_match3_goal, color, 4, 4);
FIELD(gg_match3_goal, target, 8, 8);
FIELD(gg_match3_goal, left, 16, 8);
FIELD(gg_match3_goal, reserved, 24, 8);
FIELD(gg_match3_goal, piece, 24, 4);
FIELD(gg_match3_goal, special, 28, 2);
FIELD(gg_match3_goal, partner, 30, 2);

SIZE(gg_match3_progress, 552);
FIELD(gg_match3_progress, size, 0, 4);
FIELD(gg_match3_progress, goal_count, 4, 4);
FIELD(gg_match3_progress, moves_made, 8, 8);
FIELD(gg_match3_progress, moves_left, 16, 8);
FIELD(gg_match3_progress, time_left_ms, 24, 8);
FIELD(gg_match3_progress, goals, 32, 512);
FIELD(gg_match3_progress, stars, 544, 4);
FIELD(gg_match3_progress, in_finale, 548, 4);

SIZE(gg_match3_piece, 56);
FIELD(gg_match3_piece, size, 0, 4);
FIELD(gg_match3_piece, slot, 4, 4);
FIELD(gg_match3_piece, width, 8, 4);
FIELD(gg_match3_piece, height, 12, 4);
FIELD(gg_match3_piece, count, 16, 4);
FIELD(gg_match3_piece, only_color, 20, 4);
FIELD(gg_match3_piece, properties, 24, 4);
FIELD(gg_match3_piece, triggers, 28, 4);
FIELD(gg_match3_piece, name, 32, 24);

SIZE(gg_match3_route, 16);
FIELD(gg_match3_route, next_x, 0, 2);
FIELD(gg_match3_route, next_y, 2, 2);
FIELD(gg_match3_route, portal_x, 4, 2);
FIELD(gg_match3_route, portal_y, 6, 2);
FIELD(gg_match3_route, belt_x, 8, 2);
FIELD(gg_match3_route, belt_y, 10, 2);
FIELD(gg_match3_route, gravity, 12, 1);
FIELD(gg_match3_route, source, 13, 1);
FIELD(gg_match3_route, is_exit, 14, 1);
FIELD(gg_match3_route, reserved, 15, 1);

SIZE(gg_match3_finding, 256);
FIELD(gg_match3_finding, kind, 0, 4);
FIELD(gg_match3_finding, unwinnable, 4, 4);
FIELD(gg_match3_finding, x, 8, 4);
FIELD(gg_match3_finding, y, 12, 4);
FIELD(gg_match3_finding, goal, 16, 4);
FIELD(gg_match3_finding, piece, 20, 4);
FIELD(gg_match3_finding, reserved, 24, 8);
FIELD(gg_match3_finding, message, 32, 224);

SIZE(gg_match3_spread, 56);
FIELD(gg_match3_spread, mean, 0, 8);
FIELD(gg_match3_spread, deviation, 8, 8);
FIELD(gg_match3_spread, min, 16, 8);
FIELD(gg_match3_spread, p10, 24, 8);
FIELD(gg_match3_spread, median, 32, 8);
FIELD(gg_match3_spread, p90, 40, 8);
FIELD(gg_match3_spread, max, 48, 8);

SIZE(gg_match3_report, 184);
FIELD(gg_match3_report, size, 0, 4);
FIELD(gg_match3_report, games, 4, 4);
FIELD(gg_match3_report, wins, 8, 4);
FIELD(gg_match3_report, unfinished, 12, 4);
FIELD(gg_match3_report, win_rate, 16, 8);
FIELD(gg_match3_report, win_rate_low, 24, 8);
FIELD(gg_match3_report, win_rate_high, 32, 8);
FIELD(gg_match3_report, moves, 40, 56);
FIELD(gg_match3_report, score, 96, 56);
FIELD(gg_match3_report, stars, 152, 16);
FIELD(gg_match3_report, stars_won, 168, 16);

VALUE(GG_MINES_PRESET_BEGINNER, 0);
VALUE(GG_MINES_PRESET_INTERMEDIATE, 1);
VALUE(GG_MINES_PRESET_EXPERT, 2);

VALUE(GG_MINES_SQUARE, 0);
VALUE(GG_MINES_TORUS, 1);
VALUE(GG_MINES_HEX, 2);

VALUE(GG_MINES_FIRST_ANY, 0);
VALUE(GG_MINES_FIRST_SAFE, 1);
VALUE(GG_MINES_FIRST_OPENING, 2);
VALUE(GG_MINES_FIRST_NO_GUESS, 3);

VALUE(GG_MINES_COVERED, 0);
VALUE(GG_MINES_FLAG, 1);
VALUE(GG_MINES_QUESTION, 2);
VALUE(GG_MINES_OPEN, 3);
VALUE(GG_MINES_MINE, 4);
VALUE(GG_MINES_EXPLODED, 5);
VALUE(GG_MINES_WRONG_FLAG, 6);
VALUE(GG_MINES_SURVIVED, 7);

SIZE(gg_mines_rules, 40);
FIELD(gg_mines_rules, size, 0, 4);
FIELD(gg_mines_rules, width, 4, 4);
FIELD(gg_mines_rules, height, 8, 4);
FIELD(gg_mines_rules, mines, 12, 4);
FIELD(gg_mines_rules, topology, 16, 4);
FIELD(gg_mines_rules, first_click, 20, 4);
FIELD(gg_mines_rules, question_marks, 24, 4);
FIELD(gg_mines_rules, reserved, 28, 4);
FIELD(gg_mines_rules, extra_lives, 32, 4);
FIELD(gg_mines_rules, reserved2, 36, 4);

SIZE(gg_mines_cell, 4);
FIELD(gg_mines_cell, kind, 0, 1);
FIELD(gg_mines_cell, adjacent, 1, 1);
FIELD(gg_mines_cell, reserved, 2, 2);

SIZE(gg_mines_stats, 48);
FIELD(gg_mines_stats, size, 0, 4);
FIELD(gg_mines_stats, bbbv, 4, 4);
FIELD(gg_mines_stats, bbbv_solved, 8, 4);
FIELD(gg_mines_stats, openings, 12, 4);
FIELD(gg_mines_stats, openings_solved, 16, 4);
FIELD(gg_mines_stats, islands, 20, 4);
FIELD(gg_mines_stats, reveal_clicks, 24, 8);
FIELD(gg_mines_stats, flag_clicks, 32, 8);
FIELD(gg_mines_stats, chord_clicks, 40, 8);

VALUE(GG_MINES_REASON_ONE_NUMBER, 1);
VALUE(GG_MINES_REASON_TWO_NUMBERS, 2);
VALUE(GG_MINES_REASON_GROUP, 3);
VALUE(GG_MINES_REASON_MINE_TOTAL, 4);
VALUE(GG_MINES_REASON_GUESS, 5);

SIZE(gg_mines_hint, 32);
FIELD(gg_mines_hint, size, 0, 4);
FIELD(gg_mines_hint, x, 4, 4);
FIELD(gg_mines_hint, y, 8, 4);
FIELD(gg_mines_hint, reason, 12, 4);
FIELD(gg_mines_hint, probability, 16, 8);
FIELD(gg_mines_hint, estimated, 24, 4);
FIELD(gg_mines_hint, reserved, 28, 4);

VALUE(GG_MINES_ADVICE_OPEN, 1);
VALUE(GG_MINES_ADVICE_FLAG, 2);
VALUE(GG_MINES_ADVICE_UNFLAG, 3);

SIZE(gg_mines_advice, 32);
FIELD(gg_mines_advice, size, 0, 4);
FIELD(gg_mines_advice, action, 4, 4);
FIELD(gg_mines_advice, x, 8, 4);
FIELD(gg_mines_advice, y, 12, 4);
FIELD(gg_mines_advice, reason, 16, 4);
FIELD(gg_mines_advice, estimated, 20, 4);
FIELD(gg_mines_advice, probability, 24, 8);

VALUE(GG_MINES_WISH_ANY, 0);
VALUE(GG_MINES_WISH_SAFE, 1);
VALUE(GG_MINES_WISH_MINE, 2);

VALUE(GG_MINES_ZINI_GREEDY, 0);
VALUE(GG_MINES_ZINI_HUMAN, 1);
