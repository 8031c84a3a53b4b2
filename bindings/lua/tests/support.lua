--- What several specs need.
local assert = require "luassert"
local gg = require "gridgames"

local support = {}

support.root = os.getenv "GRIDGAMES_ROOT" or "../.."

--- Each class, with a way to make one action that the game accepts while it is playing.
support.games = {
    Game2048 = function(game)
        return game:move(game:legal_moves()[1])
    end,
    Mines = function(game)
        local hint = gg.MinesSolver(game):hint(game)
        return game:reveal(hint.x, hint.y)
    end,
    Match3 = function(game)
        return game:swap(game:legal_swaps()[1]) and game:settle()
    end,
}

--- Requires that a call raises an error with these words in it.
function support.raises(words, call, ...)
    local returned, message = pcall(call, ...)
    assert.is_false(returned)
    assert.matches(words, message, 1, true)
end

--- A `random_below` that gives the same numbers for the same seed.
function support.dice(seed)
    return function(bound)
        seed = seed * 16807 % 2147483647
        return seed % bound
    end
end

function support.events_of_type(game, name)
    local found = {}
    for _, event in ipairs(game:events()) do
        found[#found + 1] = event.type == name and event or nil
    end
    return found
end

function support.read_file(path)
    local file = assert(io.open(path, "rb"))
    local content = file:read "*a"
    file:close()
    return content
end

--- Runs a program in a LuaJIT of its own, and returns whether it succeeded and what it printed.
function support.run(program, environment)
    local path = os.tmpname()
    local file = assert(io.open(path, "w"))
    file:write(program)
    file:close()
    local pipe = assert(io.popen(("%s luajit %s 2>&1; echo $?"):format(environment or "", path)))
    local output, status = pipe:read("*a"):match "^(.-)(%d+)\n$"
    pipe:close()
    os.remove(path)
    return status == "0", output
end

return support
