# The target queenside::queenside: the library with its C and C++ headers. It is static unless
# BUILD_SHARED_LIBS is on. See docs/c.md.
cmake_minimum_required(VERSION 3.21...4.1)

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/Cargo.toml" version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(queenside VERSION ${version} LANGUAGES C
        DESCRIPTION "Count, list, find and trace N-Queens solutions")

option(QUEENSIDE_INSTALL "Install the library, its headers and package files" ${PROJECT_IS_TOP_LEVEL})
set(QUEENSIDE_ARCHIVE "" CACHE FILEPATH "A libqueenside.a to use instead of running cargo")

include(GNUInstallDirs)
include(cmake/library.cmake)
if(QUEENSIDE_INSTALL)
  include(cmake/install.cmake)
endif()
