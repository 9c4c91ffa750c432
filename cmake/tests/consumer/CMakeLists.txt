# A user's project. ROUTE says how it gets the library, and QUEENSIDE where the checkout is.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(ROUTE STREQUAL "find_package")
  find_package(queenside 0.1 REQUIRED)
elseif(ROUTE STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(queenside SOURCE_DIR "${QUEENSIDE}")
  FetchContent_MakeAvailable(queenside)
else()
  add_subdirectory("${QUEENSIDE}" queenside EXCLUDE_FROM_ALL)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE queenside::queenside)
