add_executable(terminal_tests test_terminal.c pty.c)
target_link_libraries(terminal_tests PRIVATE test_harness)
add_dependencies(terminal_tests terminal)
add_test(NAME example_terminal
         COMMAND ${CMAKE_COMMAND} -E env PLAYER=$<TARGET_FILE:terminal> $<TARGET_FILE:terminal_tests>
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/levels)
