-- Generated from the headers by bindings/generate.py. Do not edit.
return [[
enum {
    GG_VERSION_MAJOR = 1,
    GG_VERSION_MINOR = 1,
    GG_VERSION_PATCH = 0
};
typedef int32_t gg_status;
enum {
    GG_OK = 0,
    GG_REJECTED = 1,
    GG_ERR_ARGUMENT = -1,
    GG_ERR_MEMORY = -2,
    GG_ERR_BUFFER = -3,
    GG_ERR_FORMAT = -4,
    GG_ERR_VERSION = -5,
    GG_ERR_LIMIT = -6
};
enum {
    GG_UP,
    GG_RIGHT,
    GG_DOWN,
    GG_LEFT
};
enum {
    GG_STATE_INVALID,
    GG_STATE_PLAYING,
    GG_STATE_RESOLVING,
    GG_STATE_WON,
    GG_STATE_LOST,
    GG_STATE_OVER
};
typedef struct gg_error {
    gg_status status;
    int32_t line;
    int32_t column;
    char message[244];
} gg_error;
enum {
    GG_HOST_HEADLESS = 1
};
typedef struct gg_host {
    uint32_t size;
    uint32_t flags;
    uint32_t undo_limit;
    uint32_t reserved;
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *block, size_t size);
    void *allocator_user;
    uint32_t (*random_below)(void *user, uint32_t bound);
    void *random_user;
} gg_host;
const char *gg_status_text(gg_status status);
uint32_t gg_version(void);
enum {
    GG_EVENT_RESET = 1,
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
    GG_EVENT_FINALE
};
enum {
    GG_MOTION_SLIDE,
    GG_MOTION_SWAP,
    GG_MOTION_SWAP_BACK,
    GG_MOTION_FALL,
    GG_MOTION_SHUFFLE,
    GG_MOTION_BELT
};
enum {
    GG_COUNTER_MOVES_LEFT,
    GG_COUNTER_TIME_LEFT_MS,
    GG_COUNTER_STARS,
    GG_COUNTER_LIVES_LEFT
};
enum {
    GG_LAYER_WALL,
    GG_LAYER_HOLE,
    GG_LAYER_CRATE,
    GG_LAYER_JELLY,
    GG_LAYER_LOCK,
    GG_LAYER_TAG
};
typedef struct gg_event {
    uint16_t type;
    uint16_t kind;
    uint32_t beat;
    uint32_t tile;
    uint32_t other;
    int16_t x;
    int16_t y;
    int16_t from_x;
    int16_t from_y;
    int64_t value;
    uint32_t group;
    union {
        uint32_t reserved;
        uint32_t piece;
    };
} gg_event;
typedef struct gg_2048 gg_2048;
enum {
    GG_2048_PRESET_CLASSIC
};
enum {
    GG_2048_MERGE_PAIRS,
    GG_2048_MERGE_TRIPLES,
    GG_2048_MERGE_FIBONACCI
};
enum {
    GG_2048_WALL = -1
};
typedef struct gg_2048_rules {
    uint32_t size;
    int32_t width;
    int32_t height;
    int32_t base;
    int32_t double_percent;
    int32_t start_tiles;
    int32_t stop_at_target;
    uint32_t reserved;
    int64_t target;
    int64_t merge_cap;
    int32_t merge;
    uint32_t reserved2;
} gg_2048_rules;
typedef struct gg_2048_cell {
    int64_t value;
    uint32_t tile;
    uint32_t reserved;
} gg_2048_cell;
typedef struct gg_2048_progress {
    uint32_t size;
    int32_t target_reached;
    int64_t moves_made;
    int64_t largest_tile;
} gg_2048_progress;
gg_status gg_2048_rules_init(gg_2048_rules *rules, size_t size, int32_t preset);
gg_status gg_2048_create(const gg_2048_rules *rules, uint64_t seed, const gg_host *host, gg_2048
    **game, gg_error *error);
gg_status gg_2048_clone(const gg_2048 *source, const gg_host *host, gg_2048 **game);
gg_status gg_2048_copy(gg_2048 *target, const gg_2048 *source);
void gg_2048_destroy(gg_2048 *game);
gg_status gg_2048_restart(gg_2048 *game, uint64_t seed);
gg_status gg_2048_reseed(gg_2048 *game, uint64_t seed);
gg_status gg_2048_move(gg_2048 *game, int32_t direction);
gg_status gg_2048_slide(gg_2048 *game, int32_t direction);
gg_status gg_2048_set_board(gg_2048 *game, const gg_2048_cell *cells, size_t count);
gg_status gg_2048_set_cell(gg_2048 *game, int32_t x, int32_t y, const gg_2048_cell *cell);
gg_status gg_2048_undo(gg_2048 *game);
gg_status gg_2048_redo(gg_2048 *game);
const gg_event *gg_2048_events(const gg_2048 *game, size_t *count);
int32_t gg_2048_state(const gg_2048 *game);
uint32_t gg_2048_legal_mask(const gg_2048 *game);
int64_t gg_2048_score(const gg_2048 *game);
gg_status gg_2048_get_progress(const gg_2048 *game, gg_2048_progress *progress, size_t size);
gg_status gg_2048_get_rules(const gg_2048 *game, gg_2048_rules *rules, size_t size);
gg_status gg_2048_get_board(const gg_2048 *game, gg_2048_cell *cells, size_t count);
gg_status gg_2048_get_cell(const gg_2048 *game, int32_t x, int32_t y, gg_2048_cell *cell);
gg_status gg_2048_validate_board(const gg_2048 *game, const gg_2048_cell *cells, size_t count,
    gg_error *error);
gg_status gg_2048_validate_cell(const gg_2048 *game, int32_t x, int32_t y, const gg_2048_cell *cell,
    gg_error *error);
uint64_t gg_2048_hash(const gg_2048 *game);
uint32_t gg_2048_undo_count(const gg_2048 *game);
uint32_t gg_2048_redo_count(const gg_2048 *game);
gg_status gg_2048_save(const gg_2048 *game, void *buffer, size_t capacity, size_t *length);
gg_status gg_2048_load(const void *data, size_t length, const gg_host *host, gg_2048 **game,
    gg_error *error);
gg_status gg_2048_to_text(const gg_2048 *game, char *buffer, size_t capacity, size_t *length);
gg_status gg_2048_from_text(const char *text, size_t length, uint64_t seed, const gg_host *host,
    gg_2048 **game, gg_error *error);
typedef struct gg_2048_batch gg_2048_batch;
gg_status gg_2048_batch_create(const gg_2048_rules *rules, const uint64_t *seeds, size_t count,
    const gg_host *host, gg_2048_batch **batch, gg_error *error);
void gg_2048_batch_destroy(gg_2048_batch *batch);
gg_status gg_2048_batch_step(gg_2048_batch *batch, const uint8_t *directions, uint32_t *gained);
gg_status gg_2048_batch_observe(const gg_2048_batch *batch, uint8_t *ranks, uint8_t *legal);
gg_status gg_2048_batch_afterstates(const gg_2048_batch *batch, uint8_t *ranks, uint32_t *gained);
gg_status gg_2048_batch_restart(gg_2048_batch *batch, const uint32_t *indices, const uint64_t
    *seeds, size_t count);
gg_status gg_2048_batch_get_game(const gg_2048_batch *batch, size_t index, gg_2048 *target);
gg_status gg_2048_batch_set_game(gg_2048_batch *batch, size_t index, const gg_2048 *source);
typedef struct gg_2048_network gg_2048_network;
typedef struct gg_2048_training {
    uint32_t size;
    uint32_t reserved;
    uint64_t moves;
    uint64_t games;
    double mean_score;
    int64_t largest_tile;
} gg_2048_training;
gg_status gg_2048_network_create(const gg_2048_rules *rules, uint64_t seed, const gg_host *host,
    gg_2048_network **network, gg_error *error);
void gg_2048_network_destroy(gg_2048_network *network);
gg_status gg_2048_network_train(gg_2048_network *network, uint64_t moves, gg_2048_training *report,
    size_t size);
gg_status gg_2048_network_trim(gg_2048_network *network);
gg_status gg_2048_network_save(const gg_2048_network *network, void *buffer, size_t capacity, size_t
    *length);
gg_status gg_2048_network_load(const void *data, size_t length, const gg_host *host, gg_2048_network
    **network, gg_error *error);
typedef struct gg_2048_solver gg_2048_solver;
gg_status gg_2048_solver_create(const gg_2048_rules *rules, const gg_host *host, gg_2048_solver
    **solver, gg_error *error);
gg_status gg_2048_solver_create_for(const gg_2048 *game, const gg_host *host, gg_2048_solver
    **solver, gg_error *error);
void gg_2048_solver_destroy(gg_2048_solver *solver);
gg_status gg_2048_solver_set_budget(gg_2048_solver *solver, uint64_t budget);
gg_status gg_2048_solver_set_network(gg_2048_solver *solver, const gg_2048_network *network);
gg_status gg_2048_solver_hint(gg_2048_solver *solver, const gg_2048 *game, int32_t depth, int32_t
    *direction);
typedef struct gg_match3 gg_match3;
enum {
    GG_MATCH3_PRESET_CLASSIC,
    GG_MATCH3_PRESET_TIMED,
    GG_MATCH3_PRESET_SPECIALS
};
enum {
    GG_MATCH3_BY_STEP,
    GG_MATCH3_BY_GROUP
};
enum {
    GG_MATCH3_SPECIALS_OFF,
    GG_MATCH3_SPECIALS_ON,
    GG_MATCH3_SPECIALS_TAP
};
enum {
    GG_MATCH3_OPEN,
    GG_MATCH3_HOLE,
    GG_MATCH3_WALL
};
enum {
    GG_MATCH3_EMPTY,
    GG_MATCH3_PLAIN,
    GG_MATCH3_ROW_STRIPE,
    GG_MATCH3_COLUMN_STRIPE,
    GG_MATCH3_WRAPPED,
    GG_MATCH3_WRAPPED_ARMED,
    GG_MATCH3_COLOR_BOMB,
    GG_MATCH3_INGREDIENT,
    GG_MATCH3_SEEKER
};
enum {
    GG_MATCH3_SHAPE_THREE,
    GG_MATCH3_SHAPE_FOUR,
    GG_MATCH3_SHAPE_CROSS,
    GG_MATCH3_SHAPE_FIVE,
    GG_MATCH3_SHAPE_SQUARE
};
enum {
    GG_MATCH3_GOAL_SCORE,
    GG_MATCH3_GOAL_JELLY,
    GG_MATCH3_GOAL_CRATES,
    GG_MATCH3_GOAL_INGREDIENTS,
    GG_MATCH3_GOAL_COLOR,
    GG_MATCH3_GOAL_PIECES,
    GG_MATCH3_GOAL_ALL,
    GG_MATCH3_GOAL_FILL,
    GG_MATCH3_GOAL_LAYERS,
    GG_MATCH3_GOAL_FIRED
};
enum {
    GG_MATCH3_PIECE_JELLY = 1,
    GG_MATCH3_PIECE_INGREDIENT,
    GG_MATCH3_PIECE_CRATE,
    GG_MATCH3_PIECE_LOCK
};
enum {
    GG_MATCH3_SLOT_FLOOR,
    GG_MATCH3_SLOT_TILE,
    GG_MATCH3_SLOT_BLOCK,
    GG_MATCH3_SLOT_COVER
};
enum {
    GG_MATCH3_HURT_BY_MATCH = 1,
    GG_MATCH3_HURT_BESIDE = 2,
    GG_MATCH3_HURT_BY_BLAST = 4,
    GG_MATCH3_COLORED = 8,
    GG_MATCH3_DELIVERED = 16,
    GG_MATCH3_STOPS_BLAST = 32,
    GG_MATCH3_HEAVY = 64,
    GG_MATCH3_SPREADS = 128
};
enum {
    GG_MATCH3_TRIGGER_BROKEN,
    GG_MATCH3_TRIGGER_SWAPPED,
    GG_MATCH3_TRIGGER_TURN,
    GG_MATCH3_TRIGGER_UNHURT,
    GG_MATCH3_TRIGGER_ZERO
};
enum {
    GG_MATCH3_FINDING_NO_SOURCE,
    GG_MATCH3_FINDING_NO_EXIT,
    GG_MATCH3_FINDING_UNREACHED,
    GG_MATCH3_FINDING_UNBREAKABLE,
    GG_MATCH3_FINDING_SHORT_SUPPLY,
    GG_MATCH3_FINDING_NO_POINTS,
    GG_MATCH3_FINDING_CLOSED_ROUTE,
    GG_MATCH3_FINDING_UNUSED_SOURCE,
    GG_MATCH3_FINDING_IDLE_EVERY,
    GG_MATCH3_FINDING_IDLE_ZERO
};
typedef struct gg_match3_rules {
    uint32_t size;
    int32_t width;
    int32_t height;
    int32_t colors;
    int32_t specials;
    int32_t move_limit;
    int32_t time_limit_ms;
    int32_t scoring;
    int32_t tile_points[5];
    int32_t cascade_percent;
    int32_t goal_jelly;
    int32_t goal_crates;
    int32_t goal_ingredients;
    int32_t goal_colors[8];
    uint32_t reserved;
    int64_t goal_score;
    int64_t stars[3];
    int32_t layer_points[4];
    int32_t deal_colors;
    int32_t squares;
    int32_t play_on;
    int32_t finale;
} gg_match3_rules;
typedef struct gg_match3_cell {
    uint32_t tile;
    uint8_t color;
    uint8_t kind;
    uint8_t terrain;
    uint8_t jelly;
    uint8_t lock;
    uint8_t crate;
    uint8_t tag;
    union {
        uint8_t reserved[5];
        struct {
            uint8_t floor;
            uint8_t piece;
            uint8_t cover;
            uint8_t count;
        };
    };
} gg_match3_cell;
typedef struct gg_match3_pair {
    int16_t x1;
    int16_t y1;
    int16_t x2;
    int16_t y2;
} gg_match3_pair;
typedef struct gg_match3_goal {
    int32_t kind;
    int32_t color;
    int64_t target;
    int64_t left;
    union {
        int64_t reserved;
        struct {
            int32_t piece;
            int16_t special;
            int16_t partner;
        };
    };
} gg_match3_goal;
typedef struct gg_match3_progress {
    uint32_t size;
    uint32_t goal_count;
    int64_t moves_made;
    int64_t moves_left;
    int64_t time_left_ms;
    gg_match3_goal goals[16];
    int32_t stars;
    int32_t in_finale;
} gg_match3_progress;
typedef struct gg_match3_piece {
    uint32_t size;
    int32_t slot;
    int32_t width;
    int32_t height;
    int32_t count;
    int32_t only_color;
    uint32_t properties;
    uint32_t triggers;
    char name[24];
} gg_match3_piece;
typedef struct gg_match3_route {
    int16_t next_x;
    int16_t next_y;
    int16_t portal_x;
    int16_t portal_y;
    int16_t belt_x;
    int16_t belt_y;
    uint8_t gravity;
    uint8_t source;
    uint8_t is_exit;
    uint8_t reserved;
} gg_match3_route;
typedef struct gg_match3_finding {
    int32_t kind;
    int32_t unwinnable;
    int32_t x;
    int32_t y;
    int32_t goal;
    int32_t piece;
    int64_t reserved;
    char message[224];
} gg_match3_finding;
gg_status gg_match3_rules_init(gg_match3_rules *rules, size_t size, int32_t preset);
gg_status gg_match3_create(const gg_match3_rules *rules, uint64_t seed, const gg_host *host,
    gg_match3 **game, gg_error *error);
gg_status gg_match3_clone(const gg_match3 *source, const gg_host *host, gg_match3 **game);
gg_status gg_match3_copy(gg_match3 *target, const gg_match3 *source);
void gg_match3_destroy(gg_match3 *game);
gg_status gg_match3_restart(gg_match3 *game, uint64_t seed);
gg_status gg_match3_reseed(gg_match3 *game, uint64_t seed);
gg_status gg_match3_swap(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2);
gg_status gg_match3_step(gg_match3 *game);
gg_status gg_match3_settle(gg_match3 *game);
gg_status gg_match3_tick(gg_match3 *game, uint32_t elapsed_ms);
gg_status gg_match3_hit(gg_match3 *game, int32_t x, int32_t y);
gg_status gg_match3_shuffle(gg_match3 *game);
gg_status gg_match3_extend(gg_match3 *game, uint32_t moves, uint32_t ms);
gg_status gg_match3_exchange(gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t y2);
gg_status gg_match3_spend(gg_match3 *game);
gg_status gg_match3_end(gg_match3 *game, int32_t state);
gg_status gg_match3_set_board(gg_match3 *game, const gg_match3_cell *cells, size_t count);
gg_status gg_match3_set_cell(gg_match3 *game, int32_t x, int32_t y, const gg_match3_cell *cell);
gg_status gg_match3_undo(gg_match3 *game);
gg_status gg_match3_redo(gg_match3 *game);
const gg_event *gg_match3_events(const gg_match3 *game, size_t *count);
int32_t gg_match3_state(const gg_match3 *game);
gg_status gg_match3_legal_swaps(const gg_match3 *game, gg_match3_pair *swaps, size_t capacity,
    size_t *count);
gg_status gg_match3_preview_swap(const gg_match3 *game, int32_t x1, int32_t y1, int32_t x2, int32_t
    y2, uint8_t *struck, size_t count);
gg_status gg_match3_validate_board(const gg_match3 *game, const gg_match3_cell *cells, size_t count,
    gg_error *error);
gg_status gg_match3_validate_cell(const gg_match3 *game, int32_t x, int32_t y, const gg_match3_cell
    *cell, gg_error *error);
gg_status gg_match3_check(const gg_match3 *game, gg_match3_finding *findings, size_t capacity,
    size_t *count);
int32_t gg_match3_piece_count(const gg_match3 *game);
gg_status gg_match3_get_piece(const gg_match3 *game, int32_t number, gg_match3_piece *piece, size_t
    size);
int32_t gg_match3_find_piece(const gg_match3 *game, const char *name);
gg_status gg_match3_get_routes(const gg_match3 *game, gg_match3_route *routes, size_t count);
int64_t gg_match3_score(const gg_match3 *game);
gg_status gg_match3_get_progress(const gg_match3 *game, gg_match3_progress *progress, size_t size);
gg_status gg_match3_get_rules(const gg_match3 *game, gg_match3_rules *rules, size_t size);
gg_status gg_match3_get_board(const gg_match3 *game, gg_match3_cell *cells, size_t count);
gg_status gg_match3_get_cell(const gg_match3 *game, int32_t x, int32_t y, gg_match3_cell *cell);
uint64_t gg_match3_hash(const gg_match3 *game);
uint32_t gg_match3_undo_count(const gg_match3 *game);
uint32_t gg_match3_redo_count(const gg_match3 *game);
gg_status gg_match3_save(const gg_match3 *game, void *buffer, size_t capacity, size_t *length);
gg_status gg_match3_load(const void *data, size_t length, const gg_host *host, gg_match3 **game,
    gg_error *error);
gg_status gg_match3_to_text(const gg_match3 *game, char *buffer, size_t capacity, size_t *length);
gg_status gg_match3_from_text(const char *text, size_t length, uint64_t seed, const gg_host *host,
    gg_match3 **game, gg_error *error);
typedef struct gg_mines gg_mines;
enum {
    GG_MINES_PRESET_BEGINNER,
    GG_MINES_PRESET_INTERMEDIATE,
    GG_MINES_PRESET_EXPERT
};
enum {
    GG_MINES_SQUARE,
    GG_MINES_TORUS,
    GG_MINES_HEX
};
enum {
    GG_MINES_FIRST_ANY,
    GG_MINES_FIRST_SAFE,
    GG_MINES_FIRST_OPENING,
    GG_MINES_FIRST_NO_GUESS
};
enum {
    GG_MINES_COVERED,
    GG_MINES_FLAG,
    GG_MINES_QUESTION,
    GG_MINES_OPEN,
    GG_MINES_MINE,
    GG_MINES_EXPLODED,
    GG_MINES_WRONG_FLAG,
    GG_MINES_SURVIVED
};
typedef struct gg_mines_rules {
    uint32_t size;
    int32_t width;
    int32_t height;
    int32_t mines;
    int32_t topology;
    int32_t first_click;
    int32_t question_marks;
    uint32_t reserved;
    int32_t extra_lives;
    uint32_t reserved2;
} gg_mines_rules;
typedef struct gg_mines_cell {
    uint8_t kind;
    uint8_t adjacent;
    uint8_t reserved[2];
} gg_mines_cell;
typedef struct gg_mines_stats {
    uint32_t size;
    int32_t bbbv;
    int32_t bbbv_solved;
    int32_t openings;
    int32_t openings_solved;
    int32_t islands;
    int64_t reveal_clicks;
    int64_t flag_clicks;
    int64_t chord_clicks;
} gg_mines_stats;
gg_status gg_mines_rules_init(gg_mines_rules *rules, size_t size, int32_t preset);
gg_status gg_mines_create(const gg_mines_rules *rules, uint64_t seed, const gg_host *host, gg_mines
    **game, gg_error *error);
gg_status gg_mines_clone(const gg_mines *source, const gg_host *host, gg_mines **game);
gg_status gg_mines_copy(gg_mines *target, const gg_mines *source);
void gg_mines_destroy(gg_mines *game);
gg_status gg_mines_restart(gg_mines *game, uint64_t seed);
gg_status gg_mines_reseed(gg_mines *game, uint64_t seed);
gg_status gg_mines_reveal(gg_mines *game, int32_t x, int32_t y);
gg_status gg_mines_flag(gg_mines *game, int32_t x, int32_t y);
gg_status gg_mines_chord(gg_mines *game, int32_t x, int32_t y);
gg_status gg_mines_flag_chord(gg_mines *game, int32_t x, int32_t y);
gg_status gg_mines_move_mines(gg_mines *game, const uint8_t *is_mine, size_t count);
gg_status gg_mines_set_layout(gg_mines *game, const uint8_t *is_mine, size_t count);
gg_status gg_mines_undo(gg_mines *game);
gg_status gg_mines_redo(gg_mines *game);
const gg_event *gg_mines_events(const gg_mines *game, size_t *count);
int32_t gg_mines_state(const gg_mines *game);
int32_t gg_mines_remaining(const gg_mines *game);
int32_t gg_mines_lives_left(const gg_mines *game);
gg_status gg_mines_validate_layout(const gg_mines *game, const uint8_t *is_mine, size_t count,
    gg_error *error);
gg_status gg_mines_neighbors(const gg_mines *game, int32_t x, int32_t y, uint32_t *indices, size_t
    capacity, size_t *count);
gg_status gg_mines_get_layout(const gg_mines *game, uint8_t *is_mine, size_t count);
gg_status gg_mines_get_stats(const gg_mines *game, gg_mines_stats *stats, size_t size);
gg_status gg_mines_get_rules(const gg_mines *game, gg_mines_rules *rules, size_t size);
gg_status gg_mines_get_board(const gg_mines *game, gg_mines_cell *cells, size_t count);
gg_status gg_mines_get_cell(const gg_mines *game, int32_t x, int32_t y, gg_mines_cell *cell);
uint64_t gg_mines_hash(const gg_mines *game);
uint32_t gg_mines_undo_count(const gg_mines *game);
uint32_t gg_mines_redo_count(const gg_mines *game);
gg_status gg_mines_save(const gg_mines *game, void *buffer, size_t capacity, size_t *length);
gg_status gg_mines_load(const void *data, size_t length, const gg_host *host, gg_mines **game,
    gg_error *error);
gg_status gg_mines_to_text(const gg_mines *game, char *buffer, size_t capacity, size_t *length);
gg_status gg_mines_from_text(const char *text, size_t length, uint64_t seed, const gg_host *host,
    gg_mines **game, gg_error *error);
gg_status gg_mines_view_from_text(const char *text, size_t length, gg_mines_rules *rules, size_t
    size, gg_mines_cell *view, size_t capacity, size_t *count, gg_error *error);
gg_status gg_mines_to_mbf(const gg_mines *game, void *buffer, size_t capacity, size_t *length);
gg_status gg_mines_from_mbf(const void *data, size_t length, const gg_host *host, gg_mines **game,
    gg_error *error);
typedef struct gg_game gg_game;
enum {
    GG_GAME_2048 = 1,
    GG_GAME_MINES,
    GG_GAME_MATCH3
};
enum {
    GG_ACTION_MOVE = 1,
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
    GG_ACTION_MOVE_MINES
};
enum {
    GG_GAME_MAX_ACTIONS = 4096
};
typedef struct gg_action {
    uint32_t type;
    uint32_t reserved;
    int16_t x;
    int16_t y;
    int16_t x2;
    int16_t y2;
    int64_t value;
    int64_t value2;
    uint8_t cell[16];
} gg_action;
gg_game *gg_2048_game(const gg_2048 *game);
gg_game *gg_mines_game(const gg_mines *game);
gg_game *gg_match3_game(const gg_match3 *game);
gg_2048 *gg_game_as_2048(const gg_game *game);
gg_mines *gg_game_as_mines(const gg_game *game);
gg_match3 *gg_game_as_match3(const gg_game *game);
int32_t gg_game_kind(const gg_game *game);
int32_t gg_game_width(const gg_game *game);
int32_t gg_game_height(const gg_game *game);
gg_status gg_game_apply(gg_game *game, const gg_action *actions, size_t count);
gg_status gg_game_legal_actions(const gg_game *game, gg_action *actions, size_t capacity, size_t
    *count);
gg_status gg_game_draw(gg_game *game, uint32_t bound, uint32_t *number);
gg_status gg_game_load(const void *data, size_t length, const gg_host *host, gg_game **game,
    gg_error *error);
gg_status gg_game_clone(const gg_game *source, const gg_host *host, gg_game **game);
gg_status gg_game_copy(gg_game *target, const gg_game *source);
void gg_game_destroy(gg_game *game);
gg_status gg_game_restart(gg_game *game, uint64_t seed);
gg_status gg_game_reseed(gg_game *game, uint64_t seed);
gg_status gg_game_undo(gg_game *game);
gg_status gg_game_redo(gg_game *game);
uint32_t gg_game_undo_count(const gg_game *game);
uint32_t gg_game_redo_count(const gg_game *game);
const gg_event *gg_game_events(const gg_game *game, size_t *count);
int32_t gg_game_state(const gg_game *game);
int64_t gg_game_score(const gg_game *game);
uint64_t gg_game_hash(const gg_game *game);
gg_status gg_game_save(const gg_game *game, void *buffer, size_t capacity, size_t *length);
gg_status gg_game_to_text(const gg_game *game, char *buffer, size_t capacity, size_t *length);
enum {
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
    GG_BEAT_RESET
};
int32_t gg_beat_kind(const gg_event *events, size_t count, size_t *length);
typedef struct gg_batch gg_batch;
enum {
    GG_BATCH_FULL_PROGRESS = 1000000
};
enum {
    GG_BATCH_COUNTER_STATE,
    GG_BATCH_COUNTER_SCORE,
    GG_BATCH_COUNTER_PROGRESS
};
enum {
    GG_BATCH_2048_PLANE_RANK = 0,
    GG_BATCH_2048_COUNTER_MOVES_MADE = 3
};
enum {
    GG_BATCH_MINES_PLANE_KIND,
    GG_BATCH_MINES_PLANE_ADJACENT
};
enum {
    GG_BATCH_MINES_COUNTER_REMAINING = 3,
    GG_BATCH_MINES_COUNTER_SAFE_LEFT,
    GG_BATCH_MINES_COUNTER_LIVES_LEFT
};
enum {
    GG_BATCH_MATCH3_PLANE_COLOR,
    GG_BATCH_MATCH3_PLANE_KIND,
    GG_BATCH_MATCH3_PLANE_TERRAIN,
    GG_BATCH_MATCH3_PLANE_JELLY,
    GG_BATCH_MATCH3_PLANE_LOCK,
    GG_BATCH_MATCH3_PLANE_CRATE,
    GG_BATCH_MATCH3_PLANE_FLOOR,
    GG_BATCH_MATCH3_PLANE_PIECE,
    GG_BATCH_MATCH3_PLANE_COVER,
    GG_BATCH_MATCH3_PLANE_TILE_COUNT
};
enum {
    GG_BATCH_MATCH3_COUNTER_MOVES_MADE = 3,
    GG_BATCH_MATCH3_COUNTER_MOVES_LEFT,
    GG_BATCH_MATCH3_COUNTER_TIME_LEFT_MS,
    GG_BATCH_MATCH3_COUNTER_GOALS
};
enum {
    GG_BATCH_GOAL_LEFT,
    GG_BATCH_GOAL_TARGET,
    GG_BATCH_GOAL_KIND,
    GG_BATCH_GOAL_SUBJECT,
    GG_BATCH_GOAL_PARTNER,
    GG_BATCH_GOAL_COUNTERS
};
typedef struct gg_batch_shape {
    uint32_t size;
    int32_t actions;
    int32_t width;
    int32_t height;
    int32_t planes;
    int32_t counters;
} gg_batch_shape;
typedef struct gg_batch_outcome {
    int32_t status;
    int32_t state;
    int64_t points;
    int32_t progress;
    int32_t progress_gained;
    uint64_t reserved;
} gg_batch_outcome;
gg_status gg_batch_create(const gg_game *level, const uint64_t *seeds, size_t count, const gg_host
    *host, gg_batch **batch, gg_error *error);
void gg_batch_destroy(gg_batch *batch);
gg_status gg_batch_get_shape(const gg_batch *batch, gg_batch_shape *shape, size_t size);
gg_status gg_batch_step(gg_batch *batch, const uint32_t *actions, gg_batch_outcome *outcomes);
gg_status gg_batch_observe(const gg_batch *batch, uint8_t *cells, int32_t *counters, uint8_t
    *legal);
gg_status gg_batch_restart(gg_batch *batch, const uint32_t *indices, const uint64_t *seeds, size_t
    count);
gg_status gg_batch_get_game(const gg_batch *batch, size_t index, gg_game *target);
gg_status gg_batch_set_game(gg_batch *batch, size_t index, const gg_game *source);
typedef struct gg_match3_solver gg_match3_solver;
enum {
    GG_MATCH3_PLAYTEST_MOVE_MS = 1500
};
typedef struct gg_match3_spread {
    double mean;
    double deviation;
    int64_t min;
    int64_t p10;
    int64_t median;
    int64_t p90;
    int64_t max;
} gg_match3_spread;
typedef struct gg_match3_report {
    uint32_t size;
    uint32_t games;
    uint32_t wins;
    uint32_t unfinished;
    double win_rate;
    double win_rate_low;
    double win_rate_high;
    gg_match3_spread moves;
    gg_match3_spread score;
    uint32_t stars[4];
    uint32_t stars_won[4];
} gg_match3_report;
gg_status gg_match3_solver_create(const gg_match3_rules *rules, const gg_host *host,
    gg_match3_solver **solver, gg_error *error);
gg_status gg_match3_solver_create_for(const gg_match3 *game, const gg_host *host, gg_match3_solver
    **solver, gg_error *error);
void gg_match3_solver_destroy(gg_match3_solver *solver);
gg_status gg_match3_solver_set_budget(gg_match3_solver *solver, uint64_t budget);
gg_status gg_match3_solver_set_observer(gg_match3_solver *solver, int32_t (*observer)(void *user,
    const gg_match3 *game), void *user);
gg_status gg_match3_solver_hint(gg_match3_solver *solver, const gg_match3 *game, int32_t effort,
    gg_match3_pair *swap);
gg_status gg_match3_solver_playtest(gg_match3_solver *solver, const gg_match3 *level, int32_t
    effort, uint32_t games, uint64_t seed, gg_match3_report *report, size_t size);
typedef struct gg_mines_solver gg_mines_solver;
enum {
    GG_MINES_REASON_ONE_NUMBER = 1,
    GG_MINES_REASON_TWO_NUMBERS,
    GG_MINES_REASON_GROUP,
    GG_MINES_REASON_MINE_TOTAL,
    GG_MINES_REASON_GUESS
};
typedef struct gg_mines_hint {
    uint32_t size;
    int32_t x;
    int32_t y;
    int32_t reason;
    double probability;
    int32_t estimated;
    uint32_t reserved;
} gg_mines_hint;
enum {
    GG_MINES_ADVICE_OPEN = 1,
    GG_MINES_ADVICE_FLAG,
    GG_MINES_ADVICE_UNFLAG
};
typedef struct gg_mines_advice {
    uint32_t size;
    int32_t action;
    int32_t x;
    int32_t y;
    int32_t reason;
    int32_t estimated;
    double probability;
} gg_mines_advice;
enum {
    GG_MINES_WISH_ANY,
    GG_MINES_WISH_SAFE,
    GG_MINES_WISH_MINE
};
enum {
    GG_MINES_ZINI_GREEDY,
    GG_MINES_ZINI_HUMAN
};
gg_status gg_mines_solver_create(const gg_mines_rules *rules, const gg_host *host, gg_mines_solver
    **solver, gg_error *error);
gg_status gg_mines_solver_create_for(const gg_mines *game, const gg_host *host, gg_mines_solver
    **solver, gg_error *error);
void gg_mines_solver_destroy(gg_mines_solver *solver);
gg_status gg_mines_solver_set_budget(gg_mines_solver *solver, uint64_t budget);
gg_status gg_mines_solver_probabilities(gg_mines_solver *solver, const gg_mines_cell *view, size_t
    count, double *probabilities);
gg_status gg_mines_solver_hint(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
    gg_mines_hint *hint, size_t size);
gg_status gg_mines_solver_advise(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
    int32_t near_x, int32_t near_y, gg_mines_advice *advice, size_t size);
gg_status gg_mines_solver_proof(gg_mines_solver *solver, uint32_t *indices, size_t capacity, size_t
    *count);
gg_status gg_mines_solver_sample(gg_mines_solver *solver, const gg_mines_cell *view, size_t count,
    int32_t x, int32_t y, int32_t wish, uint64_t seed, uint8_t *is_mine);
gg_status gg_mines_solver_zini(gg_mines_solver *solver, const uint8_t *is_mine, size_t count,
    int32_t method, int32_t *clicks);
typedef struct gg_replay gg_replay;
enum {
    GG_REPLAY_MAX_BYTES = 64 << 20
};
gg_status gg_game_record(gg_game *game);
gg_status gg_game_save_replay(const gg_game *game, void *buffer, size_t capacity, size_t *length);
gg_status gg_replay_open(const void *data, size_t length, const gg_host *host, gg_replay **replay,
    gg_error *error);
void gg_replay_destroy(gg_replay *replay);
size_t gg_replay_length(const gg_replay *replay);
size_t gg_replay_position(const gg_replay *replay);
gg_status gg_replay_get_actions(const gg_replay *replay, size_t step, gg_action *actions, size_t
    capacity, size_t *count);
const gg_game *gg_replay_game(const gg_replay *replay);
gg_status gg_replay_step(gg_replay *replay);
gg_status gg_replay_seek(gg_replay *replay, size_t step);
gg_status gg_replay_resume(const gg_replay *replay, const gg_host *host, gg_game **game);
]]
