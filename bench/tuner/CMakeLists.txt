# The tuner sets weights that the public API keeps to itself, so it links the static library.
if(TARGET gridgames::static)
  add_executable(tune_2048 tune_2048.c)
  target_link_libraries(tune_2048 PRIVATE gridgames::static m)
endif()
