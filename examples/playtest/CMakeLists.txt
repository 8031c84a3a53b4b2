add_executable(playtest findings.c main.c move_limit.c options.c stars.c)
target_link_libraries(playtest PRIVATE examples_common)

if(GRIDGAMES_TESTS)
  add_test(NAME playtest
    COMMAND ${CMAKE_COMMAND} -DPLAYTEST=$<TARGET_FILE:playtest>
            -DLEVELS=${PROJECT_SOURCE_DIR}/examples/levels
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
endif()
