# Configures the .deb package that `cmake --build build --target package` builds.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
# CPack installs from this subfolder only. Installing from the top-level build folder would
# overwrite the install_manifest.txt of a real installation.
set(CPACK_INSTALL_CMAKE_PROJECTS ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_NAME} ALL /)

set(CPACK_PACKAGE_NAME arbitro)
set(CPACK_PACKAGE_CONTACT "The Arbitro authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "online judge and grading harness for programming problems")
set(CPACK_PACKAGE_DESCRIPTION
    "Arbitro builds and validates a problem's tests, grades submissions in a
sandbox, and serves contests. It needs no root and no configuration.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps adds the linked libraries, such as libmicrohttpd, whose package's name differs
# between Debian's releases. These are the dependencies that it cannot detect: the toolchains that
# problems need, KaTeX, and libcurl, which is loaded with dlopen() on first use.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, libcurl4, libjs-katex, python3")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libjs-codemirror)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "postgresql, junit5, libgmock-dev, libgtest-dev, python3-pytest")
string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS ", chromium, pandoc, poppler-utils")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_LIST_DIR}/postinst ${CMAKE_CURRENT_LIST_DIR}/prerm ${CMAKE_CURRENT_LIST_DIR}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
