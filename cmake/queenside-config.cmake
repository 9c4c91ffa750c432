# Where both kinds of library are installed, BUILD_SHARED_LIBS chooses, as it does in a build.
set(queenside_targets_file "${CMAKE_CURRENT_LIST_DIR}/queenside-shared.cmake")
if(NOT (BUILD_SHARED_LIBS AND EXISTS "${queenside_targets_file}")
   AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/queenside-static.cmake")
  set(queenside_targets_file "${CMAKE_CURRENT_LIST_DIR}/queenside-static.cmake")
endif()
include("${queenside_targets_file}")
unset(queenside_targets_file)
