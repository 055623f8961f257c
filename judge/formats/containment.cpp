#include "formats/containment.hpp"

#include <set>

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
    paths_.erase("");
  }

  const std::set<std::string>& paths() const { return paths_; }

 private:
  void add(const Program& program) { paths_.insert(program.files.begin(), program.files.end()); }
  void add(const NamedFiles& files) {
    for (const auto& [name, path] : files) paths_.insert(path);
  }
  void add(const Test& test) {
    paths_.insert({test.input, test.answer});
    add(test.files);
    if (test.generator) add(*test.generator);
  }

  std::set<std::string> paths_;
};

}  // namespace

void require_containment(Problem& problem) {
  const auto stays_inside = [&](const Path& path, std::vector<Diagnostic>& findings) {
    try {
      require_within(path, problem.boundary);
      return true;
    } catch (const UsageError& error) {
      if (findings.size() < 10)
        findings.push_back({"", 0, error.what(), "put a copy of the file in place of the link"});
      return false;
    }
  };
  std::vector<Diagnostic> errors;
  const RequiredFiles required_files(problem);
  for (const std::string& path : required_files.paths()) stays_inside(path, errors);
  if (!errors.empty()) throw PackageError(errors);
  for (auto* paths : {&problem.statements, &problem.attachments}) {
    std::erase_if(*paths,
                  [&](const Path& path) { return !stays_inside(path, problem.setter_warnings); });
  }
  std::erase_if(problem.preparation_files,
                [&](const auto& file) { return !stays_inside(file.second, errors); });
}

}  // namespace arbitro::formats
