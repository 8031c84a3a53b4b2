local gg = require "gridgames"
local support = require "support"

describe("Game2048", function()
    it("moves, scores and lists the events", function()
        local game = gg.Game2048.from_text "2 2 4 4\n. . . ."
        assert.is_true(game:slide "right")
        assert.same({ { 0, 0, 4, 8 }, { 0, 0, 0, 0 } }, game:values())
        assert.equal(12, game:score())
        assert.same({ target_reached = false, moves_made = 1, largest_tile = 8 }, game:progress())
        assert.same(
            { type = "move", beat = 0, tile = 3, from_x = 3, from_y = 1, x = 4, y = 1, value = 0 },
            game:events()[1]
        )
        local merge = support.events_of_type(game, "merge")[1]
        assert.same({ 4, 3, 8 }, { merge.tile, merge.other, merge.value })
    end)

    it("merges by other rules", function()
        local game = gg.Game2048 { width = 3, height = 2, base = 1, merge = "fibonacci" }
        game:set_board { { 2, 3, 0 }, { 0, 0, 0 } }
        game:slide "left"
        assert.same({ 5, "fibonacci" }, { game:cell(1, 1).value, game:rules().merge })
        support.raises("4 is no tile", game.set_cell, game, 1, 1, 4)
    end)

    it("refuses a blocked move without an error", function()
        local game = gg.Game2048.from_text "2 .\n. ."
        assert.same({ "right", "down" }, game:legal_moves())
        assert.equal(6, game:legal_mask())
        assert.is_false(game:move "left")
        assert.same({}, game:events())
        assert.is_true(game:move "down")
        assert.equal(1, #support.events_of_type(game, "spawn"))
    end)

    it("names the goal and the state in events", function()
        local game = gg.Game2048 { width = 2, height = 2, target = 4, stop_at_target = true }
        game:set_board { { 2, 2 }, { 0, gg.WALL } }
        assert.same({ type = "reset", beat = 0, width = 2, height = 2 }, game:events()[1])
        assert.equal("wall", support.events_of_type(game, "layer")[1].kind)
        game:move "left"
        assert.equal(1, support.events_of_type(game, "goal")[1].goal)
        assert.equal("won", support.events_of_type(game, "state")[1].state)
        assert.equal("won", game:state())
    end)

    it("keeps the largest tiles exact", function()
        local game = gg.Game2048 { base = 255, width = 2, height = 2 }
        game:set_board { { 255 * 2 ^ 47, 0 }, { 0, 0 } }
        assert.is_true(game:set_cell(2, 1, game:cell(1, 1)))
        game:slide "left"
        assert.equal(255 * 2 ^ 48, game:cell(1, 1).value)
        assert.equal(255 * 2 ^ 48, game:score())
    end)

    it("says what is wrong with a board, and keeps its own", function()
        local game = gg.Game2048 { width = 2, height = 2 }
        local before = game:save()
        support.raises("power of two", game.set_board, game, { { 2, 3 }, { 0, 0 } })
        support.raises("row 2 must have 2 entries", game.set_board, game, { { 2, 2 }, { 0 } })
        support.raises("not 2.5", game.set_cell, game, 1, 1, 2.5)
        assert.equal(before, game:save())
    end)
end)

describe("Solver2048", function()
    it("plays far better than chance, and has no hint after the end", function()
        local game = gg.Game2048 { seed = 1, target = 512, stop_at_target = true }
        local solver = gg.Solver2048(game)
        while game:state() == "playing" do
            game:move(solver:hint(game))
        end
        assert.equal("won", game:state())
        assert.is_nil(solver:hint(game))
    end)

    it("answers within a budget, for games of its size", function()
        local solver = gg.Solver2048 { width = 5, height = 5 }
        local game = gg.Game2048 { width = 5, height = 5 }
        solver:set_budget(100)
        assert.is_true(game:move(solver:hint(game, 50)))
        support.raises("must be 5x5, not 4x4", solver.hint, solver, gg.Game2048())
    end)
end)

describe("Batch2048", function()
    local function ranks_of(game)
        local ranks = {}
        for _, row in ipairs(game:values()) do
            for _, value in ipairs(row) do
                ranks[#ranks + 1] = select(2, math.frexp(value / 2))
            end
        end
        return ranks
    end

    it("copies games in and out, and gives their afterstates", function()
        local batch, game = gg.Batch2048 { seeds = { 1, 2 } }, gg.Game2048 { seed = 5 }
        game:set_cell(1, 1, 8)
        game:set_cell(2, 1, 8)
        batch:set_game(2, game)
        assert.same(game:values(), batch:get_game(2):values())
        local ranks, gained = batch:afterstates()
        for _, direction in ipairs(gg.Game2048.directions_in(15)) do
            local slid = game:clone()
            slid:slide(direction)
            assert.same(ranks_of(slid), ranks[2][direction])
            assert.equal(slid:score(), gained[2][direction])
        end
        game:set_cell(1, 1, gg.WALL)
        support.raises("or a wall", batch.set_game, batch, 1, game)
    end)

    for _, width in ipairs { 3, 4 } do
        it("plays as single games of width " .. width, function()
            local seeds, games = { 1, 2, 0xffffffffffffffffULL }, {}
            local batch, dice = gg.Batch2048 { seeds = seeds, width = width }, support.dice(1)
            for n, seed in ipairs(seeds) do
                games[n] = gg.Game2048 { seed = seed, width = width }
            end
            for turn = 1, 100 do
                local directions, gained = {}, {}
                for n, game in ipairs(games) do
                    local before = game:score()
                    directions[n] = gg.Game2048.directions_in(15)[dice(4) + 1]
                    game:move(directions[n])
                    gained[n] = game:score() - before
                end
                assert.same(gained, batch:step(directions))
                if turn == 50 then
                    batch:restart({ 3 }, { 9 })
                    games[3]:restart(9)
                end
                for n = 1, batch:count() do
                    assert.same(ranks_of(games[n]), batch:ranks()[n])
                    assert.equal(games[n]:legal_mask(), batch:legal_masks()[n])
                end
            end
        end)
    end

    it("checks its lists", function()
        local batch = gg.Batch2048 { seeds = { 1, 2 } }
        support.raises("must have 2 entries, not 1", batch.step, batch, { "up" })
        support.raises("from 1 to 2, not 3", batch.restart, batch, { 3 })
        support.raises("must have 1 entries, not 2", batch.restart, batch, { 1 }, { 1, 2 })
        support.raises("count is 0", gg.Batch2048, { seeds = {} })
    end)
end)

describe("Network2048", function()
    local function trained()
        local network = gg.Network2048 { seed = 1 }
        return network, network:train(20000)
    end

    local function played_by(solver)
        local game = gg.Game2048 { seed = 1, headless = true }
        for _ = 1, 100 do
            game:move(solver:hint(game, 0) or "up")
        end
        return game:hash()
    end

    it("learns by its seed, and goes on from a save", function()
        local network, report = trained()
        assert.is_true(report.moves >= 20000 and report.games > 0 and report.mean_score > 0)
        local whole = network:save()
        assert.same(network:train(5000), gg.Network2048.load(whole):train(5000))
        network:trim()
        assert.is_true(#network:save() < #whole)
        support.raises("gridgames: ", gg.Network2048.load, whole:sub(1, 99))
        support.raises("width and height of 4", gg.Network2048, { width = 5 })
    end)

    it("guides a solver, which keeps it from the collector", function()
        local solver, watched = gg.Solver2048(), setmetatable({}, { __mode = "v" })
        local built_in = played_by(solver)
        do
            local network = trained()
            solver:set_network(network)
            watched[1] = network
        end
        collectgarbage()
        assert.not_equal(built_in, played_by(solver))
        watched[1]:close()
        support.raises("this Network2048 is closed", played_by, solver)
        solver:set_network(nil)
        assert.equal(built_in, played_by(solver))
    end)

    it("is refused by a solver of other rules", function()
        local solver = gg.Solver2048 { merge = "triples" }
        support.raises("another size, merge", solver.set_network, solver, gg.Network2048())
    end)
end)
