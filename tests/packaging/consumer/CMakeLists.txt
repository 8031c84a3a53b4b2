# A project outside the tree. ROUTE says how it gets gridgames.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES C CXX)

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 11)

function(list_settings output)
  get_directory_property(options COMPILE_OPTIONS)
  set(${output} "${CMAKE_BUILD_TYPE}|${CMAKE_C_FLAGS}|${CMAKE_C_STANDARD}|${options}|\
${BUILD_SHARED_LIBS}|${BUILD_TESTING}|${CMAKE_INSTALL_LIBDIR}|${CMAKE_POSITION_INDEPENDENT_CODE}"
      PARENT_SCOPE)
endfunction()

list_settings(before)
if(ROUTE STREQUAL find_package)
  find_package(gridgames 1.0 REQUIRED)
elseif(ROUTE STREQUAL add_subdirectory)
  add_subdirectory(${CHECKOUT} gridgames)
else()
  include(FetchContent)
  FetchContent_Declare(gridgames SOURCE_DIR ${CHECKOUT})
  FetchContent_MakeAvailable(gridgames)
endif()
list_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "gridgames changed this project's settings from ${before} to ${after}")
endif()
add_custom_target(docs) # a common name, which gridgames must leave free

configure_file(main.c main.cpp COPYONLY)
add_executable(from_c main.c)
add_executable(from_cpp ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
target_link_libraries(from_c PRIVATE gridgames::gridgames)
target_link_libraries(from_cpp PRIVATE gridgames::gridgames)
if(TARGET gridgames::static)
  add_executable(from_static main.c)
  target_link_libraries(from_static PRIVATE gridgames::static)
endif()
