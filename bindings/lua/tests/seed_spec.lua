local gg = require "gridgames"
local support = require "support"

for name, play in pairs(support.games) do
    local class = gg[name]

    describe("The seed of " .. name, function()
        it("deals a fresh game again, also after being printed", function()
            local game = class()
            local again = class { seed = tonumber(tostring(game:seed())) }
            play(game)
            play(again)
            assert.equal(game:save(), again:save())
            assert.not_equal(game:seed(), class():seed())
        end)

        it("is the one that was given, to the last bit", function()
            assert.equal(0, class({ seed = 0 }):seed())
            assert.is_true(class({ seed = -1ULL }):seed() == -1ULL)
            assert.equal(5, class.from_text(class():to_text(), { seed = 5 }):seed())
        end)

        it("follows restart, clone and copy_from, but not reseed", function()
            local game, other = class { seed = 1 }, class { seed = 2 }
            game:restart(3)
            game:reseed(4)
            other:copy_from(game)
            assert.same({ 3, 3, 3 }, { game:seed(), game:clone():seed(), other:seed() })
            game:restart()
            assert.equal(class({ seed = game:seed() }):save(), game:save())
        end)

        it("is nil after load, and under the caller's generator", function()
            assert.is_nil(class.load(class():save()):seed())
            assert.is_nil(class({ seed = 1, random_below = support.dice(1) }):seed())
        end)
    end)
end
