#include "formats/cms/package.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "formats/cms/task.hpp"

namespace arbitro::formats {
namespace {

/// Returns the path `<root>.yaml`. The oldest CMS tasks keep their manifest there, next to the
/// task's folder instead of inside it.
Path outer_manifest(const Path& root) {
  Path manifest = root;
  return manifest += ".yaml";
}

/// Returns whether the task is in task-maker's TOML dialect, and task-maker has already written the
/// task.yaml and the tests that CMS imports.
bool is_built_from_toml(const Path& root) {
  return (is_file(root / "task.toml") || is_file(root / "gen/gen.toml")) &&
         is_file(root / "task.yaml") && is_file(root / "input/input0.txt");
}

Path manifest_of(const Path& root) {
  if (is_built_from_toml(root)) return root / "task.yaml";
  for (const char* name : {"task.yaml.orig", "task.yaml"}) {
    if (is_file(root / name)) return root / name;
  }
  return outer_manifest(root);
}

void refuse_other_dialects(const Path& root) {
  const auto refuse = [](const Path& where, const char* what, const char* remedy) {
    throw PackageError(Diagnostic{where, 0, what, remedy});
  };
  if (is_folder(root / "managers") && !is_folder(root / "gen")) {
    refuse(root,
           "this is a Terry task, which makes a new input for each contestant; Arbitro does not "
           "run those",
           "");
  }
  if (is_built_from_toml(root)) return;
  if (is_file(root / "gen" / "gen.toml") || !is_file(manifest_of(root))) {
    refuse(root / "task.toml", "task-maker's TOML dialect is not supported",
           "build the task with task-maker first, which writes task.yaml, input/ and output/");
  }
}

void read_limits(CmsTask& task) {
  Limits& limits = task.problem.limits;
  const YamlNode* time = task.key("time_limit", "timeout");
  const YamlNode* memory = task.key("memory_limit", "memlimit");
  const bool limited = task.problem.type != TaskType::output_only;
  limits = {.time = std::chrono::seconds(60),
            .memory = 4 * gibibyte,
            .output = gibibyte,
            .checker_memory = 4 * gibibyte};
  if (limited) assign_if(limits.time, task.reader.duration(time));
  if (limited) assign_if(limits.memory, task.reader.bytes(memory));
  if (limited && (time == nullptr || memory == nullptr)) {
    task.problem.warnings.push_back({task.problem.manifest, 0,
                                     time == nullptr
                                         ? "there is no time limit, so 60 s is used"
                                         : "there is no memory limit, so 4 GiB is used"});
  }
}

std::string stream_file(CmsTask& task, const char* key, const char* default_name) {
  const YamlNode* node = task.manifest.find(key);
  if (node == nullptr) return task.uses_task_maker ? "" : default_name;
  if (node->kind == YamlNode::Kind::null) return "";
  const auto plain = [](const std::string& name) {
    return name.empty() || is_plain_name(name) ? std::optional(name) : std::nullopt;
  };
  return task.reader.parsed(node, "a plain file name, or \"\"", plain).value_or("");
}

/// Finds the source of a checker or manager, given its possible paths without extensions. A
/// prebuilt binary is never run, because it may be stale or built for another machine.
std::optional<Program> judging_program(CmsTask& task, const std::vector<std::string>& stems) {
  const std::vector<Path> sources = cms_sources(task, stems);
  if (sources.size() > 1) {
    task.folder.add_error(
        {sources[0]},
        sources[1].filename().string() + " is there as well, and they could score differently",
        "keep one of the two");
  }
  if (!sources.empty()) return task.folder.program_at(sources[0]);
  for (const std::string& stem : stems) {
    if (!is_file(task.folder / stem)) continue;
    task.folder.add_error({task.folder / stem},
                          "this is a built program, and its source is missing",
                          fmt::format("add the source, as {}.cpp or in another language", stem));
  }
  return std::nullopt;
}

void read_task_type(CmsTask& task) {
  Problem& problem = task.problem;
  YamlReader& reader = task.reader;
  for (const Path& controller : cms_sources(task, {"check/controller", "cor/controller"})) {
    task.folder.add_error(
        {controller},
        "task-maker's controllers, which start processes on demand, are not supported",
        "use a manager");
  }
  for (const char* key : {"output_only_testcases", "output_optional_testcases"}) {
    if (const YamlNode* node = task.key(key); node != nullptr && !node->text.empty()) {
      reader.add_error(*node, "a task that takes both a program and outputs is not supported", "");
    }
  }
  if (reader.flag(task.key("output_only")).value_or(false)) {
    problem.type = TaskType::output_only;
    problem.keeps_outputs = true;
  } else if (const auto manager = judging_program(task, {"check/manager", "cor/manager"})) {
    problem.interactor = manager;
    problem.type = TaskType::communication;
    assign_if(problem.processes.count, reader.integer(task.key("num_processes"), 1, max_processes));
    problem.processes.use_fifos = !task.uses_task_maker && !cms_sources(task, {"sol/stub"}).empty();
    assign_if(problem.processes.use_fifos,
              reader.choice<bool>(task.key("user_io"), {{"std_io", false}, {"fifo_io", true}}));
    return;
  }
  problem.checker = judging_program(task, {"check/checker", "cor/correttore"});
  problem.io = {stream_file(task, "infile", "input.txt"),
                stream_file(task, "outfile", "output.txt")};
  // When infile or outfile is missing, CMS gives submissions files, but cmsMake runs the reference
  // solution on stdin and stdout.
  problem.io.model_or_stdio = !task.uses_task_maker && (task.manifest.find("infile") == nullptr ||
                                                        task.manifest.find("outfile") == nullptr);
}

/// Returns whether the task is one for cmsMake, and not for task-maker, which always defines EVAL.
/// cmsMake knows a reference solution only by the name soluzione. A task that names its files
/// counts as one for task-maker: its reference solution usually opens them only if EVAL is defined,
/// so cmsMake would get no answers from it.
bool is_for_cms_make(const CmsTask& task) {
  const auto names_file = [&](const char* key) {
    return task.key(key) != nullptr && !task.key(key)->text.empty();
  };
  return !task.uses_task_maker && !cms_sources(task, {"sol/soluzione"}).empty() &&
         !is_file(task.folder / "gen/cases.gen") && !is_built_from_toml(task.folder.root()) &&
         !names_file("infile") && !names_file("outfile");
}

}  // namespace

std::vector<Path> cms_sources(const CmsTask& task, const std::vector<std::string>& stems) {
  std::vector<Path> sources;
  for (const Path stem : stems) {
    for (const Path& file : files_with(task.folder / stem.parent_path())) {
      const auto is_same = [&](const Path& other) {
        return equivalent(other, file) || other == task.folder / stem;
      };
      if (file.stem() != stem.filename() || !may_be_source(file)) continue;
      // A file without an extension is listed first, and is a link to the source or a copy of it.
      // Keep only the source.
      std::erase_if(sources, is_same);
      sources.push_back(file);
    }
  }
  std::ranges::stable_partition(sources,
                                [](const Path& file) { return file.extension() == ".cpp"; });
  return sources;
}

bool is_cms_package(const Path& root) {
  const bool has_tests = is_file(root / "gen" / "GEN") || is_folder(root / "input");
  return is_file(root / "task.yaml") || is_file(root / "task.yaml.orig") ||
         is_file(root / "task.toml") || (has_tests && is_file(outer_manifest(root)));
}

Problem read_cms_package(const Path& root, const std::vector<Path>& shared) {
  refuse_other_dialects(root);
  const Path manifest = manifest_of(root);
  const ForeignFolder folder(root, shared);
  const ForeignFolder holder(manifest.parent_path(), shared);
  CmsTask task{folder, folder.start("CMS", manifest), holder.yaml_of(manifest),
               YamlReader(manifest), manifest.extension() == ".orig"};
  Problem& problem = task.problem;
  task.reader.entries(&task.manifest);
  if (const auto name = task.reader.text(task.key("name", "nome_breve"));
      name && is_plain_name(*name))
    problem.name = *name;
  assign_if(problem.title, task.reader.text(task.key("title", "nome")));
  problem.protocol = Protocol::cms;
  problem.checking.comparison.spacing = Comparison::Spacing::line_breaks;
  task.builds_without_eval = is_for_cms_make(task);
  read_task_type(task);
  read_limits(task);
  read_cms_statements(task);
  task.reader.throw_if_any();
  read_cms_tests(task);
  task.folder.throw_if_any();
  read_cms_score_type(task);
  task.reader.throw_if_any();
  read_cms_score_mode(task);
  task.reader.throw_if_any();
  read_cms_solutions(task);
  task.folder.throw_if_any();
  problem.attachments = files_with(root / "att");
  return std::move(task.problem);
}

}  // namespace arbitro::formats
