# Each program of the tutorial must print its file in expected/.
foreach(lesson ${lessons})
  add_test(NAME example_${lesson} COMMAND ${CMAKE_COMMAND}
    -DPROGRAM=$<TARGET_FILE:${lesson}>
    -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/expected/${lesson}.txt
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_output.cmake)
endforeach()

if(GRIDGAMES_INSTALL)
  add_test(NAME example_consumer COMMAND ${CMAKE_COMMAND}
    -DBUILD=${PROJECT_BINARY_DIR}
    -DSOURCE=${PROJECT_SOURCE_DIR}/examples/consumer
    -DCOMPILER=${CMAKE_C_COMPILER}
    -DFLAGS=${CMAKE_C_FLAGS}
    -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/expected/consumer.txt
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_consumer.cmake)
endif()
