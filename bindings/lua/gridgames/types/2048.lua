---@meta
--- The plain tables and strings of 2048.

---@class gridgames.Rules2048
---@field preset? "classic"
---@field width? integer 2 to 16
---@field height? integer 2 to 16
---@field base? integer the smallest tile, 1 to 255
---@field double_percent? integer the chance that a new tile is the second smallest
---@field start_tiles? integer
---@field stop_at_target? boolean
---@field target? integer 0 sets no goal
---@field merge_cap? integer tiles of this value or more do not merge; 0 sets no cap
---@field merge? "pairs"|"triples"|"fibonacci" `rules()` gives nil for pairs

---@class gridgames.Options2048: gridgames.Rules2048, gridgames.StartOptions

---@class gridgames.BatchOptions: gridgames.Rules2048
---@field seeds gridgames.Seed[] one for each game

---@class gridgames.NetworkOptions: gridgames.Rules2048
---@field seed? gridgames.Seed a fresh one if left out

---@class gridgames.Training
---@field moves integer learned from since the network was created
---@field games integer played by this call from their first move
---@field mean_score number of those games
---@field largest_tile integer

---@class gridgames.Cell2048
---@field value integer the face value, 0 if empty, or `gridgames.WALL`
---@field tile? integer

---@class gridgames.Progress2048
---@field target_reached boolean
---@field moves_made integer
---@field largest_tile integer
