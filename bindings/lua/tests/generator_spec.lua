local gg = require "gridgames"
local support = require "support"

describe("The caller's generator", function()
    it("is asked in the order of the rules, once a draw", function()
        local bounds = {}
        local game = gg.Game2048 {
            random_below = function(bound)
                bounds[#bounds + 1] = bound
                return bound - 1
            end,
        }
        game:move "left"
        assert.same({ 16, 100, 15, 100, 15, 100 }, bounds)
        assert.same({ 4, 0, 0, 2 }, game:values()[4])
    end)

    for name, play in pairs(support.games) do
        it("decides " .. name .. " in place of the seed", function()
            local first = gg[name] { seed = 1, random_below = support.dice(5) }
            local second = gg[name] { seed = 2, random_below = support.dice(5), headless = true }
            play(first)
            play(second)
            assert.equal(first:hash(), second:hash())
        end)

        it("leaves " .. name .. " as it was when it raises", function()
            local dice, failure, draws_left = support.dice(5), { "my own" }, math.huge
            local game = gg[name] {
                undo_limit = 1,
                random_below = function(bound)
                    draws_left = draws_left - 1
                    return draws_left >= 0 and dice(bound) or error(failure)
                end,
            }
            local act = play
            if name == "Match3" then
                game:swap(game:legal_swaps()[1])
                act = game.settle
            end
            local before, undo_count = game:save(), game:undo_count()
            draws_left = 1
            assert.equal(failure, select(2, pcall(act, game)))
            assert.same({ -1, before, undo_count }, { draws_left, game:save(), game:undo_count() })
            draws_left = math.huge
            assert.is_true(act(game))
        end)
    end

    it("may raise during the deal", function()
        support.raises("no dice", gg.Match3, { random_below = function() error "no dice" end })
    end)

    it("must answer with an integer below the bound", function()
        for _, answer in ipairs { 16, -1, 0.5, "3", false } do
            local options = { random_below = function() return answer end }
            support.raises("random_below must be an integer from 0 to 15", gg.Game2048, options)
        end
    end)

    it("may be math.random itself, which counts from 1", function()
        local function play_with(random_below)
            math.randomseed(1)
            local game = gg.Game2048 { random_below = random_below }
            while game:state() == "playing" do
                support.games.Game2048(game)
            end
            return game:hash()
        end
        local wrapped = play_with(function(bound) return math.random(bound) - 1 end)
        assert.equal(wrapped, play_with(math.random))
    end)

    it("is told when it seems to count from 1", function()
        support.raises("subtract 1", gg.Game2048, { random_below = function(n) return n end })
    end)

    it("may read its game and play others, but not change, close or yield", function()
        local other = gg.Game2048 { random_below = support.dice(1) }
        local game, meddle
        game = gg.Game2048 {
            random_below = function()
                return meddle and meddle() and 0 or 0
            end,
        }
        meddle = function()
            return game:board() and game:clone() and other:move(other:legal_moves()[1])
        end
        assert.is_true(game:move "right")
        assert.equal(2, other:progress().moves_made)
        for _, method in ipairs { "restart", "undo", "reseed", "close" } do
            meddle = function()
                game[method](game)
            end
            support.raises("may not change or close", game.move, game, "down")
        end
        meddle = coroutine.yield
        support.raises("yield", coroutine.wrap(game.move), game, "down")
        assert.equal(1, game:progress().moves_made)
    end)

    it("passes to a clone, and is dropped by reseed", function()
        local draws = 0
        local game = gg.Game2048 {
            random_below = function()
                draws = draws + 1
                return 0
            end,
        }
        game:clone():move "down"
        assert.equal(6, draws)
        game:clone({ random_below = false }):move "down"
        game:reseed(1)
        game:clone():move "down"
        game:move "down"
        assert.equal(6, draws)
    end)

    it("serves more games than LuaJIT has callbacks", function()
        local games = {}
        for n = 1, 5000 do
            games[n] = gg.Game2048 { headless = true, random_below = support.dice(n) }
        end
        assert.equal(gg.Game2048({ random_below = support.dice(5000) }):hash(), games[5000]:hash())
    end)

    -- A failure ends the process, so this has one of its own.
    it("may fire rarely in a compiled loop", function()
        local succeeded, output = support.run [[
            local gg, draws, traces = require "gridgames", 0, 0
            jit.attach(function(what) traces = traces + (what == "stop" and 1 or 0) end, "trace")
            local function zero()
                draws = draws + 1
                return 0
            end
            local game = gg.Game2048.from_text("4 .\n. .", { random_below = zero })
            local directions = {}
            for turn = 1, 100000 do
                directions[turn] = turn == 99000 and "down" or "left"
            end
            for turn = 1, #directions do
                game:move(directions[turn])
            end
            print(draws, traces > 0)
        ]]
        assert.same({ true, "2\ttrue\n" }, { succeeded, output })
    end)
end)
