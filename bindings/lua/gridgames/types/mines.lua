---@meta
--- The plain tables and strings of Minesweeper.

---@class gridgames.MinesRules
---@field preset? "beginner"|"intermediate"|"expert"
---@field width? integer 1 to 1024
---@field height? integer 1 to 1024
---@field mines? integer
---@field topology? "square"|"torus"|"hex"
---@field first_click? "any"|"safe"|"opening"|"no_guess"
---@field question_marks? boolean
---@field extra_lives? integer mines that may go off before the one that loses

---@class gridgames.MinesOptions: gridgames.MinesRules, gridgames.StartOptions

---@alias gridgames.MinesKind
---| "covered"|"flag"|"question"|"open"
---| "mine"|"exploded"|"wrong_flag" # after a loss
---| "survived" # a mine that cost an extra life

---@class gridgames.MinesCell
---@field kind gridgames.MinesKind
---@field adjacent integer the neighbouring mines of an open cell

--- A game; or rows of cells, where a number is an open cell and false is a covered one.
---@alias gridgames.MinesView gridgames.Mines|(gridgames.MinesCell|integer|false)[][]

---@class gridgames.MinesStats
---@field bbbv integer
---@field bbbv_solved integer
---@field openings integer
---@field openings_solved integer
---@field islands integer
---@field reveal_clicks integer
---@field flag_clicks integer
---@field chord_clicks integer

---@class gridgames.MinesHint
---@field x integer
---@field y integer
---@field reason "one_number"|"two_numbers"|"group"|"mine_total"|"guess"
---@field probability number the chance of a mine: 0 or 1 unless it is a guess
---@field estimated boolean a guess made over budget

---@class gridgames.MinesAdvice: gridgames.MinesHint
---@field action "open"|"flag"|"unflag"

---@class gridgames.SampleOptions
---@field x? integer
---@field y? integer
---@field wish? "any"|"safe"|"mine" what to make of that cell
---@field seed? gridgames.Seed a fresh one if left out
