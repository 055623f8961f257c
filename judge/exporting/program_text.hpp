#pragma once

#include <functional>
#include <map>
#include <string>

#include "exporting/package_folder.hpp"
#include "exporting/plan.hpp"

namespace arbitro::exporting {

/// Returns a language's id, with a dialect such as "pypy" or "cpp17" replaced by the usual one.
std::string usual_dialect(const std::string& id);

/// Gives a script a "#!" line that names `program`, in place of any that it has.
void set_interpreter(std::string& script, const std::string& program);

/// A program's files, with the headers and modules that it imports, ready to be written.
struct ProgramText {
  std::string language;  ///< As usual_dialect() gives it.
  std::string entry;     ///< The name of the main file.
  std::map<std::string, std::string> files;
  bool has_several_sources = false;  ///< More than one of the files is compiled.

  bool is_scripted() const { return language == "scripts"; }
  std::string extension() const { return Path(entry).extension(); }

  /// Gives the main file another stem. Does nothing to a program that depends on the file's name.
  void rename_entry(const std::string& stem);

  /// Writes the files into `folder`, a path in the package.
  void write_into(PackageFolder& package, const std::string& folder) const;

  /// Writes a lone file as `path` plus its extension, and anything else as the folder `path`.
  /// Returns the name of what it wrote.
  std::string write_as(PackageFolder& package, const std::string& path) const;
};

/// Reads one of the problem's own programs, such as its checker.
ProgramText read_program(const Plan& plan, const Program& program);

/// Reads a listed solution, without the files that a grader adds to it.
ProgramText read_solution(const Plan& plan, const Program& solution);

/// Returns a solution's name without its extension, made portable and different from all of
/// `taken`.
std::string solution_stem(const Program& solution, const ProgramText& text,
                          std::set<std::string>& taken);

/// Copies a solution that is a folder of outputs. `name_of` gives the path for each test's output.
void copy_outputs(const Plan& plan, const Program& solution, PackageFolder& package,
                  const std::function<std::string(std::size_t)>& name_of);

}  // namespace arbitro::exporting
