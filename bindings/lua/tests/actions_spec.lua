local gg = require "gridgames"
local support = require "support"

local function position_of(game)
    return { game:save(), game:undo_count(), game:events() }
end

describe("An action", function()
    --- For each class, calls that the game accepts in turn: the action, and the method's arguments.
    local scripts = {
        Game2048 = {
            text = "2 2 .\n. . .",
            { { type = "slide", direction = "down" }, "down" },
            { { type = "move", direction = "right" }, "right" },
            { { type = "set_cell", x = 1, y = 2, cell = { value = 8 } }, 1, 2, 8 },
            { { type = "undo" } },
            { { type = "redo" } },
            { { type = "draw", bound = 6 }, 6 },
            { { type = "reseed", seed = 2 ^ 53 }, 2 ^ 53 },
        },
        Mines = {
            text = "*...\n....\n...*",
            { { type = "flag", x = 4, y = 3 }, 4, 3 },
            { { type = "reveal", x = 3, y = 2 }, 3, 2 },
            { { type = "chord", x = 3, y = 2 }, 3, 2 },
        },
        Match3 = {
            text = "move_limit: 9\ntime_limit_ms: 900\nboard:\nBCAD\nAABA\nCDCB",
            { { type = "swap", x1 = 3, y1 = 1, x2 = 3, y2 = 2 }, 3, 1, 3, 2 },
            { { type = "step" } },
            { { type = "tick", elapsed_ms = 70 }, 70 },
            { { type = "extend", moves = 2, ms = 30 }, 2, 30 },
            { { type = "undo" } },
            { { type = "undo" } },
            { { type = "exchange", x1 = 1, y1 = 1, x2 = 4, y2 = 3 }, 1, 1, 4, 3 },
            { { type = "spend" } },
            { { type = "hit", x = 4, y = 3 }, 4, 3 },
            { { type = "settle" } },
            { { type = "shuffle" } },
            { { type = "end", state = "lost" }, "lost" },
        },
    }

    for name, script in pairs(scripts) do
        it("is its method, and is recorded as it was given, in " .. name, function()
            local by_data = gg[name].from_text(script.text, { seed = 1 })
            local by_method = by_data:clone()
            by_method:record()
            for step, call in ipairs(script) do
                local action = call[1]
                local method = by_method[action.type == "end" and "finish" or action.type]
                assert.is_true(by_data:apply(action))
                method(by_method, unpack(call, 2))
                assert.same(position_of(by_method), position_of(by_data))
                assert.same({ action }, gg.Replay(by_method:save_replay()):actions(step))
            end
        end)
    end

    for name in pairs(support.games) do
        it("that " .. name .. " lists as legal is accepted", function()
            local game = gg[name] { seed = 1 }
            local legal = game:legal_actions()
            assert.is_true(#legal > 1)
            for _, action in ipairs(legal) do
                assert.is_true(game:clone():apply(action))
            end
            assert.is_true(game:apply { type = "tick", elapsed_ms = 5 })
        end)
    end

    it("is refused with the reason, and changes nothing", function()
        local game = gg.Game2048 { seed = 1 }
        local before, move = game:save(), game:legal_actions()[1]
        for words, given in pairs {
            ['one of "move", "slide", "set_cell", "draw"'] = { type = "reveal", x = 1, y = 1 },
            ["value is not known here; try type, direction"] = { type = "move", value = 3 },
            ["x must be an integer from 1 to 4, not 65537"] = { type = "set_cell", x = 65537 },
            ["bound must be an integer from 1"] = { type = "draw", bound = 0 },
            ["elapsed_ms must be an integer"] = { type = "tick", elapsed_ms = 0.5 },
            ["seed must be an integer"] = { type = "reseed" },
            ["undo must be the only action"] = { move, { type = "undo" } },
            ["no gaps"] = { move, [3] = move },
            ["an action must be a table"] = { move, "left" },
            ["holds no layout"] = { type = "move_mines" },
            ["the cell is (1, 2)"] = { move, { type = "set_cell", x = 1, y = 2, cell = 3 } },
        } do
            support.raises(words, game.apply, game, given)
        end
        assert.equal(before, game:save())
    end)

    it("keeps all 64 bits of a seed, and sets the caller's generator aside", function()
        local game, seed = gg.Game2048 { random_below = support.dice(1) }, 0xfffffffffffffffeULL
        local twin = game:clone { random_below = false }
        game:record()
        game:apply { type = "reseed", seed = seed }
        twin:reseed(seed)
        assert.equal(twin:draw(1e9), game:clone():draw(1e9))
        assert.is_true(gg.Replay(game:save_replay()):actions(1)[1].seed == seed)
    end)
end)

describe("A list of actions", function()
    local function cross(x, y)
        local hits = { { type = "hit", x = x, y = y } }
        for _, step in ipairs { -1, 1 } do
            table.insert(hits, { type = "hit", x = x + step, y = y })
            table.insert(hits, { type = "hit", x = x, y = y + step })
        end
        return hits
    end

    it("is one undo step, with one list of events", function()
        local game = gg.Match3 { seed = 1 }
        local before = game:hash()
        assert.is_true(game:apply(cross(4, 4)))
        assert.same({ 5, 1 }, { #support.events_of_type(game, "remove"), game:undo_count() })
        game:undo()
        assert.equal(before, game:hash())
    end)

    it("is refused whole, and may be empty", function()
        local game = gg.Mines.from_text "*..."
        local flag = { type = "flag", x = 1, y = 1 }
        assert.is_false(game:apply { flag, { type = "reveal", x = 1, y = 1 } })
        assert.is_true(game:apply {})
        assert.equal("covered", game:cell(1, 1).kind)
    end)

    it("has a limit", function()
        local game, draws = gg.Game2048(), {}
        for n = 1, 4097 do
            draws[n] = { type = "draw", bound = 2 }
        end
        support.raises("from 0 to 4096, not 4097", game.apply, game, draws)
    end)

    it("leaves the game and its record alone when the generator raises", function()
        local dice, broken = support.dice(1), false
        local game = gg.Match3 {
            random_below = function(bound)
                return broken and error "no dice" or dice(bound)
            end,
        }
        game:record()
        local before, list = { game:save(), game:save_replay() }, cross(4, 4)
        table.insert(list, { type = "settle" })
        broken = true
        support.raises("no dice", game.apply, game, list)
        support.raises("no dice", game.draw, game, 6)
        assert.same(before, { game:save(), game:save_replay() })
        broken = false
        assert.is_true(game:apply(list))
    end)
end)

describe("A draw", function()
    it("comes from the game's generator", function()
        local game = gg.Mines { random_below = function(bound) return bound - 1 end }
        assert.same({ 5, 2 ^ 32 - 2 }, { game:draw(6), game:draw(2 ^ 32 - 1) })
        assert.equal(gg.Mines({ seed = 1 }):draw(1e9), gg.Mines({ seed = 1 }):draw(1e9))
    end)
end)
