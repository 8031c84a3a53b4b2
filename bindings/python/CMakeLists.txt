# What scikit-build-core builds: the shared library alone, placed inside the Python package.
cmake_minimum_required(VERSION 3.16...3.25)
project(gridgames_python LANGUAGES C)

set(GRIDGAMES_SHARED ON)
set(GRIDGAMES_STATIC OFF)
add_subdirectory(../.. gridgames)

# A wheel holds no symbolic links, so the file goes in under the one name that the package opens.
install(PROGRAMS $<TARGET_FILE:gridgames> DESTINATION gridgames
        RENAME libgridgames${CMAKE_SHARED_LIBRARY_SUFFIX})
