// The parts of reading a CMS task.
#pragma once

#include <optional>

#include "formats/foreign_folder.hpp"

namespace arbitro::formats {

struct CmsTask {
  ForeignFolder folder;
  Problem problem;
  YamlNode manifest;
  YamlReader reader;
  bool by_task_maker = false;  ///< It has task.yaml.orig, so task-maker's defaults hold.

  /// A key of the manifest, by its name or else its Italian one.
  const YamlNode* key(std::string_view name, std::string_view italian = "") const {
    const YamlNode* node = manifest.find(name);
    return node != nullptr || italian.empty() ? node : manifest.find(italian);
  }
};

/// The sources with one of these paths, whatever their extension; the one to prefer first.
std::vector<Path> cms_sources(const CmsTask& task, const std::vector<std::string>& stems);

/// Fills in the tests, the validators, and the subtasks that the generation file gives.
void read_cms_tests(CmsTask& task);

/// Replaces the subtasks if the manifest has a score type of its own.
void read_cms_score_type(CmsTask& task);

/// Fills in the graders or stubs, and the solutions. The subtasks must be known.
void read_cms_solutions(CmsTask& task);

}  // namespace arbitro::formats
