include("${CMAKE_CURRENT_LIST_DIR}/queenside-targets.cmake")
