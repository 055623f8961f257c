#include "report/html/gradebook.hpp"

#include <algorithm>
#include <map>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "report/html/distribution.hpp"
#include "report/html/parts.hpp"
#include "report/html/similarity.hpp"
#include "report/html/student_table.hpp"
#include "views/embedded.hpp"

namespace arbitro::report {
namespace {

bool handed_in_something(const Gradebook::Student& student) {
  return std::ranges::any_of(student.grades, &Grade::is_handed_in);
}

bool has_a_score(const Gradebook::Student& student) {
  return std::ranges::any_of(student.grades, [](const Grade& grade) { return grade.has_score(); });
}

/// Returns the total scores of the students who have graded work and no judge error. An excused
/// student's is scaled to the class's maximum.
std::vector<Score> known_totals(const Gradebook& gradebook) {
  const Score maximum = max_total(gradebook);
  std::vector<Score> totals;
  for (const Gradebook::Student& student : gradebook.students) {
    const Total total = total_of(gradebook.problems, student.grades);
    if (!total.is_known || !has_a_score(student)) continue;
    totals.push_back(total.is_bounded && total.maximum > 0 ? total.score * maximum / total.maximum
                                                           : total.score);
  }
  return totals;
}

/// Returns a list for the teacher to review, which is absent if it has no items. A long list starts
/// collapsed.
views::Value review_list(const views::List& items) {
  constexpr std::size_t max_expanded_items = 6;
  if (items.empty()) return {};
  return views::Values{
      {"items", items}, {"count", items.size()}, {"is_open", items.size() <= max_expanded_items}};
}

views::Values ungradable_work(const Grade& grade) {
  constexpr std::size_t max_files_shown = 3;
  const std::span files(grade.ungradable.data(),
                        std::min(grade.ungradable.size(), max_files_shown));
  return {{"files", views::list_of(files, ungraded_file_values)},
          {"has_more", grade.ungradable.size() > max_files_shown}};
}

views::Values score_change_values(const Gradebook::ScoreChange& change) {
  return {{"name", change.student},
          {"problem", change.problem},
          {"before", views::decimal(change.before)},
          {"after", views::decimal(change.after)}};
}

/// Returns the warnings, which could make a grade wrong or unknown, and the lists to follow up.
views::Values review_lists(const Gradebook& gradebook) {
  views::List judge_errors;
  views::List compile_errors;
  views::List ungradable;
  views::List other_attempts;
  views::List absentees;
  for (const Gradebook::Student& student : gradebook.students) {
    if (!handed_in_something(student)) absentees.emplace_back(student_values(student));
    for (std::size_t i = 0; i < gradebook.problems.size(); ++i) {
      const Grade& grade = student.grades.at(i);
      const views::Values row{{"student", student_values(student)},
                              {"problem", gradebook.problems[i].name},
                              {"counted_file", grade.file},
                              {"reason", abridge(grade.note, 600)}};
      if (grade.is_unknown()) judge_errors.emplace_back(row);
      if (grade.verdict == Verdict::CE) compile_errors.emplace_back(row);
      if (!grade.ungradable.empty())
        ungradable.emplace_back(views::joined(row, ungradable_work(grade)));
      for (const Grade::OtherAttempt& attempt : grade.other_attempts)
        other_attempts.emplace_back(views::joined(row, other_attempt_values(attempt)));
    }
  }
  return {{"has_warnings", !judge_errors.empty() || !ungradable.empty() ||
                               !gradebook.unassigned.empty() || !gradebook.remarks.empty()},
          {"judge_errors", review_list(judge_errors)},
          {"ungradable", review_list(ungradable)},
          {"unassigned", review_list(views::list_of(gradebook.unassigned, ungraded_file_values))},
          {"remarks", review_list(views::list_of(gradebook.remarks))},
          {"has_follow_ups", !gradebook.score_changes.empty() || !absentees.empty() ||
                                 !compile_errors.empty() || !other_attempts.empty()},
          {"changes", review_list(views::list_of(gradebook.score_changes, score_change_values))},
          {"absentees", review_list(absentees)},
          {"compile_errors", review_list(compile_errors)},
          {"other_attempts", review_list(other_attempts)}};
}

views::List hardest_tests(const Gradebook::Problem& problem) {
  constexpr std::size_t max_tests_shown = 6;
  std::vector<Gradebook::Test> tests = problem.tests;
  std::erase_if(tests, [](const Gradebook::Test& test) { return test.failed == 0; });
  std::ranges::stable_sort(tests, std::greater(), &Gradebook::Test::failed);
  tests.resize(std::min(tests.size(), max_tests_shown));
  return views::list_of(tests, [&](const Gradebook::Test& test) {
    return views::Values{{"test", test.name},
                         {"count", test.failed},
                         {"total", test.ran},
                         {"percent", 100 * test.failed / tests[0].failed}};
  });
}

views::Values problem_statistics(const Gradebook& gradebook, std::size_t index) {
  const Gradebook::Problem& problem = gradebook.problems[index];
  std::vector<Score> scores;
  for (const Gradebook::Student& student : gradebook.students) {
    const Grade& grade = student.grades.at(index);
    if (grade.has_score()) scores.push_back(grade.score);
  }
  const auto is_any = [&](std::size_t Gradebook::Test::* count) {
    return std::ranges::any_of(problem.tests,
                               [&](const Gradebook::Test& test) { return test.*count > 0; });
  };
  return {{"title", title_or(problem.title, problem.name)},
          {"name", problem.name},
          {"distribution", distribution_of(scores, problem.max_score)},
          {"has_runs", is_any(&Gradebook::Test::ran)},
          {"has_skips", is_any(&Gradebook::Test::skipped)},
          {"hardest_tests", hardest_tests(problem)}};
}

/// Lists the rules for which attempts count. If there are several, each names its problems.
views::List policies_of(const Gradebook& gradebook) {
  std::map<AttemptPolicy, std::vector<std::string>> titles;
  for (const Gradebook::Problem& problem : gradebook.problems)
    titles[problem.policy].push_back(title_or(problem.title, problem.name));
  return views::list_of(titles, [&](const auto& one) {
    return views::Values{{"counts_best", one.first == AttemptPolicy::best},
                         {"counts_last", one.first == AttemptPolicy::last},
                         {"counts_each_subtask", one.first == AttemptPolicy::best_per_subtask},
                         {"applies_to", titles.size() > 1 ? join(one.second, ", ") : ""}};
  });
}

}  // namespace

std::string to_html(const Gradebook& gradebook, const views::PageLanguage& language,
                    const std::vector<Similarities>& similarities) {
  std::vector<std::string> titles;
  std::vector<std::string> revisions;
  views::List problems;
  for (const Gradebook::Problem& problem : gradebook.problems) {
    titles.push_back(title_or(problem.title, problem.name));
    revisions.push_back(problem.name + " " + problem.revision.substr(0, 12));
    problems.emplace_back(problem_statistics(gradebook, problems.size()));
  }
  const std::vector<Score> totals = known_totals(gradebook);
  const Score maximum = max_total_if_bounded(gradebook);
  const views::Values values{
      {"has_script", true},
      {"script", views::Markup{std::string(views::embedded_file("assets/tables.js"))}},
      {"titles", join_some(titles)},
      {"heading", join_some(titles, 4)},
      {"handed_in", std::ranges::count_if(gradebook.students, handed_in_something)},
      {"student_count", gradebook.students.size()},
      {"policies", policies_of(gradebook)},
      {"mean_total", totals.empty() ? views::Value() : large_score(mean_of(totals), maximum)},
      {"table", student_table(gradebook)},
      {"has_several_problems", gradebook.problems.size() > 1},
      {"distribution", distribution_of(totals, maximum)},
      {"problems", problems},
      {"similarities", similarity_sections(similarities)},
      {"layout", gradebook.layout},
      {"revisions", join(revisions, ", ")}};
  return render_report("gradebook", views::joined(values, review_lists(gradebook)), language);
}

}  // namespace arbitro::report
