# CPack runs this on the files of the package. Debian wants a changelog in its own format, and wants
# that and the manual page compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/pleat/changelog "\
pleat (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * CHANGELOG.md says what this release adds, and how to upgrade.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${share}/doc/pleat/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9 --no-name ${share}/doc/pleat/changelog ${share}/man/man1/pleat-opt.1
                COMMAND_ERROR_IS_FATAL ANY)
