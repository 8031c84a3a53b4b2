---@meta
--- The plain tables and strings of the API, for the Lua language server. Nothing requires this.

---@alias gridgames.Seed integer|ffi.cdata* from 0 to 2^64 - 1; past 2^53, write it as `123ULL`
---@alias gridgames.Direction "up"|"right"|"down"|"left"
---@alias gridgames.State "playing"|"resolving"|"won"|"lost"|"over"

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

---@alias gridgames.Layer "wall"|"hole"|"crate"|"jelly"|"lock"|"tag"
---@alias gridgames.Shape "three"|"four"|"cross"|"five"

---@class gridgames.Event
---@field type gridgames.EventType
---@field beat integer events of one beat play together; beats never decrease along a list
---@field kind? gridgames.Layer|gridgames.MinesKind|gridgames.TileKind|gridgames.Shape
---@field tile? integer
---@field other? integer
---@field x? integer
---@field y? integer
---@field from_x? integer
---@field from_y? integer below 1 for a tile that enters from above the board
---@field value? integer
---@field group? integer ties a match or blast to what it caused
---@field width? integer
---@field height? integer
---@field goal? integer
---@field state? gridgames.State

---@class gridgames.Rules2048
---@field preset? "classic"
---@field width? integer 2 to 16
---@field height? integer 2 to 16
---@field base? integer the smallest tile, 1 to 255
---@field double_percent? integer the chance that a new tile is twice `base`
---@field start_tiles? integer
---@field stop_at_target? boolean
---@field target? integer 0 sets no goal
---@field merge_cap? integer tiles of this value or more do not merge; 0 sets no cap

---@class gridgames.Options2048: gridgames.Rules2048, gridgames.StartOptions

---@class gridgames.BatchOptions: gridgames.Rules2048
---@field seeds gridgames.Seed[] one for each game

---@class gridgames.Cell2048
---@field value integer the face value, 0 if empty, or `gridgames.WALL`
---@field tile? integer

---@class gridgames.Progress2048
---@field target_reached boolean
---@field moves_made integer
---@field largest_tile integer

---@class gridgames.MinesRules
---@field preset? "beginner"|"intermediate"|"expert"
---@field width? integer 1 to 1024
---@field height? integer 1 to 1024
---@field mines? integer
---@field topology? "square"|"torus"|"hex"
---@field first_click? "any"|"safe"|"opening"|"no_guess"
---@field question_marks? boolean

---@class gridgames.MinesOptions: gridgames.MinesRules, gridgames.StartOptions

---@alias gridgames.MinesKind "covered"|"flag"|"question"|"open"|"mine"|"exploded"|"wrong_flag"

---@class gridgames.MinesCell
---@field kind gridgames.MinesKind
---@field adjacent integer the neighbouring mines of an open cell

--- A game; or rows of cells, where a number is an open cell and false is a covered one.
---@alias gridgames.MinesView gridgames.Mines|(gridgames.MinesCell|integer|false)[][]

---@class gridgames.MinesStats
---@field bbbv integer
---@field bbbv_solved integer
---@field openings integer
---@field openings_solved integer
---@field islands integer
---@field reveal_clicks integer
---@field flag_clicks integer
---@field chord_clicks integer

---@class gridgames.MinesHint
---@field x integer
---@field y integer
---@field reason "one_number"|"two_numbers"|"group"|"mine_total"|"guess"
---@field probability number the chance of a mine: 0 unless it is a guess
---@field estimated boolean a guess made over budget

---@class gridgames.Match3Rules
---@field preset? "classic"|"timed"|"specials"
---@field width? integer 3 to 32
---@field height? integer 3 to 32
---@field colors? integer 3 to 8
---@field specials? boolean
---@field move_limit? integer
---@field time_limit_ms? integer
---@field scoring? "by_step"|"by_group"
---@field tile_points? integer[] points a tile for up to 3, 4, 5, 6, and 7 or more tiles
---@field cascade_percent? integer
---@field goal_jelly? boolean
---@field goal_crates? boolean
---@field goal_ingredients? integer
---@field goal_colors? table<integer, integer> tiles to clear, by colour
---@field goal_score? integer

---@class gridgames.Match3Options: gridgames.Match3Rules, gridgames.StartOptions

---@alias gridgames.TileKind
---| "empty"
---| "plain"
---| "row_stripe"
---| "column_stripe"
---| "wrapped"
---| "wrapped_armed"
---| "color_bomb"
---| "ingredient"

---@class gridgames.Match3Cell
---@field tile? integer
---@field color? integer from 1; 0 with no tile or a colourless one
---@field kind? gridgames.TileKind
---@field terrain? "open"|"hole"|"wall"
---@field jelly? integer
---@field lock? integer
---@field crate? integer
---@field tag? integer your own byte

---@class gridgames.Swap
---@field x1 integer
---@field y1 integer
---@field x2 integer
---@field y2 integer

---@class gridgames.Match3Goal
---@field kind "score"|"jelly"|"crates"|"ingredients"|"color"
---@field color integer
---@field target integer
---@field left integer 0 is reached

---@class gridgames.Match3Progress
---@field moves_made integer
---@field moves_left? integer
---@field time_left_ms? integer
---@field goals gridgames.Match3Goal[]

---@class gridgames.Spread
---@field mean number
---@field deviation number
---@field min integer
---@field p10 integer
---@field median integer
---@field p90 integer
---@field max integer

---@class gridgames.Match3Report
---@field games integer
---@field wins integer
---@field unfinished integer
---@field win_rate number
---@field win_rate_low number the low end of its 95% interval
---@field win_rate_high number
---@field moves gridgames.Spread
---@field score gridgames.Spread
