# What is installed, and how other projects find it: a CMake package and gridgames.pc.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(libraries gridgames)
if(GRIDGAMES_STATIC)
  list(APPEND libraries gridgames_static)
endif()
install(TARGETS ${libraries} EXPORT gridgames INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/gridgames TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/gridgames)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridgames)
install(EXPORT gridgames NAMESPACE gridgames:: FILE gridgames-targets.cmake
        DESTINATION ${package_dir})
write_basic_package_version_file(gridgames-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES gridgames-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/gridgames-config-version.cmake
        DESTINATION ${package_dir})

# The .pc file finds the prefix from its own place, so the tree can move. Under an absolute libdir
# its place says nothing, so it takes the prefix in force when it is installed.
if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
  set(pc_prefix [[@CMAKE_INSTALL_PREFIX@]])
  set(pc_libdir "${CMAKE_INSTALL_LIBDIR}")
else()
  file(RELATIVE_PATH up "/prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/prefix")
  string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${up}")
  set(pc_libdir "\${prefix}/${CMAKE_INSTALL_LIBDIR}")
endif()
if(IS_ABSOLUTE "${CMAKE_INSTALL_INCLUDEDIR}")
  set(pc_includedir "${CMAKE_INSTALL_INCLUDEDIR}")
else()
  set(pc_includedir "\${prefix}/${CMAKE_INSTALL_INCLUDEDIR}")
endif()
set(pc_file ${CMAKE_CURRENT_BINARY_DIR}/gridgames.pc)
configure_file(gridgames.pc.in ${pc_file}.in @ONLY)
install(CODE "configure_file(\"${pc_file}.in\" \"${pc_file}\" @ONLY)")
install(FILES ${pc_file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
