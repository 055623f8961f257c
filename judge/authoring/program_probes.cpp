#include "authoring/program_probes.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "authoring/bounds.hpp"
#include "base/text/text.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::authoring {
namespace {

using namespace std::string_view_literals;

/// Includes bytes that are not valid text, so it is junk even for a problem that accepts any text.
constexpr std::string_view junk = "?junk! \0\x01\xff\xfe }{\n-x- \x1b ~\n"sv;
constexpr std::size_t tests_per_probe = 3;
constexpr std::size_t max_candidates = 50;
constexpr Bytes largest_probed_file = mebibyte;

/// Returns the indices of the smallest tests, in ascending order of size and without repeated
/// inputs.
std::vector<std::size_t> small_tests(const Problem& problem, const grading::TestSet& set) {
  std::vector<std::size_t> tests = every_test(problem);
  std::ranges::stable_sort(tests, {}, [&](std::size_t test) {
    return set.tests[test].input.size() + set.tests[test].answer.size();
  });
  std::set<Digest> seen;
  std::erase_if(tests, [&](std::size_t test) {
    return seen.size() == max_candidates ||
           !seen.insert(grading::input_digest(set.tests[test])).second;
  });
  return tests;
}

/// Returns the start and end offsets of each whitespace-separated word.
std::vector<std::pair<std::size_t, std::size_t>> word_spans(std::string_view text) {
  std::vector<std::pair<std::size_t, std::size_t>> spans;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_blank(text[at])) continue;
    if (at == 0 || is_blank(text[at - 1])) spans.emplace_back(at, at);
    spans.back().second = at + 1;
  }
  return spans;
}

/// Returns the first half of the words of a test's expected answer. It never cuts inside a word,
/// because a number may still be correct without its last digits.
std::optional<std::string> first_half(const std::string& answer) {
  const auto spans = word_spans(answer);
  if (spans.size() < 2) return std::nullopt;
  return answer.substr(0, spans[spans.size() / 2 - 1].second) + "\n";
}

/// Replaces the numbers in a test's expected answer with a huge one. If there are several words,
/// the first is kept: it is often a count, which the checker needs in order to read the rest.
std::optional<std::string> with_huge_numbers(const std::string& answer) {
  const auto spans = word_spans(answer);
  std::string changed;
  std::size_t done = 0;
  for (std::size_t index = spans.size() > 1 ? 1 : 0; index < spans.size(); ++index) {
    const auto [start, end] = spans[index];
    if (!parse_decimal(answer.substr(start, end - start))) continue;
    changed += answer.substr(done, start - done) + "1987654321";
    done = end;
  }
  if (done == 0) return std::nullopt;
  return changed + answer.substr(done);
}

/// One kind of malformed output to give the checker.
struct Probe {
  /// When full marks for this output count as a flaw in the checker: on any test tried, only on all
  /// of them, or never.
  enum class Flaw { on_any, on_all, never };

  std::string_view name;
  /// Builds the malformed output from a correct one. Returns nullopt if the test is unsuitable.
  std::optional<std::string> (*make)(const std::string& right);
  Flaw flaw;
};

class CheckerProber {
 public:
  CheckerProber(grading::JuryPrograms& jury, const grading::TestSet& set)
      : jury_(jury), set_(set), candidates_(small_tests(jury.problem(), set)) {}

  std::optional<Diagnostic> run(const Probe& probe) {
    const Program& checker = *jury_.problem().checker;
    std::vector<std::string> rewarded;
    std::size_t probed = 0;
    std::size_t telling = 0;
    for (const std::size_t index : candidates_) {
      if (telling == tests_per_probe) break;
      const grading::TestData& test = set_.tests[index];
      const std::string& right = right_output(index);
      const auto output = probe.make(right);
      // For an on_all probe, full marks prove nothing if no correct output is known for the test,
      // or if the correct output is empty.
      const bool tells = probe.flaw != Probe::Flaw::on_all || !trim(right).empty();
      if (!output || (!tells && probed >= tests_per_probe)) continue;
      const Judgement said = judge(test, jury_.engine().store().put(*output));
      if (said.verdict == Verdict::JE) {
        return checker.origin.diagnose(
            fmt::format("given {} on test {}, {}", probe.name, test.declared->name, said.message),
            "make it reject whatever it cannot read; as it is, such an output is a judge error");
      }
      ++probed;
      if (!tells) continue;
      ++telling;
      // If the score has no upper bound, an output can be accepted yet earn no points. Count it
      // only if it earns the same positive points as the answer.
      if (said.verdict == Verdict::AC && (!said.points || *said.points > 0) &&
          (!said.points || said.points == judge(test, test.answer).points)) {
        rewarded.push_back(test.declared->name);
      }
    }
    if (rewarded.empty() || probe.flaw == Probe::Flaw::never ||
        (probe.flaw == Probe::Flaw::on_all && rewarded.size() < telling)) {
      return std::nullopt;
    }
    return checker.origin.diagnose(
        fmt::format("the checker {} gives full marks to {}, on {} {}", checker.name(), probe.name,
                    rewarded.size() > 1 ? "tests" : "test", join(rewarded, ", ")),
        "make it read the whole output, and reject one that ends early or is malformed");
  }

 private:
  Judgement judge(const grading::TestData& test, const engine::File& output) {
    return scoring::apply_points_rule(
        jury_.check(test, output, {}, engine::Caching::reuse).judgement,
        test.declared->points_rule);
  }

  /// Returns the test's answer as an example of a correct output. Returns an empty string if the
  /// answer is too large, or if the checker does not accept it because it is only a hint.
  const std::string& right_output(std::size_t index) {
    const auto [known, is_new] = right_outputs_.try_emplace(index);
    const grading::TestData& test = set_.tests[index];
    if (is_new && test.answer.size() > 0 && test.answer.size() <= largest_probed_file &&
        judge(test, test.answer).verdict == Verdict::AC) {
      known->second = test.answer.read(largest_probed_file);
    }
    return known->second;
  }

  grading::JuryPrograms& jury_;
  const grading::TestSet& set_;
  std::vector<std::size_t> candidates_;
  std::map<std::size_t, std::string> right_outputs_;
};

}  // namespace

std::vector<Diagnostic> probe_checker(grading::JuryPrograms& jury, const grading::TestSet& set) {
  const Problem& problem = jury.problem();
  if (!problem.checker || problem.interactor || problem.passes > 1) return {};
  using enum Probe::Flaw;
  const std::array<Probe, 4> probes{
      {{"an empty output", [](const std::string&) { return std::optional<std::string>(""); },
        on_all},
       {"the first half of the answer", first_half, on_all},
       {"junk bytes", [](const std::string&) { return std::optional<std::string>(junk); }, on_any},
       {"the answer with huge numbers put in", with_huge_numbers, never}}};
  CheckerProber prober(jury, set);
  std::vector<Diagnostic> findings;
  for (const Probe& probe : probes) {
    if (auto finding = prober.run(probe)) findings.push_back(std::move(*finding));
  }
  return findings;
}

ValidatorFindings probe_validators(grading::JuryPrograms& jury, const grading::TestSet& set) {
  const Problem& problem = jury.problem();
  const std::vector<std::size_t> tests = small_tests(problem, set);
  const bool takes_binary = std::ranges::any_of(tests, [&](std::size_t test) {
    return contains(set.tests[test].input.read(4 * kibibyte), "\0"sv);
  });
  if (tests.empty() || takes_binary) return {};
  grading::TestData test = set.tests[tests[0]];
  const std::vector<ValidatorCall> calls = validator_calls_for(problem, tests[0]);
  const auto cannot_run = [&](const ValidatorCall& call) {
    return jury.skips_validator(problem.validators[call.validator]);
  };
  if (calls.empty() || std::ranges::any_of(calls, cannot_run)) return {};

  const Program& validator = problem.validators[calls[0].validator];
  const engine::File valid = test.input;
  const auto accepts = [&](const std::string& input) {
    test.input = jury.engine().store().put(input);
    return !jury.validation_error(test, calls);
  };
  try {
    if (accepts(std::string(junk))) {
      return {.faults = {validator.origin.diagnose(
                  fmt::format("the validator {} accepts junk bytes as an input", validator.name()),
                  "make it check all that the statement promises")}};
    }
    if (valid.size() <= largest_probed_file && accepts(valid.read(valid.size()).append(junk))) {
      return {.warnings = {validator.origin.diagnose(
                  fmt::format("the validator {} accepts test {} with junk bytes after it",
                              validator.name(), test.declared->name),
                  "make it check that the input ends")}};
    }
  } catch (const JudgeError& error) {
    return {.faults = {validator.origin.diagnose(fmt::format("given junk bytes, {}", error.what()),
                                                 "make it reject whatever it cannot read")}};
  }
  return {};
}

}  // namespace arbitro::authoring
