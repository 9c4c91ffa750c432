# Both kinds of library come from cargo's one archive. They are ordinary CMake targets, so CMake
# itself sees to the soname, run paths and exports.

# What Rust's standard library and wgpu need, as `rustc --print native-static-libs` gives it.
if(WIN32)
  set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp)
elseif(APPLE)
  set(system_libraries "")
  if(QUEENSIDE_GPU)
    set(system_libraries objc "-framework CoreFoundation" "-framework CoreGraphics"
        "-framework Foundation" "-framework Metal" "-framework QuartzCore")
  endif()
elseif(ANDROID)
  set(system_libraries dl log m)
else()
  set(system_libraries pthread ${CMAKE_DL_LIBS} m)
endif()

# CMake wants a source for every library. This one also ties the library to the archive's age.
set(source "${PROJECT_BINARY_DIR}/functions.c")
set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${archive}")

add_library(queenside "${source}")
add_dependencies(queenside queenside_archive)
target_include_directories(queenside PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

if(BUILD_SHARED_LIBS)
  # The ABI only ever grows, so the soname does not follow the version.
  set_target_properties(queenside PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
  target_link_libraries(queenside PRIVATE "${archive}" ${system_libraries})

  # Naming the header's functions pulls them out of the archive, with any linker.
  set(header "${PROJECT_SOURCE_DIR}/include/queenside.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
  file(STRINGS "${header}" declarations REGEX "^[a-z].*queenside_[a-z0-9_]+\\(")
  list(FILTER declarations EXCLUDE REGEX "^static ")
  string(REGEX MATCHALL "queenside_[a-z0-9_]+\\(" functions "${declarations}")
  string(REPLACE "(" "" functions "${functions}")
  list(JOIN functions ",\n    (function)" addresses)
  file(CONFIGURE OUTPUT "${source}" CONTENT "#include <queenside.h>
typedef void (*function)(void);
const function linked_functions[] = {\n    (function)${addresses}};\n")

  # Nothing else is exported.
  if(WIN32)
    list(JOIN functions "\n" names)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/exports.def" CONTENT "EXPORTS\n${names}\n")
    target_sources(queenside PRIVATE "${PROJECT_BINARY_DIR}/exports.def")
    # The plain name is the static library's, and both may lie in one folder.
    if(CMAKE_IMPORT_LIBRARY_SUFFIX STREQUAL ".lib")
      set_target_properties(queenside PROPERTIES IMPORT_SUFFIX .dll.lib)
    endif()
  elseif(APPLE)
    target_link_options(queenside PRIVATE "LINKER:-exported_symbol,_queenside_*" "LINKER:-dead_strip")
  else()
    target_link_options(queenside PRIVATE
      "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map" "LINKER:--gc-sections")
  endif()
else()
  file(CONFIGURE OUTPUT "${source}" CONTENT "typedef int queenside_placeholder;\n")
  target_link_libraries(queenside INTERFACE ${system_libraries})
  add_custom_command(TARGET queenside POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E copy "${archive}" "$<TARGET_FILE:queenside>" VERBATIM)
endif()

add_library(queenside_cpp INTERFACE)
target_link_libraries(queenside_cpp INTERFACE queenside)
target_compile_features(queenside_cpp INTERFACE cxx_std_17)

# The class is compiled with the program, since its size is the program's choice. An NQueen.h beside
# the program's CMakeLists.txt is found before ours.
add_library(queenside_nqueen INTERFACE)
target_link_libraries(queenside_nqueen INTERFACE queenside)
target_sources(queenside_nqueen INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/bindings/cpp/NQueen.cpp>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_DATADIR}/queenside/NQueen.cpp>")
if(MSVC)
  target_compile_options(queenside_nqueen INTERFACE "/I$<TARGET_PROPERTY:SOURCE_DIR>")
else()
  target_compile_options(queenside_nqueen INTERFACE "-iquote$<TARGET_PROPERTY:SOURCE_DIR>")
endif()

add_library(queenside::queenside ALIAS queenside)
foreach(name cpp nqueen)
  add_library(queenside::${name} ALIAS queenside_${name})
  set_target_properties(queenside_${name} PROPERTIES EXPORT_NAME ${name})
endforeach()
