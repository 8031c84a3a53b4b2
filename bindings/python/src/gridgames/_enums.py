"""The library's constants. Wherever one is taken, so is its name: ``"left"``, ``"no_guess"``."""

import enum

from ._library import lib


class Constant(enum.IntEnum):
    """An integer that prints as its name."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(self.value if spec[-1:].isalpha() and spec[-1] != "s" else str(self), spec)


class Status(Constant):
    """The outcome of a call into the library. Errors are negative."""

    OK = lib.GG_OK
    REJECTED = lib.GG_REJECTED
    ARGUMENT = lib.GG_ERR_ARGUMENT
    MEMORY = lib.GG_ERR_MEMORY
    BUFFER = lib.GG_ERR_BUFFER
    FORMAT = lib.GG_ERR_FORMAT
    VERSION = lib.GG_ERR_VERSION
    LIMIT = lib.GG_ERR_LIMIT


class Direction(Constant):
    """Directions, clockwise."""

    UP = lib.GG_UP
    RIGHT = lib.GG_RIGHT
    DOWN = lib.GG_DOWN
    LEFT = lib.GG_LEFT


class State(Constant):
    """Where a game stands. ``OVER`` is the end of a game that had no goal."""

    PLAYING = lib.GG_STATE_PLAYING
    RESOLVING = lib.GG_STATE_RESOLVING
    WON = lib.GG_STATE_WON
    LOST = lib.GG_STATE_LOST
    OVER = lib.GG_STATE_OVER


class EventType(Constant):
    """What an event tells the view to do."""

    RESET = lib.GG_EVENT_RESET
    LAYER = lib.GG_EVENT_LAYER
    SPAWN = lib.GG_EVENT_SPAWN
    MOVE = lib.GG_EVENT_MOVE
    MERGE = lib.GG_EVENT_MERGE
    CHANGE = lib.GG_EVENT_CHANGE
    REMOVE = lib.GG_EVENT_REMOVE
    MATCH = lib.GG_EVENT_MATCH
    BLAST = lib.GG_EVENT_BLAST
    SHUFFLE = lib.GG_EVENT_SHUFFLE
    REVEAL = lib.GG_EVENT_REVEAL
    MARK = lib.GG_EVENT_MARK
    SCORE = lib.GG_EVENT_SCORE
    GOAL = lib.GG_EVENT_GOAL
    STATE = lib.GG_EVENT_STATE
    COUNTER = lib.GG_EVENT_COUNTER
    COLLECT = lib.GG_EVENT_COLLECT
    JUMP = lib.GG_EVENT_JUMP
    SEEK = lib.GG_EVENT_SEEK
    TRIGGER = lib.GG_EVENT_TRIGGER
    FINALE = lib.GG_EVENT_FINALE


class Motion(Constant):
    """The ``kind`` of a ``MOVE`` or ``JUMP`` event: why the tile moves."""

    SLIDE = lib.GG_MOTION_SLIDE
    SWAP = lib.GG_MOTION_SWAP
    SWAP_BACK = lib.GG_MOTION_SWAP_BACK
    FALL = lib.GG_MOTION_FALL
    SHUFFLE = lib.GG_MOTION_SHUFFLE
    BELT = lib.GG_MOTION_BELT


class Counter(Constant):
    """The ``kind`` of a ``COUNTER`` event."""

    MOVES_LEFT = lib.GG_COUNTER_MOVES_LEFT
    TIME_LEFT_MS = lib.GG_COUNTER_TIME_LEFT_MS
    STARS = lib.GG_COUNTER_STARS
    LIVES_LEFT = lib.GG_COUNTER_LIVES_LEFT


class Layer(Constant):
    """The ``kind`` of a ``LAYER`` event."""

    WALL = lib.GG_LAYER_WALL
    HOLE = lib.GG_LAYER_HOLE
    CRATE = lib.GG_LAYER_CRATE
    JELLY = lib.GG_LAYER_JELLY
    LOCK = lib.GG_LAYER_LOCK
    TAG = lib.GG_LAYER_TAG


class BeatKind(Constant):
    """What sort of beat a view is about to play. A beat that fits several is the last of them."""

    NONE = lib.GG_BEAT_NONE
    STATUS = lib.GG_BEAT_STATUS
    CHANGE = lib.GG_BEAT_CHANGE
    SPAWN = lib.GG_BEAT_SPAWN
    REVEAL = lib.GG_BEAT_REVEAL
    MERGE = lib.GG_BEAT_MERGE
    CLEAR = lib.GG_BEAT_CLEAR
    BLAST = lib.GG_BEAT_BLAST
    SLIDE = lib.GG_BEAT_SLIDE
    SWAP = lib.GG_BEAT_SWAP
    SWAP_BACK = lib.GG_BEAT_SWAP_BACK
    FALL = lib.GG_BEAT_FALL
    BELT = lib.GG_BEAT_BELT
    SHUFFLE = lib.GG_BEAT_SHUFFLE
    FINALE = lib.GG_BEAT_FINALE
    RESET = lib.GG_BEAT_RESET


class ActionType(Constant):
    """Which method an `Action` stands for."""

    MOVE = lib.GG_ACTION_MOVE
    SLIDE = lib.GG_ACTION_SLIDE
    REVEAL = lib.GG_ACTION_REVEAL
    FLAG = lib.GG_ACTION_FLAG
    CHORD = lib.GG_ACTION_CHORD
    SWAP = lib.GG_ACTION_SWAP
    STEP = lib.GG_ACTION_STEP
    SETTLE = lib.GG_ACTION_SETTLE
    TICK = lib.GG_ACTION_TICK
    HIT = lib.GG_ACTION_HIT
    UNDO = lib.GG_ACTION_UNDO
    REDO = lib.GG_ACTION_REDO
    SHUFFLE = lib.GG_ACTION_SHUFFLE
    EXTEND = lib.GG_ACTION_EXTEND
    SET_CELL = lib.GG_ACTION_SET_CELL
    RESEED = lib.GG_ACTION_RESEED
    DRAW = lib.GG_ACTION_DRAW
    EXCHANGE = lib.GG_ACTION_EXCHANGE
    SPEND = lib.GG_ACTION_SPEND
    END = lib.GG_ACTION_END
    FLAG_CHORD = lib.GG_ACTION_FLAG_CHORD
    MOVE_MINES = lib.GG_ACTION_MOVE_MINES


class Preset2048(Constant):
    """Ready rules for 2048."""

    CLASSIC = lib.GG_2048_PRESET_CLASSIC


class Merge(Constant):
    """Which tiles merge in 2048."""

    PAIRS = lib.GG_2048_MERGE_PAIRS
    TRIPLES = lib.GG_2048_MERGE_TRIPLES
    FIBONACCI = lib.GG_2048_MERGE_FIBONACCI


class MinesPreset(Constant):
    """Ready rules for Minesweeper."""

    BEGINNER = lib.GG_MINES_PRESET_BEGINNER
    INTERMEDIATE = lib.GG_MINES_PRESET_INTERMEDIATE
    EXPERT = lib.GG_MINES_PRESET_EXPERT


class Topology(Constant):
    """Which cells are neighbours in Minesweeper."""

    SQUARE = lib.GG_MINES_SQUARE
    TORUS = lib.GG_MINES_TORUS
    HEX = lib.GG_MINES_HEX


class FirstClick(Constant):
    """What Minesweeper promises of the first cell opened."""

    ANY = lib.GG_MINES_FIRST_ANY
    SAFE = lib.GG_MINES_FIRST_SAFE
    OPENING = lib.GG_MINES_FIRST_OPENING
    NO_GUESS = lib.GG_MINES_FIRST_NO_GUESS


class MinesKind(Constant):
    """What the player sees of a Minesweeper cell.

    ``MINE``, ``EXPLODED`` and ``WRONG_FLAG`` appear after a loss. ``SURVIVED`` cost an extra life.
    """

    COVERED = lib.GG_MINES_COVERED
    FLAG = lib.GG_MINES_FLAG
    QUESTION = lib.GG_MINES_QUESTION
    OPEN = lib.GG_MINES_OPEN
    MINE = lib.GG_MINES_MINE
    EXPLODED = lib.GG_MINES_EXPLODED
    WRONG_FLAG = lib.GG_MINES_WRONG_FLAG
    SURVIVED = lib.GG_MINES_SURVIVED


class Reason(Constant):
    """What proves a Minesweeper hint or piece of advice, simplest first."""

    ONE_NUMBER = lib.GG_MINES_REASON_ONE_NUMBER
    TWO_NUMBERS = lib.GG_MINES_REASON_TWO_NUMBERS
    GROUP = lib.GG_MINES_REASON_GROUP
    MINE_TOTAL = lib.GG_MINES_REASON_MINE_TOTAL
    GUESS = lib.GG_MINES_REASON_GUESS


class AdviceAction(Constant):
    """What a piece of Minesweeper advice tells the player to do."""

    OPEN = lib.GG_MINES_ADVICE_OPEN
    FLAG = lib.GG_MINES_ADVICE_FLAG
    UNFLAG = lib.GG_MINES_ADVICE_UNFLAG


class Wish(Constant):
    """What a sampled layout is to make of one cell."""

    ANY = lib.GG_MINES_WISH_ANY
    SAFE = lib.GG_MINES_WISH_SAFE
    MINE = lib.GG_MINES_WISH_MINE


class ZiniMethod(Constant):
    """How ZiNi clears a board."""

    GREEDY = lib.GG_MINES_ZINI_GREEDY
    HUMAN = lib.GG_MINES_ZINI_HUMAN


class Match3Preset(Constant):
    """Ready rules for match-3."""

    CLASSIC = lib.GG_MATCH3_PRESET_CLASSIC
    TIMED = lib.GG_MATCH3_PRESET_TIMED
    SPECIALS = lib.GG_MATCH3_PRESET_SPECIALS


class Scoring(Constant):
    """Which count of tiles picks the tier of points in match-3."""

    BY_STEP = lib.GG_MATCH3_BY_STEP
    BY_GROUP = lib.GG_MATCH3_BY_GROUP


class Specials(Constant):
    """Whether matches make specials, and how those fire."""

    OFF = lib.GG_MATCH3_SPECIALS_OFF
    ON = lib.GG_MATCH3_SPECIALS_ON
    TAP = lib.GG_MATCH3_SPECIALS_TAP


class Terrain(Constant):
    """The ground of a match-3 cell."""

    OPEN = lib.GG_MATCH3_OPEN
    HOLE = lib.GG_MATCH3_HOLE
    WALL = lib.GG_MATCH3_WALL


class TileKind(Constant):
    """A match-3 tile, and the ``kind`` of a ``SPAWN``, ``CHANGE`` or ``BLAST`` event."""

    EMPTY = lib.GG_MATCH3_EMPTY
    PLAIN = lib.GG_MATCH3_PLAIN
    ROW_STRIPE = lib.GG_MATCH3_ROW_STRIPE
    COLUMN_STRIPE = lib.GG_MATCH3_COLUMN_STRIPE
    WRAPPED = lib.GG_MATCH3_WRAPPED
    WRAPPED_ARMED = lib.GG_MATCH3_WRAPPED_ARMED
    COLOR_BOMB = lib.GG_MATCH3_COLOR_BOMB
    INGREDIENT = lib.GG_MATCH3_INGREDIENT
    SEEKER = lib.GG_MATCH3_SEEKER


class Shape(Constant):
    """The ``kind`` of a ``MATCH`` event."""

    THREE = lib.GG_MATCH3_SHAPE_THREE
    FOUR = lib.GG_MATCH3_SHAPE_FOUR
    CROSS = lib.GG_MATCH3_SHAPE_CROSS
    FIVE = lib.GG_MATCH3_SHAPE_FIVE
    SQUARE = lib.GG_MATCH3_SHAPE_SQUARE


class GoalKind(Constant):
    """What a match-3 goal counts."""

    SCORE = lib.GG_MATCH3_GOAL_SCORE
    JELLY = lib.GG_MATCH3_GOAL_JELLY
    CRATES = lib.GG_MATCH3_GOAL_CRATES
    INGREDIENTS = lib.GG_MATCH3_GOAL_INGREDIENTS
    COLOR = lib.GG_MATCH3_GOAL_COLOR
    PIECES = lib.GG_MATCH3_GOAL_PIECES
    ALL = lib.GG_MATCH3_GOAL_ALL
    FILL = lib.GG_MATCH3_GOAL_FILL
    LAYERS = lib.GG_MATCH3_GOAL_LAYERS
    FIRED = lib.GG_MATCH3_GOAL_FIRED


class BuiltInPiece(Constant):
    """The numbers of the pieces that every match-3 level has."""

    JELLY = lib.GG_MATCH3_PIECE_JELLY
    INGREDIENT = lib.GG_MATCH3_PIECE_INGREDIENT
    CRATE = lib.GG_MATCH3_PIECE_CRATE
    LOCK = lib.GG_MATCH3_PIECE_LOCK


class Slot(Constant):
    """Where in its cell a piece lies."""

    FLOOR = lib.GG_MATCH3_SLOT_FLOOR
    TILE = lib.GG_MATCH3_SLOT_TILE
    BLOCK = lib.GG_MATCH3_SLOT_BLOCK
    COVER = lib.GG_MATCH3_SLOT_COVER


class PieceProperty(enum.IntFlag):
    """The properties of a piece, each named after its word in a level."""

    HURT_BY_MATCH = lib.GG_MATCH3_HURT_BY_MATCH
    HURT_BESIDE = lib.GG_MATCH3_HURT_BESIDE
    HURT_BY_BLAST = lib.GG_MATCH3_HURT_BY_BLAST
    COLORED = lib.GG_MATCH3_COLORED
    DELIVERED = lib.GG_MATCH3_DELIVERED
    STOPS_BLAST = lib.GG_MATCH3_STOPS_BLAST
    HEAVY = lib.GG_MATCH3_HEAVY
    SPREADS = lib.GG_MATCH3_SPREADS


class Trigger(Constant):
    """When a piece acts, and the ``kind`` of a ``TRIGGER`` event."""

    BROKEN = lib.GG_MATCH3_TRIGGER_BROKEN
    SWAPPED = lib.GG_MATCH3_TRIGGER_SWAPPED
    TURN = lib.GG_MATCH3_TRIGGER_TURN
    UNHURT = lib.GG_MATCH3_TRIGGER_UNHURT
    ZERO = lib.GG_MATCH3_TRIGGER_ZERO


class FindingKind(Constant):
    """What is wrong with a match-3 level."""

    NO_SOURCE = lib.GG_MATCH3_FINDING_NO_SOURCE
    NO_EXIT = lib.GG_MATCH3_FINDING_NO_EXIT
    UNREACHED = lib.GG_MATCH3_FINDING_UNREACHED
    UNBREAKABLE = lib.GG_MATCH3_FINDING_UNBREAKABLE
    SHORT_SUPPLY = lib.GG_MATCH3_FINDING_SHORT_SUPPLY
    NO_POINTS = lib.GG_MATCH3_FINDING_NO_POINTS
    CLOSED_ROUTE = lib.GG_MATCH3_FINDING_CLOSED_ROUTE
    UNUSED_SOURCE = lib.GG_MATCH3_FINDING_UNUSED_SOURCE
    IDLE_EVERY = lib.GG_MATCH3_FINDING_IDLE_EVERY
    IDLE_ZERO = lib.GG_MATCH3_FINDING_IDLE_ZERO
