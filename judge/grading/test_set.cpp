#include "grading/test_set.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/text.hpp"
#include "engine/import.hpp"
#include "grading/revision.hpp"
#include "grading/time_limit.hpp"

namespace arbitro::grading {
namespace {

constexpr std::size_t max_errors_shown = 10;

bool is_validated_first(const Problem& problem, const Test& test) {
  return problem.conventions.validates_stored_tests || test.input.empty();
}

std::vector<const Program*> programs_needed(JuryPrograms& jury) {
  const Problem& problem = jury.problem();
  std::vector<const Program*> programs = judging_programs(problem);
  if (std::ranges::any_of(problem.tests,
                          [&](const Test& test) { return is_validated_first(problem, test); })) {
    std::ranges::copy(jury.usable_validators(), std::back_inserter(programs));
  }
  const bool answers = writes_answers(problem);
  for (const Test& test : problem.tests) {
    if (test.generator) programs.push_back(&*test.generator);
    if (test.answer.empty() && answers) programs.push_back(&problem.solutions[0].program);
  }
  return programs;
}

/// Validates tests and collects the errors. Different tests may be validated from different
/// threads.
class TestValidator {
 public:
  explicit TestValidator(JuryPrograms& jury)
      : jury_(jury),
        subtasks_of_test_(jury.problem().tests.size()),
        errors_(subtasks_of_test_.size()) {
    for (const Subtask& subtask : jury.problem().subtasks) {
      for (const std::size_t test : subtask.tests) subtasks_of_test_[test].push_back(&subtask);
    }
  }

  bool passes(std::size_t index, const TestData& data) {
    const Test& test = *data.declared;
    const auto passes_for = [&](const std::vector<ValidatorCall>& calls, const std::string& where,
                                const char* remedy) {
      const auto error = jury_.validation_error(data, calls);
      if (error)
        errors_[index] = test.origin.diagnose(
            fmt::format("test {} is not valid{}: {}", test.name, where, *error), remedy);
      return !error;
    };
    if (test.validation) return passes_for(*test.validation, "", "mend the test or the validator");
    return std::ranges::all_of(subtasks_of_test_[index], [&](const Subtask* subtask) {
      return passes_for(subtask->validation, " for subtask " + subtask->name,
                        "mend the test, the validator, or the subtask's validator_args");
    });
  }

  std::vector<Diagnostic> list() const {
    std::vector<Diagnostic> invalid = errors_;
    std::erase(invalid, Diagnostic());
    if (invalid.size() > max_errors_shown + 1) {
      invalid[max_errors_shown] = {
          jury_.problem().manifest, 0,
          fmt::format("{} more tests are not valid", invalid.size() - max_errors_shown)};
      invalid.resize(max_errors_shown + 1);
    }
    return invalid;
  }

 private:
  JuryPrograms& jury_;
  std::vector<std::vector<const Subtask*>> subtasks_of_test_;
  std::vector<Diagnostic> errors_;
};

void resolve_time_limit(JuryPrograms& jury, TestSet& set, Progress& progress) {
  const Problem& problem = jury.problem();
  set.time_limit = problem.limits.time;
  if (!problem.limits.derivation) return;
  if (!problem.whole) {
    set.time_limit = derive_time_limit(jury, set, progress);
    return;
  }
  JuryPrograms of_whole(*problem.whole, jury.compiler(), jury.library());
  const TestSet whole = build_test_set(of_whole, progress);
  set.time_limit = whole.time_limit;
  set.warnings = whole.warnings;
}

}  // namespace

std::vector<const Program*> judging_programs(const Problem& problem) {
  std::vector<const Program*> programs;
  for (const auto* program : {&problem.checker, &problem.interactor}) {
    if (*program) programs.push_back(&**program);
  }
  if (problem.grouping && problem.grouping->grader) programs.push_back(&*problem.grouping->grader);
  return programs;
}

TestData load_test(JuryPrograms& jury, const Test& test) {
  engine::Store& store = jury.engine().store();
  TestData data{.declared = &test, .files = store_files(store, test.files)};
  if (test.generator) {
    data.input = jury.generate(test, "test " + test.name);
  } else {
    data.input =
        test.input.empty() ? store.put(test.text) : engine::import_test_data(store, test.input);
  }
  if (!test.answer.empty()) data.answer = engine::import_test_data(store, test.answer);
  return data;
}

TestSet build_test_set(JuryPrograms& jury, Progress& progress) {
  const Problem& problem = jury.problem();
  jury.compile_all(programs_needed(jury), progress);
  TestSet set{std::vector<TestData>(problem.tests.size())};
  TestValidator validator(jury);
  progress.begin("preparing tests", problem.tests.size());
  parallel_for(problem.tests.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    const Test& test = problem.tests[index];
    TestData& data = set.tests[index] = load_test(jury, test);
    const bool valid = !is_validated_first(problem, test) || validator.passes(index, data);
    if (valid && test.answer.empty()) data.answer = model_answer(jury, data, "test " + test.name);
    progress.step({});
  });
  if (const auto invalid = validator.list(); !invalid.empty()) throw InvalidTests(invalid);
  resolve_time_limit(jury, set, progress);
  set.revision = revision_of(jury, set);
  return set;
}

std::vector<Diagnostic> invalid_stored_tests(JuryPrograms& jury, const TestSet& tests,
                                             Progress& progress) {
  const Problem& problem = jury.problem();
  if (problem.conventions.validates_stored_tests) return {};
  const std::vector<const Program*> validators = jury.usable_validators();
  try {
    jury.compile_all(validators, progress);
  } catch (const PackageError& error) {
    return error.diagnostics();
  }
  TestValidator validator(jury);
  progress.begin("validating", problem.tests.size());
  parallel_for(problem.tests.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    if (!is_validated_first(problem, problem.tests[index]))
      validator.passes(index, tests.tests[index]);
    progress.step({});
  });
  return validator.list();
}

Digest input_digest(const TestData& test) {
  return test.input.size() == 0 ? digest_of("") : test.input.digest();
}

std::vector<Diagnostic> checksum_differences(const Problem& problem, const TestSet& tests,
                                             bool whole) {
  if (!problem.checksums.digests) return {};
  std::map<std::string, Digest> unclaimed = *problem.checksums.digests;
  std::vector<std::string> changed;
  std::vector<std::string> unrecorded;
  for (std::size_t i = 0; i < problem.tests.size(); ++i) {
    const Test& test = problem.tests[i];
    const auto recorded = unclaimed.extract(test.name);
    if (!recorded && test.generator) unrecorded.push_back(test.name);
    if (recorded && recorded.mapped() != input_digest(tests.tests[i])) changed.push_back(test.name);
  }
  std::vector<std::string> gone;
  for (const auto& [name, digest] : unclaimed) {
    if (whole) gone.push_back(name);
  }

  std::vector<Diagnostic> differences;
  const auto report = [&](std::string_view what, const std::vector<std::string>& names) {
    if (names.empty()) return;
    differences.push_back(
        {problem.checksums.file, 0,
         fmt::format("{} {}: {}", what, counted(names.size(), "test"), join_some(names)),
         "if the change is meant, run generate with --update-checksums; if nothing was changed, "
         "make the generator depend on its arguments alone"});
  };
  report("the checksum no longer holds for", changed);
  report("there is no checksum for", unrecorded);
  report("there is a checksum but no input for", gone);
  return differences;
}

}  // namespace arbitro::grading
