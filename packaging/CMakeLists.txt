# The installation rules. The destination folders are fixed, because the program looks for its data
# in ../share/arbitro, relative to its own executable.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

find_package(Python3 3.9 REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS manual/*.py)
file(GLOB manifests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/problems/*/problem.yaml)
set(manual ${CMAKE_CURRENT_BINARY_DIR}/manual)
add_custom_command(
  OUTPUT ${manual}/arbitro.1 ${manual}/arbitro.bash ${manual}/_arbitro ${manual}/arbitro.fish
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/manual/generate.py
          $<TARGET_FILE:arbitro-core> ${PROJECT_SOURCE_DIR}/problems ${manual}
  DEPENDS arbitro-core arbitro-tools arbitro-site ${scripts} ${manifests}
  COMMENT "Writing the man page and the completions" VERBATIM)
add_custom_target(manual ALL DEPENDS ${manual}/arbitro.1)

install(FILES ${manual}/arbitro.1 DESTINATION share/man/man1)
install(FILES ${manual}/arbitro.bash DESTINATION share/bash-completion/completions RENAME arbitro)
install(FILES ${manual}/arbitro.fish DESTINATION share/fish/vendor_completions.d)
# Debian's zsh searches vendor-completions under /usr, but site-functions under /usr/local, so the
# completion file is installed in both folders.
install(FILES ${manual}/_arbitro DESTINATION share/zsh/vendor-completions)
install(FILES ${manual}/_arbitro DESTINATION share/zsh/site-functions)

install(TARGETS arbitro-core arbitro-tools arbitro-site arbitro-sandbox arbitro-probe DESTINATION bin)
install(TARGETS fork-server DESTINATION lib/arbitro)
install(DIRECTORY ${data_folders} DESTINATION share/arbitro PATTERN __pycache__ EXCLUDE)
install(FILES ${data_files} ${data_folder}/katex ${data_folder}/codemirror DESTINATION share/arbitro)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/arbitro)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/arbitro)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/arbitro RENAME copyright)

install(FILES systemd/arbitro-serve.service systemd/arbitro-worker.service
        DESTINATION lib/systemd/system)
install(FILES systemd/sysusers.conf DESTINATION lib/sysusers.d RENAME arbitro.conf)

include(debian/package.cmake)
