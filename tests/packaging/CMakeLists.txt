foreach(case install add_subdirectory FetchContent one_file headers version
        no_shared_libraries windows_names multi_config compiler_options)
  add_test(NAME packaging_${case}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${case} ${PROJECT_VERSION})
  set_tests_properties(packaging_${case} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
