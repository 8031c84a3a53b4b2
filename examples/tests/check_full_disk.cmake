# cmake -DPROGRAM=... [-DARGUMENTS=...] [-DMESSAGE=...] -P check_full_disk.cmake
#
# Runs a program whose output cannot be written. It must exit with 1, and with MESSAGE on stderr.
execute_process(COMMAND ${PROGRAM} ${ARGUMENTS}
  INPUT_FILE /dev/null OUTPUT_FILE /dev/full ERROR_VARIABLE errors RESULT_VARIABLE status)
if(NOT status STREQUAL "1" OR NOT errors MATCHES "${MESSAGE}.*")
  message(FATAL_ERROR "${PROGRAM} ${ARGUMENTS} ended with ${status}, after saying:\n${errors}")
endif()
