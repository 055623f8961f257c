#include "report/html/student_table.hpp"

#include <algorithm>

#include "report/html/parts.hpp"

namespace arbitro::report {
namespace {

/// The subtask columns start hidden if there are more of them than this.
constexpr std::size_t max_expanded_subtasks = 10;

/// The most columns of scores that fit across a printed page. assets/page.css prints the rows of a
/// wider table on several lines.
constexpr std::size_t max_printed_problems = 4;
constexpr std::size_t max_printed_scores = 8;

/// Returns the indices of the subtasks that get a column. Subtasks worth no points, such as the
/// samples, are omitted because their columns would be all zeros.
std::vector<std::size_t> subtasks_shown(const Gradebook::Problem& problem) {
  std::vector<std::size_t> shown;
  for (std::size_t i = 0; i < problem.subtasks.size(); ++i) {
    if (problem.max_score == 0 || problem.subtasks[i].max_score > 0) shown.push_back(i);
  }
  return shown;
}

Html score_heading(const char* kind, const std::string& name, const Score& maximum) {
  return markup(R"(<th scope="col" class="number {}">{}<small>{}</small></th>)", kind, name,
                maximum == 0 ? "points" : "of " + maximum.rounded());
}

/// Renders a cell with a score. assets/tables.js sorts by the data-value attribute, and puts cells
/// without one last. `label` stands in for the column's heading if the row is printed on several
/// lines.
Html score_cell(const char* kind, const std::string& label, const Score& score,
                const Html& remark = {}) {
  return markup(R"(<td class="number {}" data-label="{}" data-value="{}">{}{}</td>)", kind, label,
                score.rounded(6), remark, score.rounded());
}

Html scoreless_cell(const char* kind, const std::string& label, const Html& content) {
  return markup(R"(<td class="number {}" data-label="{}">{}</td>)", kind, label, content);
}

Html why_scoreless(const Grade& grade) {
  if (grade.verdict) return badge(Verdict::JE);
  return grade.is_handed_in() ? badge("not graded", StatusColour::doubtful)
                              : markup(R"(<span class="faint">no work</span>)");
}

Html cells_of(const Grade& grade, const Gradebook::Problem& problem) {
  const bool scored = grade.verdict && !grade.is_unknown();
  Html cells = scored ? score_cell("whole", problem.name, grade.score, badge(*grade.verdict) + " ")
                      : scoreless_cell("whole", problem.name, why_scoreless(grade));
  for (const std::size_t subtask : subtasks_shown(problem)) {
    const std::string& label = problem.subtasks[subtask].name;
    cells += scored && subtask < grade.subtasks.size()
                 ? score_cell("part", label, grade.subtasks[subtask])
                 : scoreless_cell("part", label, grade.is_unknown() ? "JE" : "–");
  }
  return cells;
}

const char* width_class(std::size_t problems, std::size_t subtasks) {
  if (problems > max_printed_problems) return " wide";
  return problems + subtasks > max_printed_scores ? " wide-with-subtasks" : "";
}

}  // namespace

Score max_total_if_bounded(const Gradebook& gradebook) {
  const bool bounded = std::ranges::none_of(
      gradebook.problems, [](const Gradebook::Problem& problem) { return problem.max_score == 0; });
  return bounded ? max_total(gradebook) : 0;
}

Html name_of(const Gradebook::Student& student) {
  return student.page.empty() ? student.name : link_to(student.page, student.name);
}

Html result_of(const Grade::OtherAttempt& attempt) {
  if (!attempt.verdict) return "not graded: only the last attempt counts";
  if (attempt.verdict == Verdict::JE) return badge_in_words(Verdict::JE);
  return badge_in_words(*attempt.verdict) + markup(" {} points", attempt.score.rounded());
}

Html student_table(const Gradebook& gradebook) {
  if (gradebook.students.empty()) return markup(R"(<p class="faint">No student was found.</p>)");
  const bool has_ids = std::ranges::any_of(
      gradebook.students, [](const Gradebook::Student& student) { return !student.id.empty(); });
  Html headings = markup(R"(<th scope="col">Student</th>)") +
                  score_heading("total", "Total", max_total_if_bounded(gradebook));
  std::size_t subtask_columns = 0;
  for (const Gradebook::Problem& problem : gradebook.problems) {
    headings += score_heading("whole", problem.name, problem.max_score);
    for (const std::size_t index : subtasks_shown(problem)) {
      headings +=
          score_heading("part", problem.subtasks[index].name, problem.subtasks[index].max_score);
      ++subtask_columns;
    }
  }
  if (has_ids) headings += markup(R"(<th scope="col" class="id">ID</th>)");

  Html rows;
  for (const Gradebook::Student& student : gradebook.students) {
    const std::optional<Score> total = total_of(student);
    Html cells = total ? score_cell("total", "Total", *total)
                       : scoreless_cell("total", "Total", badge(Verdict::JE));
    for (std::size_t i = 0; i < gradebook.problems.size(); ++i)
      cells += cells_of(student.grades.at(i), gradebook.problems[i]);
    if (has_ids) cells += markup(R"(<td class="id" data-label="ID">{}</td>)", student.id);
    rows += markup("<tr><th scope=\"row\">{}</th>{}</tr>\n", name_of(student), cells);
  }
  return markup(
      R"(<input type="checkbox" id="subtasks"{}><label for="subtasks">Show subtasks</label>)"
      R"(<div class="scroll roll{}" role="region" aria-label="Grades" tabindex="0">)"
      "<table class=\"sortable\"><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div>\n",
      subtask_columns <= max_expanded_subtasks ? " checked" : "",
      width_class(gradebook.problems.size(), subtask_columns), headings, rows);
}

}  // namespace arbitro::report
