local gg = require "gridgames"
local support = require "support"

describe("Match3", function()
    local function level()
        return gg.Match3.from_text("specials: yes\nboard:\nBCAD\nAABA\nCDCB", { seed = 1 })
    end

    it("swaps and steps, and names kinds and shapes", function()
        local game = level()
        assert.is_true(game:swap(3, 1, 3, 2))
        assert.equal("resolving", game:state())
        assert.is_true(game:step())
        local match = support.events_of_type(game, "match")[1]
        assert.same({ "four", 4, 1 }, { match.kind, match.value, match.group })
        assert.equal("column_stripe", game:cell(3, 2).kind)
        assert.equal("plain", support.events_of_type(game, "spawn")[1].kind)
        assert.is_true(support.events_of_type(game, "spawn")[1].from_y < 1)
        assert.is_true(game:score() > 0)
    end)

    it("accepts exactly the swaps that it lists", function()
        local game = gg.Match3 { seed = 2 }
        local listed = {}
        for _, swap in ipairs(game:legal_swaps()) do
            listed[table.concat({ swap.x1, swap.y1, swap.x2, swap.y2 }, " ")] = true
        end
        for y = 1, 8 do
            for x = 1, 7 do
                local wanted = listed[table.concat({ x, y, x + 1, y }, " ")] or false
                assert.equal(wanted, game:clone():swap(x, y, x + 1, y))
            end
        end
        assert.is_false(game:settle())
    end)

    it("reports limits and goals", function()
        local game = gg.Match3 { move_limit = 5, goal_colors = { [3] = 20 } }
        assert.same({ 0, 0, 20, 0, 0, 0, 0, 0 }, game:rules().goal_colors)
        assert.is_true(game:extend(2))
        assert.same({
            moves_made = 0,
            moves_left = 7,
            goals = { { kind = "color", color = 3, target = 20, left = 20 } },
        }, game:progress())
    end)

    it("keeps the caller's time", function()
        local game = gg.Match3 { preset = "timed" }
        assert.is_true(game:tick(45000))
        assert.equal("over", game:state())
        assert.is_false(game:tick(1))
        game:extend(0, 500)
        assert.equal(500, game:progress().time_left_ms)
    end)

    it("takes boards and cells as numbers or tables", function()
        local game = gg.Match3 { width = 4, height = 3, seed = 1 }
        game:set_board {
            { 1, 1, 2, 1 },
            { 0, { color = 3, jelly = 2, tag = 9 }, 0, 0 },
            { 0, 0, 0, { terrain = "wall" } },
        }
        local cell = game:cell(2, 2)
        assert.same({ 3, "plain", 2, 9 }, { cell.color, cell.kind, cell.jelly, cell.tag })
        assert.same({ "wall" }, { game:cell(4, 3).terrain, game:cell(4, 3).tile })
        cell.lock = 1
        assert.is_true(game:set_cell(2, 2, cell))
        assert.same(cell, game:cell(2, 2))
        support.raises("impossible", game.set_cell, game, 1, 1, 200)
        support.raises("colour is not known", game.set_cell, game, 1, 1, { colour = 1 })
    end)

    it("says why a board is refused, with a cell that counts from 1", function()
        local game = level()
        local board = game:board()
        board[3][2] = 8
        support.raises("colour that the game lacks; see cell (2, 3)", game.set_board, game, board)
    end)

    it("previews a swap", function()
        local game, none = level(), { false, false, false, false }
        local struck = { none, { true, true, true, true }, none }
        assert.same(struck, game:preview_swap(3, 1, 3, 2))
        assert.same(struck, game:preview_swap { x1 = 3, y1 = 2, x2 = 3, y2 = 1 })
        assert.is_nil(game:preview_swap(1, 1, 2, 1))
    end)

    it("has boosters", function()
        local game = gg.Match3 { seed = 1 }
        assert.is_true(game:shuffle())
        assert.same({ type = "shuffle", beat = 0 }, game:events()[1])
        assert.is_true(game:hit(2, 5))
        assert.equal("empty", game:cell(2, 5).kind)
    end)
end)

describe("Match3Solver", function()
    it("hints a legal swap, and none during a cascade", function()
        local game = gg.Match3 { preset = "specials", seed = 1 }
        local solver = gg.Match3Solver(game)
        solver:set_budget(500)
        assert.is_true(game:swap(solver:hint(game, 2)))
        assert.is_nil(solver:hint(game))
    end)

    it("playtests repeatably", function()
        local level = gg.Match3 { move_limit = 5, goal_score = 3000 }
        local solver = gg.Match3Solver(level)
        local report = solver:playtest(level, { games = 40, seed = 1 })
        assert.same(report, solver:playtest(level, { games = 40, seed = 1, effort = 1 }))
        assert.equal(report.wins / 40, report.win_rate)
        assert.is_true(report.moves.max <= 5 and report.score.min < report.score.max)
    end)

    it("hands over each game of a playtest, even to a function that closes everything", function()
        local level = gg.Match3 { move_limit = 5, goal_score = 3000 }
        local solver, games = gg.Match3Solver(level), {}
        solver:set_budget(3)
        local expected = solver:playtest(level, { games = 300, seed = 1 })
        local function keep(game)
            games[#games + 1] = game
            solver:close()
            level:close()
        end
        assert.same(expected, solver:playtest(level, { games = 300, seed = 1, on_game = keep }))
        local wins = 0
        for _, game in ipairs(games) do
            wins = wins + (game:state() == "won" and 1 or 0)
        end
        assert.same({ 300, expected.wins }, { #games, wins })
    end)

    it("stops a playtest at an error, and raises it", function()
        local level, calls = gg.Match3 { move_limit = 5 }, 0
        local function fail()
            calls = calls + 1
            error("enough", 0)
        end
        assert.error(function()
            gg.Match3Solver(level):playtest(level, { on_game = fail })
        end, "enough")
        assert.equal(1, calls)
    end)
end)
