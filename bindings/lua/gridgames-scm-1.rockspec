-- From the top of a checkout: luarocks make bindings/lua/gridgames-scm-1.rockspec
rockspec_format = "3.0"
package = "gridgames"
version = "scm-1"

source = { url = "file://." }

description = {
    summary = "The rules of 2048, Minesweeper and match-3, for LuaJIT and LÖVE",
    detailed = [[
        Games that report what to animate as events, with undo, saves, levels as text, solvers and
        a batch of 2048 games for training. The rock builds and holds the C library.
    ]],
    license = "MIT",
    labels = { "game", "love", "ffi" },
}

supported_platforms = { "unix" }

-- LuaJIT, which LÖVE has too, counts as 5.1.
dependencies = { "lua == 5.1" }

-- The build works from this folder as well as from the top.
local here = "if test -d bindings/lua; then cd bindings/lua; fi && "

build = {
    type = "command",
    build_command = here
        .. "$(CMAKE) -S . -B ../../.build/rock -DCMAKE_BUILD_TYPE=Release"
        .. ' -DLUADIR="$(LUADIR)" -DLIBDIR="$(LIBDIR)" && $(CMAKE) --build ../../.build/rock',
    install_command = here .. "$(CMAKE) --install ../../.build/rock",
    copy_directories = {},
}
