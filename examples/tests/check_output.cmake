# cmake -DPROGRAM=... -DEXPECTED=... -P check_output.cmake
#
# Runs a program, which must succeed and print the EXPECTED file. In that file, {{regex}} stands for
# what may differ between releases or platforms. With UPDATE_EXPECTED set in the environment, the
# lines that do not match are rewritten instead.
cmake_minimum_required(VERSION 3.16)

# Moves what comes before `separator` from the variable `text` to the variable `piece`. Lists would
# not do, since the text may hold semicolons and brackets.
function(take_until separator text piece)
  string(FIND "${${text}}" "${separator}" end)
  string(SUBSTRING "${${text}}" 0 ${end} head)
  set(tail "")
  if(end GREATER_EQUAL 0)
    string(LENGTH "${head}${separator}" taken)
    string(SUBSTRING "${${text}}" ${taken} -1 tail)
  endif()
  set(${piece} "${head}" PARENT_SCOPE)
  set(${text} "${tail}" PARENT_SCOPE)
endfunction()

function(line_to_regex line result)
  set(regex "")
  while(NOT line STREQUAL "")
    take_until("{{" line literal)
    take_until("}}" line pattern)
    string(REGEX REPLACE "[][^$.*+?|()\\]" "\\\\\\0" literal "${literal}")
    string(APPEND regex "${literal}")
    if(NOT pattern STREQUAL "")
      string(APPEND regex "(${pattern})")
    endif()
  endwhile()
  set(${result} "^${regex}$" PARENT_SCOPE)
endfunction()

execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE printed RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${PROGRAM} ended with ${status}, after printing:\n${printed}")
endif()

set(expected "")
if(EXISTS ${EXPECTED})
  file(READ ${EXPECTED} expected)
endif()

# `updated` becomes the output, with each line that matches put back as it was expected.
set(updated "")
set(expected_left "${expected}")
while(NOT printed STREQUAL "")
  take_until("\n" printed line)
  take_until("\n" expected_left expected_line)
  line_to_regex("${expected_line}" regex)
  if(line MATCHES "${regex}")
    set(line "${expected_line}")
  endif()
  string(APPEND updated "${line}\n")
endwhile()

if(DEFINED ENV{UPDATE_EXPECTED})
  file(WRITE ${EXPECTED} "${updated}")
elseif(NOT updated STREQUAL expected OR expected STREQUAL "")
  message(NOTICE "Expected:\n${expected}\nPrinted:\n${updated}")
  message(FATAL_ERROR "The output differs from ${EXPECTED}")
endif()
