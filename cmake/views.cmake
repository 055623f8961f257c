# embed_views(TARGET) compiles the catalogues in judge/views/po, and adds them to the target with the
# templates and the assets. The programs therefore need no files and no locale at run time.
function(embed_views target)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS views/assets/* views/templates/*.html)
  file(GLOB catalogues CONFIGURE_DEPENDS views/po/*.po)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/views/po)
  foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM code)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/views/po/${code}.mo)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
                       COMMAND ${MSGFMT} --output-file=${compiled} ${catalogue})
    list(APPEND files ${compiled})
  endforeach()
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/views/embedded_files.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${script} ${files} VERBATIM
                     COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${source} -P ${script})
  target_sources(${target} PRIVATE ${source})
  # Each file is one string literal, and -Wpedantic would limit those to 64 KiB.
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
