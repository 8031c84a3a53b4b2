"""The names that stand for constants, as types, so that a type checker catches a misspelt one."""

from typing import Literal

DirectionName = Literal["up", "right", "down", "left"]
EndName = Literal["won", "lost", "over"]

Preset2048Name = Literal["classic"]
MergeName = Literal["pairs", "triples", "fibonacci"]

MinesPresetName = Literal["beginner", "intermediate", "expert"]
TopologyName = Literal["square", "torus", "hex"]
FirstClickName = Literal["any", "safe", "opening", "no_guess"]
WishName = Literal["any", "safe", "mine"]
ZiniMethodName = Literal["greedy", "human"]

Match3PresetName = Literal["classic", "timed", "specials"]
ScoringName = Literal["by_step", "by_group"]
SpecialsName = Literal["off", "on", "tap"]
TerrainName = Literal["open", "hole", "wall"]
TileKindName = Literal[
    "empty",
    "plain",
    "row_stripe",
    "column_stripe",
    "wrapped",
    "wrapped_armed",
    "color_bomb",
    "ingredient",
    "seeker",
]
