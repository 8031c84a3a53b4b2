find_package(PkgConfig REQUIRED)
pkg_check_modules(check REQUIRED IMPORTED_TARGET check)

# Helpers that need no Check, so that fuzzers and other platforms can use them too.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC gridgames::static m)

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.c)
add_library(test_harness STATIC ${harness_sources} ../examples/common/level_file.c)
target_link_libraries(test_harness PUBLIC test_support PkgConfig::check)

# Each FOLDER/test_NAME.c is the Check program FOLDER_NAME. The other C files of its folder are its
# fixtures. A folder such as mines_solver also gets the fixtures of mines.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
list(SORT folders) # so that mines comes before mines_solver
foreach(folder ${folders})
  string(REGEX REPLACE "_.*" "" game ${folder})
  set(library test_harness)
  if(TARGET ${game}_fixtures)
    set(library ${game}_fixtures)
  endif()

  file(GLOB fixtures CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER fixtures EXCLUDE REGEX "/test_[^/]*$")
  if(fixtures)
    add_library(${folder}_fixtures STATIC ${fixtures})
    target_link_libraries(${folder}_fixtures PUBLIC ${library})
    set(library ${folder}_fixtures)
  endif()

  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(program ${programs})
    get_filename_component(name ${program} NAME_WE)
    string(REGEX REPLACE "^test_" ${folder}_ name ${name})
    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE ${library})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77) # from skip_tests
  endforeach()
endforeach()

# These make builds of their own, so the stricter presets would only repeat them.
if(NOT GRIDGAMES_STRICT)
  add_subdirectory(packaging)
endif()
