# Each program of the tutorial must print its file in expected/.
foreach(lesson ${lessons})
  add_test(NAME example_${lesson} COMMAND ${CMAKE_COMMAND}
    -DPROGRAM=$<TARGET_FILE:${lesson}>
    -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/expected/${lesson}.txt
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_output.cmake)
endforeach()

add_executable(test_session test_session.c)
target_link_libraries(test_session PRIVATE examples_common test_harness)
add_test(NAME example_session COMMAND test_session)

if(TARGET terminal)
  add_test(NAME example_terminal_files COMMAND ${CMAKE_COMMAND}
    -DTERMINAL=$<TARGET_FILE:terminal> -DTRAIN=$<TARGET_FILE:train>
    -DLEVELS=${PROJECT_SOURCE_DIR}/examples/levels
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_player_files.cmake)
endif()

# Any further arguments go to the program.
function(fails_on_a_full_disk name program message)
  if(TARGET ${program} AND EXISTS /dev/full)
    add_test(NAME full_disk_${name} COMMAND ${CMAKE_COMMAND}
      -DPROGRAM=$<TARGET_FILE:${program}> "-DARGUMENTS=${ARGN}" "-DMESSAGE=${message}"
      -P ${CMAKE_CURRENT_SOURCE_DIR}/check_full_disk.cmake)
  endif()
endfunction()

foreach(lesson ${lessons})
  fails_on_a_full_disk(${lesson} ${lesson} "")
endforeach()
set(complaint "cannot write the output: ")
foreach(program playtest train terminal arcade)
  fails_on_a_full_disk(${program}_help ${program} ${complaint} --help)
endforeach()
fails_on_a_full_disk(playtest playtest ${complaint} ${PROJECT_SOURCE_DIR}/examples/levels/jelly.txt)
fails_on_a_full_disk(terminal terminal ${complaint} mines)

if(GRIDGAMES_INSTALL)
  add_test(NAME example_consumer COMMAND ${CMAKE_COMMAND}
    -DBUILD=${PROJECT_BINARY_DIR}
    -DSOURCE=${PROJECT_SOURCE_DIR}/examples/consumer
    -DCOMPILER=${CMAKE_C_COMPILER}
    -DFLAGS=${CMAKE_C_FLAGS}
    -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/expected/consumer.txt
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_consumer.cmake)
endif()
