# Runs the playtest command as a designer would. Needs PLAYTEST, the program, and LEVELS, a folder.

# Leaves what the program printed in `output` and `errors`.
function(run expected_status)
  execute_process(COMMAND ${PLAYTEST} ${ARGN}
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
  if(NOT status STREQUAL expected_status)
    message(FATAL_ERROR "playtest ${ARGN} gave ${status}, not ${expected_status}:\n${errors}")
  endif()
  set(output "${output}" PARENT_SCOPE)
  set(errors "${errors}" PARENT_SCOPE)
endfunction()

# Leaves the pattern's first group in `found`.
function(expect text pattern)
  if(NOT text MATCHES "${pattern}")
    message(FATAL_ERROR "'${pattern}' is not in:\n${text}")
  endif()
  set(found "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# The suggested limit is the least that wins as many games as were wanted.
file(READ ${LEVELS}/jelly.txt jelly)
foreach(percent 20 90)
  run(0 --games 100 --win-rate ${percent} ${LEVELS}/jelly.txt)
  expect("${errors}" "50%.*100%")
  expect("${output}" "95% interval.*moves.*score.*move_limit: ([0-9]+) ")
  set(limit ${found})
  math(EXPR too_few "${limit} - 1")
  foreach(moves ${limit} ${too_few})
    string(REGEX REPLACE "move_limit: [0-9]+" "move_limit: ${moves}" level "${jelly}")
    file(WRITE limited.txt "${level}")
    run(0 limited.txt --games=100)
    expect("${output}" "([0-9]+) of 100")
    if((moves EQUAL limit AND found LESS percent) OR (moves LESS limit AND NOT found LESS percent))
      message(FATAL_ERROR "${limit} moves were suggested for ${percent}%; ${moves} win ${found}%")
    endif()
  endforeach()
endforeach()

# Under play_on every game takes all its moves, yet the limit is the one that the goal needs.
file(WRITE on.txt "move_limit: 50\ngoal_score: 300\nplay_on: yes\n")
run(0 on.txt --games 10)
expect("${output}" "set move_limit: 1 ")

# Moves that a piece adds are no part of the limit. Here the first move must break that piece.
file(WRITE gift.txt "move_limit: 9\ngoal_colors: B 20\npiece gift: tile colored broken=moves:900\n"
                    "board:\nAABA\nCDEF\nEFCD\npieces:\ngift . . .\n. . . .\n. . . .\n")
run(0 gift.txt --games 10)
expect("${output}" "set move_limit: 1 ")

# With the suggested stars, about a tenth of the wins have none, and about a tenth have three.
run(0 --games 300 ${LEVELS}/jelly.txt)
expect("${output}" "set (stars: [0-9]+ [0-9]+ [0-9]+)\n")
string(REGEX REPLACE "stars: [0-9 ]+" "${found}" level "${jelly}")
file(WRITE graded.txt "${level}")
run(0 --games 300 graded.txt)
expect("${output}" "Stars of the wins: 0 in [5-9]\\..*, 1 in [34].\\..*, 2 in [34].\\..*, 3 in 1.\\.")

# Scores that are all alike give one star to suggest, and scores of 0 give none.
file(WRITE alike.txt "move_limit: 1\ntile_points: 0 0 0 0 0\nlayer_points: jelly 1234\n"
                     "board:\nAABA\nCDEF\nEFCD\njelly:\n1...\n....\n....\n")
file(WRITE pointless.txt "move_limit: 1\ntile_points: 0 0 0 0 0\n")
run(0 --games 5 alike.txt pointless.txt)
expect("${output}" "To grade these games, set stars: 1200\n.*  score [ .0]+\n\n$")

# Findings come before the figures, the fatal ones first, and a long list is cut short.
file(WRITE faulty.txt "move_limit: 2\ngoal_pieces: rock all\npiece rock: block\nsource s: bomb\n"
                      "pieces:\n. . . . . .\n. . . . . .\n. . . . . .\n"
                      "rock rock rock rock rock rock\nrock rock rock rock rock rock\n")
run(0 --games 2 faulty.txt)
expect("${output}" "Unwinnable: nothing can hurt this rock.*cell .0, 3.*Unwinnable: and 2 more")
expect("${output}" "and 2 more.*Warning: source s is on no cell.*Wins 0 of 2")

# A bad file fails the run, but only after the good ones.
file(WRITE bad.txt "move_limit: 5\nboard:\n? ? ?\n? ! ?\n? ? ?\n")
file(WRITE endless.txt "preset: classic\n")
run(1 --games 2 --effort 0 bad.txt missing.txt endless.txt ${LEVELS}/rush-hour.txt)
expect("${errors}" "bad.txt:4:3: .*missing.txt: ")
expect("${output}" "endless.txt.*no goal.*given up.*rush-hour.txt.*No move limit")

run(0 --help)
expect("${output}" "--win-rate")
foreach(mistake "--games;0" "--games;1x" "--effort;-1" "--seed;-1" "--win-rate;101" "--win-rate;nan"
                "--gams;3" "--seed")
  run(2 endless.txt ${mistake})
  list(GET mistake 0 option)
  expect("${errors}" "playtest: [^\n]*${option}")
endforeach()
run(2)
