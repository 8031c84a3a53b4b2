find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(arcade_sdl QUIET IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18)
endif()
if(NOT arcade_sdl_FOUND)
  message(STATUS "Leaving out the arcade, which needs SDL2 and SDL2_ttf, 2.0.18 or later")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS art/*.c games/*.c gfx/*.c screens/*.c view/*.c)
add_library(arcade_parts STATIC app.c ${sources})
target_compile_definitions(arcade_parts PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(arcade_parts PUBLIC examples_common PkgConfig::arcade_sdl)

add_executable(arcade main.c)
target_link_libraries(arcade PRIVATE arcade_parts)

# The run that make_gif records.
add_executable(arcade_film scripted/robot.c scripted/film.c)
target_link_libraries(arcade_film PRIVATE arcade_parts)

if(NOT GRIDGAMES_TESTS)
  return()
endif()

file(GLOB test_sources CONFIGURE_DEPENDS scripted/test*.c scripted/check*.c)
add_executable(arcade_test scripted/robot.c ${test_sources})
target_link_libraries(arcade_test PRIVATE arcade_parts)
add_test(NAME arcade_scripted COMMAND arcade_test)
set_tests_properties(arcade_scripted PROPERTIES TIMEOUT 600 SKIP_REGULAR_EXPRESSION "found no font")

function(arcade_refuses name message)
  add_test(NAME arcade_refuses_${name} COMMAND arcade ${ARGN})
  set_tests_properties(arcade_refuses_${name} PROPERTIES
    ENVIRONMENT SDL_VIDEODRIVER=dummy TIMEOUT 60 PASS_REGULAR_EXPRESSION "${message}")
endfunction()

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/wide.txt "width: 65\n")
arcade_refuses(unknown_game "'chess' is not a game" chess)
arcade_refuses(bad_seed "'--seed' needs a whole number" --seed -1)
arcade_refuses(bad_font "wide.txt is not a TrueType" --font wide.txt)
arcade_refuses(bad_lives "--lives takes a whole number" --lives none)
arcade_refuses(bad_network "wide.txt: " --network wide.txt)
arcade_refuses(bad_level "wide.txt:1:8: " match3 wide.txt)
arcade_refuses(large_level "at most 64 by 64" mines wide.txt)
