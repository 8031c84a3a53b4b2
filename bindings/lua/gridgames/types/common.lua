---@meta
--- The plain tables and strings that all games share, for the Lua language server. Nothing requires
--- the files of this folder.

---@alias gridgames.Seed integer|ffi.cdata* from 0 to 2^64 - 1; past 2^53, write it as `123ULL`
---@alias gridgames.Direction "up"|"right"|"down"|"left"
---@alias gridgames.Ending "won"|"lost"|"over"
---@alias gridgames.State "playing"|"resolving"|gridgames.Ending
---@alias gridgames.AnyGame gridgames.Game2048|gridgames.Mines|gridgames.Match3

---@class gridgames.HostOptions
---@field undo_limit? integer actions remembered; if left out 1000, or 0 when headless
---@field headless? boolean no events and no tile ids, for simulation
---@field random_below? false|fun(bound: integer): integer from 0 to `bound - 1`, or math.random

---@class gridgames.StartOptions: gridgames.HostOptions
---@field seed? gridgames.Seed a fresh one if left out

---@class gridgames.Place
---@field x integer
---@field y integer

---@alias gridgames.EventType
---| "reset" # forget everything: the board is `width` by `height`
---| "layer" # set the cell's layer `kind` to `value`
---| "spawn" # add `tile` with `value` and `kind`, entering at `from_x`, `from_y`
---| "move" # move `tile` in a straight line
---| "merge" # drop `other`; `tile` now shows `value`
---| "change" # give `tile` a new `value` and `kind`
---| "remove" # drop `tile`
---| "match" # an effect: `value` tiles matched in shape `kind`
---| "blast" # an effect: `tile` fires as `kind` over a rectangle
---| "shuffle" # an effect: the moves that follow are a reshuffle
---| "reveal" # open the cell as `kind` with `value` neighbouring mines
---| "mark" # show the cell covered, as `kind`
---| "score" # add `value` to the score
---| "goal" # show goal number `goal` with `value` left
---| "state" # show `state`
---| "counter" # show the counter `kind` at `value`
---| "collect" # an effect: `tile`, or else a layer of the cell, counts `value` for `goal`
---| "jump" # put `tile` on its new cell without crossing those between
---| "seek" # an effect: a seeker flies, carrying the special `kind` if it has one
---| "trigger" # an effect: the trigger `kind` of the cell's `piece` fires
---| "finale" # an effect: the game is won, and the steps that follow are its finale

---@alias gridgames.Layer "wall"|"hole"|"crate"|"jelly"|"lock"|"tag"
---@alias gridgames.Shape "three"|"four"|"cross"|"five"|"square"
---@alias gridgames.Motion "slide"|"swap"|"swap_back"|"fall"|"shuffle"|"belt"
---@alias gridgames.Counter "moves_left"|"time_left_ms"|"stars"|"lives_left"

---@alias gridgames.EventKind
---| gridgames.Layer
---| gridgames.MinesKind
---| gridgames.TileKind
---| gridgames.Shape
---| gridgames.Motion # why a tile of match-3 moves or jumps
---| gridgames.Counter
---| gridgames.Trigger
---| gridgames.GoalKind

---@class gridgames.Event
---@field type gridgames.EventType
---@field beat integer events of one beat play together; beats never decrease along a list
---@field kind? gridgames.EventKind
---@field tile? integer
---@field other? integer
---@field x? integer
---@field y? integer
---@field from_x? integer
---@field from_y? integer below 1 for a tile that enters from above the board
---@field value? integer
---@field group? integer ties a match, blast or trigger to what it caused
---@field piece? string a piece of match-3
---@field count? integer the count of a tile that is a `piece`
---@field width? integer
---@field height? integer
---@field goal? integer
---@field color? integer as in the goal, and so are the next two
---@field special? gridgames.TileKind
---@field partner? gridgames.TileKind
---@field state? gridgames.State

---@alias gridgames.BeatKind
---| "status" # only the score, goals, counters or state change, which needs no time
---| "change"|"spawn"|"reveal"|"merge"|"clear"|"blast"|"finale"|"reset"
---| gridgames.Motion

---@class gridgames.Beat
---@field kind gridgames.BeatKind
---@field events gridgames.Event[]

---@alias gridgames.ActionType
---| "move"|"slide" # `direction`
---| "reveal"|"flag"|"chord"|"flag_chord"|"hit" # `x` and `y`
---| "swap"|"exchange" # `x1`, `y1`, `x2` and `y2`
---| "step"|"settle"|"shuffle"|"spend"|"undo"|"redo"
---| "tick" # `elapsed_ms`; every game takes it, so that a replay can keep time
---| "extend" # `moves` and `ms`, which are 0 if left out
---| "end" # `state`
---| "set_cell" # `x`, `y` and `cell`
---| "draw" # `bound`
---| "reseed" # `seed`
---| "move_mines" # only in a replay; it cannot be applied

---@class gridgames.Action
---@field type gridgames.ActionType
---@field direction? gridgames.Direction
---@field x? integer
---@field y? integer
---@field x1? integer
---@field y1? integer
---@field x2? integer
---@field y2? integer
---@field elapsed_ms? integer
---@field moves? integer
---@field ms? integer
---@field state? gridgames.Ending
---@field cell? integer|gridgames.Cell2048|gridgames.Match3Cell
---@field bound? integer
---@field seed? gridgames.Seed

---@class gridgames.BatchShape
---@field actions integer they are numbered from 1 to this
---@field width integer
---@field height integer
---@field planes integer
---@field counters integer

---@class gridgames.Outcome
---@field status "ok"|"rejected"|"err_limit"|"err_memory" unless it is "ok", the game is as it was
---@field state gridgames.State
---@field points integer
---@field progress integer how near the goals are, up to `Batch.FULL_PROGRESS`
---@field progress_gained integer

--- The names are those of the constants in `batch.h`, and the values are C's numbers.
---@class gridgames.Observation
---@field planes table<string, integer[]> each in reading order
---@field counters { [string]: integer, goals?: table<string, integer>[] }
