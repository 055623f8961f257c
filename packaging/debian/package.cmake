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
sandbox, and serves contests and courses. It needs no root and no
configuration.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps adds the linked libraries, such as libmicrohttpd, whose package's name differs
# between Debian's releases. These are the dependencies that it cannot detect: the toolchains that
# problems need, KaTeX, and libcurl, which is loaded with dlopen() on first use.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, libcurl4, libjs-katex, python3")
# Debian 12's binutils provides binutils-gold, as Debian 13's libcurl4t64 provides libcurl4.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "binutils-gold, libjs-codemirror")
set(suggested
    postgresql
    chromium fonts-noto-cjk librsvg2-bin pandoc poppler-utils
    junit5 libgmock-dev libgtest-dev python3-pytest
    default-jdk-headless fp-compiler ghc golang-go kotlin mono-mcs nodejs octave php-cli pypy3 ruby
    rustc)
list(JOIN suggested ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_LIST_DIR}/postinst ${CMAKE_CURRENT_LIST_DIR}/prerm ${CMAKE_CURRENT_LIST_DIR}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
