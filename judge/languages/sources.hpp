#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "languages/language.hpp"

namespace arbitro::languages {

constexpr Bytes largest_submission = mebibyte;
constexpr Bytes largest_problem_program = 16 * mebibyte;

/// Files that are built together with a submission, and replace any of its own of the same names.
struct Additions {
  std::map<std::string, Path> files;
  std::string entry;            ///< The one where the program starts. Empty: the submission's.
  std::string submission_stem;  ///< What the submission's first file is renamed to, if anything.
};

/// A file of the Additions cannot be read. That is the problem's fault, never the contestant's.
struct UnreadableAddition : UsageError {
  using UsageError::UsageError;
};

struct SourceRequest {
  std::vector<Path> files;  ///< The first is where the program starts; or one folder with them all.
  std::string language;     ///< Empty: told from the files.
  /// A problem's own program, which may import from `library` as well as from its own folder.
  /// Any other takes along only the regular .h and .hpp files that it includes from its own folder.
  bool trusted = false;
  std::vector<Path> library;
  bool threads = false;
  std::string entry;  ///< In a folder, the file or class where it starts.
  /// The package that it is part of, if any. Links are followed, but must not lead out of that.
  Path boundary;
  /// Put in for each "{{name}}" in the files of a package, and in additions.
  std::map<std::string, std::string> constants;
  std::function<Additions(const Language&)> additions;
};

/// A program's text as the compiler is to see it.
struct Sources {
  std::string name;  ///< The user's own for the first file.
  bool threads = false;
  const Language* language = nullptr;
  std::map<std::string, std::string> texts;  ///< By name in the work folder.
  std::vector<std::string> compiled;         ///< The names to give to the compiler.
  std::string main_class;
  std::string defect;          ///< Why it cannot be a program at all, if it cannot.
  std::string own_first;       ///< What the user's first file is named in the work folder.
  std::set<std::string> data;  ///< The names of what it may read when it runs.
  Bytes own_size = 0;          ///< Without the additions.
  bool may_be_dated = false;   ///< If it does not compile, it is tried as an older compiler saw it.
};

/// Reads the files, however they were saved, and those that they import. Throws UnknownLanguage,
/// and UsageError for a file that is unreadable or too large.
Sources gather_sources(const SourceRequest& request, const LanguageTable& table);

}  // namespace arbitro::languages
