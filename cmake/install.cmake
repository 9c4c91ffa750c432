# Every installed path is relative to its own file, so the prefix can be moved.

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/queenside")

install(TARGETS queenside EXPORT queenside)
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES bindings/cpp/NQueen.cpp LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/queenside")

install(EXPORT queenside NAMESPACE queenside:: FILE queenside-targets.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(queenside-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/queenside-config.cmake "${PROJECT_BINARY_DIR}/queenside-config-version.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH libdir_to_includedir
     "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
# Where only the archive is installed, a plain `pkg-config --libs` must be enough to link it.
set(system_flags "")
if(NOT BUILD_SHARED_LIBS)
  list(TRANSFORM system_libraries PREPEND " -l" OUTPUT_VARIABLE system_flags)
  list(JOIN system_flags "" system_flags)
endif()
configure_file(cmake/queenside.pc.in queenside.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/queenside.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
