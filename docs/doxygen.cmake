# Builds the manual into OUTPUT/html. Run it from the top of the checkout.
find_program(doxygen doxygen)
find_path(theme doxygen-awesome.css
          PATHS ENV DOXYGEN_AWESOME /usr/share/doxygen-awesome-css /usr/local/share/doxygen-awesome-css)
if(NOT doxygen OR NOT theme)
  message(FATAL_ERROR "The manual needs Doxygen and the doxygen-awesome theme. On Debian, install "
                      "doxygen and doxygen-awesome-css; elsewhere, set the environment variable "
                      "DOXYGEN_AWESOME to the theme's folder.")
endif()

set(ENV{GRIDGAMES_OUTPUT} "${OUTPUT}")
set(ENV{GRIDGAMES_VERSION} "${VERSION}")
set(ENV{GRIDGAMES_THEME} "${theme}")
file(REMOVE_RECURSE "${OUTPUT}/html")
execute_process(COMMAND ${doxygen} docs/Doxyfile RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "Doxygen failed; its warnings count as errors.")
endif()
message(STATUS "The manual is at ${OUTPUT}/html/index.html")
