# Any build system can do as this does: compile src/*/*.c as C11, with include/ on the path.
file(GLOB sources CONFIGURE_DEPENDS */*.c)

# The same library as one file and its header, written into the build folder.
if(top_level)
  set(one_file ${PROJECT_BINARY_DIR}/gridgames.c)
  file(GLOB headers CONFIGURE_DEPENDS */*.h ${PROJECT_SOURCE_DIR}/include/gridgames/*.h)
  add_custom_command(OUTPUT ${one_file} ${PROJECT_BINARY_DIR}/gridgames.h
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/amalgamate.cmake
    DEPENDS amalgamate.cmake ${sources} ${headers}
    VERBATIM)
  add_custom_target(amalgamation DEPENDS ${one_file})
  if(GRIDGAMES_ONE_FILE)
    set(sources ${one_file})
  endif()
endif()

function(gridgames_add_objects name)
  add_library(${name} OBJECT ${sources})
  if(top_level AND GRIDGAMES_ONE_FILE)
    add_dependencies(${name} amalgamation) # so that two targets never write the file at once
  endif()
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  set_target_properties(${name} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
  if(NOT CMAKE_SYSTEM_NAME STREQUAL "Generic")
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    # Sections let a static link drop the functions that it does not call.
    target_compile_options(${name} PRIVATE -ffunction-sections -fdata-sections)
  endif()
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${name} PRIVATE -fno-semantic-interposition)
  endif()
  if(GRIDGAMES_STRICT)
    target_compile_options(${name} PRIVATE -Wpedantic -Wmissing-prototypes -Wvla)
  endif()
endfunction()

function(gridgames_add_library name type objects)
  add_library(${name} ${type} $<TARGET_OBJECTS:${objects}>)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME gridgames)
  if(top_level)
    set_target_properties(${name} PROPERTIES
      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
endfunction()

gridgames_add_objects(gridgames_objects)

# gridgames::gridgames is the shared library, or the static one if that is all there is.
if(GRIDGAMES_SHARED)
  set(shared_objects gridgames_objects)
  if(WIN32)
    set(shared_objects gridgames_dll_objects)
    gridgames_add_objects(gridgames_dll_objects)
    target_compile_definitions(gridgames_dll_objects PRIVATE GG_BUILDING_DLL)
  endif()
  gridgames_add_library(gridgames SHARED ${shared_objects})
  set_target_properties(gridgames PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(UNIX AND NOT APPLE AND NOT EMSCRIPTEN)
    set(version_script ${CMAKE_CURRENT_SOURCE_DIR}/gridgames.map)
    target_link_options(gridgames PRIVATE
      LINKER:--version-script=${version_script} LINKER:-Bsymbolic-functions)
    set_target_properties(gridgames PROPERTIES LINK_DEPENDS ${version_script})
  endif()
endif()

if(GRIDGAMES_STATIC)
  gridgames_add_library(gridgames_static STATIC gridgames_objects)
  set_target_properties(gridgames_static PROPERTIES EXPORT_NAME static)
  add_library(gridgames::static ALIAS gridgames_static)
  # With Microsoft's file names, the DLL's import library is gridgames.lib already.
  if(MSVC OR (GRIDGAMES_SHARED AND CMAKE_IMPORT_LIBRARY_SUFFIX STREQUAL ".lib"))
    set_target_properties(gridgames_static PROPERTIES OUTPUT_NAME gridgames_static)
  endif()
  if(NOT GRIDGAMES_SHARED)
    add_library(gridgames INTERFACE)
    target_link_libraries(gridgames INTERFACE gridgames_static)
  endif()
elseif(NOT GRIDGAMES_SHARED)
  message(FATAL_ERROR "Turn on GRIDGAMES_SHARED, GRIDGAMES_STATIC or both.")
endif()

add_library(gridgames::gridgames ALIAS gridgames)
