# Every program lands in the build's examples/ folder, where examples/run looks for it.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)

# The tutorial. Its C++ program is left out where there is no C++ compiler; a miss is not cached, so
# that a compiler installed later is found.
file(GLOB lesson_sources CONFIGURE_DEPENDS [0-9][0-9]_*.c)
include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
  enable_language(CXX)
  file(GLOB cpp_sources CONFIGURE_DEPENDS [0-9][0-9]_*.cpp)
  list(APPEND lesson_sources ${cpp_sources})
else()
  unset(CMAKE_CXX_COMPILER CACHE)
endif()

set(lessons)
foreach(source ${lesson_sources})
  get_filename_component(lesson ${source} NAME_WE)
  add_executable(${lesson} ${source})
  target_link_libraries(${lesson} PRIVATE gridgames::gridgames)
  if(GRIDGAMES_STRICT)
    target_compile_options(${lesson} PRIVATE -Wpedantic)
  endif()
  list(APPEND lessons ${lesson})
endforeach()

file(GLOB common_sources CONFIGURE_DEPENDS common/*.c)
add_library(examples_common STATIC ${common_sources})
target_link_libraries(examples_common PUBLIC gridgames::gridgames)
if(UNIX)
  target_link_libraries(examples_common PUBLIC m)
endif()

# A folder's own build directory must not take the name of its program.
foreach(folder terminal playtest train arcade)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder} ${folder}_build)
  endif()
endforeach()

if(GRIDGAMES_TESTS)
  add_subdirectory(tests)
endif()
