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
  /// True if the generator, the validator and the reference solution are built as cmsMake builds
  /// them, without the macro EVAL.
  bool builds_without_eval = false;

  /// Looks up a key of the manifest by its English name, then by its Italian name. Returns nullptr
  /// if neither has a value. In a task.yaml that task-maker writes, an unset key is null.
  const YamlNode* key(std::string_view name, std::string_view italian = "") const {
    const YamlNode* node = manifest.find(name);
    if (node == nullptr && !italian.empty()) node = manifest.find(italian);
    return node != nullptr && node->kind == YamlNode::Kind::null ? nullptr : node;
  }

  /// Returns whether the manifest has all three keys that replace the subtasks of gen/GEN. CMS then
  /// does not read that file at all.
  bool overrides_gen() const {
    return key("score_type") != nullptr && key("score_type_parameters") != nullptr &&
           key("n_input") != nullptr;
  }
};

/// Returns the source files whose path without the extension is in `stems`, such as "sol/grader".
/// The preferred file comes first: .cpp files precede the others.
std::vector<Path> cms_sources(const CmsTask& task, const std::vector<std::string>& stems);

/// Fills in the tests, the validators, and the subtasks that the generation file declares.
void read_cms_tests(CmsTask& task);

/// Replaces the subtasks if the manifest specifies its own score type.
void read_cms_score_type(CmsTask& task);

/// Fills in how scores are rounded and which submissions count. The subtasks must already have been
/// read.
void read_cms_score_mode(CmsTask& task);

/// Fills in the statements and their languages.
void read_cms_statements(CmsTask& task);

/// Fills in the graders or stubs, and the solutions. The subtasks must already have been read.
void read_cms_solutions(CmsTask& task);

}  // namespace arbitro::formats
