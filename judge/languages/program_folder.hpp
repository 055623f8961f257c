// Lists the files of a program, which may be given as a folder, and finds its entry point.
#pragma once

#include <string>
#include <vector>

#include "languages/sources.hpp"

namespace arbitro::languages {

constexpr std::size_t max_program_files = 256;

struct SourceFile {
  std::string name;  ///< The path relative to the program's folder.
  Path path;
};

/// The files of a SourceRequest, with the entry point first. `language` is null if the language
/// should be detected from that first file.
struct ProgramFiles {
  std::vector<SourceFile> files;
  const Language* language = nullptr;
};

ProgramFiles files_of(const SourceRequest& request, const LanguageTable& table);

}  // namespace arbitro::languages
