--- The rules of 2048, Minesweeper and match-3, for LuaJIT and LÖVE.
---
--- Cells count from 1: `(1, 1)` is the top left, and a board is `rows[y][x]`.
local library = require "gridgames.library"

return {
    Game2048 = require "gridgames.game2048",
    Mines = require "gridgames.mines",
    Match3 = require "gridgames.match3",
    Batch2048 = require "gridgames.batch2048",
    Solver2048 = require "gridgames.solver2048",
    MinesSolver = require "gridgames.mines_solver",
    Match3Solver = require "gridgames.match3_solver",

    --- The value of a wall in 2048.
    ---@type integer
    WALL = library.C.GG_2048_WALL,

    --- The version of the C library in use, such as "1.0.0".
    ---@type string
    version = library.version,
}
