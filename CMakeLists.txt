# The library as the targets queenside::queenside (C), queenside::cpp (C++17) and queenside::nqueen
# (the article's class). It is static unless BUILD_SHARED_LIBS is on. See docs/c.md.
cmake_minimum_required(VERSION 3.21...4.1)

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/Cargo.toml" version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(queenside VERSION ${version} LANGUAGES C
        DESCRIPTION "Count, list, find and trace N-Queens solutions")

option(QUEENSIDE_INSTALL "Install the library, its headers and package files" ${PROJECT_IS_TOP_LEVEL})
option(QUEENSIDE_GPU "Let the library count on GPUs" OFF)
set(QUEENSIDE_RUST_TARGET "" CACHE STRING "Rust's name for the target, if not the C compiler's")
set(QUEENSIDE_ARCHIVE "" CACHE FILEPATH "A static library from cargo, to use instead of running it")

include(GNUInstallDirs)
if(QUEENSIDE_ARCHIVE)
  set(archive "${QUEENSIDE_ARCHIVE}")
  add_custom_target(queenside_archive)
else()
  include(cmake/cargo.cmake)
endif()
include(cmake/library.cmake)
if(QUEENSIDE_INSTALL)
  include(cmake/install.cmake)
endif()
