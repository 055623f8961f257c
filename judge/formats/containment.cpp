#include "formats/containment.hpp"

#include <set>

#include "formats/foreign_folder.hpp"

namespace arbitro::formats {
namespace {

/// Collects the paths of all the files that the problem requires: its programs and its test data.
class RequiredFiles {
 public:
  explicit RequiredFiles(const Problem& problem) {
    for (const auto* program :
         {&problem.checker, &problem.interactor, &problem.visualizer, &problem.stress_generator}) {
      if (*program) add(**program);
    }
    if (problem.grouping && problem.grouping->grader) add(*problem.grouping->grader);
    for (const Program& validator : problem.validators) add(validator);
    for (const Solution& solution : problem.solutions) add(solution.program);
    for (const Harness& harness : problem.harnesses) add(harness.files);
    for (const Test& test : problem.tests) add(test);
    for (const SelfTest& self_test : problem.self_tests) {
      add(self_test.test);
      paths_.insert(self_test.output);
    }
    paths_.insert(problem.sample_interactions.begin(), problem.sample_interactions.end());
    paths_.erase("");
  }

  const std::set<std::string>& paths() const { return paths_; }
  /// Returns the folders in which the programs find the files that they include or import.
  const std::set<Path>& source_folders() const { return source_folders_; }

 private:
  void add(const Program& program) {
    const Path& first = program.files[0];
    if (paths_.insert(first).second)
      source_folders_.insert(is_folder(first) ? first : first.parent_path());
    paths_.insert(program.files.begin() + 1, program.files.end());
  }
  void add(const NamedFiles& files) {
    for (const auto& [name, path] : files) paths_.insert(path);
  }
  void add(const Test& test) {
    const PublicFiles& shown = test.public_files;
    paths_.insert({test.input, test.answer, shown.input, shown.answer, shown.input_download,
                   shown.answer_download});
    add(test.files);
    if (test.generator) add(*test.generator);
  }

  std::set<std::string> paths_;
  std::set<Path> source_folders_;
};

/// Returns the links in `folder`, except those to a system's programs. A CMS task has such a link
/// in place of a trivial generator or validator, and it is never followed.
std::vector<Path> links_in(const Path& folder) {
  std::vector<Path> links = files_with(folder);
  std::erase_if(links, [](const Path& file) {
    std::error_code ignored;
    if (!is_symlink(file, ignored)) return true;
    const Path place = canonical(file, ignored).parent_path();
    return place == "/bin" || place == "/usr/bin";
  });
  return links;
}

}  // namespace

void require_containment(Problem& problem) {
  const auto stays_inside = [&](const Path& path, std::vector<Diagnostic>& findings) {
    try {
      require_within_any(path, problem.link_roots);
      return true;
    } catch (const EscapingLink& link) {
      if (findings.size() < 10) findings.push_back(link.diagnostic());
    } catch (const UsageError& error) {
      if (findings.size() < 10)
        findings.push_back({"", 0, error.what(), "put a copy of the file in place of the link"});
    }
    return false;
  };
  std::vector<Diagnostic> errors;
  const RequiredFiles required_files(problem);
  for (const std::string& path : required_files.paths()) {
    std::error_code missing;
    const Path real = canonical(Path(path), missing);
    if (!missing && may_link_to(real, {problem.boundary})) continue;
    if (stays_inside(path, errors) && !missing)
      problem.linked_folders.insert(is_folder(real) ? real : real.parent_path());
  }
  if (!errors.empty()) throw PackageError(errors);
  for (const Path& folder : required_files.source_folders()) {
    for (const Path& link : links_in(folder)) stays_inside(link, problem.setter_warnings);
  }
  for (auto* paths : {&problem.statements, &problem.attachments}) {
    std::erase_if(*paths,
                  [&](const Path& path) { return !stays_inside(path, problem.setter_warnings); });
  }
  std::erase_if(problem.preparation_files,
                [&](const auto& file) { return !stays_inside(file.second, errors); });
}

}  // namespace arbitro::formats
