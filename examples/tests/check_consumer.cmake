# Installs the library from BUILD into a scratch folder, builds the SOURCE project against that with
# COMPILER and FLAGS, and checks its output against EXPECTED.
cmake_minimum_required(VERSION 3.16)

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Failed: ${ARGN}")
  endif()
endfunction()

set(scratch ${BUILD}/examples/consumer)
file(REMOVE_RECURSE ${scratch})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/prefix)
run(${CMAKE_COMMAND} -S ${SOURCE} -B ${scratch}/build -DCMAKE_PREFIX_PATH=${scratch}/prefix
    -DCMAKE_C_COMPILER=${COMPILER} -DCMAKE_C_FLAGS=${FLAGS})
run(${CMAKE_COMMAND} --build ${scratch}/build)

set(PROGRAM ${scratch}/build/consumer)
include(${CMAKE_CURRENT_LIST_DIR}/check_output.cmake)
