#include "formats/native/manifest.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/config/format_version.hpp"
#include "base/text/text.hpp"
#include "formats/native/case_files.hpp"
#include "formats/native/checksums.hpp"
#include "formats/native/layout.hpp"
#include "formats/native/self_tests.hpp"
#include "formats/native/solutions.hpp"
#include "formats/native/subtasks.hpp"
#include "formats/native/task_type.hpp"
#include "formats/native/tests.hpp"

namespace arbitro::formats {
namespace {

Limits read_limits(const YamlNode& root, YamlReader& reader) {
  Limits limits;
  if (const YamlNode* node = root.find("limits");
      reader.is_map(node, {"time", "memory", "output"})) {
    assign_if(limits.time, reader.duration(node->find("time")));
    assign_if(limits.memory, reader.bytes(node->find("memory")));
    assign_if(limits.output, reader.bytes(node->find("output")));
    if (limits.memory < mebibyte) {
      reader.add_error(*node->find("memory"), "no program runs in less than 1 MiB", "allow more");
    }
  }
  assign_if(limits.threads, reader.flag(root.find("threads")));
  for (const YamlNode& entry : reader.entries(root.find("time_multipliers"))) {
    limits.time_multipliers_origin = {reader.file(), root.find("time_multipliers")->line};
    assign_if(limits.time_multipliers[entry.key], reader.decimal(&entry, 0.1, 100));
  }
  return limits;
}

InputOutput read_io(const YamlNode* node, YamlReader& reader) {
  InputOutput io;
  if (!reader.is_map(node, {"input", "output", "or_stdio"})) return io;
  const auto file_name = [&](const std::string& key, const std::string& stream) {
    return reader.parsed(
        node->find(key),
        "a file name of letters, digits, '.', '-' and '_', such as " + key + ".txt",
        [&](const std::string& name) -> std::optional<std::string> {
          if (name == stream) return "";
          return name.empty() || is_plain_name(name) ? std::optional(name) : std::nullopt;
        });
  };
  assign_if(io.input_file, file_name("input", "stdin"));
  assign_if(io.output_file, file_name("output", "stdout"));
  assign_if(io.or_stdio, reader.flag(node->find("or_stdio")));
  if (!io.input_file.empty() && lower_case(io.input_file) == lower_case(io.output_file)) {
    reader.add_error(*node, "the input and the output have the same name", "rename one of them");
  }
  return io;
}

void read_checker(const YamlNode* node, const NativeLayout& layout, YamlReader& reader,
                  Problem& problem) {
  if (node == nullptr) return;
  Comparison& comparison = problem.checking.comparison;
  if (node->kind == YamlNode::Kind::map && !node->children.empty()) {
    reader.is_map(node, {"floats"});
    comparison.absolute_tolerance = reader.decimal(node->find("floats"), 0, 1e9);
    comparison.relative_tolerance = comparison.absolute_tolerance;
  } else if (node->text == "floats") {
    reader.add_error(*node, "'floats' needs a tolerance", "write 'checker: {floats: 1e-6}'");
  } else if (contains(node->text, ".") || node->text.ends_with('/')) {
    problem.checker = layout.program("checkers", node, reader);
  } else {
    assign_if(comparison.kind,
              reader.choice<Comparison::Kind>(node, {{"tokens", Comparison::Kind::tokens},
                                                     {"lines", Comparison::Kind::lines},
                                                     {"exact", Comparison::Kind::exact}}));
  }
}

void read_stress(const YamlNode* node, const NativeLayout& layout, YamlReader& reader,
                 Problem& problem) {
  const auto words = reader.words(node);
  if (!words || words->empty()) return;
  problem.stress_generator = layout.program("generators", words->front(), *node, reader);
  problem.stress_arguments.assign(words->begin() + 1, words->end());
}

/// Completes the validator calls of the problem and of each subtask, and marks the tests of public
/// subtasks as public.
void propagate_test_settings(Problem& problem) {
  const auto complete = [&](std::vector<ValidatorCall>& calls) {
    if (problem.validators.empty()) calls.clear();
    if (!calls.empty() && problem.protocol == Protocol::cms)
      calls[0].arguments.insert(calls[0].arguments.begin(), "input.txt");
  };
  complete(problem.validation = {{}});
  for (Subtask& subtask : problem.subtasks) {
    subtask.validation.resize(1);
    complete(subtask.validation);
    for (const std::size_t test : subtask.tests) problem.tests[test].is_public |= subtask.is_public;
  }
}

/// Warns if `folder` has a file named after `key`, such as checker.cpp, but the manifest lacks that
/// key. Otherwise a forgotten checker would silently change the grades.
void warn_of_unlisted_program(const YamlNode& root, const std::string& key, const Path& folder,
                              Problem& problem) {
  if (root.find(key) != nullptr) return;
  for (const std::string& name : file_names_in(folder)) {
    if (Path(name).stem() != key || name.ends_with(".h") || name.ends_with(".hpp")) continue;
    problem.warnings.push_back({problem.manifest, 0,
                                fmt::format("{} is not used", display_name(folder / name)),
                                fmt::format("add '{}: {}'", key, name)});
  }
}

}  // namespace

bool is_native_package(const Path& folder) {
  std::error_code ignored;
  return exists(folder / manifest_name, ignored);
}

Problem read_native_package(const Path& folder, const std::vector<Path>& shared) {
  const Path home = canonical(folder);
  const NativeLayout layout(home);
  Problem problem{.name = home.filename(),
                  .title = home.filename(),
                  .manifest = home / manifest_name,
                  .boundary = layout.boundary(),
                  .link_roots = shared,
                  .folders = layout.all_folders()};
  problem.link_roots.push_back(problem.boundary);
  require_within_any(problem.manifest, problem.link_roots);
  const YamlNode root = read_yaml(problem.manifest);
  YamlReader reader(problem.manifest);
  if (root.kind == YamlNode::Kind::map || root.kind == YamlNode::Kind::null) {
    require_known_format(root, reader);
  }
  if (!reader.is_map(&root, {"format",         "title",
                             "type",           "limits",
                             "threads",        "time_multipliers",
                             "ranking",        "io",
                             "validator",      "checker",
                             "interactor",     "manager",
                             "processes",      "process_io",
                             "passes",         "protocol",
                             "grader",         "languages",
                             "visualizer",     "subtasks",
                             "solutions",      "stress",
                             "compiler_flags", "submission",
                             "invalid_inputs", "valid_outputs",
                             "invalid_outputs"})) {
    reader.throw_if_any();
  }

  assign_if(problem.title, reader.text(root.find("title")));
  problem.limits = read_limits(root, reader);
  for (const YamlNode& entry : reader.entries(root.find("compiler_flags"))) {
    problem.compiler_flags_origin = {reader.file(), root.find("compiler_flags")->line};
    assign_if(problem.compiler_flags[entry.key], reader.words(&entry));
  }
  problem.io = read_io(root.find("io"), reader);
  assign_if(problem.ranks_by_speed,
            reader.choice<bool>(root.find("ranking"), {{"score", false}, {"fastest", true}}));
  if (auto validator = layout.program("generators", root.find("validator"), reader))
    problem.validators = {*validator};
  problem.visualizer = layout.program("checkers", root.find("visualizer"), reader);
  read_checker(root.find("checker"), layout, reader, problem);
  read_task_type(root, layout, reader, problem);
  read_subtasks(root, layout, reader, problem);
  read_solutions(root.find("solutions"), layout, reader, problem);
  read_stress(root.find("stress"), layout, reader, problem);
  propagate_test_settings(problem);
  read_self_tests(root, layout, reader, problem);
  reader.throw_if_any();

  problem.checksums = read_checksums(layout.folder("testcases") / "checksums.txt");
  for (const std::string& name : file_names_in(home)) {
    if (name.starts_with("statement.")) problem.statements.push_back(home / name);
  }
  for (const std::string& name : file_names_in(home / "attachments"))
    problem.attachments.push_back(home / "attachments" / name);
  if (problem.type == TaskType::unit_tests) {
    attach_helpers(layout.folder("testcases"), problem);
    return problem;
  }
  std::ranges::copy(unused_test_files(layout.folder("testcases"), problem),
                    std::back_inserter(problem.warnings));
  warn_of_unlisted_program(root, "checker", layout.folder("checkers"), problem);
  warn_of_unlisted_program(root, "grader", layout.folder("reference"), problem);
  warn_of_unlisted_program(root, "validator", layout.folder("generators"), problem);
  return problem;
}

}  // namespace arbitro::formats
