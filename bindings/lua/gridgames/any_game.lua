--- Games whose kind only the library knows, as from a save or a replay.
local arguments = require "gridgames.arguments"
local engine = require "gridgames.engine"
local Game = require "gridgames.game"
local C = require("gridgames.library").C

local any_game = {}

local classes = {
    [C.GG_GAME_2048] = require "gridgames.game2048",
    [C.GG_GAME_MINES] = require "gridgames.mines",
    [C.GG_GAME_MATCH3] = require "gridgames.match3",
}

function any_game.class_of(pointer)
    return classes[Game.c.kind(pointer)]
end

--- Resumes a game of any kind from what `save` gave.
---@param data string
---@param options? gridgames.HostOptions
---@return gridgames.AnyGame
function any_game.load(data, options)
    arguments.typed(data, "data", "string")
    options = engine.host_options(options)
    local pointer = engine.make(Game, options, Game.c.load, data, #data)
    return engine.wrap(any_game.class_of(pointer), pointer, options)
end

return any_game
