// The state and the steps of reading a CMS task, shared by the files in this folder.
#pragma once

#include <optional>

#include "formats/foreign_folder.hpp"

namespace arbitro::formats {

struct CmsTask {
  ForeignFolder folder;
  Problem problem;
  YamlNode manifest;
  YamlReader reader;
  /// True if the task has task.yaml.orig, in which case task-maker's defaults apply instead of
  /// CMS's.
  bool uses_task_maker = false;

  /// Looks up a key of the manifest by its English name, then by its Italian name. Returns nullptr
  /// if neither is present.
  const YamlNode* key(std::string_view name, std::string_view italian = "") const {
    const YamlNode* node = manifest.find(name);
    return node != nullptr || italian.empty() ? node : manifest.find(italian);
  }
};

/// Returns the source files whose path without the extension is in `stems`, such as "sol/grader".
/// The preferred file comes first: .cpp files precede the others.
std::vector<Path> cms_sources(const CmsTask& task, const std::vector<std::string>& stems);

/// Fills in the tests, the validators, and the subtasks that the generation file declares.
void read_cms_tests(CmsTask& task);

/// Replaces the subtasks if the manifest specifies its own score type.
void read_cms_score_type(CmsTask& task);

/// Fills in the graders or stubs, and the solutions. The subtasks must already have been read.
void read_cms_solutions(CmsTask& task);

}  // namespace arbitro::formats
