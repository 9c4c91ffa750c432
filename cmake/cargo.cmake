# Sets `archive` to the static library that the target queenside_archive has cargo make.

find_program(QUEENSIDE_CARGO cargo
  HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT QUEENSIDE_CARGO)
  message(FATAL_ERROR "Building Queenside needs Rust's cargo. Install it, set QUEENSIDE_CARGO, or "
                      "use find_package with a release archive, which needs no Rust.")
endif()
cmake_path(GET QUEENSIDE_CARGO PARENT_PATH rust_programs)
find_program(QUEENSIDE_RUSTC rustc HINTS "${rust_programs}" REQUIRED)

function(queenside_ask_rustc result)
  execute_process(COMMAND "${QUEENSIDE_RUSTC}" ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                  OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(${result} "${answer}" PARENT_SCOPE)
endfunction()

set(rust_targets "${QUEENSIDE_RUST_TARGET}")
if(NOT rust_targets)
  include("${CMAKE_CURRENT_LIST_DIR}/rust-target.cmake")
  queenside_rust_targets(rust_targets)
  queenside_ask_rustc(host --print host-tuple)
  # Some distributions put their own name in the host's, as in x86_64-alpine-linux-musl.
  string(REGEX REPLACE "-[a-z]+-linux-" "-unknown-linux-" plain_host "${host}")
  if(NOT rust_targets AND NOT "$ENV{CARGO_BUILD_TARGET}" STREQUAL "")
    set(rust_targets "$ENV{CARGO_BUILD_TARGET}")
  elseif(rust_targets STREQUAL plain_host OR NOT (rust_targets OR CMAKE_CROSSCOMPILING))
    set(rust_targets "${host}")
  elseif(NOT rust_targets)
    message(FATAL_ERROR "Queenside does not know Rust's name for ${CMAKE_SYSTEM_NAME} on "
                        "${CMAKE_SYSTEM_PROCESSOR}. Pick it from `rustc --print target-list`, and "
                        "pass -DQUEENSIDE_RUST_TARGET=NAME.")
  endif()
endif()
message(STATUS "Queenside's Rust target: ${rust_targets}")

set(target_dir "${PROJECT_BINARY_DIR}/cargo")
if(IS_ABSOLUTE "$ENV{CARGO_TARGET_DIR}")
  file(TO_CMAKE_PATH "$ENV{CARGO_TARGET_DIR}" target_dir)
endif()
set(QUEENSIDE_CARGO_TARGET_DIR "${target_dir}" CACHE PATH "Where cargo builds")
cmake_path(ABSOLUTE_PATH QUEENSIDE_CARGO_TARGET_DIR BASE_DIRECTORY "${PROJECT_SOURCE_DIR}"
           OUTPUT_VARIABLE target_dir)

set(commands "")
set(archives "")
foreach(rust_target IN LISTS rust_targets)
  queenside_ask_rustc(standard_library --print target-libdir --target "${rust_target}")
  if(NOT IS_DIRECTORY "${standard_library}")
    message(FATAL_ERROR "This build needs Rust's standard library for ${rust_target}. Run\n"
                        "  rustup target add ${rust_target}\n"
                        "or name another target with -DQUEENSIDE_RUST_TARGET=NAME.")
  endif()
  # The target is always named, so that no setting of cargo's can move the archive. Asking for the
  # archive alone spares cargo a linker for that target. It is optimised whatever the build type: a
  # program under a debugger still wants its counts.
  list(APPEND commands COMMAND "${QUEENSIDE_CARGO}" rustc --release --locked --package queenside-c
       --crate-type staticlib --target "${rust_target}" --target-dir "${target_dir}")
  if(QUEENSIDE_GPU)
    list(APPEND commands --features gpu)
  endif()
  if(rust_target MATCHES "-msvc$")
    list(APPEND archives "${target_dir}/${rust_target}/release/queenside.lib")
  else()
    list(APPEND archives "${target_dir}/${rust_target}/release/libqueenside.a")
  endif()
endforeach()

# The build links its own copy. Its date changes exactly when its contents do, even if builds with
# other options share cargo's folder.
list(GET archives 0 newest)
cmake_path(GET newest FILENAME name)
set(archive "${PROJECT_BINARY_DIR}/archive/${name}")
if(NOT archives STREQUAL newest)
  set(newest "${PROJECT_BINARY_DIR}/universal.a")
  list(APPEND commands COMMAND lipo -create ${archives} -output "${newest}")
endif()
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/archive")
add_custom_target(queenside_archive ${commands}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${newest}" "${archive}"
  BYPRODUCTS "${archive}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
