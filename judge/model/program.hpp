// Describes source programs, and the files that a package adds to a contestant's submission.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/os/files.hpp"

namespace arbitro::inline model {

/// The file and line at which a package declares something, for use in error messages.
struct Origin {
  std::string file;
  int line = 0;

  Diagnostic diagnose(std::string message, std::string remedy) const {
    return {file, line, std::move(message), std::move(remedy)};
  }
};

/// Maps a relative path in a program's work folder to the host file that is placed there.
using NamedFiles = std::map<std::string, Path>;

/// A submission, or one of a problem's own programs.
struct Program {
  /// The source files, with the entry point first, or a single folder that holds them all.
  std::vector<Path> files;
  std::string language;  ///< If empty, the language is detected from the files.
  Origin origin;
  /// For a folder, the entry point's file or class. If empty, it is found by convention.
  std::string entry;
  std::string title;  ///< The name to display. If empty, the first file's name is used.
  /// The package's own tools build this program without the macro EVAL, which submissions get.
  bool is_built_without_eval = false;

  std::string name() const { return title.empty() ? files.at(0).filename().string() : title; }
};

/// A grader, a stub or a library, which is built together with each submission in one language.
struct Harness {
  /// A language's id, alias or extension. If empty, this harness applies to every language that has
  /// no harness of its own.
  std::string language;
  NamedFiles files;   ///< These replace any submitted files with the same names.
  std::string entry;  ///< The entry point's file. If empty, the submission is the entry point.
  /// The file name, without its extension, under which the harness expects the submission.
  std::string submission_stem;
};

}  // namespace arbitro::inline model
