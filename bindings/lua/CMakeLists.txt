# The rock: the Lua modules in LUADIR, and the C library in LIBDIR, where they look for it first.
cmake_minimum_required(VERSION 3.16...3.25)
project(gridgames_rock LANGUAGES C)

set(BUILD_SHARED_LIBS ON)
add_subdirectory(../.. library)

install(FILES gridgames.lua DESTINATION "${LUADIR}")
install(DIRECTORY gridgames DESTINATION "${LUADIR}")
install(PROGRAMS $<TARGET_FILE:gridgames> DESTINATION "${LIBDIR}/gridgames" RENAME native.so)
