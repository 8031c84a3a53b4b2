---@meta
--- The plain tables and strings of match-3.

---@class gridgames.Match3Rules
---@field preset? "classic"|"timed"|"specials"
---@field width? integer 3 to 32
---@field height? integer 3 to 32
---@field colors? integer 3 to 8
---@field specials? boolean|"tap"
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
---@field stars? integer[] up to three rising scores
---@field layer_points? table<"jelly"|"ingredient"|"crate"|"lock", integer>
---@field deal_colors? integer[] the colours that are dealt and refilled; all if left out
---@field squares? boolean
---@field play_on? boolean
---@field finale? boolean

---@class gridgames.Match3Options: gridgames.Match3Rules, gridgames.StartOptions

---@alias gridgames.TileKind
---| "empty"
---| "plain"
---| "row_stripe"
---| "column_stripe"
---| "wrapped"
---| "wrapped_armed"
---| "color_bomb"
---| "ingredient" # or a colourless piece
---| "seeker"

---@class gridgames.Match3Cell
---@field tile? integer
---@field color? integer from 1; 0 with no tile or a colourless one
---@field kind? gridgames.TileKind
---@field terrain? "open"|"hole"|"wall"
---@field jelly? integer
---@field lock? integer
---@field crate? integer
---@field tag? integer your own byte
---@field floor? string|integer a piece that the level defines, whose layers are `jelly`
---@field piece? string|integer such a tile; or a block, whose layers are `crate`
---@field cover? string|integer such a cover, whose layers are `lock`
---@field count? integer the count of a tile that is a `piece`

---@alias gridgames.Trigger "broken"|"swapped"|"turn"|"unhurt"|"zero"

---@alias gridgames.PieceProperty
---| "hurt_by_match"|"hurt_beside"|"hurt_by_blast"
---| "colored"|"delivered"|"stops_blast"|"heavy"|"spreads"

---@class gridgames.Piece
---@field number integer
---@field name string
---@field slot "floor"|"tile"|"block"|"cover"
---@field width integer
---@field height integer
---@field count integer its count where none is given
---@field only_color? integer the one colour whose matches hurt it
---@field properties table<gridgames.PieceProperty, true>
---@field triggers table<gridgames.Trigger, true>

---@class gridgames.Route
---@field next? gridgames.Place where its tile falls, past any holes or through its portal
---@field portal? gridgames.Place
---@field belt? gridgames.Place
---@field gravity gridgames.Direction
---@field source? string "+" where plain tiles enter, or a source's letter
---@field is_exit boolean

---@alias gridgames.FindingKind
---| "no_source"|"no_exit"|"unreached"|"unbreakable"|"short_supply"
---| "no_points"|"closed_route"|"unused_source"|"idle_every"|"idle_zero"

---@class gridgames.Finding
---@field kind gridgames.FindingKind
---@field unwinnable boolean true only if that is certain
---@field x? integer
---@field y? integer
---@field goal? integer
---@field piece? string
---@field message string

---@class gridgames.Swap
---@field x1 integer
---@field y1 integer
---@field x2 integer
---@field y2 integer

---@alias gridgames.GoalKind
---| "score"|"jelly"|"crates"|"ingredients"|"color"
---| "pieces"|"all"|"fill"|"layers" # of `piece`
---| "fired" # `special`, with `partner` in a combo

---@class gridgames.Match3Goal
---@field kind gridgames.GoalKind
---@field color integer
---@field piece? string
---@field special? gridgames.TileKind "row_stripe" stands for either stripe
---@field partner? gridgames.TileKind
---@field target integer
---@field left integer 0 is reached

---@class gridgames.Match3Progress
---@field moves_made integer
---@field moves_left? integer
---@field time_left_ms? integer
---@field stars? integer
---@field in_finale? true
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
---@field stars table<integer, integer> games by their stars, from 0 to 3
---@field stars_won table<integer, integer> the same, of the games that were won
