# The library as one WebAssembly module. The script `build` configures this.
cmake_minimum_required(VERSION 3.16...3.25)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
project(gridgames_wasm LANGUAGES C)

get_filename_component(root ../../.. ABSOLUTE)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
include_directories(${root}/include)

# Only the library's own vector code may use SIMD. Where clang 14 makes vectors by itself, it can
# move a load past a store to the same place, which loses the points of match-3's pieces. These options
# must follow the last -O, which would undo them.
set(no_vectorizing -fno-vectorize -fno-slp-vectorize)
add_compile_options(-DNDEBUG -msimd128 -Os ${no_vectorizing})
# With the stack first in memory, an overflow traps instead of overwriting data.
add_link_options(LINKER:-z,stack-size=262144,--stack-first)

function(optimize level pattern)
  file(GLOB matching ${root}/src/${pattern}.c)
  set_source_files_properties(${matching} PROPERTIES COMPILE_OPTIONS "${level};${no_vectorizing}")
endfunction()

# Every visitor of a page downloads the module, so it leaves out the batches, which the package does
# not offer. It is compiled for size, most of all where code runs only once for a level or a file.
file(GLOB sources CONFIGURE_DEPENDS ${root}/src/*/*.c)
file(GLOB batches CONFIGURE_DEPENDS ${root}/src/*batch/*.c)
list(REMOVE_ITEM sources ${batches})
foreach(pattern */text* */save* */check* */describe */edit */fields */mbf */zini replay/*)
  optimize(-Oz ${pattern})
endforeach()
optimize(-O2 match3/fast_*)
optimize(-O2 match3/fall*)
add_library(objects OBJECT ${sources})

add_executable(module callback.c)
set_target_properties(module PROPERTIES OUTPUT_NAME gridgames SUFFIX .wasm)
target_link_libraries(module PRIVATE objects)
target_link_options(module PRIVATE -mexec-model=reactor
  LINKER:--export-dynamic,--export=malloc,--export=free,--strip-all,--compress-relocations
  # Below 2 GiB, no address looks negative to JavaScript.
  LINKER:--max-memory=2147483648)

# `tests/run cross js` compares the play of these very objects with that of a native build.
file(GLOB support CONFIGURE_DEPENDS ${root}/tests/support/*.c)
add_executable(runner EXCLUDE_FROM_ALL ${root}/tests/cross/runner.c ${support} ${batches})
target_link_libraries(runner PRIVATE objects)
