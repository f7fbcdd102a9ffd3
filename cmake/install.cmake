# What `make install` and `make package` hold. Every file finds the others by a relative path, so
# the prefix can be chosen late, and the tree can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS pleat-opt pleat pleat_static EXPORT PleatTargets)
install(DIRECTORY include/pleat TYPE INCLUDE)
install(FILES docs/pleat-opt.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/pleat)
install(FILES README.md CHANGELOG.md NOTICES.md DESTINATION ${doc_folder})
install(DIRECTORY docs examples DESTINATION ${doc_folder} REGEX "/(\\.[^/]*|__pycache__|pleat-opt\\.1)$" EXCLUDE)

# find_package(Pleat)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Pleat)
write_basic_package_version_file(PleatConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT PleatTargets NAMESPACE Pleat:: DESTINATION ${package_folder})
install(FILES cmake/PleatConfig.cmake ${PROJECT_BINARY_DIR}/PleatConfigVersion.cmake
        DESTINATION ${package_folder})

# pkg-config pleat
file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/pleat.pc.in pleat.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/pleat.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The Debian package
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pleat)
# Debian requires an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Pleat project <pleat@pleat.invalid>" CACHE STRING
    "The maintainer of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION "The library libpleat with its headers, and the tool pleat-opt.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/stage.cmake)
include(CPack)
