local gg = require "gridgames"
local support = require "support"

for name, play in pairs(support.games) do
    local Class = gg[name]

    describe(name .. ", like every game,", function()
        local function played(options)
            local game = Class(options)
            assert.is_true(play(game))
            return game
        end

        it("deals by its seed, or afresh without one", function()
            assert.equal(played({ seed = 1 }):hash(), played({ seed = 1ULL }):hash())
            assert.not_equal(played({ seed = 1 }):hash(), played({ seed = 2 }):hash())
            assert.not_equal(played():save(), played():save())
        end)

        it("tells every bit of a 64-bit seed", function()
            local function deal(seed)
                return played({ seed = seed }):save()
            end
            assert.equal(deal(2 ^ 63 + 2048), deal(0x8000000000000800ULL))
            assert.not_equal(deal(0xffffffffffffffffULL), deal(0xfffffffffffffffeULL))
        end)

        it("undoes and redoes", function()
            local game = Class { seed = 1, undo_limit = 4 }
            local before = game:hash()
            assert.is_false(game:undo())
            play(game)
            local after = game:hash()
            assert.is_true(game:undo())
            assert.same({ before, 0, 1 }, { game:hash(), game:undo_count(), game:redo_count() })
            assert.is_true(game:redo())
            assert.same({ after, 1, 0 }, { game:hash(), game:undo_count(), game:redo_count() })
        end)

        it("resumes from a save with the same future", function()
            local game = played { seed = 3 }
            local resumed = Class.load(game:save(), { undo_limit = 1 })
            play(game)
            play(resumed)
            assert.equal(game:save(), resumed:save())
            assert.is_true(resumed:undo())
        end)

        it("loads without its class being named", function()
            local game = played { seed = 3 }
            local loaded = gg.load(game:save(), { undo_limit = 0 })
            assert.equal(Class, getmetatable(loaded))
            play(game)
            play(loaded)
            assert.same({ game:save(), 0 }, { loaded:save(), loaded:undo_count() })
        end)

        it("groups its events into beats", function()
            local game, events = played { seed = 3 }, {}
            for _, beat in ipairs(game:beats()) do
                assert.is_string(beat.kind)
                for _, event in ipairs(beat.events) do
                    assert.equal(beat.events[1].beat, event.beat)
                    events[#events + 1] = event
                end
            end
            assert.same(game:events(), events)
            game:restart()
            assert.equal("reset", game:beats()[1].kind)
        end)

        it("reads its own text", function()
            local game = played { seed = 3 }
            local text = game:to_text()
            assert.is_nil(text:find "%z")
            assert.equal(text:match "board:.*", Class.from_text(text):to_text():match "board:.*")
        end)

        it("gives rules that make the same game", function()
            local rules = Class({ width = 7, height = 8 }):rules()
            assert.same(rules, Class(rules):rules())
            assert.same({ 7, 8 }, { Class(rules):size() })
            assert.equal(name .. " 7x8", tostring(Class(rules)))
        end)

        it("lists its cells by row, from 1", function()
            local game = played { seed = 1, width = 7, height = 8 }
            local board = game:board()
            assert.same({ 8, 7 }, { #board, #board[1] })
            for y, row in ipairs(board) do
                for x, cell in ipairs(row) do
                    assert.same(cell, game:cell(x, y))
                end
            end
        end)

        it("clones with the same options unless they are given", function()
            local game = played { seed = 1, undo_limit = 2 }
            local twin, headless = game:clone(), game:clone { headless = true }
            assert.equal(0, twin:undo_count())
            play(twin)
            play(headless)
            assert.same({ 1, 1 }, { twin:undo_count(), headless:undo_count() })
            assert.equal(twin:hash(), headless:hash())
            assert.not_equal(twin:hash(), game:hash())
            assert.same({}, headless:events())
            assert.equal("reset", headless:clone({ headless = false }):events()[1].type)
        end)

        it("copies, restarts and reseeds", function()
            local game, other = played { seed = 1 }, Class { seed = 2 }
            other:copy_from(game)
            assert.equal(game:hash(), other:hash())
            other:reseed(5)
            assert.equal(game:hash(), other:hash())
            assert.not_equal(game:save(), other:save())
            other:restart(2)
            assert.equal(Class({ seed = 2 }):hash(), other:hash())
            support.raises("not 6x6", other.copy_from, other, Class { width = 6, height = 6 })
        end)

        it("raises the library's message", function()
            support.raises("width is 5000", Class, { width = 5000 })
            support.raises("line 2, column 1: ", Class.from_text, "width: 9\ncolour: 3\n")
            support.raises("gridgames: ", Class.load, Class():save():sub(1, -2))
        end)
    end)
end
