# A user's project, in a standard that is too old for queenside.hpp. It contains the checkout that
# QUEENSIDE names, and without that it finds the installed package.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(QUEENSIDE)
  add_subdirectory("${QUEENSIDE}" queenside EXCLUDE_FROM_ALL)
else()
  find_package(queenside 0.1 REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE queenside::queenside)

if(WITH_CPP)
  enable_language(CXX)
  set(CMAKE_CXX_STANDARD 14)

  add_executable(cpp_consumer main.cpp)
  target_link_libraries(cpp_consumer PRIVATE queenside::cpp)

  # The program has the article's own NQueen.h, from beside this file.
  add_executable(article article.cpp)
  target_link_libraries(article PRIVATE queenside::nqueen)
endif()
