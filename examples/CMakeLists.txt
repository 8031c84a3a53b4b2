# Every program lands in the build's examples/ folder, where examples/run looks for it.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

add_library(examples_common STATIC common/level_file.c)
target_link_libraries(examples_common PUBLIC gridgames::gridgames)

foreach(folder terminal playtest arcade)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
