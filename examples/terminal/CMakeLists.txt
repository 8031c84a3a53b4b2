if(NOT UNIX)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(terminal ${sources})
target_link_libraries(terminal PRIVATE examples_common)

if(GRIDGAMES_TESTS)
  add_subdirectory(tests)
endif()
