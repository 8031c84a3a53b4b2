file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.c)
add_library(bench_harness STATIC ${harness_sources} ../examples/common/level_file.c)
target_compile_definitions(bench_harness PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_harness PUBLIC gridgames::gridgames m)

# Each TOPIC.c is one program, which uses the shared library as any other program would.
file(GLOB topics CONFIGURE_DEPENDS *.c)
foreach(topic ${topics})
  get_filename_component(name ${topic} NAME_WE)
  add_executable(bench_${name} ${topic})
  target_link_libraries(bench_${name} PRIVATE bench_harness)
endforeach()
find_package(Threads REQUIRED)
target_link_libraries(bench_limits PRIVATE Threads::Threads)

add_subdirectory(tuner)
add_subdirectory(size)
