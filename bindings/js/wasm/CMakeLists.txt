# The library as one WebAssembly module. The script `build` configures this.
cmake_minimum_required(VERSION 3.16...3.25)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
project(gridgames_wasm LANGUAGES C)

get_filename_component(root ../../.. ABSOLUTE)

function(optimize level pattern)
  file(GLOB matching ${root}/src/${pattern}.c)
  set_source_files_properties(${matching} PROPERTIES COMPILE_OPTIONS ${level})
endfunction()

# Every visitor of a page downloads the module, so it leaves out the batches, which the package does
# not offer. It is compiled for size, most of all where code runs only once for a level or a file.
file(GLOB sources CONFIGURE_DEPENDS ${root}/src/*/*.c)
list(FILTER sources EXCLUDE REGEX "batch/[^/]*$")
foreach(pattern */text* */save* */check* */describe */edit */fields */mbf */zini replay/*)
  optimize(-Oz ${pattern})
endforeach()
optimize(-O2 match3/fast_*)
optimize(-O2 match3/fall*)

add_executable(module callback.c ${sources})
set_target_properties(module PROPERTIES
  OUTPUT_NAME gridgames SUFFIX .wasm C_STANDARD 11 C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden)
target_include_directories(module PRIVATE ${root}/include)
# The instructions of -mbulk-memory are left out, since they make short copies slower in V8.
target_compile_options(module PRIVATE -Os -DNDEBUG -msimd128)
target_link_options(module PRIVATE -mexec-model=reactor
  LINKER:--export-dynamic,--export=malloc,--export=free,--strip-all,--compress-relocations
  # With the stack first in memory, an overflow traps instead of overwriting data.
  LINKER:-z,stack-size=262144,--stack-first
  # Below 2 GiB, no address looks negative to JavaScript.
  LINKER:--max-memory=2147483648)
