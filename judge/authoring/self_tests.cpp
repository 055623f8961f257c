#include "authoring/self_tests.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "grading/outputs.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::authoring {
namespace {

/// Compares what a program said with what the self-test expects. `program` is "validator" or
/// "checker".
std::optional<Diagnostic> unexpected_result(const SelfTest& self_test, const Judgement& said,
                                            const std::string& program) {
  const auto fault = [&](const std::string& what) {
    return self_test.test.origin.diagnose(self_test.test.name + " " + what, "mend the " + program);
  };
  const bool accepted = is_accepted(said.verdict);
  if (self_test.must_pass && !accepted)
    return fault("should be accepted, but is not: " + said.message);
  if (!self_test.must_pass && accepted) {
    return fault(said.verdict == Verdict::PA
                     ? "should be rejected, but scores " + said.score.rounded(6)
                     : "should be rejected, but is not");
  }
  // A manifest can write a score such as 1/3 only in rounded form, so accept that form too.
  if (self_test.score && *self_test.score != said.score &&
      *self_test.score != Score::parse(said.score.rounded())) {
    return fault(fmt::format("should score {}, but scores {}", self_test.score->rounded(6),
                             said.score.rounded(6)));
  }
  if (contains(said.message, self_test.message)) return std::nullopt;
  return fault(fmt::format("should get a message with {}, but gets: {}",
                           quoted_excerpt(self_test.message), said.message));
}

std::optional<Diagnostic> try_input(grading::JuryPrograms& jury, const grading::TestSet& set,
                                    const SelfTest& self_test) {
  const Test& test = self_test.test;
  const auto objection = jury.validation_error(grading::load_test(jury, test), *test.validation);
  // A validator that lacks a required argument rejects everything, which proves nothing.
  const auto is_valid = [&](const grading::TestData& other) {
    return !jury.validation_error(other, *test.validation);
  };
  if (objection && jury.problem().conventions.has_native_manifest &&
      std::ranges::none_of(set.tests, is_valid)) {
    return test.origin.diagnose(
        fmt::format("{} is rejected, but with these arguments so is every test: {}", test.name,
                    *objection),
        "name a 'subtask', whose validator_args are then used");
  }
  return unexpected_result(
      self_test, {objection ? Verdict::WA : Verdict::AC, 0, objection.value_or("")}, "validator");
}

std::optional<Diagnostic> try_output(grading::JuryPrograms& jury, const SelfTest& self_test) {
  const Test& test = self_test.test;
  const bool is_native = jury.problem().conventions.has_native_manifest;
  grading::TestData data = grading::load_test(jury, test);
  if (is_native && test.validation) {
    if (const auto error = jury.validation_error(data, *test.validation)) {
      return test.origin.diagnose(
          fmt::format("the input for {} is not valid: {}", test.name, *error), "mend the input");
    }
  }
  if (is_native && test.answer.empty())
    data.answer = grading::model_answer(jury, data, "the input for " + test.name);
  const auto check_text = [&](const std::string& text) {
    const engine::File output = jury.engine().store().put(text);
    return scoring::apply_points_rule(
        jury.check(data, output, {}, engine::Caching::reuse).judgement, test.points_rule);
  };
  const Judgement said = self_test.output_text
                             ? check_text(*self_test.output_text)
                             : grading::check_output_file(jury, data, self_test.output);
  if (said.verdict != Verdict::JE) return unexpected_result(self_test, said, "checker");
  if (!is_native) throw JudgeError("on " + test.name + ", " + said.message);
  return test.origin.diagnose(fmt::format("given {}, {}", test.name, said.message),
                              "mend the checker; as it is, such an output is a judge error");
}

}  // namespace

std::vector<Diagnostic> failed_self_tests(grading::JuryPrograms& jury, const grading::TestSet& set,
                                          Progress& progress) {
  const std::vector<SelfTest>& self_tests = jury.problem().self_tests;
  if (self_tests.empty()) return {};
  std::vector<Diagnostic> faults(self_tests.size());
  progress.begin("testing the validator and the checker", self_tests.size());
  parallel_for(self_tests.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    const SelfTest& self_test = self_tests[index];
    faults[index] =
        (self_test.has_output() ? try_output(jury, self_test) : try_input(jury, set, self_test))
            .value_or(Diagnostic());
    progress.step({});
  });
  std::erase(faults, Diagnostic());
  return faults;
}

}  // namespace arbitro::authoring
