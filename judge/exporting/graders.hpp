// Writes the code that a problem adds to each submission, as each format expects it.
#pragma once

#include <string>
#include <vector>

#include "exporting/package_folder.hpp"
#include "exporting/plan.hpp"

namespace arbitro::exporting {

/// Returns the Kattis format's code for a language's id, alias or extension.
std::string kattis_language(const Plan& plan, const std::string& word);

/// Writes include/ of a Kattis package.
void write_included_files(const Plan& plan, PackageFolder& package);

/// Where a format that has one folder for all languages keeps its graders.
struct GraderLayout {
  std::string folder;
  std::string stem;    ///< Of the file that is built with a submission.
  std::string module;  ///< The name under which a Python submission can be imported.
  bool is_for_cms = false;
};

/// Writes the graders and the files that they share, and returns the files' names.
std::vector<std::string> write_graders(const Plan& plan, PackageFolder& package,
                                       const GraderLayout& layout);

}  // namespace arbitro::exporting
