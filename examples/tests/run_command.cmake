# Runs the rest as a command, which must end with that status and print something like `pattern`.
# What it printed is left in `said`.
function(run expected_status pattern)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE said ERROR_VARIABLE said)
  if(NOT status STREQUAL expected_status OR NOT said MATCHES "${pattern}")
    message(FATAL_ERROR "${ARGN} gave ${status}, not ${expected_status} and '${pattern}':\n${said}")
  endif()
  set(said "${said}" PARENT_SCOPE)
endfunction()
