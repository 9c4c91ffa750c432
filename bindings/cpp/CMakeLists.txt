# The C and C++ tests and examples, under AddressSanitizer and UBSan. scripts/test-c runs them.
cmake_minimum_required(VERSION 3.21...4.1)
project(queenside_tests LANGUAGES C CXX)

add_subdirectory(../.. queenside)
get_directory_property(version DIRECTORY ../.. DEFINITION PROJECT_VERSION)
find_package(Threads REQUIRED)
enable_testing()

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -g1 -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                    -Wsign-conversion -Wcast-qual $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes>
                    $<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast>)
add_compile_definitions(EXPECTED_VERSION="${version}")
add_link_options(${sanitizers})
link_libraries(queenside::queenside Threads::Threads)

# The time-out is only there against hanging.
function(add_program_test name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" PRINTS "SOURCES;ARGUMENTS")
  add_executable(${name} ${program_SOURCES})
  add_test(NAME ${name} COMMAND ${name} ${program_ARGUMENTS})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
  if(program_PRINTS)
    # This makes CTest ignore the exit status, so a sanitizer's report must fail the test by itself.
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${program_PRINTS}"
                                            FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
  endif()
endfunction()

file(GLOB c_tests CONFIGURE_DEPENDS ../c/tests/*.c)
add_program_test(c_tests SOURCES ${c_tests})
add_program_test(cpp_tests SOURCES ../c/tests/main.c tests/boards.cpp tests/counts.cpp
                                   tests/explore.cpp)
# Graphics drivers keep memory until the process ends, which the sanitizer would call a leak.
add_program_test(devices SOURCES tests/devices.cpp)
set_tests_properties(devices PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0;NODEVICE_SELECT=1")

add_program_test(long_count SOURCES examples/long_count.cpp ARGUMENTS 14 example.log PRINTS "365596\n")
add_program_test(first_boards SOURCES examples/first_boards.cpp
                 PRINTS "^2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n$")
set_target_properties(first_boards PROPERTIES CXX_STANDARD 20)

# The C header stands alone in the oldest C++ that it promises; the C tests show the same for C99.
file(CONFIGURE OUTPUT header.cpp CONTENT "#include <queenside.h>\n")
add_library(header_in_cpp11 OBJECT "${PROJECT_BINARY_DIR}/header.cpp")
set_target_properties(header_in_cpp11 PROPERTIES CXX_STANDARD 11)

# Too old a standard gives an error that says what to do.
add_test(NAME old_standard COMMAND "${CMAKE_CXX_COMPILER}" -std=c++14 -fsyntax-only -x c++
                                   "${PROJECT_SOURCE_DIR}/../../include/queenside.hpp")
set_tests_properties(old_standard PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*queenside::cpp")

# These build programs of their own, as users do, each in a new directory.
function(add_script_test name script)
  add_test(NAME ${name}
           COMMAND sh -c "rm -rf ${name} && mkdir ${name} && cd ${name} && exec \"$@\"" sh
                   "${PROJECT_SOURCE_DIR}/${script}" ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

add_script_test(article tests/article.sh $<TARGET_FILE:queenside::queenside>)
add_test(NAME rust_targets
         COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_SOURCE_DIR}/../../cmake/tests/rust-targets.cmake")
add_script_test(docs tests/docs.sh)
