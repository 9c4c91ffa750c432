# Cargo makes one archive, and both kinds of library come from it. They are ordinary CMake targets,
# so CMake itself sees to the soname, run paths and exports.

if(NOT UNIX)
  message(FATAL_ERROR "Queenside's CMake build needs a Unix-like system. Elsewhere, link the "
                      "library made by `cargo build --release -p queenside-c`.")
endif()

if(QUEENSIDE_ARCHIVE)
  set(archive "${QUEENSIDE_ARCHIVE}")
  add_custom_target(queenside_archive)
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile Queenside, run `cargo build --release -p queenside-c "
                      "--target TRIPLE` and set QUEENSIDE_ARCHIVE to its libqueenside.a.")
else()
  find_program(QUEENSIDE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
  if(NOT QUEENSIDE_CARGO)
    message(FATAL_ERROR "Building Queenside needs Rust's cargo. Install it, or set QUEENSIDE_CARGO.")
  endif()
  set(target_dir "${PROJECT_BINARY_DIR}/cargo")
  if(IS_ABSOLUTE "$ENV{CARGO_TARGET_DIR}")
    set(target_dir "$ENV{CARGO_TARGET_DIR}")
  endif()
  set(QUEENSIDE_CARGO_TARGET_DIR "${target_dir}" CACHE PATH "Where cargo builds")
  set(archive "${QUEENSIDE_CARGO_TARGET_DIR}/release/libqueenside.a")
  # Optimised whatever the build type: a program under a debugger still wants its counts.
  add_custom_target(queenside_archive
    COMMAND "${QUEENSIDE_CARGO}" build --release --locked --package queenside-c
            --target-dir "${QUEENSIDE_CARGO_TARGET_DIR}"
    BYPRODUCTS "${archive}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)
endif()

# What Rust's standard library needs. Apple's systems link it all by default.
set(system_libraries "")
if(NOT APPLE)
  set(system_libraries pthread ${CMAKE_DL_LIBS} m)
endif()

# CMake wants a source for every library. This one also ties the library to the archive's age.
set(placeholder "${PROJECT_BINARY_DIR}/placeholder.c")
file(CONFIGURE OUTPUT "${placeholder}" CONTENT "typedef int queenside_placeholder;\n")
set_source_files_properties("${placeholder}" PROPERTIES OBJECT_DEPENDS "${archive}")

add_library(queenside "${placeholder}")
add_library(queenside::queenside ALIAS queenside)
add_dependencies(queenside queenside_archive)
target_include_directories(queenside INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

if(BUILD_SHARED_LIBS)
  # The ABI only ever grows, so the soname does not follow the version.
  set_target_properties(queenside PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
  target_link_libraries(queenside PRIVATE "${archive}" ${system_libraries})

  # Pull the header's functions out of the archive, and export nothing else.
  set(header "${PROJECT_SOURCE_DIR}/include/queenside.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
  file(STRINGS "${header}" declarations REGEX "^[a-z].*queenside_[a-z0-9_]+\\(")
  string(REGEX MATCHALL "queenside_[a-z0-9_]+\\(" functions "${declarations}")
  string(REPLACE "(" "" functions "${functions}")
  if(APPLE)
    list(TRANSFORM functions PREPEND "LINKER:-u,_")
    set(exports "LINKER:-exported_symbol,_queenside_*" "LINKER:-dead_strip")
  else()
    list(TRANSFORM functions PREPEND "LINKER:--undefined=")
    set(exports "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map" "LINKER:--gc-sections")
  endif()
  target_link_options(queenside PRIVATE ${functions} ${exports})
else()
  target_link_libraries(queenside INTERFACE ${system_libraries})
  add_custom_command(TARGET queenside POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E copy "${archive}" "$<TARGET_FILE:queenside>" VERBATIM)
endif()
