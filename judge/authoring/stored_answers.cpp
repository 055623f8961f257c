#include "authoring/stored_answers.hpp"

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/text.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::authoring {
namespace {

std::optional<RejectedAnswer> check_stored_answer(grading::JuryPrograms& jury, std::size_t index,
                                                  const grading::TestData& stored) {
  const Test& test = *stored.declared;
  const auto judge_against = [&](const grading::TestData& data) {
    return scoring::apply_points_rule(
        jury.check(data, stored.answer, {}, engine::Caching::reuse).judgement, test.points_rule);
  };
  grading::TestData modelled = stored;
  if (grading::writes_answers(jury.problem()))
    modelled.answer = grading::model_answer(jury, stored, "test " + test.name);
  const Judgement compared = judge_against(modelled);
  if (compared.verdict == Verdict::AC) return std::nullopt;
  const bool holds_alone = judge_against(stored).verdict == Verdict::AC;
  if (compared.verdict == Verdict::JE && !holds_alone) throw JudgeError(compared.message);
  return RejectedAnswer{index, compared.message, holds_alone};
}

/// Says how the other solutions that should be correct fare against the stored answer.
std::string second_opinions(const Problem& problem, std::size_t test,
                            const std::vector<const Report*>& results) {
  std::vector<std::string> agreeing;
  std::vector<std::string> disagreeing;
  for (std::size_t index = 1; index < results.size(); ++index) {
    const Expectation& expected = problem.solutions[index].expected;
    const bool is_correct = expected.verdict == Verdict::AC || expected.label == "accepted";
    if (!is_correct || results[index] == nullptr || test >= results[index]->tests.size()) continue;
    const Verdict verdict = results[index]->tests[test].judgement.verdict;
    if (verdict == Verdict::AC) agreeing.push_back(results[index]->submission);
    if (verdict == Verdict::WA) disagreeing.push_back(results[index]->submission);
  }
  std::string text;
  if (!agreeing.empty()) text += "; the stored answer agrees with " + join_some(agreeing);
  if (!disagreeing.empty()) text += "; it also disagrees with " + join_some(disagreeing);
  return text;
}

}  // namespace

std::vector<RejectedAnswer> rejected_answers(grading::JuryPrograms& jury,
                                             const grading::TestSet& set, Progress& progress) {
  const Problem& problem = jury.problem();
  if (problem.interactor || problem.passes > 1 || !problem.conventions.answers_are_outputs)
    return {};
  std::vector<std::optional<RejectedAnswer>> results(problem.tests.size());
  progress.begin("checking stored answers", problem.tests.size());
  parallel_for(problem.tests.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    if (!problem.tests[index].answer.empty())
      results[index] = check_stored_answer(jury, index, set.tests[index]);
    progress.step({});
  });
  std::vector<RejectedAnswer> rejected;
  for (auto& result : results) {
    if (result) rejected.push_back(std::move(*result));
  }
  return rejected;
}

Diagnostic describe_rejection(const Problem& problem, const RejectedAnswer& rejected,
                              const std::vector<const Report*>& results) {
  const Path& file = problem.tests[rejected.test].answer;
  if (!rejected.is_disagreement) {
    return {file, 0, "the stored answer does not hold: " + rejected.reason,
            "mend it, or delete it so that the first solution writes it"};
  }
  const std::string model = problem.solutions[0].program.name();
  return {file, 0,
          fmt::format("the stored answer and the model solution {0} disagree, and either may be "
                      "wrong (judged against the output of {0}: {1}){2}",
                      model, rejected.reason, second_opinions(problem, rejected.test, results)),
          fmt::format("work out the right answer, then mend {} or this file", model)};
}

}  // namespace arbitro::authoring
