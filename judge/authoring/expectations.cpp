#include "authoring/expectations.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "model/expected_verdicts.hpp"
#include "scoring/groups.hpp"

namespace arbitro::authoring {
namespace {

std::string evidence(const TestResult& test) {
  return fmt::format(" (test {}: {})", test.name, test.judgement.message);
}

std::string evidence(const Report& report) {
  if (!report.compile.ok) return fmt::format(":\n{}", trim(report.compile.log));
  const auto first = std::ranges::find(
      report.tests, report.verdict, [](const TestResult& test) { return test.judgement.verdict; });
  return report.verdict == Verdict::AC || first == report.tests.end() ? "" : evidence(*first);
}

std::string either_of(const std::set<Verdict>& verdicts) {
  std::vector<std::string> names;
  for (const Verdict verdict : verdicts) {
    // Leave out a specific verdict if the set also has the broader verdict that covers it, since
    // the package names only the broader one.
    if (verdict == to_kattis_verdict(verdict) || !verdicts.contains(to_kattis_verdict(verdict)))
      names.push_back(to_string(verdict));
  }
  return join(names, " or ");
}

std::string note_on_time(const Report& report) {
  return fmt::format(" (its slowest test took {} of {})", format_duration(slowest_time(report)),
                     format_duration(report.time_limit));
}

struct Mismatch {
  std::string got;
  std::string expected;
  std::string why;
};

std::optional<Mismatch> mismatch_in_score(const ResultConstraint& constraint,
                                          const Report& report) {
  const auto subtask = std::ranges::find(report.subtasks, constraint.where, &SubtaskResult::name);
  const Score& score = subtask == report.subtasks.end() ? report.score : subtask->score;
  if (!constraint.min_score || (!scoring::is_clearly_below(score, *constraint.min_score) &&
                                !scoring::is_clearly_below(*constraint.max_score, score)))
    return std::nullopt;
  const std::string least = constraint.min_score->rounded(6);
  const std::string most = constraint.max_score->rounded(6);
  return Mismatch{score.rounded(6) + " points", least == most ? least : least + " to " + most};
}

std::optional<Mismatch> mismatch_in_constraint(const ResultConstraint& constraint,
                                               const Report& report) {
  bool shown = constraint.required.empty();
  bool said = constraint.message.empty();
  for (const std::size_t index : constraint.tests) {
    const TestResult& test = report.tests[index];
    const Verdict verdict = test.judgement.verdict;
    if (verdict != Verdict::SKIP && !constraint.permitted.empty() &&
        !constraint.permitted.contains(verdict)) {
      return Mismatch{to_string(verdict), either_of(constraint.permitted), evidence(test)};
    }
    shown = shown || constraint.required.contains(verdict);
    said = said || contains(test.judgement.message, constraint.message);
  }
  if (!shown) {
    return Mismatch{"no " + either_of(constraint.required), "at least one",
                    constraint.required.contains(Verdict::TLE) ? note_on_time(report) : ""};
  }
  if (!said) return Mismatch{"other messages", "one with '" + constraint.message + "'"};
  return mismatch_in_score(constraint, report);
}

std::optional<Mismatch> mismatch_in_grouping(const Expectation& expected, const Report& report) {
  if (expected.group_verdicts.empty()) return std::nullopt;
  const Verdict verdict = *report.group_verdict;
  if (!expected.group_verdicts.contains(verdict)) {
    return Mismatch{to_string(verdict), either_of(expected.group_verdicts),
                    report.verdict == Verdict::AC ? note_on_time(report) : evidence(report)};
  }
  return std::nullopt;
}

}  // namespace

bool needs_all_tests(const Solution& solution) {
  return std::ranges::any_of(solution.expected.constraints, [](const ResultConstraint& constraint) {
    const bool lets_fail = std::ranges::any_of(
        constraint.permitted, [](Verdict verdict) { return !is_accepted(verdict); });
    // The first failing test is never skipped, so a claim that any failure satisfies does not need
    // all the tests.
    const bool any_failure_will_do = constraint.required.contains(Verdict::WA) &&
                                     constraint.required.contains(Verdict::TLE) &&
                                     constraint.required.contains(Verdict::RTE);
    return lets_fail || !constraint.where.empty() || !constraint.message.empty() ||
           (!constraint.required.empty() && !any_failure_will_do);
  });
}

std::vector<Surprise> surprises_in(const Report& report, const Solution& solution) {
  std::vector<Surprise> surprises;
  const auto note = [&](const std::string& subtask, const std::string& got,
                        const std::string& expected, const std::string& why) {
    surprises.push_back(
        {subtask, solution.program.origin.diagnose(
                      fmt::format("{} gets {}{}, not {}{}", report.submission, got,
                                  subtask.empty() ? "" : " in " + subtask, expected, why),
                      "")});
  };
  const Expectation& expected = solution.expected;
  const std::set<Verdict> overall = expected_verdicts(expected, "");
  if (overall.empty() ? !report.compile.ok : !overall.contains(report.verdict)) {
    note("", to_string(report.verdict), overall.empty() ? "a result" : describe_choice(overall),
         evidence(report));
  }
  if (!report.compile.ok) return surprises;
  // A package can write a score such as 100/3 only in rounded form, so accept that form too.
  if (expected.score && *expected.score != report.score &&
      *expected.score != Score::parse(report.score.rounded())) {
    note("", report.score.rounded() + " points", expected.score->rounded(6), evidence(report));
  }
  for (const SubtaskResult& subtask : report.subtasks) {
    const std::set<Verdict> wanted = expected_verdicts(expected, subtask.name);
    if (subtask.name.empty() || wanted.empty() || wanted.contains(subtask.verdict)) continue;
    note(subtask.name, to_string(subtask.verdict), describe_choice(wanted),
         subtask.deciding_test ? evidence(report.tests[*subtask.deciding_test]) : "");
  }
  for (const ResultConstraint& constraint : expected.constraints) {
    if (const auto found = mismatch_in_constraint(constraint, report))
      note(constraint.where, found->got, found->expected, found->why);
  }
  if (const auto found = mismatch_in_grouping(expected, report))
    note("", found->got, found->expected, found->why);
  return surprises;
}

}  // namespace arbitro::authoring
