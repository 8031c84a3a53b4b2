# Runs the train command as its user would. Needs TRAIN, the program.

include(${CMAKE_CURRENT_LIST_DIR}/../tests/run_command.cmake)

set(compare ${CMAKE_COMMAND} -E compare_files)
file(REMOVE 2048.network parts.network stopped.network triples.network)

# Training in two runs gives what one run gives.
run(0 "mean score.* 30[0-9][0-9][0-9] .*Saved 2048.network" ${TRAIN} --moves 30000 --seed 5)
run(0 "Saved" ${TRAIN} --moves=10000 --seed 5 parts.network)
run(0 " 30[0-9][0-9][0-9] " ${TRAIN} parts.network --moves 20000)
run(0 "^$" ${compare} 2048.network parts.network)

# A write that fails leaves the old file whole, and nothing beside it.
run(1 "parts.network: cannot save"
  sh -c "trap '' XFSZ && ulimit -f 8 && exec \"$0\" --moves 1000 parts.network" ${TRAIN})
run(1 "only for a new network" ${TRAIN} --seed 6 parts.network)
run(0 "^$" ${compare} 2048.network parts.network)
file(GLOB drafts *.part)
if(drafts)
  message(FATAL_ERROR "${drafts} was left behind")
endif()

run(0 "Saved" ${TRAIN} --trim --minutes 0 parts.network)
file(SIZE 2048.network whole)
file(SIZE parts.network trimmed)
if(NOT trimmed LESS whole)
  message(FATAL_ERROR "trimming made ${trimmed} bytes of ${whole}")
endif()

# The file appears once the signals are caught.
run(0 "Saved" sh -c "\"$0\" stopped.network & until [ -e stopped.network ]\ndo sleep 1\ndone
kill $! && wait $!" ${TRAIN})

file(WRITE notes.txt "merge: triples\n")
file(WRITE wide.txt "width: 5\n")
run(1 "notes.txt: not a gridgames network" ${TRAIN} --moves 1 notes.txt)
run(0 " (54|162|486)\n" ${TRAIN} --moves 1000 --rules notes.txt triples.network)
run(1 "wide.txt: .*5 by 4" ${TRAIN} --rules wide.txt wide.network)
run(1 "missing/a.network: cannot save" ${TRAIN} missing/a.network)

run(0 "--minutes" ${TRAIN} --help)
foreach(mistake "--minutes;-1" "--minutes;nan" "--moves;1e6" "--seed" "--seeed;3" "one;two")
  run(2 "train: " ${TRAIN} ${mistake})
endforeach()
