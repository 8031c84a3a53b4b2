local ffi = require "ffi"
local gg = require "gridgames"
local support = require "support"

local function one_of_each()
    local recorded = gg.Match3()
    recorded:record()
    support.games.Match3(recorded)
    return {
        gg.Game2048 { undo_limit = 2 },
        gg.Mines { undo_limit = 2 },
        gg.Match3 { undo_limit = 2, move_limit = 1, random_below = support.dice(1) },
        gg.Batch2048 { seeds = { 1 } },
        gg.Batch(gg.Mines(), { 1 }),
        gg.Replay(recorded:save_replay()),
        gg.Network2048(),
        gg.Solver2048(),
        gg.MinesSolver(),
        gg.Match3Solver(),
    }
end

local function functions_of(object)
    local class, found = getmetatable(object), {}
    for _, holder in ipairs { class.family or {}, class } do
        for name, value in pairs(holder) do
            local public = type(value) == "function" and not name:find "^__"
            found[name] = public and value or nil
        end
    end
    return found
end

describe("Mistakes", function()
    it("are named, with what is allowed", function()
        local game = gg.Mines()
        support.raises("x must be an integer from 1 to 9, not 0", game.reveal, game, 0, 1)
        support.raises("y must be an integer from 1 to 9, not 1.5", game.flag, game, 1, 1.5)
        support.raises("call methods with a colon", game.reveal, 1, 1)
        support.raises("bombs is not known here; try preset, width", gg.Mines, { bombs = 3 })
        support.raises('one of "square", "torus", "hex", not "Hex"', gg.Mines, { topology = "Hex" })
        support.raises("question_marks must be a boolean", gg.Mines, { question_marks = 0 })
        support.raises("a Mines, not Game2048 4x4", game.copy_from, game, gg.Game2048())
    end)

    it("do not wrap around", function()
        support.raises("width must be an integer", gg.Game2048, { width = 2 ^ 32 + 4 })
        support.raises("target must be an integer", gg.Game2048, { target = 2 ^ 63 })
        support.raises("undo_limit must be an integer", gg.Game2048, { undo_limit = -1 })
        support.raises("an index of goal_colors", gg.Match3, { goal_colors = { [9] = 1 } })
        for _, seed in ipairs { -1, -1LL, 0.5, 2 ^ 64, 0 / 0, 1 / 0, "1", false } do
            support.raises("seed must be an integer", gg.Game2048, { seed = seed })
        end
    end)

    it("are blamed on the caller's line", function()
        local _, message = pcall(function()
            gg.Game2048():move "north"
        end)
        assert.matches("^[^:]*safety_spec.lua:%d+: gridgames: direction", message)
    end)

    it("of any kind, to any function, give the binding's own error", function()
        local closed = gg.Game2048()
        closed:close()
        local values = {
            0, 1, -1, 0.5, 0 / 0, 2 ^ 40, 1LL, "", "left", true, false, {}, { 1 }, { {} }, print,
            io.stdout, ffi.new "void *", ffi.new "int[1]", { type = "set_cell", x = 1, y = 1 },
            { type = "draw" }, { piece = 1 }, closed, unpack(one_of_each()),
        }
        -- A network's save is megabytes long.
        local dice, tries = support.dice(1), { close = 0, create = 0, save = 10 }
        local function any()
            return values[dice(#values + 2)]
        end
        for _, object in ipairs(one_of_each()) do
            for name, call in pairs(functions_of(object)) do
                for _ = 1, tries[name] or 300 do
                    local self = dice(4) > 0 and object or any()
                    local returned, message = pcall(call, self, any(), any(), any(), any())
                    assert(returned or message:find "gridgames: ", message)
                end
            end
        end
    end)
end)

describe("A handle", function()
    it("may be closed twice, and is then refused", function()
        for _, object in ipairs(one_of_each()) do
            object:close()
            object:close()
            assert.matches("^closed ", tostring(object))
            local method = object.save or object.step or object.set_budget
            support.raises("is closed", method, object, 1)
        end
    end)

    it("is collected, even if its generator refers to it and runs in compiled code", function()
        local succeeded, output = support.run [[
            local gg, watched = require "gridgames", setmetatable({}, { __mode = "k" })
            -- Compiled code also holds on to the first few closures of any function.
            for _ = 1, 3 do
                gg.Game2048({ random_below = math.random }):move "down"
            end
            jit.flush()
            jit.opt.start "hotloop=1"
            do
                local game
                game = gg.Game2048 { random_below = function() return game and 1 or 0 end }
                game:move "down"
                watched[game] = true
            end
            collectgarbage()
            collectgarbage()
            assert(not next(watched))
        ]]
        assert(succeeded, output)
    end)

    it("is closed, not dangling, for a finalizer that runs as the program ends", function()
        local succeeded, output = support.run [[
            local game = require("gridgames").Game2048()
            owner = newproxy(true)
            getmetatable(owner).__gc = function()
                print(pcall(game.move, game, "left"))
                game:close()
            end
        ]]
        assert(succeeded, output)
        assert.matches("is closed", output)
    end)

    it("gives its memory back without being closed", function()
        local succeeded, output = support.run([[
            local gg = require "gridgames"
            for _ = 1, 1000 do
                gg.Mines { width = 1024, height = 1024 }
            end
        ]], "ulimit -v 300000;")
        assert(succeeded, output)
    end)

    it("outlives a reload of the binding", function()
        local succeeded, output = support.run [[
            local game = require("gridgames").Game2048()
            for name in pairs(package.loaded) do
                package.loaded[name] = not name:find "^gridgames" and package.loaded[name] or nil
            end
            collectgarbage()
            assert(game:state() == require("gridgames").Game2048():state())
        ]]
        assert(succeeded, output)
    end)
end)
