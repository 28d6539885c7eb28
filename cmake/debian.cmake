# Run by CPack on the staged files: adds what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(share ${prefix}/share)
set(doc ${share}/doc/turntable)
file(COPY_FILE ${doc}/LICENSE ${doc}/copyright)
set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "turntable (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Version ${CPACK_PACKAGE_VERSION}. The source's history lists the changes.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
file(WRITE ${share}/lintian/overrides/turntable
  "# One small package holds the tools, the library and the files to build against it.\n"
  "turntable: link-to-shared-library-in-wrong-package\n"
  "turntable: package-name-doesnt-match-sonames\n")

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)

# pkg-config's file belongs under the architecture's folder. It finds the library from where it is.
set(lib ${prefix}/lib)
if(EXISTS ${lib}/pkgconfig)
  execute_process(COMMAND dpkg-architecture --query DEB_HOST_MULTIARCH
    OUTPUT_VARIABLE architecture OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  file(READ ${lib}/pkgconfig/turntable.pc text)
  string(REPLACE "{pcfiledir}/.." "{pcfiledir}/../.." text "${text}")
  file(WRITE ${lib}/pkgconfig/turntable.pc "${text}")
  file(MAKE_DIRECTORY ${lib}/${architecture})
  file(RENAME ${lib}/pkgconfig ${lib}/${architecture}/pkgconfig)
endif()

# The folders, and the files made here, have the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${prefix} COMMAND_ERROR_IS_FATAL ANY)
