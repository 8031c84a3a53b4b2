local gg = require "gridgames"
local support = require "support"

for name, play in pairs(support.games) do
    describe("A replay of " .. name, function()
        --- A game of three actions under the caller's generator, and what it showed after each.
        local function recorded()
            local preset = name == "Mines" and "expert" or nil
            local game = gg[name] { preset = preset, random_below = support.dice(3) }
            assert.is_nil(game:save_replay())
            game:record()
            local shown = { [0] = { hash = game:hash() } }
            for step = 1, 3 do
                local legal = game:legal_actions()
                assert.is_true(game:apply(step == 2 and { type = "undo" } or legal[#legal]))
                shown[step] = { hash = game:hash(), beats = game:beats() }
            end
            return game, shown
        end

        it("steps with the events that the game had", function()
            local game, shown = recorded()
            local replay = gg.Replay(game:save_replay())
            assert.same({ 3, 0 }, { replay:length(), replay:position() })
            assert.equal("reset", replay:events()[1].type)
            for step = 1, 3 do
                assert.is_true(replay:step())
                assert.same(shown[step], { hash = replay:game():hash(), beats = replay:beats() })
            end
            assert.is_false(replay:step())
        end)

        it("seeks either way", function()
            local game, shown = recorded()
            local replay = gg.Replay(game:save_replay(), { headless = true })
            for _, position in ipairs { 3, 0, 1 } do
                replay:seek(position)
                assert.equal(position, replay:position())
                assert.equal(shown[position].hash, replay:game():hash())
                assert.same({}, replay:events())
            end
            support.raises("position must be an integer from 0 to 3", replay.seek, replay, 4)
            support.raises("step must be an integer from 1 to 3", replay.actions, replay, 0)
        end)

        it("resumes with its history, and goes on recording", function()
            local game, shown = recorded()
            local replay = gg.Replay(game:save_replay())
            replay:seek(3)
            local resumed = replay:resume { random_below = support.dice(1) }
            assert.equal(game:save_replay(), resumed:save_replay())
            assert.is_true(resumed:undo())
            assert.equal(shown[2].hash, resumed:hash())
            assert.is_true(play(resumed))
            assert.is_true(gg.Replay(resumed:save_replay()):length() > 4)
        end)

        it("gives games that are the caller's own", function()
            local game, shown = recorded()
            local replay = gg.Replay(game:save_replay())
            local first, second = replay:game(), replay:game()
            assert.is_true(play(first))
            first:close()
            assert.is_true(replay:step())
            assert.equal(shown[1].hash, replay:game():hash())
            replay:close()
            collectgarbage()
            assert.equal(shown[0].hash, second:hash())
            assert.is_true(play(second))
        end)
    end)
end

describe("A replay", function()
    it("resumes with the record's undo limit, unless a larger one is given", function()
        local game = gg.Game2048 { undo_limit = 2, seed = 1 }
        game:record()
        for _ = 1, 5 do
            support.games.Game2048(game)
        end
        local replay = gg.Replay(game:save_replay())
        replay:seek(5)
        assert.equal(2, replay:resume():undo_count())
        assert.equal(4, replay:resume({ undo_limit = 4 }):undo_count())
    end)

    it("refuses what is not one", function()
        local game = gg.Game2048()
        game:record()
        support.raises("gridgames: ", gg.Replay, game:save_replay():sub(1, -2))
        support.raises("not a gridgames replay", gg.Replay, game:save())
        support.raises("MiB", gg.Replay, ("x"):rep(gg.Replay.MAX_BYTES + 1))
    end)
end)
