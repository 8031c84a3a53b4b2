# A project of its own that uses gridgames. Copy this folder anywhere, and then either
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=/where/gridgames/is/installed
# or, to build the library as a part of this project,
#   cmake -S . -B build -DGRIDGAMES_CHECKOUT=/a/checkout/of/gridgames
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES C)

set(GRIDGAMES_CHECKOUT "" CACHE PATH "The source of gridgames; empty to use an installed copy")
if(GRIDGAMES_CHECKOUT)
  add_subdirectory(${GRIDGAMES_CHECKOUT} gridgames)
else()
  find_package(gridgames 1.0 REQUIRED)
endif()

# The target brings the include path with it.
add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE gridgames::gridgames)
