local gg = require "gridgames"
local support = require "support"

describe("Mines", function()
    it("takes its rules by name", function()
        local game = gg.Mines { preset = "expert", topology = "hex", question_marks = true }
        assert.same({
            width = 30,
            height = 16,
            mines = 99,
            topology = "hex",
            first_click = "opening",
            question_marks = true,
        }, game:rules())
    end)

    it("flags, floods and chords", function()
        local game = gg.Mines.from_text "....*"
        assert.is_true(game:flag(2, 1))
        local event = game:events()[1]
        assert.same({ "mark", "flag", 2 }, { event.type, event.kind, event.x })
        assert.equal(0, game:remaining())
        assert.is_false(game:reveal(2, 1))
        assert.is_true(game:reveal(1, 1))
        game:flag(2, 1)
        assert.is_true(game:chord(1, 1))
        assert.same({ kind = "open", adjacent = 1 }, game:cell(4, 1))
        assert.equal("won", game:state())
        assert.same({ 1, 1 }, { game:stats().bbbv, game:stats().chord_clicks })
    end)

    it("has no layout until the mines are laid", function()
        local game = gg.Mines { width = 3, height = 2, mines = 1, first_click = "safe" }
        assert.same({}, { game:layout(), game:stats(), game:to_mbf() })
        local layout = { { false, false, true }, { true, false, false } }
        game:set_layout(layout)
        assert.same(layout, game:layout())
        assert.same(layout, gg.Mines.from_mbf(game:to_mbf()):layout())
        game:reveal(3, 1)
        assert.same({ "lost", "exploded" }, { game:state(), game:cell(3, 1).kind })
    end)

    it("spends extra lives", function()
        local game = gg.Mines.from_text "extra_lives: 2\nboard:\n..*"
        support.raises("one must be safe", game.set_layout, game, { { true, true, true } })
        game:set_layout { { true, false, false } }
        game:reveal(1, 1)
        assert.same({ "survived", 1 }, { game:cell(1, 1).kind, game:lives_left() })
        assert.equal("lives_left", support.events_of_type(game, "counter")[1].kind)
        assert.equal(2, game:rules().extra_lives)
    end)

    it("flags by a chord", function()
        local game = gg.Mines.from_text "*.*."
        game:reveal(2, 1)
        assert.is_true(game:flag_chord(2, 1))
        assert.equal(0, game:remaining())
        assert.is_false(game:apply { type = "flag_chord", x = 2, y = 1 })
    end)

    it("lists neighbours", function()
        assert.same(
            { { x = 8, y = 1 }, { x = 8, y = 2 }, { x = 9, y = 2 } },
            gg.Mines():neighbors(9, 1)
        )
    end)

    it("explains the limits that it reaches", function()
        local game = gg.Mines { width = 2, height = 12, mines = 5, first_click = "no_guess" }
        support.raises("needs no guess", game.reveal, game, 1, 1)
        game = gg.Mines { width = 300, first_click = "any" }
        support.raises("sides up to 255", game.to_mbf, game)
    end)
end)

describe("MinesSolver", function()
    local function solver_for(width)
        return gg.MinesSolver { width = width, height = 1, mines = 1 }
    end

    it("gives the odds of a view", function()
        assert.same({ { 0.5, 0, 0.5 } }, solver_for(3):probabilities { { false, 1, false } })
    end)

    it("explains a hint", function()
        local solver = solver_for(4)
        assert.is_nil(solver:proof())
        assert.same(
            { x = 4, y = 1, reason = "mine_total", probability = 0, estimated = false },
            solver:hint { { false, 1, { kind = "flag" }, false } }
        )
        assert.same({ { x = 2, y = 1 } }, solver:proof())
    end)

    it("clears a board that needs no guess", function()
        local game = gg.Mines { preset = "intermediate", first_click = "no_guess", seed = 1 }
        local solver = gg.MinesSolver(game)
        game:reveal(8, 8)
        assert.same(solver:probabilities(game), solver:probabilities(game:board()))
        while game:state() == "playing" do
            local hint = solver:hint(game)
            assert.equal(0, hint.probability)
            game:reveal(hint.x, hint.y)
        end
        assert.equal("won", game:state())
        assert.is_nil(solver:hint(game))
    end)

    it("advises on a view from text, and tells numbers from known mines", function()
        local view, rules = gg.Mines.view_from_text "mines: 3\nview:\n23?1\nFF??\n2???"
        local solver = gg.MinesSolver(rules)
        local advice = solver:advise(view, 1, 3)
        assert.same({ "open", 2, 3 }, { advice.action, advice.x, advice.y })
        assert.same({ "one_number", 0 }, { advice.reason, advice.probability })
        local numbers, mines = solver:proof()
        assert.same({ { x = 1, y = 3 } }, numbers)
        assert.same({ { x = 1, y = 2 }, { x = 2, y = 2 } }, mines)
        solver:hint(view)
        assert.equal(1, select("#", solver:proof()))
        support.raises("line 3, column 2", gg.Mines.view_from_text, "mines: 1\nview:\n1Z?")
    end)

    it("samples layouts that a game can move its mines to", function()
        local game = gg.Mines { preset = "expert", seed = 1 }
        local solver = gg.MinesSolver(game)
        assert.is_false(game:move_mines(solver:sample(game)))
        game:reveal(3, 3)
        for wish, is_mine in pairs { safe = false, mine = true } do
            local layout = solver:sample(game, { x = 30, y = 16, wish = wish, seed = 1 })
            assert.is_true(game:move_mines(layout))
            assert.same({ is_mine, layout }, { layout[16][30], game:layout() })
        end
        assert.is_nil(solver:sample(game, { x = 3, y = 3, wish = "mine" }))
        support.raises("x must be an integer", solver.sample, solver, game, { wish = "safe" })
        local wrong = game:layout()
        wrong[3][3] = true
        support.raises("contradicts what is open", game.move_mines, game, wrong)
    end)

    it("finds ZiNi", function()
        local game = gg.Mines.from_text "...\n.*.\n..."
        local solver = gg.MinesSolver(game)
        assert.same({ 5, 6 }, { solver:zini(game), solver:zini(game:layout(), "human") })
        assert.is_nil(gg.MinesSolver():zini(gg.Mines()))
    end)

    it("refuses an impossible view, and a game of other rules", function()
        local solver = solver_for(3)
        support.raises("no layout fits", solver.hint, solver, { { false, 2, false } })
        support.raises("number of mines", solver.hint, solver, gg.Mines.from_text "*.*")
    end)
end)
