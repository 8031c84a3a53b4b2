// Generated from the headers by bindings/generate.py. Do not edit.

/** An address in the module's memory, or a callback's index in its table. NULL is 0. */
export type Pointer = number;
/** WebAssembly returns every integer as signed, so read a result of this type with `>>> 0`. */
export type Uint32 = number;
/** Likewise, read a result of this type with `BigInt.asUintN(64, result)`. */
export type Uint64 = bigint;

export const GG_VERSION_MAJOR = 1;
export const GG_VERSION_MINOR = 1;
export const GG_VERSION_PATCH = 0;
export const GG_OK = 0;
export const GG_REJECTED = 1;
export const GG_ERR_ARGUMENT = -1;
export const GG_ERR_MEMORY = -2;
export const GG_ERR_BUFFER = -3;
export const GG_ERR_FORMAT = -4;
export const GG_ERR_VERSION = -5;
export const GG_ERR_LIMIT = -6;
export const GG_UP = 0;
export const GG_RIGHT = 1;
export const GG_DOWN = 2;
export const GG_LEFT = 3;
export const GG_STATE_INVALID = 0;
export const GG_STATE_PLAYING = 1;
export const GG_STATE_RESOLVING = 2;
export const GG_STATE_WON = 3;
export const GG_STATE_LOST = 4;
export const GG_STATE_OVER = 5;
export const GG_HOST_HEADLESS = 1;
export const GG_EVENT_RESET = 1;
export const GG_EVENT_LAYER = 2;
export const GG_EVENT_SPAWN = 3;
export const GG_EVENT_MOVE = 4;
export const GG_EVENT_MERGE = 5;
export const GG_EVENT_CHANGE = 6;
export const GG_EVENT_REMOVE = 7;
export const GG_EVENT_MATCH = 8;
export const GG_EVENT_BLAST = 9;
export const GG_EVENT_SHUFFLE = 10;
export const GG_EVENT_REVEAL = 11;
export const GG_EVENT_MARK = 12;
export const GG_EVENT_SCORE = 13;
export const GG_EVENT_GOAL = 14;
export const GG_EVENT_STATE = 15;
export const GG_EVENT_COUNTER = 16;
export const GG_EVENT_COLLECT = 17;
export const GG_EVENT_JUMP = 18;
export const GG_EVENT_SEEK = 19;
export const GG_EVENT_TRIGGER = 20;
export const GG_EVENT_FINALE = 21;
export const GG_MOTION_SLIDE = 0;
export const GG_MOTION_SWAP = 1;
export const GG_MOTION_SWAP_BACK = 2;
export const GG_MOTION_FALL = 3;
export const GG_MOTION_SHUFFLE = 4;
export const GG_MOTION_BELT = 5;
export const GG_COUNTER_MOVES_LEFT = 0;
export const GG_COUNTER_TIME_LEFT_MS = 1;
export const GG_COUNTER_STARS = 2;
export const GG_COUNTER_LIVES_LEFT = 3;
export const GG_LAYER_WALL = 0;
export const GG_LAYER_HOLE = 1;
export const GG_LAYER_CRATE = 2;
export const GG_LAYER_JELLY = 3;
export const GG_LAYER_LOCK = 4;
export const GG_LAYER_TAG = 5;
export const GG_2048_PRESET_CLASSIC = 0;
export const GG_2048_MERGE_PAIRS = 0;
export const GG_2048_MERGE_TRIPLES = 1;
export const GG_2048_MERGE_FIBONACCI = 2;
export const GG_2048_WALL = -1;
export const GG_MATCH3_PRESET_CLASSIC = 0;
export const GG_MATCH3_PRESET_TIMED = 1;
export const GG_MATCH3_PRESET_SPECIALS = 2;
export const GG_MATCH3_BY_STEP = 0;
export const GG_MATCH3_BY_GROUP = 1;
export const GG_MATCH3_SPECIALS_OFF = 0;
export const GG_MATCH3_SPECIALS_ON = 1;
export const GG_MATCH3_SPECIALS_TAP = 2;
export const GG_MATCH3_OPEN = 0;
export const GG_MATCH3_HOLE = 1;
export const GG_MATCH3_WALL = 2;
export const GG_MATCH3_EMPTY = 0;
export const GG_MATCH3_PLAIN = 1;
export const GG_MATCH3_ROW_STRIPE = 2;
export const GG_MATCH3_COLUMN_STRIPE = 3;
export const GG_MATCH3_WRAPPED = 4;
export const GG_MATCH3_WRAPPED_ARMED = 5;
export const GG_MATCH3_COLOR_BOMB = 6;
export const GG_MATCH3_INGREDIENT = 7;
export const GG_MATCH3_SEEKER = 8;
export const GG_MATCH3_SHAPE_THREE = 0;
export const GG_MATCH3_SHAPE_FOUR = 1;
export const GG_MATCH3_SHAPE_CROSS = 2;
export const GG_MATCH3_SHAPE_FIVE = 3;
export const GG_MATCH3_SHAPE_SQUARE = 4;
export const GG_MATCH3_GOAL_SCORE = 0;
export const GG_MATCH3_GOAL_JELLY = 1;
export const GG_MATCH3_GOAL_CRATES = 2;
export const GG_MATCH3_GOAL_INGREDIENTS = 3;
export const GG_MATCH3_GOAL_COLOR = 4;
export const GG_MATCH3_GOAL_PIECES = 5;
export const GG_MATCH3_GOAL_ALL = 6;
export const GG_MATCH3_GOAL_FILL = 7;
export const GG_MATCH3_GOAL_LAYERS = 8;
export const GG_MATCH3_GOAL_FIRED = 9;
export const GG_MATCH3_PIECE_JELLY = 1;
export const GG_MATCH3_PIECE_INGREDIENT = 2;
export const GG_MATCH3_PIECE_CRATE = 3;
export const GG_MATCH3_PIECE_LOCK = 4;
export const GG_MATCH3_SLOT_FLOOR = 0;
export const GG_MATCH3_SLOT_TILE = 1;
export const GG_MATCH3_SLOT_BLOCK = 2;
export const GG_MATCH3_SLOT_COVER = 3;
export const GG_MATCH3_HURT_BY_MATCH = 1;
export const GG_MATCH3_HURT_BESIDE = 2;
export const GG_MATCH3_HURT_BY_BLAST = 4;
export const GG_MATCH3_COLORED = 8;
export const GG_MATCH3_DELIVERED = 16;
export const GG_MATCH3_STOPS_BLAST = 32;
export const GG_MATCH3_HEAVY = 64;
export const GG_MATCH3_SPREADS = 128;
export const GG_MATCH3_TRIGGER_BROKEN = 0;
export const GG_MATCH3_TRIGGER_SWAPPED = 1;
export const GG_MATCH3_TRIGGER_TURN = 2;
export const GG_MATCH3_TRIGGER_UNHURT = 3;
export const GG_MATCH3_TRIGGER_ZERO = 4;
export const GG_MATCH3_FINDING_NO_SOURCE = 0;
export const GG_MATCH3_FINDING_NO_EXIT = 1;
export const GG_MATCH3_FINDING_UNREACHED = 2;
export const GG_MATCH3_FINDING_UNBREAKABLE = 3;
export const GG_MATCH3_FINDING_SHORT_SUPPLY = 4;
export const GG_MATCH3_FINDING_NO_POINTS = 5;
export const GG_MATCH3_FINDING_CLOSED_ROUTE = 6;
export const GG_MATCH3_FINDING_UNUSED_SOURCE = 7;
export const GG_MATCH3_FINDING_IDLE_EVERY = 8;
export const GG_MATCH3_FINDING_IDLE_ZERO = 9;
export const GG_MINES_PRESET_BEGINNER = 0;
export const GG_MINES_PRESET_INTERMEDIATE = 1;
export const GG_MINES_PRESET_EXPERT = 2;
export const GG_MINES_SQUARE = 0;
export const GG_MINES_TORUS = 1;
export const GG_MINES_HEX = 2;
export const GG_MINES_FIRST_ANY = 0;
export const GG_MINES_FIRST_SAFE = 1;
export const GG_MINES_FIRST_OPENING = 2;
export const GG_MINES_FIRST_NO_GUESS = 3;
export const GG_MINES_COVERED = 0;
export const GG_MINES_FLAG = 1;
export const GG_MINES_QUESTION = 2;
export const GG_MINES_OPEN = 3;
export const GG_MINES_MINE = 4;
export const GG_MINES_EXPLODED = 5;
export const GG_MINES_WRONG_FLAG = 6;
export const GG_MINES_SURVIVED = 7;
export const GG_GAME_2048 = 1;
export const GG_GAME_MINES = 2;
export const GG_GAME_MATCH3 = 3;
export const GG_ACTION_MOVE = 1;
export const GG_ACTION_SLIDE = 2;
export const GG_ACTION_REVEAL = 3;
export const GG_ACTION_FLAG = 4;
export const GG_ACTION_CHORD = 5;
export const GG_ACTION_SWAP = 6;
export const GG_ACTION_STEP = 7;
export const GG_ACTION_SETTLE = 8;
export const GG_ACTION_TICK = 9;
export const GG_ACTION_HIT = 10;
export const GG_ACTION_UNDO = 11;
export const GG_ACTION_REDO = 12;
export const GG_ACTION_SHUFFLE = 13;
export const GG_ACTION_EXTEND = 14;
export const GG_ACTION_SET_CELL = 15;
export const GG_ACTION_RESEED = 16;
export const GG_ACTION_DRAW = 17;
export const GG_ACTION_EXCHANGE = 18;
export const GG_ACTION_SPEND = 19;
export const GG_ACTION_END = 20;
export const GG_ACTION_FLAG_CHORD = 21;
export const GG_ACTION_MOVE_MINES = 22;
export const GG_GAME_MAX_ACTIONS = 4096;
export const GG_BEAT_NONE = 0;
export const GG_BEAT_STATUS = 1;
export const GG_BEAT_CHANGE = 2;
export const GG_BEAT_SPAWN = 3;
export const GG_BEAT_REVEAL = 4;
export const GG_BEAT_MERGE = 5;
export const GG_BEAT_CLEAR = 6;
export const GG_BEAT_BLAST = 7;
export const GG_BEAT_SLIDE = 8;
export const GG_BEAT_SWAP = 9;
export const GG_BEAT_SWAP_BACK = 10;
export const GG_BEAT_FALL = 11;
export const GG_BEAT_BELT = 12;
export const GG_BEAT_SHUFFLE = 13;
export const GG_BEAT_FINALE = 14;
export const GG_BEAT_RESET = 15;
export const GG_BATCH_FULL_PROGRESS = 1000000;
export const GG_BATCH_COUNTER_STATE = 0;
export const GG_BATCH_COUNTER_SCORE = 1;
export const GG_BATCH_COUNTER_PROGRESS = 2;
export const GG_BATCH_2048_PLANE_RANK = 0;
export const GG_BATCH_2048_COUNTER_MOVES_MADE = 3;
export const GG_BATCH_MINES_PLANE_KIND = 0;
export const GG_BATCH_MINES_PLANE_ADJACENT = 1;
export const GG_BATCH_MINES_COUNTER_REMAINING = 3;
export const GG_BATCH_MINES_COUNTER_SAFE_LEFT = 4;
export const GG_BATCH_MINES_COUNTER_LIVES_LEFT = 5;
export const GG_BATCH_MATCH3_PLANE_COLOR = 0;
export const GG_BATCH_MATCH3_PLANE_KIND = 1;
export const GG_BATCH_MATCH3_PLANE_TERRAIN = 2;
export const GG_BATCH_MATCH3_PLANE_JELLY = 3;
export const GG_BATCH_MATCH3_PLANE_LOCK = 4;
export const GG_BATCH_MATCH3_PLANE_CRATE = 5;
export const GG_BATCH_MATCH3_PLANE_FLOOR = 6;
export const GG_BATCH_MATCH3_PLANE_PIECE = 7;
export const GG_BATCH_MATCH3_PLANE_COVER = 8;
export const GG_BATCH_MATCH3_PLANE_TILE_COUNT = 9;
export const GG_BATCH_MATCH3_COUNTER_MOVES_MADE = 3;
export const GG_BATCH_MATCH3_COUNTER_MOVES_LEFT = 4;
export const GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS = 5;
export const GG_BATCH_MATCH3_COUNTER_GOALS = 6;
export const GG_BATCH_GOAL_LEFT = 0;
export const GG_BATCH_GOAL_TARGET = 1;
export const GG_BATCH_GOAL_KIND = 2;
export const GG_BATCH_GOAL_SUBJECT = 3;
export const GG_BATCH_GOAL_PARTNER = 4;
export const GG_BATCH_GOAL_COUNTERS = 5;
export const GG_MATCH3_PLAYTEST_MOVE_MS = 1500;
export const GG_MINES_REASON_ONE_NUMBER = 1;
export const GG_MINES_REASON_TWO_NUMBERS = 2;
export const GG_MINES_REASON_GROUP = 3;
export const GG_MINES_REASON_MINE_TOTAL = 4;
export const GG_MINES_REASON_GUESS = 5;
export const GG_MINES_ADVICE_OPEN = 1;
export const GG_MINES_ADVICE_FLAG = 2;
export const GG_MINES_ADVICE_UNFLAG = 3;
export const GG_MINES_WISH_ANY = 0;
export const GG_MINES_WISH_SAFE = 1;
export const GG_MINES_WISH_MINE = 2;
export const GG_MINES_ZINI_GREEDY = 0;
export const GG_MINES_ZINI_HUMAN = 1;
export const GG_REPLAY_MAX_BYTES = 67108864;

/** The constants of each enum, under the name of its first, which never changes. */
export const enums = {
  GG_VERSION_MAJOR: {
    GG_VERSION_MAJOR,
    GG_VERSION_MINOR,
    GG_VERSION_PATCH,
  },
  GG_OK: {
    GG_OK,
    GG_REJECTED,
    GG_ERR_ARGUMENT,
    GG_ERR_MEMORY,
    GG_ERR_BUFFER,
    GG_ERR_FORMAT,
    GG_ERR_VERSION,
    GG_ERR_LIMIT,
  },
  GG_UP: {
    GG_UP,
    GG_RIGHT,
    GG_DOWN,
    GG_LEFT,
  },
  GG_STATE_INVALID: {
    GG_STATE_INVALID,
    GG_STATE_PLAYING,
    GG_STATE_RESOLVING,
    GG_STATE_WON,
    GG_STATE_LOST,
    GG_STATE_OVER,
  },
  GG_HOST_HEADLESS: {
    GG_HOST_HEADLESS,
  },
  GG_EVENT_RESET: {
    GG_EVENT_RESET,
    GG_EVENT_LAYER,
    GG_EVENT_SPAWN,
    GG_EVENT_MOVE,
    GG_EVENT_MERGE,
    GG_EVENT_CHANGE,
    GG_EVENT_REMOVE,
    GG_EVENT_MATCH,
    GG_EVENT_BLAST,
    GG_EVENT_SHUFFLE,
    GG_EVENT_REVEAL,
    GG_EVENT_MARK,
    GG_EVENT_SCORE,
    GG_EVENT_GOAL,
    GG_EVENT_STATE,
    GG_EVENT_COUNTER,
    GG_EVENT_COLLECT,
    GG_EVENT_JUMP,
    GG_EVENT_SEEK,
    GG_EVENT_TRIGGER,
    GG_EVENT_FINALE,
  },
  GG_MOTION_SLIDE: {
    GG_MOTION_SLIDE,
    GG_MOTION_SWAP,
    GG_MOTION_SWAP_BACK,
    GG_MOTION_FALL,
    GG_MOTION_SHUFFLE,
    GG_MOTION_BELT,
  },
  GG_COUNTER_MOVES_LEFT: {
    GG_COUNTER_MOVES_LEFT,
    GG_COUNTER_TIME_LEFT_MS,
    GG_COUNTER_STARS,
    GG_COUNTER_LIVES_LEFT,
  },
  GG_LAYER_WALL: {
    GG_LAYER_WALL,
    GG_LAYER_HOLE,
    GG_LAYER_CRATE,
    GG_LAYER_JELLY,
    GG_LAYER_LOCK,
    GG_LAYER_TAG,
  },
  GG_2048_PRESET_CLASSIC: {
    GG_2048_PRESET_CLASSIC,
  },
  GG_2048_MERGE_PAIRS: {
    GG_2048_MERGE_PAIRS,
    GG_2048_MERGE_TRIPLES,
    GG_2048_MERGE_FIBONACCI,
  },
  GG_2048_WALL: {
    GG_2048_WALL,
  },
  GG_MATCH3_PRESET_CLASSIC: {
    GG_MATCH3_PRESET_CLASSIC,
    GG_MATCH3_PRESET_TIMED,
    GG_MATCH3_PRESET_SPECIALS,
  },
  GG_MATCH3_BY_STEP: {
    GG_MATCH3_BY_STEP,
    GG_MATCH3_BY_GROUP,
  },
  GG_MATCH3_SPECIALS_OFF: {
    GG_MATCH3_SPECIALS_OFF,
    GG_MATCH3_SPECIALS_ON,
    GG_MATCH3_SPECIALS_TAP,
  },
  GG_MATCH3_OPEN: {
    GG_MATCH3_OPEN,
    GG_MATCH3_HOLE,
    GG_MATCH3_WALL,
  },
  GG_MATCH3_EMPTY: {
    GG_MATCH3_EMPTY,
    GG_MATCH3_PLAIN,
    GG_MATCH3_ROW_STRIPE,
    GG_MATCH3_COLUMN_STRIPE,
    GG_MATCH3_WRAPPED,
    GG_MATCH3_WRAPPED_ARMED,
    GG_MATCH3_COLOR_BOMB,
    GG_MATCH3_INGREDIENT,
    GG_MATCH3_SEEKER,
  },
  GG_MATCH3_SHAPE_THREE: {
    GG_MATCH3_SHAPE_THREE,
    GG_MATCH3_SHAPE_FOUR,
    GG_MATCH3_SHAPE_CROSS,
    GG_MATCH3_SHAPE_FIVE,
    GG_MATCH3_SHAPE_SQUARE,
  },
  GG_MATCH3_GOAL_SCORE: {
    GG_MATCH3_GOAL_SCORE,
    GG_MATCH3_GOAL_JELLY,
    GG_MATCH3_GOAL_CRATES,
    GG_MATCH3_GOAL_INGREDIENTS,
    GG_MATCH3_GOAL_COLOR,
    GG_MATCH3_GOAL_PIECES,
    GG_MATCH3_GOAL_ALL,
    GG_MATCH3_GOAL_FILL,
    GG_MATCH3_GOAL_LAYERS,
    GG_MATCH3_GOAL_FIRED,
  },
  GG_MATCH3_PIECE_JELLY: {
    GG_MATCH3_PIECE_JELLY,
    GG_MATCH3_PIECE_INGREDIENT,
    GG_MATCH3_PIECE_CRATE,
    GG_MATCH3_PIECE_LOCK,
  },
  GG_MATCH3_SLOT_FLOOR: {
    GG_MATCH3_SLOT_FLOOR,
    GG_MATCH3_SLOT_TILE,
    GG_MATCH3_SLOT_BLOCK,
    GG_MATCH3_SLOT_COVER,
  },
  GG_MATCH3_HURT_BY_MATCH: {
    GG_MATCH3_HURT_BY_MATCH,
    GG_MATCH3_HURT_BESIDE,
    GG_MATCH3_HURT_BY_BLAST,
    GG_MATCH3_COLORED,
    GG_MATCH3_DELIVERED,
    GG_MATCH3_STOPS_BLAST,
    GG_MATCH3_HEAVY,
    GG_MATCH3_SPREADS,
  },
  GG_MATCH3_TRIGGER_BROKEN: {
    GG_MATCH3_TRIGGER_BROKEN,
    GG_MATCH3_TRIGGER_SWAPPED,
    GG_MATCH3_TRIGGER_TURN,
    GG_MATCH3_TRIGGER_UNHURT,
    GG_MATCH3_TRIGGER_ZERO,
  },
  GG_MATCH3_FINDING_NO_SOURCE: {
    GG_MATCH3_FINDING_NO_SOURCE,
    GG_MATCH3_FINDING_NO_EXIT,
    GG_MATCH3_FINDING_UNREACHED,
    GG_MATCH3_FINDING_UNBREAKABLE,
    GG_MATCH3_FINDING_SHORT_SUPPLY,
    GG_MATCH3_FINDING_NO_POINTS,
    GG_MATCH3_FINDING_CLOSED_ROUTE,
    GG_MATCH3_FINDING_UNUSED_SOURCE,
    GG_MATCH3_FINDING_IDLE_EVERY,
    GG_MATCH3_FINDING_IDLE_ZERO,
  },
  GG_MINES_PRESET_BEGINNER: {
    GG_MINES_PRESET_BEGINNER,
    GG_MINES_PRESET_INTERMEDIATE,
    GG_MINES_PRESET_EXPERT,
  },
  GG_MINES_SQUARE: {
    GG_MINES_SQUARE,
    GG_MINES_TORUS,
    GG_MINES_HEX,
  },
  GG_MINES_FIRST_ANY: {
    GG_MINES_FIRST_ANY,
    GG_MINES_FIRST_SAFE,
    GG_MINES_FIRST_OPENING,
    GG_MINES_FIRST_NO_GUESS,
  },
  GG_MINES_COVERED: {
    GG_MINES_COVERED,
    GG_MINES_FLAG,
    GG_MINES_QUESTION,
    GG_MINES_OPEN,
    GG_MINES_MINE,
    GG_MINES_EXPLODED,
    GG_MINES_WRONG_FLAG,
    GG_MINES_SURVIVED,
  },
  GG_GAME_2048: {
    GG_GAME_2048,
    GG_GAME_MINES,
    GG_GAME_MATCH3,
  },
  GG_ACTION_MOVE: {
    GG_ACTION_MOVE,
    GG_ACTION_SLIDE,
    GG_ACTION_REVEAL,
    GG_ACTION_FLAG,
    GG_ACTION_CHORD,
    GG_ACTION_SWAP,
    GG_ACTION_STEP,
    GG_ACTION_SETTLE,
    GG_ACTION_TICK,
    GG_ACTION_HIT,
    GG_ACTION_UNDO,
    GG_ACTION_REDO,
    GG_ACTION_SHUFFLE,
    GG_ACTION_EXTEND,
    GG_ACTION_SET_CELL,
    GG_ACTION_RESEED,
    GG_ACTION_DRAW,
    GG_ACTION_EXCHANGE,
    GG_ACTION_SPEND,
    GG_ACTION_END,
    GG_ACTION_FLAG_CHORD,
    GG_ACTION_MOVE_MINES,
  },
  GG_GAME_MAX_ACTIONS: {
    GG_GAME_MAX_ACTIONS,
  },
  GG_BEAT_NONE: {
    GG_BEAT_NONE,
    GG_BEAT_STATUS,
    GG_BEAT_CHANGE,
    GG_BEAT_SPAWN,
    GG_BEAT_REVEAL,
    GG_BEAT_MERGE,
    GG_BEAT_CLEAR,
    GG_BEAT_BLAST,
    GG_BEAT_SLIDE,
    GG_BEAT_SWAP,
    GG_BEAT_SWAP_BACK,
    GG_BEAT_FALL,
    GG_BEAT_BELT,
    GG_BEAT_SHUFFLE,
    GG_BEAT_FINALE,
    GG_BEAT_RESET,
  },
  GG_BATCH_FULL_PROGRESS: {
    GG_BATCH_FULL_PROGRESS,
  },
  GG_BATCH_COUNTER_STATE: {
    GG_BATCH_COUNTER_STATE,
    GG_BATCH_COUNTER_SCORE,
    GG_BATCH_COUNTER_PROGRESS,
  },
  GG_BATCH_2048_PLANE_RANK: {
    GG_BATCH_2048_PLANE_RANK,
    GG_BATCH_2048_COUNTER_MOVES_MADE,
  },
  GG_BATCH_MINES_PLANE_KIND: {
    GG_BATCH_MINES_PLANE_KIND,
    GG_BATCH_MINES_PLANE_ADJACENT,
  },
  GG_BATCH_MINES_COUNTER_REMAINING: {
    GG_BATCH_MINES_COUNTER_REMAINING,
    GG_BATCH_MINES_COUNTER_SAFE_LEFT,
    GG_BATCH_MINES_COUNTER_LIVES_LEFT,
  },
  GG_BATCH_MATCH3_PLANE_COLOR: {
    GG_BATCH_MATCH3_PLANE_COLOR,
    GG_BATCH_MATCH3_PLANE_KIND,
    GG_BATCH_MATCH3_PLANE_TERRAIN,
    GG_BATCH_MATCH3_PLANE_JELLY,
    GG_BATCH_MATCH3_PLANE_LOCK,
    GG_BATCH_MATCH3_PLANE_CRATE,
    GG_BATCH_MATCH3_PLANE_FLOOR,
    GG_BATCH_MATCH3_PLANE_PIECE,
    GG_BATCH_MATCH3_PLANE_COVER,
    GG_BATCH_MATCH3_PLANE_TILE_COUNT,
  },
  GG_BATCH_MATCH3_COUNTER_MOVES_MADE: {
    GG_BATCH_MATCH3_COUNTER_MOVES_MADE,
    GG_BATCH_MATCH3_COUNTER_MOVES_LEFT,
    GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS,
    GG_BATCH_MATCH3_COUNTER_GOALS,
  },
  GG_BATCH_GOAL_LEFT: {
    GG_BATCH_GOAL_LEFT,
    GG_BATCH_GOAL_TARGET,
    GG_BATCH_GOAL_KIND,
    GG_BATCH_GOAL_SUBJECT,
    GG_BATCH_GOAL_PARTNER,
    GG_BATCH_GOAL_COUNTERS,
  },
  GG_MATCH3_PLAYTEST_MOVE_MS: {
    GG_MATCH3_PLAYTEST_MOVE_MS,
  },
  GG_MINES_REASON_ONE_NUMBER: {
    GG_MINES_REASON_ONE_NUMBER,
    GG_MINES_REASON_TWO_NUMBERS,
    GG_MINES_REASON_GROUP,
    GG_MINES_REASON_MINE_TOTAL,
    GG_MINES_REASON_GUESS,
  },
  GG_MINES_ADVICE_OPEN: {
    GG_MINES_ADVICE_OPEN,
    GG_MINES_ADVICE_FLAG,
    GG_MINES_ADVICE_UNFLAG,
  },
  GG_MINES_WISH_ANY: {
    GG_MINES_WISH_ANY,
    GG_MINES_WISH_SAFE,
    GG_MINES_WISH_MINE,
  },
  GG_MINES_ZINI_GREEDY: {
    GG_MINES_ZINI_GREEDY,
    GG_MINES_ZINI_HUMAN,
  },
  GG_REPLAY_MAX_BYTES: {
    GG_REPLAY_MAX_BYTES,
  },
} as const;

/** Sizes and offsets in bytes, on wasm32. The members of a union share an offset. */
export const structs = {
  gg_error: {
    size: 256,
    fields: {
      status: { offset: 0, type: "int32" },
      line: { offset: 4, type: "int32" },
      column: { offset: 8, type: "int32" },
      message: { offset: 12, type: "char", length: 244 },
    },
  },
  gg_host: {
    size: 36,
    fields: {
      size: { offset: 0, type: "uint32" },
      flags: { offset: 4, type: "uint32" },
      undo_limit: { offset: 8, type: "uint32" },
      reserved: { offset: 12, type: "uint32" },
      allocate: { offset: 16, type: "pointer" },
      release: { offset: 20, type: "pointer" },
      allocator_user: { offset: 24, type: "pointer" },
      random_below: { offset: 28, type: "pointer" },
      random_user: { offset: 32, type: "pointer" },
    },
  },
  gg_event: {
    size: 40,
    fields: {
      type: { offset: 0, type: "uint16" },
      kind: { offset: 2, type: "uint16" },
      beat: { offset: 4, type: "uint32" },
      tile: { offset: 8, type: "uint32" },
      other: { offset: 12, type: "uint32" },
      x: { offset: 16, type: "int16" },
      y: { offset: 18, type: "int16" },
      from_x: { offset: 20, type: "int16" },
      from_y: { offset: 22, type: "int16" },
      value: { offset: 24, type: "int64" },
      group: { offset: 32, type: "uint32" },
      reserved: { offset: 36, type: "uint32" },
      piece: { offset: 36, type: "uint32" },
    },
  },
  gg_2048_rules: {
    size: 56,
    fields: {
      size: { offset: 0, type: "uint32" },
      width: { offset: 4, type: "int32" },
      height: { offset: 8, type: "int32" },
      base: { offset: 12, type: "int32" },
      double_percent: { offset: 16, type: "int32" },
      start_tiles: { offset: 20, type: "int32" },
      stop_at_target: { offset: 24, type: "int32" },
      reserved: { offset: 28, type: "uint32" },
      target: { offset: 32, type: "int64" },
      merge_cap: { offset: 40, type: "int64" },
      merge: { offset: 48, type: "int32" },
      reserved2: { offset: 52, type: "uint32" },
    },
  },
  gg_2048_cell: {
    size: 16,
    fields: {
      value: { offset: 0, type: "int64" },
      tile: { offset: 8, type: "uint32" },
      reserved: { offset: 12, type: "uint32" },
    },
  },
  gg_2048_progress: {
    size: 24,
    fields: {
      size: { offset: 0, type: "uint32" },
      target_reached: { offset: 4, type: "int32" },
      moves_made: { offset: 8, type: "int64" },
      largest_tile: { offset: 16, type: "int64" },
    },
  },
  gg_2048_training: {
    size: 40,
    fields: {
      size: { offset: 0, type: "uint32" },
      reserved: { offset: 4, type: "uint32" },
      moves: { offset: 8, type: "uint64" },
      games: { offset: 16, type: "uint64" },
      mean_score: { offset: 24, type: "float64" },
      largest_tile: { offset: 32, type: "int64" },
    },
  },
  gg_match3_rules: {
    size: 168,
    fields: {
      size: { offset: 0, type: "uint32" },
      width: { offset: 4, type: "int32" },
      height: { offset: 8, type: "int32" },
      colors: { offset: 12, type: "int32" },
      specials: { offset: 16, type: "int32" },
      move_limit: { offset: 20, type: "int32" },
      time_limit_ms: { offset: 24, type: "int32" },
      scoring: { offset: 28, type: "int32" },
      tile_points: { offset: 32, type: "int32", length: 5 },
      cascade_percent: { offset: 52, type: "int32" },
      goal_jelly: { offset: 56, type: "int32" },
      goal_crates: { offset: 60, type: "int32" },
      goal_ingredients: { offset: 64, type: "int32" },
      goal_colors: { offset: 68, type: "int32", length: 8 },
      reserved: { offset: 100, type: "uint32" },
      goal_score: { offset: 104, type: "int64" },
      stars: { offset: 112, type: "int64", length: 3 },
      layer_points: { offset: 136, type: "int32", length: 4 },
      deal_colors: { offset: 152, type: "int32" },
      squares: { offset: 156, type: "int32" },
      play_on: { offset: 160, type: "int32" },
      finale: { offset: 164, type: "int32" },
    },
  },
  gg_match3_cell: {
    size: 16,
    fields: {
      tile: { offset: 0, type: "uint32" },
      color: { offset: 4, type: "uint8" },
      kind: { offset: 5, type: "uint8" },
      terrain: { offset: 6, type: "uint8" },
      jelly: { offset: 7, type: "uint8" },
      lock: { offset: 8, type: "uint8" },
      crate: { offset: 9, type: "uint8" },
      tag: { offset: 10, type: "uint8" },
      reserved: { offset: 11, type: "uint8", length: 5 },
      floor: { offset: 11, type: "uint8" },
      piece: { offset: 12, type: "uint8" },
      cover: { offset: 13, type: "uint8" },
      count: { offset: 14, type: "uint8" },
    },
  },
  gg_match3_pair: {
    size: 8,
    fields: {
      x1: { offset: 0, type: "int16" },
      y1: { offset: 2, type: "int16" },
      x2: { offset: 4, type: "int16" },
      y2: { offset: 6, type: "int16" },
    },
  },
  gg_match3_goal: {
    size: 32,
    fields: {
      kind: { offset: 0, type: "int32" },
      color: { offset: 4, type: "int32" },
      target: { offset: 8, type: "int64" },
      left: { offset: 16, type: "int64" },
      reserved: { offset: 24, type: "int64" },
      piece: { offset: 24, type: "int32" },
      special: { offset: 28, type: "int16" },
      partner: { offset: 30, type: "int16" },
    },
  },
  gg_match3_progress: {
    size: 552,
    fields: {
      size: { offset: 0, type: "uint32" },
      goal_count: { offset: 4, type: "uint32" },
      moves_made: { offset: 8, type: "int64" },
      moves_left: { offset: 16, type: "int64" },
      time_left_ms: { offset: 24, type: "int64" },
      goals: { offset: 32, type: "gg_match3_goal", length: 16 },
      stars: { offset: 544, type: "int32" },
      in_finale: { offset: 548, type: "int32" },
    },
  },
  gg_match3_piece: {
    size: 56,
    fields: {
      size: { offset: 0, type: "uint32" },
      slot: { offset: 4, type: "int32" },
      width: { offset: 8, type: "int32" },
      height: { offset: 12, type: "int32" },
      count: { offset: 16, type: "int32" },
      only_color: { offset: 20, type: "int32" },
      properties: { offset: 24, type: "uint32" },
      triggers: { offset: 28, type: "uint32" },
      name: { offset: 32, type: "char", length: 24 },
    },
  },
  gg_match3_route: {
    size: 16,
    fields: {
      next_x: { offset: 0, type: "int16" },
      next_y: { offset: 2, type: "int16" },
      portal_x: { offset: 4, type: "int16" },
      portal_y: { offset: 6, type: "int16" },
      belt_x: { offset: 8, type: "int16" },
      belt_y: { offset: 10, type: "int16" },
      gravity: { offset: 12, type: "uint8" },
      source: { offset: 13, type: "uint8" },
      is_exit: { offset: 14, type: "uint8" },
      reserved: { offset: 15, type: "uint8" },
    },
  },
  gg_match3_finding: {
    size: 256,
    fields: {
      kind: { offset: 0, type: "int32" },
      unwinnable: { offset: 4, type: "int32" },
      x: { offset: 8, type: "int32" },
      y: { offset: 12, type: "int32" },
      goal: { offset: 16, type: "int32" },
      piece: { offset: 20, type: "int32" },
      reserved: { offset: 24, type: "int64" },
      message: { offset: 32, type: "char", length: 224 },
    },
  },
  gg_mines_rules: {
    size: 40,
    fields: {
      size: { offset: 0, type: "uint32" },
      width: { offset: 4, type: "int32" },
      height: { offset: 8, type: "int32" },
      mines: { offset: 12, type: "int32" },
      topology: { offset: 16, type: "int32" },
      first_click: { offset: 20, type: "int32" },
      question_marks: { offset: 24, type: "int32" },
      reserved: { offset: 28, type: "uint32" },
      extra_lives: { offset: 32, type: "int32" },
      reserved2: { offset: 36, type: "uint32" },
    },
  },
  gg_mines_cell: {
    size: 4,
    fields: {
      kind: { offset: 0, type: "uint8" },
      adjacent: { offset: 1, type: "uint8" },
      reserved: { offset: 2, type: "uint8", length: 2 },
    },
  },
  gg_mines_stats: {
    size: 48,
    fields: {
      size: { offset: 0, type: "uint32" },
      bbbv: { offset: 4, type: "int32" },
      bbbv_solved: { offset: 8, type: "int32" },
      openings: { offset: 12, type: "int32" },
      openings_solved: { offset: 16, type: "int32" },
      islands: { offset: 20, type: "int32" },
      reveal_clicks: { offset: 24, type: "int64" },
      flag_clicks: { offset: 32, type: "int64" },
      chord_clicks: { offset: 40, type: "int64" },
    },
  },
  gg_action: {
    size: 48,
    fields: {
      type: { offset: 0, type: "uint32" },
      reserved: { offset: 4, type: "uint32" },
      x: { offset: 8, type: "int16" },
      y: { offset: 10, type: "int16" },
      x2: { offset: 12, type: "int16" },
      y2: { offset: 14, type: "int16" },
      value: { offset: 16, type: "int64" },
      value2: { offset: 24, type: "int64" },
      cell: { offset: 32, type: "uint8", length: 16 },
    },
  },
  gg_batch_shape: {
    size: 24,
    fields: {
      size: { offset: 0, type: "uint32" },
      actions: { offset: 4, type: "int32" },
      width: { offset: 8, type: "int32" },
      height: { offset: 12, type: "int32" },
      planes: { offset: 16, type: "int32" },
      counters: { offset: 20, type: "int32" },
    },
  },
  gg_batch_outcome: {
    size: 32,
    fields: {
      status: { offset: 0, type: "int32" },
      state: { offset: 4, type: "int32" },
      points: { offset: 8, type: "int64" },
      progress: { offset: 16, type: "int32" },
      progress_gained: { offset: 20, type: "int32" },
      reserved: { offset: 24, type: "uint64" },
    },
  },
  gg_match3_spread: {
    size: 56,
    fields: {
      mean: { offset: 0, type: "float64" },
      deviation: { offset: 8, type: "float64" },
      min: { offset: 16, type: "int64" },
      p10: { offset: 24, type: "int64" },
      median: { offset: 32, type: "int64" },
      p90: { offset: 40, type: "int64" },
      max: { offset: 48, type: "int64" },
    },
  },
  gg_match3_report: {
    size: 184,
    fields: {
      size: { offset: 0, type: "uint32" },
      games: { offset: 4, type: "uint32" },
      wins: { offset: 8, type: "uint32" },
      unfinished: { offset: 12, type: "uint32" },
      win_rate: { offset: 16, type: "float64" },
      win_rate_low: { offset: 24, type: "float64" },
      win_rate_high: { offset: 32, type: "float64" },
      moves: { offset: 40, type: "gg_match3_spread" },
      score: { offset: 96, type: "gg_match3_spread" },
      stars: { offset: 152, type: "uint32", length: 4 },
      stars_won: { offset: 168, type: "uint32", length: 4 },
    },
  },
  gg_mines_hint: {
    size: 32,
    fields: {
      size: { offset: 0, type: "uint32" },
      x: { offset: 4, type: "int32" },
      y: { offset: 8, type: "int32" },
      reason: { offset: 12, type: "int32" },
      probability: { offset: 16, type: "float64" },
      estimated: { offset: 24, type: "int32" },
      reserved: { offset: 28, type: "uint32" },
    },
  },
  gg_mines_advice: {
    size: 32,
    fields: {
      size: { offset: 0, type: "uint32" },
      action: { offset: 4, type: "int32" },
      x: { offset: 8, type: "int32" },
      y: { offset: 12, type: "int32" },
      reason: { offset: 16, type: "int32" },
      estimated: { offset: 20, type: "int32" },
      probability: { offset: 24, type: "float64" },
    },
  },
} as const;

/** The library's functions, as the module exports them. */
export interface Functions {
  gg_status_text: (status: number) => Pointer;
  gg_version: () => Uint32;
  gg_2048_rules_init: (rules: Pointer, size: Uint32, preset: number) => number;
  gg_2048_create: (rules: Pointer, seed: Uint64, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_2048_clone: (source: Pointer, host: Pointer, game: Pointer) => number;
  gg_2048_copy: (target: Pointer, source: Pointer) => number;
  gg_2048_destroy: (game: Pointer) => void;
  gg_2048_restart: (game: Pointer, seed: Uint64) => number;
  gg_2048_reseed: (game: Pointer, seed: Uint64) => number;
  gg_2048_move: (game: Pointer, direction: number) => number;
  gg_2048_slide: (game: Pointer, direction: number) => number;
  gg_2048_set_board: (game: Pointer, cells: Pointer, count: Uint32) => number;
  gg_2048_set_cell: (game: Pointer, x: number, y: number, cell: Pointer) => number;
  gg_2048_undo: (game: Pointer) => number;
  gg_2048_redo: (game: Pointer) => number;
  gg_2048_events: (game: Pointer, count: Pointer) => Pointer;
  gg_2048_state: (game: Pointer) => number;
  gg_2048_legal_mask: (game: Pointer) => Uint32;
  gg_2048_score: (game: Pointer) => bigint;
  gg_2048_get_progress: (game: Pointer, progress: Pointer, size: Uint32) => number;
  gg_2048_get_rules: (game: Pointer, rules: Pointer, size: Uint32) => number;
  gg_2048_get_board: (game: Pointer, cells: Pointer, count: Uint32) => number;
  gg_2048_get_cell: (game: Pointer, x: number, y: number, cell: Pointer) => number;
  gg_2048_validate_board: (game: Pointer, cells: Pointer, count: Uint32, error: Pointer) => number;
  gg_2048_validate_cell: (game: Pointer, x: number, y: number, cell: Pointer, error: Pointer) => number;
  gg_2048_hash: (game: Pointer) => Uint64;
  gg_2048_undo_count: (game: Pointer) => Uint32;
  gg_2048_redo_count: (game: Pointer) => Uint32;
  gg_2048_save: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_2048_load: (data: Pointer, length: Uint32, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_2048_to_text: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_2048_from_text: (text: Pointer, length: Uint32, seed: Uint64, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_2048_batch_create: (rules: Pointer, seeds: Pointer, count: Uint32, host: Pointer, batch: Pointer, error: Pointer) => number;
  gg_2048_batch_destroy: (batch: Pointer) => void;
  gg_2048_batch_step: (batch: Pointer, directions: Pointer, gained: Pointer) => number;
  gg_2048_batch_observe: (batch: Pointer, ranks: Pointer, legal: Pointer) => number;
  gg_2048_batch_afterstates: (batch: Pointer, ranks: Pointer, gained: Pointer) => number;
  gg_2048_batch_restart: (batch: Pointer, indices: Pointer, seeds: Pointer, count: Uint32) => number;
  gg_2048_batch_get_game: (batch: Pointer, index: Uint32, target: Pointer) => number;
  gg_2048_batch_set_game: (batch: Pointer, index: Uint32, source: Pointer) => number;
  gg_2048_network_create: (rules: Pointer, seed: Uint64, host: Pointer, network: Pointer, error: Pointer) => number;
  gg_2048_network_destroy: (network: Pointer) => void;
  gg_2048_network_train: (network: Pointer, moves: Uint64, report: Pointer, size: Uint32) => number;
  gg_2048_network_trim: (network: Pointer) => number;
  gg_2048_network_save: (network: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_2048_network_load: (data: Pointer, length: Uint32, host: Pointer, network: Pointer, error: Pointer) => number;
  gg_2048_solver_create: (rules: Pointer, host: Pointer, solver: Pointer, error: Pointer) => number;
  gg_2048_solver_create_for: (game: Pointer, host: Pointer, solver: Pointer, error: Pointer) => number;
  gg_2048_solver_destroy: (solver: Pointer) => void;
  gg_2048_solver_set_budget: (solver: Pointer, budget: Uint64) => number;
  gg_2048_solver_set_network: (solver: Pointer, network: Pointer) => number;
  gg_2048_solver_hint: (solver: Pointer, game: Pointer, depth: number, direction: Pointer) => number;
  gg_match3_rules_init: (rules: Pointer, size: Uint32, preset: number) => number;
  gg_match3_create: (rules: Pointer, seed: Uint64, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_match3_clone: (source: Pointer, host: Pointer, game: Pointer) => number;
  gg_match3_copy: (target: Pointer, source: Pointer) => number;
  gg_match3_destroy: (game: Pointer) => void;
  gg_match3_restart: (game: Pointer, seed: Uint64) => number;
  gg_match3_reseed: (game: Pointer, seed: Uint64) => number;
  gg_match3_swap: (game: Pointer, x1: number, y1: number, x2: number, y2: number) => number;
  gg_match3_step: (game: Pointer) => number;
  gg_match3_settle: (game: Pointer) => number;
  gg_match3_tick: (game: Pointer, elapsed_ms: Uint32) => number;
  gg_match3_hit: (game: Pointer, x: number, y: number) => number;
  gg_match3_shuffle: (game: Pointer) => number;
  gg_match3_extend: (game: Pointer, moves: Uint32, ms: Uint32) => number;
  gg_match3_exchange: (game: Pointer, x1: number, y1: number, x2: number, y2: number) => number;
  gg_match3_spend: (game: Pointer) => number;
  gg_match3_end: (game: Pointer, state: number) => number;
  gg_match3_set_board: (game: Pointer, cells: Pointer, count: Uint32) => number;
  gg_match3_set_cell: (game: Pointer, x: number, y: number, cell: Pointer) => number;
  gg_match3_undo: (game: Pointer) => number;
  gg_match3_redo: (game: Pointer) => number;
  gg_match3_events: (game: Pointer, count: Pointer) => Pointer;
  gg_match3_state: (game: Pointer) => number;
  gg_match3_legal_swaps: (game: Pointer, swaps: Pointer, capacity: Uint32, count: Pointer) => number;
  gg_match3_preview_swap: (game: Pointer, x1: number, y1: number, x2: number, y2: number, struck: Pointer, count: Uint32) => number;
  gg_match3_validate_board: (game: Pointer, cells: Pointer, count: Uint32, error: Pointer) => number;
  gg_match3_validate_cell: (game: Pointer, x: number, y: number, cell: Pointer, error: Pointer) => number;
  gg_match3_check: (game: Pointer, findings: Pointer, capacity: Uint32, count: Pointer) => number;
  gg_match3_piece_count: (game: Pointer) => number;
  gg_match3_get_piece: (game: Pointer, number: number, piece: Pointer, size: Uint32) => number;
  gg_match3_find_piece: (game: Pointer, name: Pointer) => number;
  gg_match3_get_routes: (game: Pointer, routes: Pointer, count: Uint32) => number;
  gg_match3_score: (game: Pointer) => bigint;
  gg_match3_get_progress: (game: Pointer, progress: Pointer, size: Uint32) => number;
  gg_match3_get_rules: (game: Pointer, rules: Pointer, size: Uint32) => number;
  gg_match3_get_board: (game: Pointer, cells: Pointer, count: Uint32) => number;
  gg_match3_get_cell: (game: Pointer, x: number, y: number, cell: Pointer) => number;
  gg_match3_hash: (game: Pointer) => Uint64;
  gg_match3_undo_count: (game: Pointer) => Uint32;
  gg_match3_redo_count: (game: Pointer) => Uint32;
  gg_match3_save: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_match3_load: (data: Pointer, length: Uint32, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_match3_to_text: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_match3_from_text: (text: Pointer, length: Uint32, seed: Uint64, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_mines_rules_init: (rules: Pointer, size: Uint32, preset: number) => number;
  gg_mines_create: (rules: Pointer, seed: Uint64, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_mines_clone: (source: Pointer, host: Pointer, game: Pointer) => number;
  gg_mines_copy: (target: Pointer, source: Pointer) => number;
  gg_mines_destroy: (game: Pointer) => void;
  gg_mines_restart: (game: Pointer, seed: Uint64) => number;
  gg_mines_reseed: (game: Pointer, seed: Uint64) => number;
  gg_mines_reveal: (game: Pointer, x: number, y: number) => number;
  gg_mines_flag: (game: Pointer, x: number, y: number) => number;
  gg_mines_chord: (game: Pointer, x: number, y: number) => number;
  gg_mines_flag_chord: (game: Pointer, x: number, y: number) => number;
  gg_mines_move_mines: (game: Pointer, is_mine: Pointer, count: Uint32) => number;
  gg_mines_set_layout: (game: Pointer, is_mine: Pointer, count: Uint32) => number;
  gg_mines_undo: (game: Pointer) => number;
  gg_mines_redo: (game: Pointer) => number;
  gg_mines_events: (game: Pointer, count: Pointer) => Pointer;
  gg_mines_state: (game: Pointer) => number;
  gg_mines_remaining: (game: Pointer) => number;
  gg_mines_lives_left: (game: Pointer) => number;
  gg_mines_validate_layout: (game: Pointer, is_mine: Pointer, count: Uint32, error: Pointer) => number;
  gg_mines_neighbors: (game: Pointer, x: number, y: number, indices: Pointer, capacity: Uint32, count: Pointer) => number;
  gg_mines_get_layout: (game: Pointer, is_mine: Pointer, count: Uint32) => number;
  gg_mines_get_stats: (game: Pointer, stats: Pointer, size: Uint32) => number;
  gg_mines_get_rules: (game: Pointer, rules: Pointer, size: Uint32) => number;
  gg_mines_get_board: (game: Pointer, cells: Pointer, count: Uint32) => number;
  gg_mines_get_cell: (game: Pointer, x: number, y: number, cell: Pointer) => number;
  gg_mines_hash: (game: Pointer) => Uint64;
  gg_mines_undo_count: (game: Pointer) => Uint32;
  gg_mines_redo_count: (game: Pointer) => Uint32;
  gg_mines_save: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_mines_load: (data: Pointer, length: Uint32, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_mines_to_text: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_mines_from_text: (text: Pointer, length: Uint32, seed: Uint64, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_mines_view_from_text: (text: Pointer, length: Uint32, rules: Pointer, size: Uint32, view: Pointer, capacity: Uint32, count: Pointer, error: Pointer) => number;
  gg_mines_to_mbf: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_mines_from_mbf: (data: Pointer, length: Uint32, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_2048_game: (game: Pointer) => Pointer;
  gg_mines_game: (game: Pointer) => Pointer;
  gg_match3_game: (game: Pointer) => Pointer;
  gg_game_as_2048: (game: Pointer) => Pointer;
  gg_game_as_mines: (game: Pointer) => Pointer;
  gg_game_as_match3: (game: Pointer) => Pointer;
  gg_game_kind: (game: Pointer) => number;
  gg_game_width: (game: Pointer) => number;
  gg_game_height: (game: Pointer) => number;
  gg_game_apply: (game: Pointer, actions: Pointer, count: Uint32) => number;
  gg_game_legal_actions: (game: Pointer, actions: Pointer, capacity: Uint32, count: Pointer) => number;
  gg_game_draw: (game: Pointer, bound: Uint32, number: Pointer) => number;
  gg_game_load: (data: Pointer, length: Uint32, host: Pointer, game: Pointer, error: Pointer) => number;
  gg_game_clone: (source: Pointer, host: Pointer, game: Pointer) => number;
  gg_game_copy: (target: Pointer, source: Pointer) => number;
  gg_game_destroy: (game: Pointer) => void;
  gg_game_restart: (game: Pointer, seed: Uint64) => number;
  gg_game_reseed: (game: Pointer, seed: Uint64) => number;
  gg_game_undo: (game: Pointer) => number;
  gg_game_redo: (game: Pointer) => number;
  gg_game_undo_count: (game: Pointer) => Uint32;
  gg_game_redo_count: (game: Pointer) => Uint32;
  gg_game_events: (game: Pointer, count: Pointer) => Pointer;
  gg_game_state: (game: Pointer) => number;
  gg_game_score: (game: Pointer) => bigint;
  gg_game_hash: (game: Pointer) => Uint64;
  gg_game_save: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_game_to_text: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_beat_kind: (events: Pointer, count: Uint32, length: Pointer) => number;
  gg_batch_create: (level: Pointer, seeds: Pointer, count: Uint32, host: Pointer, batch: Pointer, error: Pointer) => number;
  gg_batch_destroy: (batch: Pointer) => void;
  gg_batch_get_shape: (batch: Pointer, shape: Pointer, size: Uint32) => number;
  gg_batch_step: (batch: Pointer, actions: Pointer, outcomes: Pointer) => number;
  gg_batch_observe: (batch: Pointer, cells: Pointer, counters: Pointer, legal: Pointer) => number;
  gg_batch_restart: (batch: Pointer, indices: Pointer, seeds: Pointer, count: Uint32) => number;
  gg_batch_get_game: (batch: Pointer, index: Uint32, target: Pointer) => number;
  gg_batch_set_game: (batch: Pointer, index: Uint32, source: Pointer) => number;
  gg_match3_solver_create: (rules: Pointer, host: Pointer, solver: Pointer, error: Pointer) => number;
  gg_match3_solver_create_for: (game: Pointer, host: Pointer, solver: Pointer, error: Pointer) => number;
  gg_match3_solver_destroy: (solver: Pointer) => void;
  gg_match3_solver_set_budget: (solver: Pointer, budget: Uint64) => number;
  gg_match3_solver_set_observer: (solver: Pointer, observer: Pointer, user: Pointer) => number;
  gg_match3_solver_hint: (solver: Pointer, game: Pointer, effort: number, swap: Pointer) => number;
  gg_match3_solver_playtest: (solver: Pointer, level: Pointer, effort: number, games: Uint32, seed: Uint64, report: Pointer, size: Uint32) => number;
  gg_mines_solver_create: (rules: Pointer, host: Pointer, solver: Pointer, error: Pointer) => number;
  gg_mines_solver_create_for: (game: Pointer, host: Pointer, solver: Pointer, error: Pointer) => number;
  gg_mines_solver_destroy: (solver: Pointer) => void;
  gg_mines_solver_set_budget: (solver: Pointer, budget: Uint64) => number;
  gg_mines_solver_probabilities: (solver: Pointer, view: Pointer, count: Uint32, probabilities: Pointer) => number;
  gg_mines_solver_hint: (solver: Pointer, view: Pointer, count: Uint32, hint: Pointer, size: Uint32) => number;
  gg_mines_solver_advise: (solver: Pointer, view: Pointer, count: Uint32, near_x: number, near_y: number, advice: Pointer, size: Uint32) => number;
  gg_mines_solver_proof: (solver: Pointer, indices: Pointer, capacity: Uint32, count: Pointer) => number;
  gg_mines_solver_sample: (solver: Pointer, view: Pointer, count: Uint32, x: number, y: number, wish: number, seed: Uint64, is_mine: Pointer) => number;
  gg_mines_solver_zini: (solver: Pointer, is_mine: Pointer, count: Uint32, method: number, clicks: Pointer) => number;
  gg_game_record: (game: Pointer) => number;
  gg_game_save_replay: (game: Pointer, buffer: Pointer, capacity: Uint32, length: Pointer) => number;
  gg_replay_open: (data: Pointer, length: Uint32, host: Pointer, replay: Pointer, error: Pointer) => number;
  gg_replay_destroy: (replay: Pointer) => void;
  gg_replay_length: (replay: Pointer) => Uint32;
  gg_replay_position: (replay: Pointer) => Uint32;
  gg_replay_get_actions: (replay: Pointer, step: Uint32, actions: Pointer, capacity: Uint32, count: Pointer) => number;
  gg_replay_game: (replay: Pointer) => Pointer;
  gg_replay_step: (replay: Pointer) => number;
  gg_replay_seek: (replay: Pointer, step: Uint32) => number;
  gg_replay_resume: (replay: Pointer, host: Pointer, game: Pointer) => number;
}
