"""Moves and edits as data."""

from collections.abc import Sequence
from typing import Any, NamedTuple, SupportsIndex

from ._arguments import UINT32_MAX, UINT64_MAX, choice, integer, wrong_type
from ._cells import Cell2048, Match3Cell
from ._enums import ActionType, Direction, State
from ._errors import ArgumentError, LimitError
from ._library import ffi, lib
from ._names import DirectionName, EndName
from ._structs import read, write

_INT16_MAX = 2**15 - 1
_PLACES = ("x", "y", "x2", "y2")
_CELL_STRUCTS: dict[type, str] = {Cell2048: "gg_2048_cell *", Match3Cell: "gg_match3_cell *"}
_TYPES = {kind.value: kind for kind in ActionType}


class Action(NamedTuple):
    """One call as data, for `Game.apply`. Fields that its type does not use are 0.

    Make one as you would make the call: ``Action.move("left")``, ``Action.swap(0, 0, 1, 0)``.
    """

    type: ActionType
    x: int = 0
    y: int = 0
    x2: int = 0
    y2: int = 0
    value: int = 0
    value2: int = 0
    cell: Cell2048 | Match3Cell | None = None

    def __repr__(self) -> str:
        used = (f", {name}={value!r}" for name, value in [*self._asdict().items()][1:] if value)
        return f"Action({self.type!r}{''.join(used)})"

    @staticmethod
    def move(direction: SupportsIndex | DirectionName) -> "Action":
        """`Game2048.move`, with the direction in ``value``."""
        return Action(ActionType.MOVE, value=choice(direction, "direction", Direction))

    @staticmethod
    def slide(direction: SupportsIndex | DirectionName) -> "Action":
        """`Game2048.slide`, with the direction in ``value``."""
        return Action(ActionType.SLIDE, value=choice(direction, "direction", Direction))

    @staticmethod
    def reveal(x: SupportsIndex, y: SupportsIndex) -> "Action":
        """`Mines.reveal`."""
        return _at(ActionType.REVEAL, x, y)

    @staticmethod
    def flag(x: SupportsIndex, y: SupportsIndex) -> "Action":
        """`Mines.flag`."""
        return _at(ActionType.FLAG, x, y)

    @staticmethod
    def chord(x: SupportsIndex, y: SupportsIndex) -> "Action":
        """`Mines.chord`."""
        return _at(ActionType.CHORD, x, y)

    @staticmethod
    def flag_chord(x: SupportsIndex, y: SupportsIndex) -> "Action":
        """`Mines.flag_chord`."""
        return _at(ActionType.FLAG_CHORD, x, y)

    @staticmethod
    def swap(
        x1: SupportsIndex, y1: SupportsIndex, x2: SupportsIndex, y2: SupportsIndex
    ) -> "Action":
        """`Match3.swap`."""
        return _at(ActionType.SWAP, x1, y1, x2, y2)

    @staticmethod
    def exchange(
        x1: SupportsIndex, y1: SupportsIndex, x2: SupportsIndex, y2: SupportsIndex
    ) -> "Action":
        """`Match3.exchange`."""
        return _at(ActionType.EXCHANGE, x1, y1, x2, y2)

    @staticmethod
    def hit(x: SupportsIndex, y: SupportsIndex) -> "Action":
        """`Match3.hit`. Among several actions it is skipped if it has nothing to strike."""
        return _at(ActionType.HIT, x, y)

    @staticmethod
    def step() -> "Action":
        """`Match3.step`."""
        return Action(ActionType.STEP)

    @staticmethod
    def settle() -> "Action":
        """`Match3.settle`."""
        return Action(ActionType.SETTLE)

    @staticmethod
    def shuffle() -> "Action":
        """`Match3.shuffle`."""
        return Action(ActionType.SHUFFLE)

    @staticmethod
    def spend() -> "Action":
        """`Match3.spend`."""
        return Action(ActionType.SPEND)

    @staticmethod
    def end(state: State | EndName) -> "Action":
        """`Match3.end`, with the state in ``value``."""
        return Action(ActionType.END, value=checked_ending(state))

    @staticmethod
    def extend(moves: SupportsIndex = 0, ms: SupportsIndex = 0) -> "Action":
        """`Match3.extend`, with the moves in ``value`` and the time in ``value2``."""
        moves, ms = integer(moves, "moves", UINT32_MAX), integer(ms, "ms", UINT32_MAX)
        return Action(ActionType.EXTEND, value=moves, value2=ms)

    @staticmethod
    def tick(elapsed_ms: SupportsIndex) -> "Action":
        """`Match3.tick`. The other games accept it too, so that a replay can keep time."""
        return Action(ActionType.TICK, value=integer(elapsed_ms, "elapsed_ms", UINT32_MAX))

    @staticmethod
    def set_cell(
        x: SupportsIndex, y: SupportsIndex, cell: SupportsIndex | Cell2048 | Match3Cell
    ) -> "Action":
        """`Game2048.set_cell` of a face value, or `Match3.set_cell` of a `Match3Cell`."""
        if not isinstance(cell, Cell2048 | Match3Cell):
            cell = Cell2048(integer(cell, "value", 2**63 - 1, lib.GG_2048_WALL))
        return _at(ActionType.SET_CELL, x, y)._replace(cell=cell)

    @staticmethod
    def draw(bound: SupportsIndex) -> "Action":
        """`Game.draw`, with the bound in ``value``."""
        return Action(ActionType.DRAW, value=integer(bound, "bound", UINT32_MAX, 1))

    @staticmethod
    def reseed(seed: SupportsIndex) -> "Action":
        """`Game.reseed`, with the seed in ``value``."""
        return Action(ActionType.RESEED, value=integer(seed, "seed", UINT64_MAX))

    @staticmethod
    def undo() -> "Action":
        """`Game.undo`."""
        return Action(ActionType.UNDO)

    @staticmethod
    def redo() -> "Action":
        """`Game.redo`."""
        return Action(ActionType.REDO)


def checked_ending(state: State | EndName) -> State:
    """A state that a game can end in."""
    ending = choice(state, "state", State)
    if ending < State.WON:
        raise ArgumentError(f"state is {ending}; it must be one of won, lost, over")
    return ending


def _at(kind: ActionType, *places: SupportsIndex) -> Action:
    checked: list[Any] = [integer(n, _PLACES[i], _INT16_MAX) for i, n in enumerate(places)]
    return Action(kind, *checked)


def _pack(action: Action, struct: Any, cell_type: type) -> None:
    if not isinstance(action, Action):
        raise wrong_type("an action", "an Action", action)
    struct.type = choice(action.type, "type", ActionType)
    for name in _PLACES:
        setattr(struct, name, integer(getattr(action, name), name, _INT16_MAX))
    # A seed fills all 64 bits of these signed fields.
    struct.value = ffi.cast("int64_t", integer(action.value, "value", UINT64_MAX))
    struct.value2 = ffi.cast("int64_t", integer(action.value2, "value2", UINT64_MAX))
    if action.cell is None:
        return
    if cell_type not in _CELL_STRUCTS or struct.type != ActionType.SET_CELL:
        raise ArgumentError(f"this game cannot take {action}")
    if type(action.cell) is not cell_type:
        raise wrong_type("the cell", f"a {cell_type.__name__}", action.cell)
    write(ffi.cast(_CELL_STRUCTS[cell_type], struct.cell), cell_type, action.cell._asdict())


def pack_actions(actions: Sequence[Action], cell_type: type) -> Any:
    """The C array of these actions, for a game whose cells are of that type."""
    if len(actions) > lib.GG_GAME_MAX_ACTIONS:
        raise LimitError(f"there are {len(actions)} actions; {lib.GG_GAME_MAX_ACTIONS} is the most")
    packed = ffi.new("gg_action[]", len(actions))
    for action, struct in zip(actions, packed, strict=True):
        _pack(action, struct, cell_type)
    return packed


def _unpack(struct: Any, cell_type: type) -> Action:
    kind = _TYPES[struct.type]
    cell: Any = None
    if kind is ActionType.SET_CELL:
        cell = read(cell_type, ffi.cast(_CELL_STRUCTS[cell_type], struct.cell))
    places = struct.x, struct.y, struct.x2, struct.y2
    return Action(kind, *places, struct.value & UINT64_MAX, struct.value2, cell)


def unpack_actions(packed: Any, cell_type: type) -> list[Action]:
    """The reverse of `pack_actions`."""
    return [_unpack(struct, cell_type) for struct in packed]
