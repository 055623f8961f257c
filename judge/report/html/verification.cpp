#include <algorithm>

#include "base/os/display_name.hpp"
#include "base/text/text.hpp"
#include "report/html/parts.hpp"
#include "report/html/report.hpp"

namespace arbitro::report {
namespace {

views::Values solution_row(const Verification::Solution& solution) {
  const Report& report = solution.report;
  const auto cell = [&](const SubtaskResult& subtask) {
    const TestResult* test =
        subtask.deciding_test ? &report.tests[*subtask.deciding_test] : nullptr;
    return views::Values{
        {"verdict", verdict_values(report.compile.ok ? subtask.verdict : Verdict::CE)},
        {"is_surprising",
         std::ranges::count(solution.surprises, subtask.name, &Surprise::subtask) > 0},
        {"deciding_test", test != nullptr ? test->name : ""},
        {"message", test != nullptr ? test->judgement.message : ""}};
  };
  return {{"file", report.submission},
          {"has_surprises", !solution.surprises.empty()},
          {"points", points(report.score)},
          {"cells", views::list_of(report.subtasks, cell)},
          {"slowest", views::decimal(format_duration(slowest_time(report)))}};
}

views::Value findings(const std::vector<Diagnostic>& diagnostics) {
  if (diagnostics.empty()) return {};
  const auto item = [](const Diagnostic& one) {
    return views::Values{{"message", one.message},
                         {"remedy", one.remedy},
                         {"file", display_name(one.file)},
                         {"line", one.line}};
  };
  return views::Values{{"count", diagnostics.size()}, {"items", views::list_of(diagnostics, item)}};
}

views::Values verified_values(const VerifiedProblem& problem) {
  const Verification& verification = problem.verification;
  std::vector<Diagnostic> surprises;
  for (const Verification::Solution& solution : verification.solutions) {
    for (const Surprise& surprise : solution.surprises) surprises.push_back(surprise.diagnostic);
  }
  views::List subtasks;
  if (!verification.solutions.empty()) {
    subtasks = views::list_of(verification.solutions[0].report.subtasks,
                              [](const SubtaskResult& subtask) { return subtask.name; });
  }
  const auto& limit = verification.derived_time_limit;
  return {
      {"title", title_or(problem.title, verification.problem)},
      {"name", verification.problem},
      {"error", problem.error},
      {"has_passed", problem.passed()},
      {"test_count", verification.test_count},
      {"solution_count", verification.solutions.size()},
      {"time_limit", limit ? views::decimal(format_duration(*limit)) : views::Value()},
      {"faults", findings(verification.faults)},
      {"surprises", findings(surprises)},
      {"warnings", findings(verification.warnings)},
      {"subtasks", subtasks},
      {"solutions", views::list_of(verification.solutions, solution_row)},
      {"picture", picture_of(problem.picture, views::phrase("A picture of the sample of {{name}}",
                                                            {{"name", verification.problem}}))}};
}

}  // namespace

std::string to_html(const std::vector<VerifiedProblem>& problems,
                    const views::PageLanguage& language) {
  std::vector<std::string> names;
  names.reserve(problems.size());
  for (const VerifiedProblem& problem : problems) names.push_back(problem.verification.problem);
  return render_report("verification",
                       {{"names", join_some(names)},
                        {"heading", join_some(names, 4)},
                        {"passed", std::ranges::count_if(problems, &VerifiedProblem::passed)},
                        {"problem_count", problems.size()},
                        {"problems", views::list_of(problems, verified_values)}},
                       language);
}

}  // namespace arbitro::report
