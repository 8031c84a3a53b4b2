if(NOT UNIX)
  message(STATUS "Leaving out train, which needs POSIX")
  return()
endif()

add_executable(train main.c options.c store.c)
target_compile_definitions(train PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(train PRIVATE examples_common)

if(GRIDGAMES_TESTS)
  add_test(NAME train
    COMMAND ${CMAKE_COMMAND} -DTRAIN=$<TARGET_FILE:train> -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
endif()
