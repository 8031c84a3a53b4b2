"""Where an episode starts: the level that an environment is made with, or the options of reset."""

import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

from .._arguments import wrong_type
from .._errors import ArgumentError
from .._game import Game

_OPTIONS = {"level", "position"}


class Start(NamedTuple):
    """A private, headless game: a position to play on from, or else a level to deal."""

    game: Any
    is_position: bool


def open_game(kind: Any, level: str | None, rules: dict[str, Any]) -> Any:
    """A headless game, from the text of a level or from rules."""
    for name in {"seed", "headless", "undo_limit", "random_below"} & rules.keys():
        raise TypeError(f"an environment takes no {name}; it is headless, and reset() seeds it")
    if level is None:
        return kind(seed=0, headless=True, **rules)
    if rules:
        raise ArgumentError(f"a level holds its own rules; write {', '.join(rules)} into its text")
    return kind.from_text(level, seed=0, headless=True)


def checked_options(options: Mapping[str, Any] | None) -> dict[str, Any]:
    """A private copy of the options of reset."""
    if options is not None and not isinstance(options, Mapping):
        raise wrong_type("options", "a dict", options)
    return dict(options or {})


def read_start(
    options: Mapping[str, Any], kind: type[Game[Any, Any]], *, strict: bool
) -> Start | None:
    """The start that the options ask for, if any. Unless ``strict``, an unknown one only warns."""
    if unknown := [name for name in options if name not in _OPTIONS]:
        complaint = f"reset has no option {unknown[0]!r}; it takes 'level' or 'position'"
        if strict:
            raise ArgumentError(complaint)
        warnings.warn(complaint, stacklevel=4)
    level, position = options.get("level"), options.get("position")
    if position is None:
        return None if level is None else Start(open_game(kind, level, {}), is_position=False)
    if level is not None:
        raise ArgumentError("reset takes a level or a position, but not both")
    if not isinstance(position, kind):
        raise wrong_type("position", f"a {kind.__name__}", position)
    if position.ended:
        raise ArgumentError(f"the position is {position.state}, so there is nothing left to play")
    return Start(position.clone(headless=True, undo_limit=0), is_position=True)
