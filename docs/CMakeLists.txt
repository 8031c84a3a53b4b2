# The tools are looked for when the target is built, so configuring never needs them.
add_custom_target(docs
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
          -P docs/doxygen.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
