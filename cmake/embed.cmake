# This script writes the source file OUTPUT, which defines embedded_files() of views/embedded.hpp.
# The build runs it with `cmake -P`. FILES lists the files, and each is named by its path from the
# folder called "views".
set(entries "")
foreach(file ${FILES})
  string(REGEX REPLACE ".*/views/" "" name ${file})
  file(SIZE ${file} size)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"views/embedded.hpp\"

std::span<const arbitro::views::EmbeddedFile> arbitro::views::embedded_files() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
")
