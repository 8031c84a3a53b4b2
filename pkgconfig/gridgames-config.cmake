include("${CMAKE_CURRENT_LIST_DIR}/gridgames-targets.cmake")
