# The whole library as one WebAssembly module. The script `build` configures this.
cmake_minimum_required(VERSION 3.16...3.25)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
project(gridgames_wasm LANGUAGES C)

add_compile_options(-O2 -DNDEBUG -msimd128 -mbulk-memory)
add_subdirectory(../../.. gridgames EXCLUDE_FROM_ALL)

# Objects rather than the archive, from which the linker would take only what is called.
add_executable(module callback.c $<TARGET_OBJECTS:gridgames_objects>)
set_target_properties(module PROPERTIES OUTPUT_NAME gridgames SUFFIX .wasm)
target_link_options(module PRIVATE -mexec-model=reactor
  LINKER:--export-dynamic,--export=malloc,--export=free,--strip-all
  # With the stack first in memory, an overflow traps instead of overwriting data.
  LINKER:-z,stack-size=262144,--stack-first
  # Below 2 GiB, no address looks negative to JavaScript.
  LINKER:--max-memory=2147483648)
