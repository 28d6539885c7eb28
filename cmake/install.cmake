# The install rules, and the packages made from them. An installed tree may be moved: nothing in it
# names the prefix.
include(CMakePackageConfigHelpers)

install(TARGETS turntable turntable_static turntable-gen turntable-query EXPORT turntable-targets)
install(TARGETS turntable_extension LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/turntable)
install(FILES query/lib/turntable.h TYPE INCLUDE)
install(FILES gen/turntable-gen.1 query/cli/turntable-query.1
  DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/turntable)
install(EXPORT turntable-targets NAMESPACE turntable:: DESTINATION ${package_folder})
write_basic_package_version_file(turntable-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/turntable-config.cmake cmake/turntable-sqlite.cmake
  ${PROJECT_BINARY_DIR}/turntable-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/turntable.pc.in turntable.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/turntable.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_STRIP_FILES ON)
  # Debian demands an address. Whoever publishes the package should set a real one.
  set(CPACK_PACKAGE_CONTACT "The turntable authors <turntable@packages.invalid>"
    CACHE STRING "The maintainer of the packages")
  set(CPACK_PACKAGE_DESCRIPTION
    "A generator that solves The Clocks, The Rotation Game and any small puzzle\n\
completely, a tool that answers from its tables and tests other solutions,\n\
a C library and a loadable SQLite extension.")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${PROJECT_SOURCE_DIR}/cmake/shlibs ${PROJECT_SOURCE_DIR}/cmake/triggers)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian.cmake)
  set(CPACK_POST_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_repack.cmake)
  # The symbols alone would allow an older SQLite than the SQL does.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= ${oldest_sqlite})")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "sqlite3, libsqlite3-dev, zlib1g-dev")
  set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "/build[^/]*/" "/turntable[^/]*\\\\.db$")
  include(CPack)
endif()
