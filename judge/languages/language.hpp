// The language table, which says how to compile and run each language. It is read from
// languages.yaml, whose keys are explained in docs/languages.md.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/os/files.hpp"
#include "model/verdict.hpp"

namespace arbitro::languages {

/// A program installed on the host that a language needs, such as a compiler or an interpreter.
struct Tool {
  std::string id;
  std::vector<std::string> programs;  ///< Names to look for in PATH, or absolute paths.
  std::string package;
  /// Arguments that make the tool print its real path or its installation prefix.
  std::vector<std::string> locate;
  std::vector<std::string> version{"--version"};
  /// Glob patterns for further host paths that the tool must be able to read in the sandbox.
  std::vector<std::string> expose;
  /// The libraries that the tool must be able to locate with `-print-file-name`. Each maps to the
  /// system package that provides it.
  std::map<std::string, std::string> libraries;
  /// A glob pattern for the folders, within a prefix, where users install packages for the tool.
  std::string packages;
  /// Further placeholders for the commands. Each stands for the newest match of a glob pattern.
  std::map<std::string, std::string> paths;
};

/// Explains a common mistake. It applies if all its conditions hold, and an empty one always holds.
struct Hint {
  std::vector<Verdict> verdicts;    ///< The submission, or one of its tests, has one of these.
  std::vector<std::string> source;  ///< The code contains one of these, ignoring spaces.
  /// The compiler's log, or the stderr of that test, contains one of these.
  std::vector<std::string> errors;
  std::string text;
};

/// How a source refers to other files: not at all, by C-style #include, or by Python-style import.
enum class Imports { none, headers, modules };

struct Language {
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  std::vector<std::string> extensions;
  /// A source is in this language if its first line starts with "#!" and contains this text.
  std::string shebang;
  /// The file name that a program's source gets if it is the only one, such as main.cpp.
  std::string source;
  Imports imports = Imports::none;
  bool any_encoding = false;
  /// Tools that the commands use indirectly, without naming them in a placeholder.
  std::vector<std::string> needs;
  std::vector<std::string> compile;
  /// Files, by name, that are put in the work folder both to compile and to run every program.
  std::map<std::string, std::string> files;
  /// Set for a C# compiler that predates top-level statements. See top_level_statements.hpp.
  bool wraps_statements = false;
  /// The source of a program that any working compiler accepts, or empty if there is none.
  std::string trivial;
  /// Arguments added to `compile` if the problem is meant to be solved with threads.
  std::vector<std::string> threads;
  /// Maps an error message to extra arguments. If compilation fails with that message on stderr, it
  /// is retried with the arguments added. An argument written as "!x" removes x instead.
  std::map<std::string, std::vector<std::string>> retry;
  /// Sets of extra arguments to try in turn on a program that was written for an old compiler and
  /// fails to compile. The YAML key is "dated".
  std::vector<std::vector<std::string>> legacy_flags;
  /// The C++ headers that may be precompiled. The first one includes the others.
  std::vector<std::string> precompile;
  /// Arguments that make `compile` use a faster linker, if that is installed.
  std::vector<std::string> quick_link;
  bool class_archives = false;  ///< See class_archive.hpp.
  Duration compile_time = std::chrono::seconds(20);
  /// Patterns for the compiler's output files that are needed to run the program. If empty, the
  /// sources are kept instead.
  std::vector<std::string> keep;
  std::vector<std::string> run;
  std::map<std::string, std::string> environment;
  /// Memory for the language's runtime, which is added to the problem's memory limit.
  Bytes memory_allowance = 0;
  /// Messages on stderr which show that a failed run ran out of memory.
  std::vector<std::string> out_of_memory;
  /// Messages on stderr which show that a run had an uncaught exception.
  std::vector<std::string> crashed;
  std::vector<Hint> hints;

  /// Returns whether `word` is the id or an alias.
  bool is_named(const std::string& word) const {
    return id == word || std::ranges::count(aliases, word) > 0;
  }
};

/// A library installed on the host that unit tests are written for.
struct TestFramework {
  std::string name;
  std::string language;
  std::string package;
  /// Glob patterns for the folders to look in. "{prefix}" is the prefix of the language's tool.
  std::vector<std::string> folders;
  std::vector<std::string> files;  ///< The framework is in the first folder that has all of these.
  /// CPU time for the framework to start, which is added to the problem's time limit.
  Duration time_allowance{};
};

/// Returns whether the file's extension marks it as a source in this language.
bool is_source_of(const Language& language, const Path& name);

struct UnknownLanguage : UsageError {
  using UsageError::UsageError;
};

/// Thrown when neither the name of a source file nor its first line identifies its language.
struct UnrecognisedSource : UnknownLanguage {
  using UnknownLanguage::UnknownLanguage;
};

struct LanguageTable {
  std::vector<std::string> version_selectors;
  std::map<std::string, Tool> tools;
  std::vector<Language> languages;
  std::map<std::string, TestFramework> test_frameworks;
  Path runners;  ///< The folder with the programs that list and run unit tests.
  /// The pseudo-language of a problem's program that is a folder with a `build` script, a `run`
  /// script, or both.
  Language scripted{.id = "scripts",
                    .name = "A program with build and run scripts",
                    .needs = {"gcc", "g++", "python3"},
                    .compile = {"./build"},
                    .compile_time = std::chrono::seconds(60),
                    .keep = {"*"},
                    .run = {"./run"}};

  /// Returns the language with this id or alias, ignoring case. Throws UnknownLanguage.
  const Language& named(const std::string& name) const;

  /// Detects a source's language from its shebang line, or else its extension. Throws
  /// UnknownLanguage.
  const Language& of_source(const Path& file, std::string_view text) const;

  /// Returns whether the file's extension belongs to any language.
  bool has_known_extension(const Path& file) const;

  /// Returns the tools that the language's commands name or that it lists in `needs`, in order of
  /// first use.
  std::vector<const Tool*> tools_of(const Language& language) const;
};

/// Reads the YAML files in order. Each file can add tools and languages, or override individual
/// keys of those defined earlier.
LanguageTable read_language_table(const std::vector<Path>& files);

}  // namespace arbitro::languages
