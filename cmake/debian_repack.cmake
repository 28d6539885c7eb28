# Run by CPack on the finished package. CPack adds two scripts that only call ldconfig, and has no
# setting against that. Debian's policy wants the package's trigger to do it, so they are taken out.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(unpacked ${CPACK_TOPLEVEL_DIRECTORY}/unpacked)
execute_process(COMMAND dpkg-deb --raw-extract ${CPACK_PACKAGE_FILES} ${unpacked}
  COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${unpacked}/DEBIAN/postinst ${unpacked}/DEBIAN/postrm)
execute_process(COMMAND dpkg-deb --root-owner-group --build ${unpacked} ${CPACK_PACKAGE_FILES}
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
