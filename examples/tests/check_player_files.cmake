# The replays and networks of the terminal player. Needs TERMINAL, TRAIN and the folder LEVELS.
include(${CMAKE_CURRENT_LIST_DIR}/run_command.cmake)

# Leaves in `name` the board and the figures that were printed, without the title or the verdict.
function(keep_position name)
  if(NOT said MATCHES "^[^\n]*\n(.*\n(Score|Mines left)[^\n]*)")
    message(FATAL_ERROR "There is no position in:\n${said}")
  endif()
  set(${name} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# The replay of a game must end in the same position, after as many moves.
function(replays_alike)
  run(0 "after [1-9]" ${TERMINAL} ${ARGN} --record game.replay)
  string(REGEX REPLACE ".*after ([0-9]+) move.*" "\\1" moves "${said}")
  keep_position(played)
  run(0 "game.replay., move ${moves} of ${moves}\n" ${TERMINAL} replay game.replay)
  keep_position(replayed)
  if(NOT played STREQUAL replayed)
    message(FATAL_ERROR "${ARGN} played\n${played}\nand replayed\n${replayed}")
  endif()
endfunction()

replays_alike(2048 --preset triples)
replays_alike(2048 --preset fibonacci)
replays_alike(mines --preset expert --fair --lives 3)
replays_alike(match3 --preset timed)
replays_alike(match3 --preset taps)
replays_alike(match3 ${LEVELS}/factory.txt)

run(1 "factory.txt: .*replay" ${TERMINAL} replay ${LEVELS}/factory.txt)
run(1 "absent.replay: No such file" ${TERMINAL} replay absent.replay)
run(1 "Cannot write absent/game.replay" ${TERMINAL} mines --record absent/game.replay)

# A network changes the hints of the rules that it was trained for, and of no others.
file(REMOVE player.network)
run(0 "Saved" ${TRAIN} --moves 20000 player.network)
run(0 "[(]classic[)]" ${TERMINAL} 2048)
keep_position(without)
run(0 "[(]classic, network[)]" ${TERMINAL} 2048 --network player.network)
keep_position(with)
if(with STREQUAL without)
  message(FATAL_ERROR "The network changed no hint.")
endif()
run(0 "trained for other rules.*[(]fives[)]" ${TERMINAL} 2048 --preset fives --network player.network)
run(1 "game.replay: " ${TERMINAL} 2048 --network game.replay)
file(REMOVE player.network game.replay)
