// A program that is a folder of files.
#pragma once

#include <string>
#include <vector>

#include "languages/sources.hpp"

namespace arbitro::languages {

constexpr std::size_t most_program_files = 256;

struct SourceFile {
  std::string name;  ///< Its relative path.
  Path path;
};

/// The request's files, the one where the program starts first, and their language if that cannot
/// be told from the first.
struct ProgramFiles {
  std::vector<SourceFile> files;
  const Language* language = nullptr;
};

ProgramFiles files_of(const SourceRequest& request, const LanguageTable& table);

}  // namespace arbitro::languages
