#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "languages/language.hpp"

namespace arbitro::languages {

constexpr Bytes max_submission_size = mebibyte;
constexpr Bytes max_problem_program_size = 16 * mebibyte;

/// Files that a problem supplies to be built with a submission, such as a grader. They replace any
/// submitted files of the same names.
struct Additions {
  std::map<std::string, Path> files;
  /// The file with the program's entry point. Empty if the entry point is in the submission.
  std::string entry;
  /// The stem to which the submission's first file is renamed. Empty if it is not renamed.
  std::string submission_stem;
};

/// Thrown when a file in Additions cannot be read. The fault lies with the problem, never with the
/// contestant.
struct UnreadableAddition : UsageError {
  using UsageError::UsageError;
};

/// Tells gather_sources() which files make up a program, and what the program may import.
struct SourceRequest {
  /// The program's files, with the entry point first, or a single folder that contains them all.
  std::vector<Path> files;
  std::string language;  ///< If empty, the language is detected from the files.
  /// True for a problem's own programs, which may import from `library` as well as from their own
  /// folder. An untrusted program gets only the regular .h and .hpp files that it includes from its
  /// own folder.
  bool trusted = false;
  std::vector<Path> library;
  bool threads = false;
  std::string entry;  ///< For a folder, the file or class with the entry point.
  /// The root of the package that contains the program, or empty. Symbolic links in a package are
  /// followed, but must lead into one of `link_roots`.
  Path boundary;
  std::vector<Path> link_roots;
  /// The values to substitute for each "{{name}}" in a package's files and in the additions.
  std::map<std::string, std::string> constants;
  std::function<Additions(const Language&)> additions;
};

/// A program's files, read into memory and named as the compiler will see them.
struct Sources {
  std::string name;  ///< The user's original name for the first file.
  bool threads = false;
  const Language* language = nullptr;
  std::map<std::string, std::string> texts;  ///< File contents, by name in the work folder.
  std::vector<std::string> compiled;         ///< The file names to pass to the compiler.
  std::string main_class;
  /// The reason why the first file cannot be source code, such as being empty or binary. Empty if
  /// there is no such reason.
  std::string defect;
  std::string first_file_name;  ///< The name of the user's first file in the work folder.
  std::set<std::string> data;   ///< The data files that the program may read at run time.
  Bytes own_size = 0;           ///< The total size, excluding the additions.
  /// If true and compilation fails, it is retried with the language's flags for old code.
  bool allows_legacy_flags = false;
  std::vector<std::string> flags;  ///< The problem's own arguments for the compiler.
  /// True for the trivial program that tests a toolchain. It gets the language's plain command.
  bool is_trial = false;
  /// The user's name for a source that is not UTF-8 and declares no other encoding, if there is
  /// one.
  std::string legacy_encoded;
};

/// Reads the requested files and the files that they import, normalising their text encoding.
/// Throws UnknownLanguage, or UsageError if a file is unreadable or too large.
Sources gather_sources(const SourceRequest& request, const LanguageTable& table);

}  // namespace arbitro::languages
