// The language table as plain values. docs/languages.md explains the keys that they come from.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/os/files.hpp"

namespace arbitro::languages {

/// A program of the host that a language needs.
struct Tool {
  std::string id;
  std::vector<std::string> programs;  ///< Names to look for in PATH, or absolute paths.
  std::string package;
  std::vector<std::string> locate;  ///< Arguments that make it print its real path, or its prefix.
  std::vector<std::string> version{"--version"};
  std::vector<std::string> expose;  ///< Glob patterns for what else it reads.
  /// Files that it must find for `-print-file-name`, each with the package that has it.
  std::map<std::string, std::string> libraries;
};

/// How the files that a source depends on are found.
enum class Imports { none, headers, modules };

struct Language {
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  std::vector<std::string> extensions;
  std::string shebang;  ///< Claims a source whose first line starts with "#!" and holds this.
  std::string source;   ///< What a lone source is renamed to.
  Imports imports = Imports::none;
  bool any_encoding = false;
  std::vector<std::string> needs;  ///< Tools that its commands use without naming them.
  std::vector<std::string> compile;
  std::vector<std::string> threads;  ///< Added to `compile` where a problem is meant for threads.
  /// For each sign on stderr of a failed compilation, the words to add for one more try.
  std::map<std::string, std::vector<std::string>> retry;
  /// For each further try at a program that was written for an old compiler, the words to add.
  std::vector<std::vector<std::string>> dated;
  std::string precompile;  ///< A C++ header worth compiling once for all sources.
  Duration compile_time = std::chrono::seconds(20);
  std::vector<std::string> keep;  ///< What running needs of the compiler's output. Empty: sources.
  std::vector<std::string> run;
  std::map<std::string, std::string> environment;
  Bytes memory_allowance = 0;              ///< For the runtime itself, on top of the limit.
  std::vector<std::string> out_of_memory;  ///< Signs on stderr that a failure was for want of it.
  std::vector<std::string> crashed;        ///< Signs on stderr of an uncaught exception.
};

/// Whether a file with this name is one of the language's sources.
bool is_source_of(const Language& language, const Path& name);

struct UnknownLanguage : UsageError {
  using UsageError::UsageError;
};

/// Neither the name of a source file nor its first line tells its language.
struct UnrecognisedSource : UnknownLanguage {
  using UnknownLanguage::UnknownLanguage;
};

struct LanguageTable {
  std::vector<std::string> version_selectors;
  std::map<std::string, Tool> tools;
  std::vector<Language> languages;
  /// For a problem's program that is a folder with the scripts `build` and `run`, or one of them.
  Language scripted{.id = "scripts",
                    .name = "A program with build and run scripts",
                    .needs = {"gcc", "g++", "python3"},
                    .compile = {"./build"},
                    .compile_time = std::chrono::seconds(60),
                    .keep = {"*"},
                    .run = {"./run"}};

  /// By id or alias. Throws UnknownLanguage.
  const Language& named(const std::string& name) const;

  /// By the file's extension and first line. Throws UnknownLanguage.
  const Language& of_source(const Path& file, std::string_view text) const;

  /// Whether some language has the file's extension.
  bool claims(const Path& file) const;

  /// The tools that a language names or needs, in the order of their first use.
  std::vector<const Tool*> tools_of(const Language& language) const;
};

/// Reads the files in order; each adds to the table, or changes single keys of what is there.
LanguageTable read_language_table(const std::vector<Path>& files);

}  // namespace arbitro::languages
