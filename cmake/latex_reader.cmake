# embed_latex_reader(TARGET) adds the Lua files that pandoc runs to the target, as the function that
# typesetting/latex_reader.hpp declares. A worker therefore needs no files for them at run time.
function(embed_latex_reader target)
  file(GLOB files CONFIGURE_DEPENDS typesetting/latex/*.lua)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file ${files})
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND entries "{\"${name}\", R\"lua(${text})lua\"},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/typesetting/latex_reader.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "typesetting/latex_reader.hpp"
std::map<std::string, std::string_view> arbitro::typesetting::latex_reader_files() {
  return {@entries@};
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
