--- The rules of 2048, Minesweeper and match-3, for LuaJIT and LÖVE.
---
--- Cells count from 1: `(1, 1)` is the top left, and a board is `rows[y][x]`.

-- Required as "lib.gridgames", say, this file has its modules in that folder too.
local folder = tostring((...)):match "^(.*[./])gridgames$"
if folder then
    local function find_in_folder(name)
        return name:find "^gridgames%." and function()
            return require(folder .. name)
        end
    end
    -- It goes after package.preload, and before the paths, where another copy may be installed.
    table.insert(package.loaders, 2, find_in_folder)
end

local library = require "gridgames.library"

return {
    Game2048 = require "gridgames.game2048",
    Mines = require "gridgames.mines",
    Match3 = require "gridgames.match3",
    Replay = require "gridgames.replay",
    Batch = require "gridgames.batch",
    Batch2048 = require "gridgames.batch2048",
    Network2048 = require "gridgames.network2048",
    Solver2048 = require "gridgames.solver2048",
    MinesSolver = require "gridgames.mines_solver",
    Match3Solver = require "gridgames.match3_solver",

    load = require("gridgames.any_game").load,

    --- The value of a wall in 2048.
    ---@type integer
    WALL = library.C.GG_2048_WALL,

    --- The version of the C library in use, such as "1.1.0".
    ---@type string
    version = library.version,
}
