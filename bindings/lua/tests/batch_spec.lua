local gg = require "gridgames"
local support = require "support"

--- The action that a batch of that class knows by a number.
local numbered = {}

function numbered.Game2048(number)
    return { type = "move", direction = gg.Game2048.directions_in(15)[number] }
end

function numbered.Mines(number, width)
    return { type = "reveal", x = (number - 1) % width + 1, y = math.ceil(number / width) }
end

function numbered.Match3(number, width)
    local cell, down = numbered.Mines(math.ceil(number / 2), width), 1 - number % 2
    return { type = "swap", x1 = cell.x, y1 = cell.y, x2 = cell.x + 1 - down, y2 = cell.y + down }
end

for name, action_of in pairs(numbered) do
    describe("A batch of " .. name, function()
        it("plays as single games", function()
            local level = gg[name] { width = 6, height = 7 }
            local batch, game = gg.Batch(level, { 1, 2 }), level:clone()
            level:close()
            game:restart(2)
            for _ = 1, 2 do
                local legal, expected, before = batch:legal_actions(), {}, game:score()
                for n, number in ipairs(legal[2]) do
                    expected[n] = action_of(number, 6)
                end
                assert.same(game:legal_actions(), expected)
                local outcome = batch:step({ 1, legal[2][1] })[2]
                game:apply(expected[1])
                game:apply(game:state() == "resolving" and { type = "settle" } or {})
                assert.same(
                    { "ok", game:state(), game:score() - before },
                    { outcome.status, outcome.state, outcome.points }
                )
                assert.equal(game:hash(), batch:get_game(2):hash())
                assert.equal(game:score(), batch:observe()[2].counters.score)
            end
        end)

        it("takes a game in, and restarts it as the level", function()
            local batch, game = gg.Batch(gg[name](), { 1, 2 }), gg[name] { seed = 7 }
            support.games[name](game)
            batch:set_game(1, game)
            assert.equal(game:hash(), batch:get_game(1, { headless = true }):hash())
            batch:restart({ 1 }, { 2 })
            assert.equal(batch:get_game(2):save(), batch:get_game(1):save())
        end)
    end)
end

describe("A batch", function()
    it("names its planes and counters", function()
        local level = gg.Match3 { width = 4, height = 3, move_limit = 7, goal_colors = { [2] = 9 } }
        local batch = gg.Batch(level, { 1, 2 })
        local seen, game = batch:observe()[2], batch:get_game(2)
        local shape = { actions = 24, width = 4, height = 3, planes = 10, counters = 11 }
        assert.same(shape, batch:shape())
        assert.equal(game:cell(2, 3).color, seen.planes.color[10])
        assert.equal(7, seen.counters.moves_left)
        local goal = { left = 9, target = 9, kind = 4, subject = 2, partner = 0 }
        assert.same({ goal }, seen.counters.goals)
    end)

    it("tells the progress, and what was refused", function()
        local batch = gg.Batch(gg.Mines.from_text "..*", { 1 })
        assert.equal(gg.Batch.FULL_PROGRESS, batch:step({ 1 })[1].progress_gained)
        assert.equal("rejected", batch:step({ 1 })[1].status)
        assert.same({ 0, 1, 0 }, batch:observe()[1].planes.adjacent)
    end)

    it("refuses what does not fit", function()
        local batch = gg.Batch(gg.Mines(), { 1 })
        support.raises("from 1 to 81, not 0", batch.step, batch, { 0 })
        support.raises("from 1 to 1, not 2", batch.get_game, batch, 2)
        support.raises("differs from the level", batch.set_game, batch, 1, gg.Mines { mines = 3 })
        support.raises("must be a Mines", batch.set_game, batch, 1, gg.Game2048())
        support.raises("level must be a game", gg.Batch, { seeds = { 1 } })
    end)
end)
