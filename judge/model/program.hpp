// The programs of a package, and what a package adds to a contestant's.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/os/files.hpp"

namespace arbitro::inline model {

/// Where a package declares something.
struct Origin {
  std::string file;
  int line = 0;

  Diagnostic diagnose(std::string message, std::string remedy) const {
    return {file, line, std::move(message), std::move(remedy)};
  }
};

/// Files of the host, by the relative path that they get in a program's work folder.
using NamedFiles = std::map<std::string, Path>;

/// A submission, or one of a problem's own programs.
struct Program {
  std::vector<Path> files;  ///< The first is where it starts; or one folder that holds them all.
  std::string language;     ///< Empty: told from the files.
  Origin origin;
  std::string entry;  ///< In a folder, the file or class where it starts. Empty: by convention.
  std::string title;  ///< What to call it, where its file's name is not enough.

  std::string name() const { return title.empty() ? files.at(0).filename().string() : title; }
};

/// A grader, a stub or a library, which is built together with each submission in one language.
struct Harness {
  std::string language;  ///< An id, an alias or an extension. Empty: those with no harness.
  NamedFiles files;      ///< They replace a submission's files of the same names.
  std::string entry;     ///< The one where the program starts. Empty: the submission's.
  /// The name, less its extension, under which the harness looks for the submission.
  std::string submission_stem;
};

}  // namespace arbitro::inline model
