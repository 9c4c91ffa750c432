# Every installed path is relative to its own file, so the prefix can be moved. A static and a shared
# build may be installed into one prefix, the shared one last.

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/queenside")

install(TARGETS queenside queenside_cpp queenside_nqueen EXPORT queenside)
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES bindings/cpp/NQueen.cpp LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/queenside")

list(TRANSFORM system_libraries PREPEND "-l" REGEX "^[^-]" OUTPUT_VARIABLE private_flags)
list(JOIN private_flags " " private_flags)
if(BUILD_SHARED_LIBS)
  set(kind shared)
  set(public_flags "")
else()
  set(kind static)
  # Where only the archive is installed, a plain `pkg-config --libs` must be enough to link it.
  set(public_flags " ${private_flags}")
endif()

install(EXPORT queenside NAMESPACE queenside:: FILE queenside-${kind}.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(queenside-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/queenside-config.cmake "${PROJECT_BINARY_DIR}/queenside-config-version.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH libdir_to_includedir
     "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/queenside.pc.in queenside.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/queenside.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
