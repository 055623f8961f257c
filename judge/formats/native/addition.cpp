#include "formats/native/addition.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/native/layout.hpp"
#include "formats/native/manifest.hpp"
#include "formats/native/manifest_edit.hpp"

namespace arbitro::formats {
namespace {

using Names = std::vector<std::string>;

bool has(const Names& names, const std::string& name) {
  return std::ranges::count(names, name) > 0;
}

/// A newly created file, which the destructor deletes unless keep() was called.
class NewFile {
 public:
  NewFile(Path path, int contents)
      : path_(std::move(path)), had_folder_(exists(path_.parent_path())) {
    make_folder(path_.parent_path());
    const Descriptor file = try_open(path_, O_WRONLY | O_CREAT | O_EXCL);
    if (!file) {
      throw UsageError(fmt::format("cannot write {}: {}", path_.string(),
                                   std::generic_category().message(errno)));
    }
    try {
      copy_contents(contents, file.get(), "write " + path_.string());
    } catch (...) {
      discard();
      throw;
    }
  }
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile() {
    if (!kept_) discard();
  }

  void keep() { kept_ = true; }

 private:
  void discard() const {
    std::error_code ignored;
    remove(path_, ignored);
    if (!had_folder_) remove(path_.parent_path(), ignored);
  }

  Path path_;
  bool had_folder_;
  bool kept_ = false;
};

/// Returns the smallest N for which the name stress-N is used neither by a test nor by an existing
/// file, which could be mistaken for the new test's answer.
int free_number(const Problem& problem, const Path& folder) {
  Names taken;
  for (const Test& test : problem.tests) taken.push_back(test.name);
  for (const std::string& name : file_names_in(folder)) taken.push_back(Path(name).stem());
  for (const std::string& name : file_names_in(folder / "stress"))
    taken.push_back("stress-" + Path(name).stem().string());
  int number = 1;
  while (has(taken, fmt::format("stress-{}", number))) ++number;
  return number;
}

/// Chooses the subtasks for a new stored test, and edits the manifest if necessary. Each attempt is
/// verified by reading the package again.
class TestPlacer {
 public:
  TestPlacer(const Problem& problem, const Names& satisfied, const Names& wanted)
      : problem_(problem) {
    const auto add_targets = [&](const auto& suits) {
      for (std::size_t index = problem.subtasks.size(); index-- > 0;) {
        const Subtask& subtask = problem.subtasks[index];
        if (has(satisfied, subtask.name) && suits(subtask)) targets_.push_back(index);
      }
    };
    add_targets([&](const Subtask& one) {
      return wanted.empty() ? !one.is_public && one.points > 0 : has(wanted, one.name);
    });
    if (targets_.empty() && wanted.empty())
      add_targets([](const Subtask& /*any*/) { return true; });
    if (targets_.empty()) throw UsageError("it satisfies no subtask");
    for (std::size_t index = 0; index < problem.subtasks.size(); ++index) {
      const Subtask& subtask = problem.subtasks[index];
      if (has(satisfied, subtask.name) &&
          (!subtask.is_public || std::ranges::count(targets_, index) > 0)) {
        allowed_.push_back(subtask.name);
      }
    }
  }

  /// Puts the newly written `file`, whose path within testcases/ is `name`, into a target subtask.
  /// Edits the manifest unless a glob already does this. Returns nullopt on failure.
  std::optional<StressResult::Saved> place(const Path& file, const std::string& name) const {
    const auto by_globs = subtasks_containing(file);
    if (!by_globs) return std::nullopt;
    const auto is_reached = [&](std::size_t target) {
      return has(*by_globs, problem_.subtasks[target].name);
    };
    if (std::ranges::any_of(targets_, is_reached)) return StressResult::Saved{file, *by_globs};

    const std::string original = read_file(problem_.manifest, INT32_MAX);
    const YamlNode root = read_yaml(problem_.manifest);
    for (const std::size_t target : targets_) {
      const auto edited = with_stored_test(original, root, target, name);
      if (!edited) continue;
      replace_file(canonical(problem_.manifest), *edited);
      const auto holders = subtasks_containing(file);
      if (holders && has(*holders, problem_.subtasks[target].name))
        return StressResult::Saved{file, *holders, true};
      replace_file(canonical(problem_.manifest), original);
    }
    return std::nullopt;
  }

  const std::string& best_subtask() const { return problem_.subtasks[targets_[0]].name; }

 private:
  /// Reads the package again, and returns the names of the subtasks that contain `file`. Returns
  /// nullopt if the package is invalid, if its subtasks have changed in any other way, or if the
  /// file is in a subtask where it is not allowed.
  std::optional<Names> subtasks_containing(const Path& file) const {
    Problem now;
    try {
      now = read_native_package(problem_.manifest.parent_path(), problem_.link_roots);
    } catch (const std::runtime_error&) {
      return std::nullopt;
    }
    if (subtask_names(now) != subtask_names(problem_)) return std::nullopt;
    Names holders;
    for (std::size_t index = 0; index < now.subtasks.size(); ++index) {
      const Subtask& subtask = now.subtasks[index];
      const bool holds = std::ranges::any_of(
          subtask.tests, [&](std::size_t test) { return now.tests[test].input == file; });
      if (subtask.tests.size() != problem_.subtasks[index].tests.size() + (holds ? 1 : 0) ||
          (holds && !has(allowed_, subtask.name))) {
        return std::nullopt;
      }
      if (holds) holders.push_back(subtask.name);
    }
    return holders;
  }

  const Problem& problem_;
  std::vector<std::size_t> targets_;  ///< Indices of candidate subtasks, best first.
  Names allowed_;
};

}  // namespace

StressResult::Saved add_stored_test(const Problem& problem, int input, const Names& satisfied,
                                    const Names& wanted) {
  const TestPlacer placer(problem, satisfied, wanted);
  const Path folder = NativeLayout(problem.manifest.parent_path()).folder("testcases");
  const int number = free_number(problem, folder);
  // The second name is in a subfolder, to escape a glob that would put the first into the wrong
  // subtask.
  for (const std::string& name :
       {fmt::format("stress-{}.in", number), fmt::format("stress/{}.in", number)}) {
    require_within(folder / name, problem.boundary);
    NewFile file(folder / name, input);
    if (const auto saved = placer.place(folder / name, name)) {
      file.keep();
      return *saved;
    }
  }
  throw UsageError(fmt::format(
      "no edit of {} put it into the subtask {} and only into subtasks that it satisfies, so the "
      "package is as it was; add the command above to a subtask's tests by hand",
      problem.manifest.string(), placer.best_subtask()));
}

}  // namespace arbitro::formats
